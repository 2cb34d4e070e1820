"""Counting rows, and the score that a structure gets from the counts."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from simulator.data.dataset import Dataset
from simulator.numeric import Ints

Structure = tuple[tuple[int, ...], ...]  # each variable's parents


class Score(NamedTuple):
    likelihood: float  # ln P(rows), with the tables that fit them best
    parameters: int
    penalty: float  # ½ ln(rows) × parameters

    @property
    def bic(self) -> float:
        return self.likelihood - self.penalty


class Counts:
    """The variables are a dataset's attributes and then its class, all of them categories."""

    def __init__(self, data: Dataset) -> None:
        columns = [*data.attributes, *filter(None, [data.target])]
        self.names = tuple(column.name for column in columns)
        self.states = tuple(column.values or () for column in columns)
        self.sizes = tuple(map(len, self.states))
        self.codes: list[Ints] = [column.data for column in columns]
        self.rows = len(data)
        self._scores: dict[tuple[int, frozenset[int]], Score] = {}

    def table(self, v: int, parents: Sequence[int]) -> Ints:
        """How many rows have each state, with a row for each combination of the parents' states."""
        cells, size = self.codes[v], self.sizes[v]
        for parent in reversed(parents):
            cells, size = cells + size * self.codes[parent], size * self.sizes[parent]
        return np.bincount(cells, minlength=size).reshape(-1, self.sizes[v])

    def parameters(self, v: int, parents: Iterable[int]) -> int:
        return (self.sizes[v] - 1) * math.prod(self.sizes[parent] for parent in parents)

    def penalty(self, parameters: int) -> float:
        return math.log(self.rows) / 2 * parameters

    def family_score(self, v: int, parents: Iterable[int]) -> Score:
        key = (v, frozenset(parents))
        if key not in self._scores:
            table, parameters = self.table(v, sorted(key[1])), self.parameters(v, key[1])
            likelihood = _sum_n_ln_n(table) - _sum_n_ln_n(table.sum(axis=1))
            self._scores[key] = Score(likelihood, parameters, self.penalty(parameters))
        return self._scores[key]

    def scores(self, structure: Structure) -> tuple[Score, tuple[Score, ...]]:
        """The whole structure's score, and its parts: one for each variable."""
        families = tuple(self.family_score(v, parents) for v, parents in enumerate(structure))
        parameters = sum(family.parameters for family in families)
        return Score(math.fsum(f.likelihood for f in families), parameters, self.penalty(parameters)), families


def _sum_n_ln_n(counts: Ints) -> float:
    seen = counts[counts > 0]
    return float((seen * np.log(seen)).sum())
