"""How well a map's weights fit the data, and what can be read from them.

Weights are w[row, col, input]. Nodes are numbered from 0, row by row.
"""

import math
from typing import NamedTuple

import numpy as np

from simulator.clustering.distance import measure, nearest
from simulator.kernel import kernel
from simulator.numeric import Floats, Ints, read_only
from simulator.replay import stretches


class Fit(NamedTuple):
    """For each row of the data, its best and second-best node, and its distance from the best."""

    winners: Ints
    seconds: Ints
    distances: Floats
    shape: tuple[int, int]

    @property
    def quantization_error(self) -> float:
        return float(self.distances.mean())

    @property
    def topographic_error(self) -> float:
        """The share of rows whose two best nodes do not touch, not even diagonally."""
        apart = np.subtract(np.divmod(self.winners, self.shape[1]), np.divmod(self.seconds, self.shape[1]))
        return float((np.abs(apart).max(axis=0) > 1).mean())

    @property
    def hits(self) -> Ints:
        """How many rows each node wins."""
        return np.bincount(self.winners, minlength=math.prod(self.shape))

    def labels(self, classes: Ints) -> Ints:
        """The commonest class among the rows that each node wins, or −1 if it wins none."""
        kinds = int(classes.max()) + 1
        pairs, votes = np.unique(self.winners * kinds + classes, return_counts=True)
        ranked = pairs[np.argsort(-votes, kind="stable")]
        nodes, first = np.unique(ranked // kinds, return_index=True)
        labels = np.full(math.prod(self.shape), -1)
        labels[nodes] = ranked[first] % kinds
        return labels


@kernel
def _two_best(x: Floats, w: Floats, best: Ints, distances: Floats) -> None:
    d = np.empty(len(w))
    for row in range(len(x)):
        measure(x[row], w, d)
        winner = best[row, 0] = nearest(x[row], d)
        distances[row] = math.sqrt(d[winner])
        d[winner] = math.inf
        best[row, 1] = nearest(x[row], d)


def fit(w: Floats, x: Floats) -> Fit:
    best, distances = np.empty((len(x), 2), np.int64), np.empty(len(x))
    for part in stretches(len(x), w.size):
        _two_best(x[part], w.reshape(-1, w.shape[2]), best[part], distances[part])
    return Fit(read_only(best)[:, 0], best[:, 1], read_only(distances), (w.shape[0], w.shape[1]))


def u_matrix(w: Floats) -> Floats:
    """Each node's mean distance to the nodes beside, above and below it. Ridges divide clusters."""
    total, count = np.zeros(w.shape[:2]), np.zeros(w.shape[:2])
    for one, other in ((np.s_[1:], np.s_[:-1]), (np.s_[:, 1:], np.s_[:, :-1])):
        gaps = np.linalg.norm(w[one] - w[other], axis=2)
        for side in (one, other):
            total[side] += gaps
            count[side] += 1
    return total / np.maximum(count, 1)
