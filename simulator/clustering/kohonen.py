"""Kohonen's self-organising map.

A state is the weights w[row, col, input]. Nodes are numbered from 0, row by row; s counts examples from 0.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from simulator.clustering.distance import measure, nearest
from simulator.clustering.lattice import Fit, fit
from simulator.data import limits
from simulator.data.dataset import Dataset
from simulator.data.samples import Samples
from simulator.kernel import kernel
from simulator.nets.overflow import refuse_overflow
from simulator.numeric import Floats, Ints, read_only
from simulator.replay import Replay
from simulator.trace import NEW_CASE, Moment, Rebuilt, Snapshot, Stride, Trace


class Rule(NamedTuple):
    steps: int  # S
    gain: float  # h₀
    radius: int  # r₀
    decay: float = 0.0  # if not 0, h is multiplied by it after each pass, and does not fall in between
    shrinks: bool = True
    gaussian: bool = False


@kernel
def schedule(rule: Rule, s: int, rows: int) -> tuple[float, int]:
    """The gain and the radius at step s, with this many rows in a pass."""
    share = math.pow(rule.decay, float(s // rows)) if rule.decay else (rule.steps - s) / rule.steps
    return rule.gain * share, rule.radius - (rule.radius + 1) * s // rule.steps * rule.shrinks


@kernel
def _neighbourhood(near: Floats, radius: int, gaussian: bool) -> int:
    """near[k] ← the share of the gain that is left k rows, or k columns, from the winner. Returns the reach."""
    bell = gaussian and radius > 0
    for k in range(len(near)):
        near[k] = math.exp(-0.5 * (k / radius) ** 2) if bell else 1.0 * (k <= radius)
    return len(near) if bell else radius


@kernel
def _learn(w: Floats, x: Floats, order: Ints, first: int, rule: Rule) -> tuple[Floats, int, float, int, Floats]:
    """Present these rows as the steps from `first` on. Returns the last one's d, winner, h, radius and `near`."""
    rows, cols, n = w.shape
    nodes, d, near = w.reshape(rows * cols, n), np.empty(rows * cols), np.empty(max(rows, cols))
    winner, h, radius, reach = 0, 0.0, -1, 0
    for k in range(len(order)):
        h, r = schedule(rule, first + k, len(x))
        if r != radius:
            radius, reach = r, _neighbourhood(near, r, rule.gaussian)
        example = x[order[k]]
        measure(example, nodes, d)
        winner = nearest(example, d)
        if not np.isfinite(d[winner]):
            break
        row, col = divmod(winner, cols)
        for a in range(max(row - reach, 0), min(row + reach + 1, rows)):
            for b in range(max(col - reach, 0), min(col + reach + 1, cols)):
                pull, node = h * near[abs(a - row)] * near[abs(b - col)], np.uint64(a * cols + b)
                for i in range(n):
                    nodes[node, i] += pull * (example[i] - nodes[node, i])
    return d, winner, h, radius, near


class _Working(NamedTuple):
    distances: Floats
    winner: int
    gain: float
    radius: int
    near: Floats
    row: int


@dataclass(frozen=True, slots=True, eq=False)
class Step(Snapshot):
    """`line` is structure, start, winner, update, done or classify."""

    weights: Floats  # [row, col, input]
    s: int = 0  # the examples before this one
    gain: float = 0.0
    radius: int = 0
    row: int | None = None  # an index into the samples
    x: Floats | None = None
    distances: Floats | None = None  # [row, col]: the squared distances that chose the winner
    winner: tuple[int, int] | None = None  # row and column, from 0
    pull: Floats | None = None  # [row, col]: the share of its way to x that each node moves
    before: Floats | None = None  # the weights that `update` changed


class History(NamedTuple):
    """The two errors after some numbers of examples, measured on the rows of `KohonenMap.sample`."""

    done: Ints
    quantization: Floats
    topographic: Floats


@dataclass(frozen=True, eq=False, repr=False)
class KohonenMap:
    samples: Samples
    rule: Rule
    weights: Floats
    fit: Fit
    _replay: Replay[_Working]

    @property
    def data(self) -> Dataset:
        return self.samples.data

    @property
    def quantization_error(self) -> float:
        return self.fit.quantization_error

    @property
    def topographic_error(self) -> float:
        return self.fit.topographic_error

    @property
    def last_schedule(self) -> tuple[float, int]:
        """The gain and the radius with which learning ended."""
        return schedule(self.rule, self.rule.steps - 1, len(self.data))

    @cached_property
    def labels(self) -> Ints:
        """Each node's commonest class, or −1."""
        return self.fit.labels(self.data.y)

    @property
    def accuracy(self) -> float:
        """The share of rows whose class is their winner's label."""
        return float((self.labels[self.fit.winners] == self.data.y).mean())

    @cached_property
    def sample(self) -> Ints:
        """All the rows, or as many random ones as can be measured against the map at every step."""
        rows, most = len(self.samples.x), min(max(600_000 // self.weights.size, 50), 2000)
        return np.sort(np.random.default_rng(0).choice(rows, min(rows, most), replace=False))

    @cached_property
    def history(self) -> History:
        kept = self._replay.kept
        done = np.array(kept[:: -(-len(kept) // 40)] if len(kept) > 20 else np.linspace(0, kept[-1], 31), np.int64)
        done, x = np.union1d(done, kept[-1:]), read_only(self.samples.x[self.sample])
        fits = [fit(self._replay.state(int(s)), x) for s in done]
        return History(done, *np.transpose([(f.quantization_error, f.topographic_error) for f in fits]))

    def predict(self, case: Mapping[str, object]) -> tuple[int, int]:
        """The row and column, from 1, of the node for a new case, given as {column: value}."""
        winner = self.apply(case).winner
        assert winner is not None
        return winner[0] + 1, winner[1] + 1

    def apply(self, case: Mapping[str, object]) -> Step:
        x, (rows, cols, n) = self.samples.encode(self.data.case(case))[0], self.weights.shape
        d = np.empty(rows * cols)
        measure(x, self.weights.reshape(-1, n), d)
        refuse_overflow(d)
        winner, distances = divmod(nearest(x, d), cols), read_only(d.reshape(rows, cols))
        return Step(
            "classify", self.weights, self.rule.steps, *self.last_schedule, x=x, distances=distances, winner=winner
        )

    def as_dict(self) -> dict[str, Any]:
        return {
            "inputs": list(self.samples.names),
            "weights": self.weights.tolist(),
            "quantization_error": self.quantization_error,
            "topographic_error": self.topographic_error,
            "winners": (np.column_stack(np.divmod(self.fit.winners, self.weights.shape[1])) + 1).tolist(),
        }

    def __repr__(self) -> str:
        return f"<Kohonen map of {self.weights.shape[0]} × {self.weights.shape[1]} nodes>"


def kohonen(
    samples: Samples, start: Floats, rule: Rule, seed: int | None, case: Mapping[str, object] | None = None
) -> Trace[Step, KohonenMap]:
    """Without a seed, the rows come in file order."""
    x, (rows, cols, _) = samples.x, start.shape
    limits.STEPS.check(rule.steps, "This run", "Ask for fewer --steps.")

    def advance(w: Floats, first: int, last: int) -> _Working:
        order = _order(len(x), first, last, seed)
        return _Working(*_learn(w, x, order, first, rule), int(order[-1]))

    replay = Replay(np.array(start, np.float64, order="C"), advance, rule.steps)
    for _, w, working in replay.run():
        refuse_overflow(working.distances, w, learned=True)
    weights = replay.state(rule.steps)
    result = KohonenMap(samples, rule, weights, fit(weights, x), replay)
    refuse_overflow(result.fit.distances, learned=True)

    # Two opening steps, two for each example and one to sum up; then the new case.
    end = 2 + 2 * rule.steps
    closing = [Step("done", weights, rule.steps, *result.last_schedule), *([result.apply(case)] if case else [])]

    def rebuild(index: int) -> Step:
        if index < 2:
            return Step(("structure", "start")[index], replay.state(0), 0, rule.gain, rule.radius)
        if index >= end:
            return closing[index - end]
        s, updating = divmod(index - 2, 2)
        before, (d, winner, h, radius, near, row), after = replay.example(s)
        a, b = divmod(winner, cols)
        pull = np.outer(h * near[np.abs(np.arange(rows) - a)], near[np.abs(np.arange(cols) - b)])
        line, w = ("update", after) if updating else ("winner", before)
        return Step(
            line, w, s, h, radius, row, x[row], read_only(d.reshape(rows, cols)), (a, b), read_only(pull), before
        )

    moments = [*_moments(rule, len(x)), Moment(end, "Finished")] + [Moment(end + 1, NEW_CASE)] * bool(case)
    strides = {"example": 1} | {f"{10**k:,} examples": 10**k for k in range(1, 7) if 10**k <= rule.steps / 10}
    levels = {name: Stride(1 + 2 * examples, 2 * examples) for name, examples in strides.items()}
    nbytes = samples.nbytes + replay.nbytes + 24 * len(x)
    return Trace(Rebuilt(end + len(closing), rebuild), result, "finished", nbytes, moments, levels, samples.data.notes)


def _order(rows: int, first: int, last: int, seed: int | None) -> Ints:
    """The rows for the steps first..last-1. Each step takes one number from the seed's stream."""
    if seed is None:
        return np.arange(first, last) % rows
    stream = np.random.Generator(np.random.PCG64(seed).advance(first))
    return (stream.random(last - first) * rows).astype(np.int64)


def _moments(rule: Rule, rows: int) -> list[Moment]:
    """Where the radius falls, or each tenth of the run if it never does."""
    parts = rule.radius + 1 if rule.shrinks and rule.radius else 10
    starts = {-(-part * rule.steps // parts) for part in range(1, parts, -(-parts // 20))} - {rule.steps}
    return [Moment(2 + 2 * s, f"Example {s + 1:,}: radius {schedule(rule, s, rows)[1]}") for s in sorted(starts)]
