"""The map as a grid of cells, coloured by one thing at a time."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from simulator.clustering.kohonen import KohonenMap, Step
from simulator.clustering.lattice import fit, u_matrix
from simulator.numeric import Floats, Ints, read_only
from simulator.panels.pixels import Grid, Ramp, raster
from simulator.panels.text import number, shorten

MOST_PLANES = 6
_MOST_CELLS = 10_000  # of a larger map, every second row and column is drawn
_MOST_TEXTS = 225  # cells; in a larger map there is no room to write
_MOST_NUMBERS = 16
_LONGEST_CHAIN = 12  # a longer one is folded like lines of text
_NEAR, _MOVED = "distance d", "share moved"


class Maps:
    def __init__(self, result: KohonenMap) -> None:
        self.result, (rows, cols, _) = result, result.weights.shape
        self.nodes = rows * cols
        self.is_folded = 1 in (rows, cols) and self.nodes > _LONGEST_CHAIN
        self.width = _line_length(self.nodes) if self.is_folded else cols
        self.stride = math.ceil(math.sqrt(self.nodes / _MOST_CELLS))
        self.are_colours = [name.casefold() for name in result.samples.names] in (["red", "green", "blue"], [*"rgb"])

    def working(self, step: Step) -> list[Grid]:
        """This step's distances, and how far it moves each node. A step without them keeps their places, blank."""
        shown = [self._grid(step, np.zeros(self.nodes), label)._replace(style="dim") for label in (_NEAR, _MOVED)]
        if step.distances is not None:
            closeness = 1 - np.sqrt(step.distances.ravel() / (step.distances.max() or 1))
            shown[0] = self._grid(step, closeness**2, _NEAR, texts=self._numbers(step.distances))
        if step.pull is not None:
            shade = 0.6 * step.pull.ravel() / (step.gain or 1)
            shown[1] = self._grid(step, shade, _MOVED, texts=self._numbers(step.pull))
        return shown

    def readings(self, step: Step) -> list[Grid]:
        """What the map says about the data, the most telling first. Until the end, about the sampled rows."""
        result, shown = self.result, []
        is_finished = step.s == result.rule.steps
        found = result.fit if is_finished else fit(step.weights, self._sampled)
        if result.data.classes:
            labels = result.labels if is_finished else found.labels(result.data.y[result.sample])
            shown.append(self._grid(step, labels, "commonest class", "classes", self._texts(labels, self._class_name)))
        if self.are_colours:
            colours = self._unscaled(step.weights).reshape(-1, 3) / self._brightest
            shown.append(self._grid(step, colours, "weights as colours", "rgb"))
        hits, gaps = found.hits, u_matrix(step.weights).ravel()
        counts = self._texts(hits, lambda count: str(count or ""))
        return [
            *shown,
            self._grid(step, hits / hits.max(), f"hits, up to {hits.max():,}", texts=counts),
            self._grid(step, gaps / (gaps.max() or 1), "U-matrix", "bits"),
        ]

    def planes(self, step: Step) -> list[Grid]:
        """One weight of every node, from the least to the greatest value of that input."""
        inputs, low, extent = self._planes
        w = step.weights.reshape(self.nodes, -1)[:, inputs]
        shades, names = (w - low) / extent, self.result.samples.names
        return [
            self._grid(step, 2 * shades[:, k] - 1, shorten(names[i], 12), "signed", self._numbers(w[:, k]))
            for k, i in enumerate(inputs)
        ]

    @cached_property
    def _planes(self) -> tuple[Ints, Floats, Floats]:
        """The inputs that vary most across the finished map, and their ranges."""
        inputs = np.sort(np.argsort(-np.ptp(self.result.weights, axis=(0, 1)), kind="stable")[:MOST_PLANES])
        x = self.result.samples.x[:, inputs]
        return inputs, x.min(axis=0), np.where(np.ptp(x, axis=0) > 0, np.ptp(x, axis=0), 1.0)

    @cached_property
    def _sampled(self) -> Floats:
        return read_only(self.result.samples.x[self.result.sample])

    @cached_property
    def _brightest(self) -> float:
        return 255.0 if self._unscaled(self.result.samples.x).max() > 1.5 else 1.0

    def _unscaled(self, values: Floats) -> Floats:
        scaling = self.result.samples.scaling
        return values * scaling[1] + scaling[0] if scaling else values

    def _class_name(self, code: int) -> str:
        """As much of it as a cell holds."""
        letters = min(36 // max(self.width, self.nodes // self.width), 7) if len(self.result.samples.names) > 2 else 2
        return self.result.data.classes[code][:letters] if code >= 0 else ""

    def _texts(self, values: Ints, written: Callable[[int], str]) -> list[str]:
        return list(map(written, values.tolist())) if self.nodes <= _MOST_TEXTS else []

    def _numbers(self, values: Floats) -> list[str]:
        return [number(value, 2) for value in values.ravel().tolist()] if self.nodes <= _MOST_NUMBERS else []

    def _grid(self, step: Step, values: ArrayLike, label: str, ramp: Ramp = "heat", texts: Sequence[str] = ()) -> Grid:
        cells = np.asarray(values)
        if spare := -self.nodes % self.width:
            cells = np.concatenate([cells, np.full((spare, *cells.shape[1:]), -1 if ramp == "classes" else 0)])
        shown = cells.reshape(-1, self.width, *cells.shape[1:])[:: self.stride, :: self.stride]
        marks = []
        if step.winner is not None:
            row, col = divmod(step.winner[0] * step.weights.shape[1] + step.winner[1], self.width)
            marks.append(row // self.stride * shown.shape[1] + col // self.stride)
        return Grid(raster(shown, ramp), label, marks=marks, texts=texts)


def _line_length(nodes: int) -> int:
    """About the side of a square, and leaving the fewest cells empty."""
    side = math.ceil(math.sqrt(nodes))
    return min(range(side, 2 * side), key=lambda length: -nodes % length)
