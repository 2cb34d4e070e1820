"""Patterns in a pixel panel."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from simulator.panels.pixels import Grid, raster
from simulator.panels.text import number, shorten

MOST_WRITTEN = 16  # a pattern of so few bits has its values written in its cells


def pattern_grid(values: ArrayLike, width: int, label: str = "", low: float = -1, **more: Any) -> Grid:
    """Ink for 1 and paper for `low`, with greys between. Truth values will do. `more` are fields of the Grid."""
    given = np.asarray(values)
    levels = np.where(given, 1.0, low) if given.dtype == np.bool_ else given
    texts: Sequence[str] = [number(round(v, 2), 3) for v in levels.tolist()] if len(levels) <= MOST_WRITTEN else ()
    picture = raster((levels - low).reshape(-1, width), "bits", 1 - low)
    return Grid(picture, shorten(label, 28), texts=texts, **more)
