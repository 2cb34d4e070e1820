"""The Hopfield net: n nodes, each feeding all the others.

w[i, j] is the weight between nodes i and j, and x[i] is node i's state. A sweep updates every node once.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from simulator import progress
from simulator.data.patterns import Patterns
from simulator.kernel import kernel
from simulator.nets.transfer import hard_limiter, net_input
from simulator.numeric import NOISE, Bools, Floats, Ints, read_only

MOST_SWEEPS = 1000
AT_REST = 1e-6  # graded nodes have settled when none moves this far
Weights = NDArray[np.floating]


class Rule(NamedTuple):
    low: float = -1.0  # the state of a node that is off
    at_zero: float = np.nan  # the state on a zero field; NaN keeps the old one
    slope: float = 0.0  # above 0, nodes are graded


class Schedule(NamedTuple):
    together: bool = False  # synchronous updates
    order: Sequence[int] | None = None  # of the nodes in a sweep; by default 0, 1, 2, ...
    seed: int | None = None  # draws a new order for each sweep


def stored(signs: Floats) -> Weights:
    """wᵢⱼ = Σₛ xᵢˢxⱼˢ and wᵢᵢ = 0. These are small whole numbers, so single precision holds them exactly."""
    x = signs.astype(np.float32)
    w: Weights = np.ascontiguousarray(x.T) @ x
    np.fill_diagonal(w, 0)
    return read_only(w)


@kernel
def _output(field: float, old: float, rule: Rule) -> float:
    if rule.slope:
        return float(np.tanh(rule.slope * field))
    return hard_limiter(field, rule.low, old if np.isnan(rule.at_zero) else rule.at_zero)


@kernel
def _sweep(w: Floats, seen: Floats, x: Floats, order: Ints, rule: Rule) -> Floats:
    """Update x, and return each node's field. The nodes look at `seen`: x itself, or a copy if they move together."""
    fields = np.empty(len(x))
    for i in order:
        fields[i] = net_input(w[i], seen, 0.0)
        x[i] = _output(fields[i], x[i], rule)
    return fields


@kernel
def _energy(w: Floats, x: Floats) -> float:
    fields = np.empty(len(x))
    for i in range(len(x)):
        fields[i] = net_input(w[i], x, 0.0)
    return -0.5 * net_input(fields, x, 0.0) + 0.0


@kernel
def _moving(fields: Floats, states: Floats, rule: Rule) -> Ints:
    """For each of several states, how many of its nodes an update would change."""
    moving = np.zeros(len(states), np.int64)
    for s in range(len(states)):
        for i in range(states.shape[1]):
            moving[s] += _output(fields[s, i], states[s, i], rule) != states[s, i]
    return moving


class Sweep(NamedTuple):
    order: Ints
    before: Floats
    fields: Floats  # by node
    after: Floats

    @property
    def moved(self) -> Bools:
        return np.abs(self.after - self.before) >= AT_REST


class Recall(NamedTuple):
    sweeps: list[Sweep]
    stop: str  # stable, cycle or limit
    bits: Bools  # where it ended; graded nodes are read by their signs
    outcome: str  # match, inverse, spurious or cycle
    match: int | None  # an index into the patterns


@dataclass(frozen=True, eq=False, repr=False)
class Hopfield:
    patterns: Patterns
    rule: Rule = Rule()  # noqa: RUF009 (a tuple)
    schedule: Schedule = Schedule()  # noqa: RUF009
    given: Floats | None = None  # weights to use instead of storing the patterns

    @cached_property
    def weights(self) -> Weights:
        return stored(self.patterns.signs) if self.given is None else self.given

    @cached_property
    def wrong_nodes(self) -> Ints:
        """For each pattern, how many nodes would leave it. A memory is stable if none would."""
        states, x = self.states(self.patterns.bits), self.patterns.signs
        if self.given is None:  # w is xᵀx less its diagonal of m, and few patterns multiply faster by its factors
            fields = np.linalg.multi_dot([states, x.T, x]) - len(x) * states
        else:
            fields = states @ self.given
            fields[np.abs(fields) < NOISE * (np.abs(states) @ np.abs(self.given))] = 0
        return read_only(_moving(fields, states, self.rule._replace(slope=0.0)))

    def states(self, bits: Bools) -> Floats:
        return bits * (1 - self.rule.low) + self.rule.low

    def energy(self, x: Floats) -> float:
        """E = −½ΣΣ wᵢⱼxᵢxⱼ."""
        return _energy(self.weights, x.copy())  # type: ignore[arg-type]

    def overlaps(self, x: Floats) -> Floats:
        """With each pattern: 1 if the state is that pattern, −1 if it is its inverse."""
        signs = x if self.rule.low else 2 * x - 1
        return read_only(self.patterns.signs @ signs / len(x))

    def recall(self, probe: Bools) -> Recall:
        sweeps, stop = self._settle(read_only(self.states(probe)))
        x = sweeps[-1].after
        bits = read_only(np.where(x == 0, probe, x > 0) if self.rule.slope else x > 0)
        if stop == "cycle":
            return Recall(sweeps, stop, bits, "cycle", None)
        for outcome, wanted in (("match", bits), ("inverse", ~bits)):
            if (same := (self.patterns.bits == wanted).all(axis=1)).any():
                return Recall(sweeps, stop, bits, outcome, int(same.argmax()))
        return Recall(sweeps, stop, bits, "spurious", None)

    def _settle(self, before: Floats) -> tuple[list[Sweep], str]:
        together, listed, seed = self.schedule
        order = read_only(np.arange(len(before)) if listed is None else np.array(listed, np.int64))
        random = None if seed is None else np.random.default_rng(seed)
        sweeps: list[Sweep] = []
        while len(sweeps) < MOST_SWEEPS:
            if random:
                order = read_only(random.permutation(len(before)))
            x = before.copy()
            fields = _sweep(self.weights, before.copy() if together else x, x, order, self.rule)  # type: ignore[arg-type]
            sweeps.append(Sweep(order, before, read_only(fields), read_only(x)))
            if not sweeps[-1].moved.any():
                return sweeps, "stable"
            # With symmetric weights, a cycle never has more than two states.
            if together and len(sweeps) > 1 and np.abs(x - sweeps[-2].before).max() <= NOISE:
                return sweeps, "cycle"
            before = x
            progress.report(len(sweeps) / MOST_SWEEPS)
        return sweeps, "limit"
