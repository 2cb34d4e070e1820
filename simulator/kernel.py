"""The one way in which inner loops are compiled. Importing this module loads Numba."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

_Function = TypeVar("_Function", bound=Callable[..., Any])


def kernel(function: _Function) -> _Function:
    """Compile a function of plain loops.

    Sums may be reordered, which lets them use vector instructions. A replay stays bit-identical as long as
    it passes the same types as the first run did, because then it runs the same machine code.
    """
    compile_ = numba.njit(cache=True, nogil=True, error_model="numpy", fastmath={"reassoc", "contract"})
    return cast(_Function, compile_(function))
