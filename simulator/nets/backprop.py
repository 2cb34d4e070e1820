"""Back-propagation as a trace. The arithmetic is in descent.py.

Layers are numbered from 0, the first that has weights. An example takes three steps a layer: forward, back, adapt.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

import numpy as np

from simulator import progress
from simulator.data import limits
from simulator.data.dataset import Dataset
from simulator.data.limits import Limit
from simulator.data.samples import Samples
from simulator.data.targets import Targets
from simulator.nets.descent import Rule, Y, blank_working, count, learn, respond
from simulator.nets.overflow import refuse_overflow
from simulator.numeric import Floats, Ints, read_only
from simulator.replay import Replay
from simulator.trace import NEW_CASE, Moment, Rebuilt, Snapshot, Stride, Trace

HIDDEN_LAYERS = Limit(50, "hidden layers")
WEIGHTS = Limit(1_000_000, "weights and thresholds")
CHANGES = Limit(10**12, "weight changes")


class Layer(NamedTuple):
    weights: Floats  # [node][input]
    thresholds: Floats


@dataclass(frozen=True, eq=False)
class Net:
    sizes: Ints  # the inputs, then each layer's nodes
    state: Floats

    @classmethod
    def of(cls, layers: Sequence[Layer]) -> "Net":
        sizes = np.array([layers[0].weights.shape[1], *(len(layer.thresholds) for layer in layers)], np.int64)
        return cls(sizes, read_only(np.concatenate([part.ravel() for layer in layers for part in layer], dtype=float)))

    @cached_property
    def layers(self) -> tuple[Layer, ...]:
        layers, rest = [], self.state
        for n, m in pairwise(self.sizes.tolist()):
            layers.append(Layer(rest[: m * n].reshape(m, n), rest[m * n : m * (n + 1)]))
            rest = rest[m * (n + 1) :]
        return tuple(layers)

    def answers(self, x: Floats, hidden: int = 0) -> Floats:
        """For each row, the y of this many hidden nodes and then of the outputs."""
        total = self.sizes.sum()
        nodes = np.append(self.sizes[0] + np.arange(hidden), np.arange(total - self.sizes[-1], total))
        return read_only(respond(self.state, self.sizes, x, nodes, blank_working(self.sizes)))


class Signals(NamedTuple):
    """What one example does in one layer. All but `x` have a number per node."""

    x: Floats  # the inputs, or the y of the layer below
    y: Floats
    net: Floats
    blame: Floats  # d − y at an output, Σδw inside
    delta: Floats


class Score(NamedTuple):
    error: float  # ½Σ(d − y)², summed over the rows
    accuracy: float | None  # None if the targets are numbers
    y: Floats  # [row][output]


@dataclass(frozen=True, slots=True, eq=False)
class Step(Snapshot):
    """`line` is structure, start, forward, output-delta, hidden-delta, adapt, epoch or classify."""

    net: Net
    epoch: int = 0  # from 1
    row: int | None = None  # an index into the samples
    layer: int = 0  # the one that this step works on
    signals: tuple[Signals, ...] = ()  # of each layer, for the whole example
    d: Floats | None = None
    error: float = 0.0  # of this example, before the weights move
    before: Layer | None = None  # what `adapt` changed
    change: Layer | None = None  # what it added
    last_change: Layer | None = None  # what the example before added, if there is momentum
    score: Score | None = None  # on the training rows, at the start and after each epoch
    test_score: Score | None = None


class Curve(NamedTuple):
    """The mean error of a row after some of the epochs, from 0."""

    epochs: Ints
    training: Floats
    test: Floats | None


@dataclass(frozen=True, eq=False, repr=False)
class Backprop:
    samples: Samples
    targets: Targets
    rule: Rule
    epochs: int
    net: Net
    replay: Replay[tuple[int, Floats]]

    @property
    def data(self) -> Dataset:
        return self.samples.data

    @property
    def weights(self) -> list[Floats]:
        return [layer.weights for layer in self.net.layers]

    @property
    def thresholds(self) -> list[Floats]:
        return [layer.thresholds for layer in self.net.layers]

    @property
    def error(self) -> float:
        return self._final[0].error

    @property
    def accuracy(self) -> float | None:
        return self._final[0].accuracy

    @property
    def test_error(self) -> float | None:
        return self._final[1].error if self._final[1] else None

    @property
    def test_accuracy(self) -> float | None:
        return self._final[1].accuracy if self._final[1] else None

    @cached_property
    def test_x(self) -> Floats | None:
        return self.samples.encode(self.data.test) if self.data.test else None

    @cached_property
    def curve(self) -> Curve:
        marks = np.append(np.linspace(0, self.epochs, 51), np.geomspace(1, self.epochs, 10))  # it falls fastest early
        epochs, means = np.unique(marks.round().astype(np.int64)), []
        for epoch in epochs.tolist():
            means.append([score.error / len(score.y) for score in self.scores(self.after(epoch)) if score])
            progress.report(epoch / self.epochs)
        training, *test = read_only(np.array(means)).T
        return Curve(epochs, training, test[0] if test else None)

    def after(self, epoch: int) -> Net:
        return Net(self.net.sizes, self.replay.state(epoch * len(self.samples.x)))

    def scores(self, net: Net) -> tuple[Score, Score | None]:
        """How a net does on the training rows, and on the test rows if there are any."""
        training = _score(net, self.samples.x, self.targets)
        if self.test_x is None or self.targets.test is None:
            return training, None
        return training, _score(net, self.test_x, self.targets.test)

    def predict(self, case: Mapping[str, object]) -> str | dict[str, float]:
        """The class of a new case, given as {column: value}. With numeric targets, the outputs by name."""
        y = self.apply(case)[-1].signals[-1].y
        if self.targets.labels:
            return self.targets.labels[int(self.targets.decide(y[None])[0])]
        return dict(zip(self.targets.names, y.tolist(), strict=True))

    def apply(self, case: Mapping[str, object]) -> list[Step]:
        x = self.samples.encode(self.data.case(case))
        working = blank_working(self.net.sizes)
        respond(self.net.state, self.net.sizes, x, np.arange(0), working)
        refuse_overflow(working)
        signals = _signals(self.net.sizes, working)
        return [Step("classify", self.net, self.epochs, None, layer, signals) for layer in range(len(signals))]

    def as_dict(self) -> dict[str, Any]:
        return {
            "inputs": list(self.samples.names),
            "outputs": list(self.targets.names),
            "weights": [weights.tolist() for weights in self.weights],
            "thresholds": [thresholds.tolist() for thresholds in self.thresholds],
            "epochs": self.epochs,
            "error": self.error,
            "accuracy": self.accuracy,
            "test_error": self.test_error,
            "test_accuracy": self.test_accuracy,
        }

    def __repr__(self) -> str:
        return f"<Backprop net {'-'.join(map(str, self.net.sizes))} after {self.epochs:,} epochs>"

    @cached_property
    def _final(self) -> tuple[Score, Score | None]:
        return self.scores(self.net)


def backprop(
    samples: Samples, targets: Targets, start: Net, rule: Rule, epochs: int, case: Mapping[str, object] | None = None
) -> Trace[Step, Backprop]:
    sizes, rows, depth = start.sizes, len(samples.x), len(start.layers)
    limits.STEPS.check(epochs * rows, "This run", "Ask for fewer --epochs.")
    CHANGES.check(epochs * rows * len(start.state), "This run", "Ask for fewer --epochs or fewer --hidden nodes.")

    def advance(state: Floats, first: int, last: int) -> tuple[int, Floats]:
        working = blank_working(sizes)
        return learn(state, sizes, samples.x, targets.d, first, last, rule, working), working

    replay = Replay(np.pad(start.state, (0, len(start.state) if rule.momentum else 0)), advance, epochs * rows)
    for _, state, (_, working) in replay.run():
        refuse_overflow(state, working, learned=True)
    result = Backprop(samples, targets, rule, epochs, Net(sizes, replay.state(epochs * rows)), replay)

    # Two opening steps; then each epoch has the steps of its examples and one to sum up; then the new case.
    per_example = 3 * depth
    per_epoch = rows * per_example + 1
    end = 2 + epochs * per_epoch
    applied = result.apply(case) if case else []
    example = lru_cache(2)(lambda index: _example(result, index))

    def rebuild(index: int) -> Step:
        if index == 0:
            return Step("structure", start)
        if index >= end:
            return applied[index - end]
        epoch, within = divmod(index - 1, per_epoch)
        if within == 0:
            score, test_score = result.scores(net := result.after(epoch))
            return Step("epoch" if epoch else "start", net, epoch, score=score, test_score=test_score)
        place, phase = divmod(within - 1, per_example)
        return example(epoch * rows + place)[phase]

    marked = sorted({1, *(-(-epochs * part // 20) for part in range(1, 21))})
    moments = [Moment(1 + e * per_epoch, f"Epoch {e:,}") for e in marked] + [Moment(end, NEW_CASE)] * bool(applied)
    levels = {"example": Stride(1 + per_example, per_example, per_epoch), "epoch": Stride(1, per_epoch)}
    levels |= {f"{n:,}th epoch": Stride(1, n * per_epoch) for n in (10, 100, 1000) if epochs >= 10 * n}
    nbytes = samples.nbytes + 2 * targets.nbytes + replay.nbytes
    return Trace(Rebuilt(end + len(applied), rebuild), result, "limit", nbytes, moments, levels, samples.data.notes)


def _example(result: Backprop, index: int) -> list[Step]:
    """One example's steps, cut out of the state before it, its working, and the state after it."""
    sizes, (first, (row, working), last) = result.net.sizes, result.replay.example(index)
    before, after, change = Net(sizes, first), Net(sizes, last), Net(sizes, read_only(last - first))
    momentum = Net(sizes, first[count(sizes) :]) if result.rule.momentum else None
    signals, layers = _signals(sizes, working), range(len(sizes) - 1)
    epoch, d = index // len(result.samples.x) + 1, result.targets.d[row]
    step = Step("forward", before, epoch, row, 0, signals, d, _error(d, signals[-1].y))
    steps = [replace(step, layer=k) for k in layers]
    steps += [replace(step, line="output-delta" if k == layers[-1] else "hidden-delta", layer=k) for k in layers[::-1]]
    for k in reversed(layers):
        net = Net.of(before.layers[:k] + after.layers[k:])
        moving = replace(step, line="adapt", net=net, layer=k, before=before.layers[k], change=change.layers[k])
        steps.append(replace(moving, last_change=momentum.layers[k]) if momentum else moving)
    return steps


def _signals(sizes: Ints, working: Floats) -> tuple[Signals, ...]:
    parts = [read_only(working)[:, a:b] for a, b in pairwise([0, *accumulate(sizes.tolist())])]
    return tuple(Signals(below[Y], *part) for below, part in pairwise(parts))


def _score(net: Net, x: Floats, targets: Targets) -> Score:
    refuse_overflow(y := net.answers(x), learned=True)
    accuracy = float((targets.decide(y) == targets.truth).mean()) if targets.labels else None
    return Score(_error(targets.d, y), accuracy, y)


def _error(d: Floats, y: Floats) -> float:
    return float(np.square(d - y).sum() / 2)
