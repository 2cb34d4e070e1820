"""Storing and recall in a Hopfield net, cut into steps."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from simulator.data.errors import counted
from simulator.data.patterns import Patterns, typed_bits
from simulator.nets.experiments import Capacity
from simulator.nets.hopfield import Hopfield, Recall, Weights, stored
from simulator.numeric import NOISE, Bools, Floats, read_only
from simulator.trace import Moment, Rebuilt, Snapshot, Stride, Trace

_MOST_LISTED = 5000  # changes that the player can step between


@dataclass(frozen=True, slots=True, eq=False)
class Step(Snapshot):
    """`line` is structure, store, check, probe, update, sweep or outcome."""

    net: Hopfield
    stored: int  # how many patterns the weights hold so far
    state: Floats | None = None
    energy: float = 0.0
    sweep: int = 0  # from 1
    updates: int = 0  # of single nodes, so far
    node: int | None = None  # from 0
    field: float = 0.0
    old: float = 0.0  # the node's state before its update, and after
    new: float = 0.0
    pending: Floats | None = None  # synchronous updates gather here until the sweep ends

    @property
    def weights(self) -> Weights:
        return self.net.weights if self.stored == len(self.net.patterns) else self.weights_among(slice(None))

    def weights_among(self, nodes: Any) -> Weights:
        """Part of the matrix, without the cost of the whole."""
        if self.net.given is None:
            return stored(self.net.patterns.signs[: self.stored, nodes])
        part: Weights = self.net.given[nodes][:, nodes]
        return part

    @property
    def overlaps(self) -> Floats | None:
        return None if self.state is None else self.net.overlaps(self.state)


@dataclass(frozen=True, eq=False, repr=False)
class Memory:
    net: Hopfield
    recall: Recall
    capacity: Capacity | None = None

    @property
    def patterns(self) -> Patterns:
        return self.net.patterns

    @property
    def weights(self) -> Weights:
        return self.net.weights

    @property
    def state(self) -> Floats:
        return self.net.states(self.recall.bits)

    @property
    def outcome(self) -> str:
        return self.recall.outcome

    @property
    def match(self) -> str | None:
        return None if self.recall.match is None else self.patterns.names[self.recall.match]

    @cached_property
    def energy(self) -> float:
        return self.net.energy(self.state)

    @property
    def unstable(self) -> list[str]:
        return [name for name, wrong in zip(self.patterns.names, self.net.wrong_nodes, strict=True) if wrong]

    @cached_property
    def energies(self) -> Floats:
        """At the start, and after each node's update."""
        sweeps, n = self.recall.sweeps, self.patterns.size
        first = self.net.energy(sweeps[0].before)
        if self.net.schedule.together:
            return read_only(np.repeat([first, *(self.net.energy(s.after) for s in sweeps)], n)[: len(sweeps) * n + 1])
        # One node's move changes the energy by −(its change)(its field).
        terms = np.concatenate([[first], *(((s.before - s.after) * s.fields)[s.order] for s in sweeps)])
        sums = terms.cumsum()
        return read_only(np.where(np.abs(sums) < NOISE * np.abs(terms).cumsum(), 0.0, sums))

    def predict(self, probe: Sequence[object]) -> str | None:
        """The net as a classifier: the name of the pattern in which this probe ends, if it ends in one."""
        recall = self.net.recall(typed_bits([str(bit) for bit in probe], self.patterns.size, "probe"))
        return self.patterns.names[recall.match or 0] if recall.outcome == "match" else None

    def as_dict(self) -> dict[str, Any]:
        return {
            "state": self.state.astype(int).tolist(),
            "graded_state": self.recall.sweeps[-1].after.tolist() if self.net.rule.slope else None,
            "outcome": self.outcome,
            "match": self.match,
            "energy": self.energy,
            "unstable": self.unstable,
            "stop": self.recall.stop,
            "sweeps": len(self.recall.sweeps),
            "capacity": self.capacity and self.capacity._asdict(),
        }

    def __repr__(self) -> str:
        return f"<Hopfield recall: {self.outcome}{f' {self.match!r}' if self.match else ''}>"


def hopfield(net: Hopfield, probe: Bools, capacity: Capacity | None = None) -> Trace[Step, Memory]:
    result = Memory(net, net.recall(probe), capacity)
    sweeps, n, m = result.recall.sweeps, net.patterns.size, len(net.patterns)

    # The structure; a step for each pattern stored; their check; the probe; n + 1 steps a sweep; the outcome.
    opening = [Step("structure", net, 0)]
    opening += [Step("store", net, count) for count in (range(1, m + 1) if net.given is None else [m])]
    opening += [Step("check", net, m)] * (m > 0)
    start = len(opening)
    end = start + 1 + len(sweeps) * (n + 1)

    def rebuild(index: int) -> Step:
        if index < start:
            return opening[index]
        if index == start:
            return Step("probe", net, m, sweeps[0].before, float(result.energies[0]))
        if index == end:
            return Step("outcome", net, m, sweeps[-1].after, float(result.energies[-1]), len(sweeps), len(sweeps) * n)
        return _within_sweep(result, *divmod(index - start - 1, n + 1))

    ends = range(start + n + 1, end, n + 1)
    moments = [Moment(start, "The probe")]
    moments += [
        Moment(at, f"Sweep {k + 1}: {counted(int(sweeps[k].moved.sum()), 'change')}") for k, at in enumerate(ends[:-1])
    ]
    moments.append(Moment(end, f"Outcome: {result.outcome}"))
    levels: dict[str, list[int] | Stride] = {"sweep": [start, *ends]}
    changes = np.concatenate(
        [at - n + np.flatnonzero(sweep.moved[sweep.order]) for at, sweep in zip(ends, sweeps, strict=True)]
    )
    if len(changes) <= _MOST_LISTED:
        levels = {"change": [*range(start + 1), *changes.tolist()], **levels}
    nbytes = net.weights.nbytes + 9 * m * n + 32 * n * len(sweeps)
    return Trace(Rebuilt(end + 1, rebuild), result, result.recall.stop, nbytes, moments, levels, net.patterns.notes)


def _within_sweep(result: Memory, sweep: int, turn: int) -> Step:
    """Each node moves once in a sweep, so the state at any turn is part `after` and part `before`."""
    net, (order, before, fields, after) = result.net, result.recall.sweeps[sweep]
    m, done = len(net.patterns), sweep * len(order) + turn
    if turn == len(order):
        return Step("sweep", net, m, after, float(result.energies[done]), sweep + 1, done)
    x, i = before.copy(), int(order[turn])
    x[order[: turn + 1]] = after[order[: turn + 1]]
    state, pending = (before, read_only(x)) if net.schedule.together else (read_only(x), None)
    energy = float(result.energies[done + (pending is None)])
    working = float(fields[i]), float(before[i]), float(after[i])
    return Step("update", net, m, state, energy, sweep + 1, done + 1, i, *working, pending)
