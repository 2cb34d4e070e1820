"""A run whose numbers overflow is refused, since whatever it learned after that would be wrong."""

import numpy as np
from numpy.typing import ArrayLike

from simulator.data.errors import InputError


def refuse_overflow(*numbers: ArrayLike, learned: bool = False) -> None:
    """If the numbers were `learned`, the gain may be to blame."""
    if not all(np.isfinite(part).all() for part in numbers):
        raise InputError(f"A sum overflows. Use smaller numbers,{' a smaller --gain,' * learned} or --scale.")
