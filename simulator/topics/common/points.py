"""Adding and removing rows by clicking on a plot."""

import numpy as np

from simulator.data.numerals import MISSING
from simulator.data.samples import Samples
from simulator.numeric import exact_text
from simulator.panels.plane import MOST_POINTS, Plane, point_under
from simulator.panels.text import shorten
from simulator.panels.view import Click, Edit


def can_click(samples: Samples) -> bool:
    """Whether a place on the plot is a whole row: one or two inputs, all numbers."""
    return len(samples.names) <= 2 and all(attribute.numeric for attribute in samples.data.attributes)


def point_tools(samples: Samples) -> tuple[str, ...]:
    """What a click can add: a point of one of the first classes."""
    return tuple(f"Add {shorten(name, 10)}" for name in samples.data.classes[:4]) if can_click(samples) else ()


def plot_notes(samples: Samples) -> list[str]:
    notes = ["Click to add a point, or on a point to remove it."] * can_click(samples)
    notes += ["Inputs are scaled."] * (samples.scaling is not None)
    return notes + [f"{MOST_POINTS} of the {len(samples.x):,} rows are drawn."] * (len(samples.x) > MOST_POINTS)


def toggle_point(samples: Samples, plane: Plane, click: Click) -> Edit | None:
    """Remove the point under the click, or add one there, of the class that is the click's tool."""
    if not can_click(samples):
        return None
    data, inputs = samples.data, len(samples.names)
    rows = data.table.rows()
    hit = point_under(click, np.pad(samples.x, ((0, 0), (0, 2 - inputs))))
    if hit is not None:
        del rows[data.rows[hit]]
        return Edit(data.table.with_rows(rows))
    place = np.array(plane.snapped(click)[:inputs])
    if samples.scaling:
        place = np.array([float(f"{value:.4g}") for value in place * samples.scaling[1] + samples.scaling[0]])
    cells = dict(zip(samples.names, map(exact_text, place), strict=True))
    if data.target:
        cells[data.target.name] = data.classes[click.tool % len(data.classes)]
    return Edit(data.table.with_rows([*rows, [cells.get(name, MISSING) for name in data.table.names]]))
