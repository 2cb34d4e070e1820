"""Entropy, and the entropy that remains after each possible split of some rows.

Class counts lie along the first axis of every array, so that one call measures many sets of rows.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from simulator.data import limits
from simulator.data.attributes import Attribute
from simulator.data.dataset import Dataset
from simulator.data.numerals import MISSING
from simulator.numeric import NOISE, Bools, Floats, Ints, exact_text, first_least, midpoint, read_only

_BLOCK = 50_000  # numbers worked on at once: enough to fill the time between calls, and stay in cache
_TERM_SIZE = 20.0  # an entropy's terms are at most log₂ of the most rows


def entropy(counts: Ints) -> Floats:
    """E = −Σ wⱼ log₂ wⱼ, where wⱼ is class j's share of the counts."""
    return np.asarray(_bits(counts) / np.maximum(counts.sum(axis=0), 1))


def least(entropies: Floats) -> Ints:
    return first_least(entropies, _TERM_SIZE)


def tied(a: float, b: float) -> bool:
    return abs(a - b) <= NOISE * _TERM_SIZE


def _terms(n: Ints) -> Floats:
    return np.asarray(n * np.log2(np.maximum(n, 1)))


def _bits(counts: Ints) -> Floats:
    """n·E, rearranged so that no count is divided: n log₂ n − Σ nⱼ log₂ nⱼ."""
    return np.asarray(_terms(counts.sum(axis=0)) - _terms(counts).sum(axis=0))


class Branch(NamedTuple):
    key: int  # what `Split.keys` gives for the rows that take this branch
    label: str
    counts: Ints
    entropy: float


@dataclass(frozen=True, slots=True, eq=False)
class Split:
    """One attribute's split of a node's rows, with the working of H(x, a)."""

    column: int
    attribute: Attribute
    remaining: float  # H(x, a) = Σ kᵥ E(fix(x, a, v))
    codes: Ints  # a key for each branch
    counts: Ints  # [class, branch]
    between: tuple[float, float] | None = None  # the numbers on either side of a numeric cut

    @property
    def threshold(self) -> float | None:
        return self.between and midpoint(*self.between)

    @property
    def branches(self) -> list[Branch]:
        cut = exact_text(self.threshold or 0)
        labels = self.attribute.values or (f"<= {cut}", f"> {cut}", MISSING)
        branches = zip(self.codes.tolist(), self.counts.T, entropy(self.counts).tolist(), strict=True)
        return [Branch(key, labels[key], counts, e) for key, counts, e in branches if counts.any()]

    def keys(self, values: NDArray[Any]) -> Ints:
        """The branch that each of these values of the attribute takes."""
        if (cut := self.threshold) is None:
            return values
        return np.where(np.isnan(values), 2, values > cut)


class Splitter:
    """Measures all attributes at once on any rows of one dataset."""

    def __init__(self, data: Dataset) -> None:
        self._attributes, self._y, self._classes = data.attributes, data.y, len(data.classes)
        self._words = [i for i, a in enumerate(data.attributes) if not a.numeric]
        self._numbers = [i for i, a in enumerate(data.attributes) if a.numeric]
        self._rises = np.diff(_terms(np.arange(len(data) + 1))) if self._numbers else np.empty(0)  # from n to n + 1
        self._x = np.array([data.attributes[i].data for i in self._numbers])
        # Every (class, attribute, value) has a cell of its own, so one bincount fills all the tables.
        sizes = [len(data.attributes[i].values or ()) for i in self._words]
        self._starts = np.cumsum([0, *sizes])
        limits.CELLS.check(self._starts[-1] * self._classes, "The table of values by classes")
        self._cells = np.empty((len(self._words), len(data)), np.int64)
        of_class = data.y * self._starts[-1]
        for cells, i, start in zip(self._cells, self._words, self._starts, strict=False):
            np.add(data.attributes[i].data, of_class + start, out=cells)

    def splits(self, rows: Ints) -> tuple[Split, ...]:
        """A split for each attribute that has two or more values in these rows, in column order."""
        found = self._by_value(rows) if self._words else []
        block = max(1, _BLOCK // len(rows))
        for first in range(0, len(self._numbers), block):
            found += self._by_cut(rows, slice(first, first + block))
        return tuple(sorted(found, key=lambda split: split.column))

    def _by_value(self, rows: Ints) -> list[Split]:
        cells = self._cells if len(rows) == len(self._y) else self._cells.take(rows, axis=1)
        table = np.bincount(cells.ravel(), minlength=self._classes * self._starts[-1]).reshape(self._classes, -1)
        present = np.flatnonzero(table.any(axis=0))
        counts = read_only(table[:, present])
        edges = present.searchsorted(self._starts)
        codes = read_only(present - self._starts[:-1].repeat(edges[1:] - edges[:-1]))
        remaining = (np.add.reduceat(_bits(counts), edges[:-1]) / len(rows)).tolist()
        spans = zip(self._words, remaining, edges.tolist(), edges[1:].tolist(), strict=False)
        return [Split(i, self._attributes[i], h, codes[a:b], counts[:, a:b]) for i, h, a, b in spans if b - a > 1]

    def _by_cut(self, rows: Ints, block: slice) -> list[Split]:
        """Sort each attribute, and try a cut after each row. Missing numbers sort last."""
        x = self._x[block].take(rows, axis=1)
        each, order = np.arange(len(x)), x.argsort(axis=1)
        x, y = x.take(order + len(rows) * each[:, None]), self._y[rows].take(order)
        missing = np.isnan(x)
        known = len(rows) - missing.sum(axis=1)
        # A lone number beside missing ones has no midpoint, but it still tells the rows apart.
        lone = (x[:, 0] == x[each, known - 1]) & (known < len(rows))
        possible = x[:, :-1] < x[:, 1:]
        possible[lone, known[lone] - 1] = True
        best = least(np.where(possible, self._sweep(y, missing)[:, :-1] / len(rows), np.inf))
        branches = (np.arange(len(rows)) > best[:, None]) + missing.astype(np.int64)
        cells = (y * len(x) + each[:, None]) * 3 + branches
        counts = read_only(np.bincount(cells.ravel(), minlength=self._classes * len(x) * 3).reshape(-1, len(x), 3))
        low, high = x[each, best], x[each, np.where(lone, best, best + 1)]
        measured = zip((_bits(counts).sum(axis=1) / len(rows)).tolist(), low.tolist(), high.tolist(), strict=True)
        return [
            Split(i, self._attributes[i], h, _CUT_CODES, counts[:, k], (a, b))
            for k, (i, (h, a, b)) in enumerate(zip(self._numbers[block], measured, strict=True))
            if possible[k, best[k]]
        ]

    def _sweep(self, y: Ints, missing: Bools) -> Floats:
        """[attribute, row]: how n·H changes when the rows up to this one move from above the cut to below it.

        A row changes only its own class's term on either side, so the work does not grow with the classes.
        """
        starts = y.shape[1] * np.arange(len(y))[:, None]
        totals = np.bincount(y[0], minlength=self._classes)
        earlier = np.empty(y.shape, np.int64)  # rows of the same class that are below the cut already
        by_class = y.astype(np.int16).argsort(axis=1, kind="stable")
        earlier.put(by_class + starts, np.arange(y.shape[1]) - (totals.cumsum() - totals).repeat(totals))
        own = y + self._classes * np.arange(len(y))[:, None]
        later = np.bincount(own[~missing], minlength=own.max() + 1).take(own) - earlier - 1
        place = np.arange(y.shape[1])
        rest = (~missing).sum(axis=1, keepdims=True) - place - 1
        rise = self._rises.take
        return np.asarray((rise(place) - rise(earlier) - rise(rest) + rise(later)).cumsum(axis=1))


_CUT_CODES = read_only(np.arange(3))
