"""Patterns in a pixel panel, and in a formula."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from simulator.data.patterns import Patterns
from simulator.numeric import Bools, Floats
from simulator.panels.formula import Formula, products, vector
from simulator.panels.pixels import Grid, Raster, raster
from simulator.panels.text import number, shorten
from simulator.panels.view import Click, Edit
from simulator.topics.common.patterns import ProbeSettings

_BY_HAND, _TERMS = 9, 6
MOST_WRITTEN = 16  # a pattern of so few bits has its values written in its cells


def pattern_grid(values: ArrayLike, width: int, label: str = "", low: float = -1, **more: Any) -> Grid:
    """Ink for 1 and paper for `low`, with greys between. Truth values will do. `more` are fields of the Grid."""
    given = np.asarray(values)
    levels = np.where(given, 1.0, low) if given.dtype == np.bool_ else given
    return Grid(bits_raster(levels, width, low), shorten(label, 28), texts=cell_texts(levels), **more)


def bits_raster(levels: Floats, width: int, low: float = -1) -> Raster:
    return raster((levels - low).reshape(-1, width), "bits", 1 - low)


def cell_texts(levels: Floats) -> list[str]:
    return [number(round(v, 2), 3) for v in levels.tolist()] if len(levels) <= MOST_WRITTEN else []


def probe_edit(patterns: Patterns, probe: Bools, settings: ProbeSettings, click: Click) -> Edit | None:
    """A click on the target "probe" flips that bit. One on a pattern's index makes a noisy copy of it the probe."""
    if click.target == "probe":
        bits = probe ^ (np.arange(patterns.size) == click.y * patterns.width + click.x)
    elif click.target.isdecimal() and int(click.target) < len(patterns):
        bits = settings.noisy(patterns.bits[int(click.target)])
    else:
        return None
    return Edit(settings={"probe": settings.written(bits)})


def highest(values: ArrayLike, most: int) -> list[int]:
    """Where the few highest values are, in their own order."""
    return sorted(np.argsort(np.negative(values), kind="stable")[:most].tolist())


def bit_vector(values: Floats) -> Formula:
    return vector(values, _room(len(values)))


def bit_products(left: Floats, right: Floats) -> Formula:
    return products(left, right, _room(len(left)))


def _room(length: int) -> int:
    """Every term of a list short enough to check by hand; of a longer one, the first few and the last."""
    return _BY_HAND if length <= _BY_HAND else _TERMS
