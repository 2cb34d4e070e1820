"""Classifying rows with a network whose last variable is the class."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from simulator import progress
from simulator.bayesian.junction import ImpossibleEvidence, infer
from simulator.bayesian.network import Network
from simulator.numeric import Bools, Floats, Ints, first_least

NO_CLASS = -1


class Scores(NamedTuple):
    logs: Floats  # [row, class]: ln of a number in proportion to P(class | the row's values)
    tables: dict[int, Bools]  # the variables whose tables name the class, and the rows in which each one counts
    summed: Bools  # rows that lack a value which those tables need, so that it had to be summed out

    @property
    def classes(self) -> Ints:
        """Each row's likeliest class, or NO_CLASS if every class is impossible."""
        best = self.logs.max(axis=1)
        size = abs(best[np.isfinite(best)]).max(initial=1)
        return np.where(np.isfinite(best), first_least(-self.logs, size), NO_CLASS)


def class_scores(network: Network, codes: Sequence[Ints]) -> Scores:
    """`codes` has each attribute's states, row by row. One below 0 is a value that the network does not know.

    Tables that do not name the class are the same for every class, so they are left out.
    """
    target, rows = len(network) - 1, len(codes[0])
    parents = {tail for tail, _ in network.arcs}
    logs, tables, summed = np.zeros((rows, network.sizes[target])), {}, np.zeros(rows, np.bool_)
    for v in network.order:
        if target not in (family := network.families[v]):
            continue
        # The table of an unknown variable without children sums to 1.
        tables[v] = np.ones(rows, np.bool_) if v == target or v in parents else codes[v] >= 0
        states = tuple(codes[u] for u in family if u != target)
        for column in states:
            summed |= tables[v] & (column < 0)
        with np.errstate(divide="ignore"):
            table = np.log(np.moveaxis(network[v].table, family.index(target), -1))
        logs += np.where(tables[v][:, None], table[tuple(column.clip(min=0) for column in states)], 0)
    for row in np.flatnonzero(summed).tolist():
        logs[row] = -np.inf
        with suppress(ImpossibleEvidence):
            known = {v: int(column[row]) for v, column in enumerate(codes) if column[row] >= 0}
            joint = infer(network, known).joints[target]
            logs[row] = [joint.log(c) for c in range(len(joint))]
        progress.report(row / rows)
    return Scores(logs, tables, summed)
