"""The single-layer perceptron.

A state is one array: the weights w₁..wₙ, then the threshold t. Example number k is row k mod (rows).
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from simulator.data import limits
from simulator.data.attributes import UNSEEN
from simulator.data.dataset import Dataset
from simulator.data.errors import counted
from simulator.data.samples import Samples, sides
from simulator.kernel import kernel
from simulator.nets.overflow import refuse_overflow
from simulator.nets.transfer import hard_limiter, net_input, settled
from simulator.numeric import NOISE, Floats, Ints, read_only
from simulator.replay import Replay
from simulator.trace import NEW_CASE, Moment, Rebuilt, Snapshot, Stride, Trace


class Rule(NamedTuple):
    gain: float
    low: float  # d and y for the negative class
    at_zero: float  # y when net is exactly 0
    learns_threshold: bool


@kernel
def _learn(state: Floats, x: Floats, d: Floats, first: int, last: int, rule: Rule, log: Floats) -> tuple[float, float]:
    """Present the examples first..last-1, and return the last one's net and y.

    `log` gets a row for each epoch touched: the state at its end, then the number of mistakes.
    """
    n, row, epoch = x.shape[1], first % len(x), 0
    w, net, y = state[:n], 0.0, 0.0
    for _ in range(first, last):
        net = net_input(w, x[row], float(state[n]))
        if not np.isfinite(net):
            break
        y = hard_limiter(net, rule.low, rule.at_zero)
        if y != d[row]:
            change = rule.gain * (d[row] - y)
            for i in range(n):
                w[i] = settled(w[i] + change * x[row, i], abs(w[i]))
            if rule.learns_threshold:
                state[n] = settled(state[n] - change, abs(float(state[n])))
            log[epoch, -1] += 1
        row += 1
        if row == len(x):
            for i in range(n + 1):
                log[epoch, i] = state[i]
            row, epoch = 0, epoch + 1
    return net, y


@kernel
def _respond(state: Floats, x: Floats, rule: Rule) -> tuple[Floats, Floats]:
    net, y = np.empty(len(x)), np.empty(len(x))
    for row in range(len(x)):
        net[row] = net_input(state[:-1], x[row], state[-1])
        y[row] = hard_limiter(net[row], rule.low, rule.at_zero)
    return net, y


@dataclass(frozen=True, slots=True, eq=False)
class Step(Snapshot):
    """`line` is structure, start, output, adapt, epoch or classify."""

    state: Floats
    epoch: int = 0  # from 1
    row: int | None = None  # an index into the samples
    x: Floats | None = None
    net: float = 0.0
    y: float = 0.0
    d: float = 0.0
    before: Floats | None = None  # the state that `adapt` changed

    @property
    def weights(self) -> Floats:
        return self.state[:-1]

    @property
    def threshold(self) -> float:
        return float(self.state[-1])


@dataclass(frozen=True, eq=False, repr=False)
class Perceptron:
    samples: Samples
    positive: int  # an index into the classes
    rule: Rule
    state: Floats
    stop: str  # converged, cycle or limit
    mistakes: Ints  # in each epoch
    repeats: int | None  # in a cycle, the epoch that began as the last one ended

    @property
    def weights(self) -> Floats:
        return self.state[:-1]

    @property
    def threshold(self) -> float:
        return float(self.state[-1])

    @property
    def data(self) -> Dataset:
        return self.samples.data

    @property
    def epochs(self) -> int:
        return len(self.mistakes)

    @cached_property
    def updates(self) -> int:
        return int(self.mistakes.sum())

    @cached_property
    def sides(self) -> tuple[str, str]:
        """The names of the positive and the negative class."""
        return sides(self.data.classes, self.positive)

    @cached_property
    def accuracy(self) -> float:
        return self._score(self.data, self.samples.x)

    @cached_property
    def test_accuracy(self) -> float | None:
        test = self.data.test
        return None if test is None else self._score(test, self.samples.encode(test))

    def predict(self, case: Mapping[str, object]) -> str:
        """The class of a new case, given as {column: value}."""
        return self.sides[self.apply(case).y != 1]

    def apply(self, case: Mapping[str, object]) -> Step:
        x = self.samples.encode(self.data.case(case))
        net, y = _respond(self.state, x, self.rule)
        refuse_overflow(net)
        return Step("classify", self.state, self.epochs, x=x[0], net=float(net[0]), y=float(y[0]))

    def as_dict(self) -> dict[str, Any]:
        return {
            "inputs": list(self.samples.names),
            "positive": self.sides[0],
            "weights": self.weights.tolist(),
            "threshold": self.threshold,
            "stop": self.stop,
            "epochs": self.epochs,
            "updates": self.updates,
            "accuracy": self.accuracy,
            "test_accuracy": self.test_accuracy,
        }

    def __repr__(self) -> str:
        return f"<Perceptron with weights {self.weights} and threshold {self.threshold:g}>"

    def _score(self, data: Dataset, x: Floats) -> float:
        right = (_respond(self.state, x, self.rule)[1] == 1) == (data.y == self.positive)
        if len(data.classes) == 2:  # there is no "rest" to which an unknown class could belong
            right &= data.y != UNSEEN
        return float(right.mean())


def perceptron(
    samples: Samples,
    positive: int,
    start: Sequence[float],
    rule: Rule,
    epochs: int,
    case: Mapping[str, object] | None = None,
) -> Trace[Step, Perceptron]:
    x, rows = samples.x, len(samples.x)
    limits.STEPS.check(epochs * rows, "This run", "Ask for fewer --epochs.")
    limits.CELLS.check(epochs * len(start), "The record of each epoch's weights", "Ask for fewer --epochs.")
    d = np.where(samples.data.y == positive, 1.0, rule.low)

    def advance(state: Floats, first: int, last: int) -> tuple[float, float, Floats]:
        log = np.zeros((last // rows - first // rows + 1, len(state) + 1))
        return *_learn(state, x, d, first, last, rule, log), log

    replay = Replay(np.array(start, np.float64), advance, epochs * rows)
    stop, mistakes, repeats = _train(replay, rows, epochs)
    result = Perceptron(samples, positive, rule, replay.state(len(mistakes) * rows), stop, mistakes, repeats)

    # Two opening steps; then each epoch has two steps a row and one to sum up; then the new case.
    per_epoch = 2 * rows + 1
    end = 2 + result.epochs * per_epoch
    applied = [result.apply(case)] if case else []

    def rebuild(index: int) -> Step:
        if index < 2:
            return Step(("structure", "start")[index], replay.state(0))
        if index >= end:
            return applied[0]
        epoch, within = divmod(index - 2, per_epoch)
        row, adapting = divmod(within, 2)
        if row == rows:
            return Step("epoch", replay.state((epoch + 1) * rows), epoch + 1)
        before, (net, y, _), after = replay.example(epoch * rows + row)
        line, state = ("adapt", after) if adapting else ("output", before)
        return Step(line, state, epoch + 1, row, x[row], net, y, float(d[row]), before)

    epoch_ends = range(1 + per_epoch, end, per_epoch)
    marked = range(0, result.epochs - 1, -(-result.epochs // 20))
    moments = [Moment(epoch_ends[e], f"Epoch {e + 1:,}: {counted(int(mistakes[e]), 'mistake')}") for e in marked]
    moments += [Moment(end - 1, _ENDINGS[stop])] + [Moment(end, NEW_CASE)] * len(applied)
    levels = {"example": Stride(3, 2, per_epoch), "epoch": Stride(epoch_ends[0], per_epoch)}
    nbytes = samples.nbytes + replay.nbytes + d.nbytes + mistakes.nbytes
    return Trace(Rebuilt(end + len(applied), rebuild), result, stop, nbytes, moments, levels, samples.data.notes)


_ENDINGS = {"converged": "Converged", "cycle": "A cycle", "limit": "The epoch limit"}


def _train(replay: Replay[tuple[float, float, Floats]], rows: int, epochs: int) -> tuple[str, Ints, int | None]:
    """Run until a clean epoch, a cycle or the limit. Returns which, each epoch's mistakes and `repeats`."""
    starts = np.empty((epochs + 1, len(replay.state(0))))
    starts[0] = replay.state(0)
    mistakes = np.zeros(epochs + 1, np.int64)
    ended = searched = 0
    for done, state, (net, _, log) in replay.run():
        refuse_overflow(state, net, learned=True)
        began, ended = ended, done // rows
        starts[began + 1 : ended + 1] = log[:-1, :-1]
        mistakes[began : ended + 1] += log[:, -1].astype(np.int64)
        if (clean := np.flatnonzero(mistakes[began:ended] == 0)).size:
            return "converged", read_only(mistakes[: began + clean[0] + 1].copy()), None
        # A cycle never ends, so it is enough to look for one each time the run has doubled.
        if ended > 2 * searched or ended == epochs:
            searched = ended
            if cycle := _first_repeat(starts[: ended + 1]):
                return "cycle", read_only(mistakes[: cycle[1]].copy()), cycle[0] + 1
    return "limit", read_only(mistakes[:epochs]), None


def _first_repeat(states: Floats) -> tuple[int, int] | None:
    """The first two indices with the same state, if the last state is a repeat."""

    def same(a: Floats, b: Floats) -> Ints:
        return np.flatnonzero((np.abs(a - b) <= NOISE * np.abs(a)).all(axis=1))

    if not (earlier := same(states[:-1], states[-1])).size:
        return None
    period = len(states) - 1 - int(earlier[-1])
    first = int(same(states[:-period], states[period:])[0])
    return first, first + period
