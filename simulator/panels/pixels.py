"""Grids of pixels: patterns, weight matrices, maps."""

from base64 import b64encode
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from simulator.panels.panel import Change, Panel

Ramp = Literal["signed", "bits", "heat", "classes", "rgb"]
Raster = dict[str, Any]


def raster(values: ArrayLike, ramp: Ramp, scale: float = 1) -> Raster:
    """A matrix as one byte per cell, top row first.

    "signed" spans −scale..scale; "bits", "heat" and "rgb" (a third axis of three) span 0..scale.
    "classes" takes class indices, with −1 for none.
    """
    matrix = np.asarray(values)
    if ramp == "classes":
        levels = matrix % 256
    else:
        shares = matrix / (scale or 1)
        levels = np.rint(np.clip((shares + 1) / 2 if ramp == "signed" else shares, 0, 1) * 255)
    data = b64encode(levels.astype(np.uint8).tobytes()).decode()
    return {"rows": matrix.shape[0], "cols": matrix.shape[1], "ramp": ramp, "data": data}


@dataclass(frozen=True)
class Pixels(Panel):
    """One or more grids, each drawn as large as fits."""

    kind = "pixels"
    rasters: Mapping[str, Raster] = field(default_factory=dict)  # large ones that many frames show, sent once


class Grid(NamedTuple):
    raster: Raster | str  # or the name of one of the panel's
    label: str = ""
    style: str = ""  # "lit" or "dim"
    marks: Sequence[int] = ()  # cells to outline, numbered row by row
    texts: Sequence[str] = ()  # written in the cells, where there is room
    click: str | None = None  # a click sends this target, with the cell as x (column) and y (row)
    row: int | None = None  # a whole row to outline


def grids(items: Iterable[Grid]) -> Change:
    return {"grids": [grid._asdict() for grid in items]}
