"""Leader clustering. Leaders never move, so any step is rebuilt from the list of those that it had."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from simulator.clustering.distance import allowance, measure, nearest
from simulator.data.dataset import Dataset
from simulator.data.samples import Samples
from simulator.kernel import kernel
from simulator.nets.overflow import refuse_overflow
from simulator.numeric import Floats, Ints, read_only
from simulator.replay import stretches
from simulator.trace import NEW_CASE, Moment, Rebuilt, Snapshot, Stride, Trace


@kernel
def _choose(x: Floats, leaders: Floats, radius: float, d: Floats) -> tuple[int, bool]:
    """The nearest leader, and whether it is within the radius. `d` gets the squared distances."""
    measure(x, leaders, d)
    best = nearest(x, d)
    return best, len(d) > 0 and math.sqrt(d[best]) <= allowance(radius, x)


@kernel
def _gather(x: Floats, order: Ints, radius: float, leaders: Floats, count: int, clusters: Ints) -> int:
    """Place these rows, given the first `count` leaders. Returns how many leaders there are then."""
    d = np.empty(count + len(order))
    for row in order:
        best, near = _choose(x[row], leaders, radius, d[:count])
        if not near:
            best, count = count, count + 1
            for i in range(x.shape[1]):
                leaders[best, i] = x[row, i]
        clusters[row] = best
    return count


@dataclass(frozen=True, slots=True, eq=False)
class Step(Snapshot):
    """`line` is start, measure, join, lead, done or classify. Clusters are counted from 0."""

    placed: int  # how many rows have a cluster
    leaders: Ints  # their rows, as indices into the samples
    row: int | None = None
    x: Floats | None = None
    distances: Floats | None = None  # to the leaders that the row met
    nearest: int | None = None
    cluster: int | None = None  # the row's, once it is placed; for a new case, None if no leader is near


@dataclass(frozen=True, eq=False, repr=False)
class Clustering:
    samples: Samples
    radius: float
    order: Ints  # the rows as they came
    assigned: Ints  # each row's cluster, from 0
    leaders: Ints  # each cluster's first row

    @property
    def data(self) -> Dataset:
        return self.samples.data

    @property
    def clusters(self) -> Ints:
        """Each row's cluster, from 1."""
        return self.assigned + 1

    def predict(self, case: Mapping[str, object]) -> int | None:
        """The cluster, from 1, of a new case given as {column: value}; None if no leader is within the radius."""
        cluster = self.apply(case).cluster
        return None if cluster is None else cluster + 1

    def apply(self, case: Mapping[str, object]) -> Step:
        x = self.samples.encode(self.data.case(case))[0]
        distances, best, near = self.compare(x, self.leaders)
        refuse_overflow(distances)
        return Step("classify", len(self.order), self.leaders, None, x, distances, best, best if near else None)

    def compare(self, x: Floats, leaders: Ints) -> tuple[Floats, int | None, bool]:
        """The distances to these leaders, the nearest one, and whether it is within the radius."""
        d = np.empty(len(leaders))
        best, near = _choose(x, self.samples.x[leaders], self.radius, d)
        return read_only(np.sqrt(d)), best if len(leaders) else None, near

    def as_dict(self) -> dict[str, Any]:
        return {"clusters": self.clusters.tolist(), "leaders": (self.data.rows[self.leaders] + 1).tolist()}

    def __repr__(self) -> str:
        return f"<Clustering with {len(self.leaders):,} leaders>"


def cluster(samples: Samples, radius: float, seed: int | None) -> Clustering:
    """With a seed the rows are shuffled; without one they come in file order."""
    x = samples.x
    with np.errstate(over="ignore"):
        refuse_overflow(np.square(np.ptp(x, axis=0)).sum(keepdims=True))
    order = read_only(np.arange(len(x)) if seed is None else np.random.default_rng(seed).permutation(len(x)))
    assigned, leaders, count = np.empty(len(x), np.int64), np.empty_like(x), 0
    for part in stretches(len(x), x.size):
        count = _gather(x, order[part], radius, leaders, count, assigned)
    firsts = np.unique(assigned[order], return_index=True)[1]
    return Clustering(samples, radius, order, read_only(assigned), read_only(order[firsts]))


def leader(
    samples: Samples, radius: float, seed: int | None = None, case: Mapping[str, object] | None = None
) -> Trace[Step, Clustering]:
    result, rows = cluster(samples, radius, seed), len(samples.x)
    turns = np.flatnonzero(np.isin(result.order, result.leaders))  # when each leader came

    # One opening step, two for each row and one to sum up; then the new case.
    end = 1 + 2 * rows
    closing = [Step("done", rows, result.leaders), *([result.apply(case)] if case else [])]

    def rebuild(index: int) -> Step:
        if index == 0:
            return Step("start", 0, result.leaders[:0])
        if index >= end:
            return closing[index - end]
        turn, placing = divmod(index - 1, 2)
        row, met = int(result.order[turn]), result.leaders[: turns.searchsorted(turn)]
        distances, best, near = result.compare(samples.x[row], met)
        working = row, samples.x[row], distances, best
        if not placing:
            return Step("measure", turn, met, *working)
        line, leaders = ("join", met) if near else ("lead", result.leaders[: len(met) + 1])
        return Step(line, turn + 1, leaders, *working, int(result.assigned[row]))

    marked = range(0, len(turns), -(-len(turns) // 60))
    moments = [Moment(2 + 2 * int(turns[k]), f"Leader {k + 1:,}") for k in marked]
    moments += [Moment(end, "Finished")] + [Moment(end + 1, NEW_CASE)] * bool(case)
    steps, nbytes = Rebuilt(end + len(closing), rebuild), samples.nbytes + 32 * rows
    return Trace(steps, result, "finished", nbytes, moments, {"row": Stride(2, 2)}, samples.data.notes)
