"""A small map as a table, with every number that a hand calculation has."""

from collections.abc import Callable

import numpy as np

from simulator.clustering.kohonen import KohonenMap, Step
from simulator.panels.panel import Change
from simulator.panels.table import Cell, cells
from simulator.panels.text import number, shorten

_MOST_NODES, _MOST_INPUTS = 12, 5


def has_sheet(result: KohonenMap) -> bool:
    rows, cols, inputs = result.weights.shape
    return bool(rows * cols <= _MOST_NODES and inputs <= _MOST_INPUTS)


def sheet(result: KohonenMap, step: Step, name: Callable[[tuple[int, int]], str]) -> Change:
    """The input x, then each node's weights and its distance d. `name` names a node by its place."""
    rows, cols, inputs = step.weights.shape
    x = [""] * inputs if step.x is None else map(number, step.x.tolist())
    body: list[list[Cell]] = [[(text, "strong negative") for text in ("x", *x, "")]]
    styles = [""]
    for a, b in np.ndindex(rows, cols):
        has_moved = step.line == "update" and step.pull is not None and step.pull[a, b]
        weights = [(number(w), "accent" if has_moved else "") for w in step.weights[a, b].tolist()]
        d = "" if step.distances is None else number(float(step.distances[a, b]))
        body.append([(name((a, b)), "muted"), *weights, (d, "muted" * (step.line == "update"))])
        styles.append("lit" * ((a, b) == step.winner))
    header = ["", *(shorten(input, 10) for input in result.samples.names), "d"]
    caption = "The coloured weights are new; d is from before." * (step.line == "update")
    return cells(header, body, styles, (styles.index("lit"), 0) if step.winner else None) | {"caption": caption}
