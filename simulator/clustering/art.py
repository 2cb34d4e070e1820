"""The Carpenter-Grossberg net as a trace. Exemplars seldom change, so any step is rebuilt from a list of changes.

Nodes are counted from 0. Example number k is pattern k mod (patterns).
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from simulator.clustering.resonance import NO_NODE, Log, Net, Rule, learn, packed, search, unpacked
from simulator.data.errors import InputError, counted
from simulator.data.limits import Limit
from simulator.data.patterns import Patterns, typed_bits
from simulator.numeric import Bools, Floats, Ints, read_only
from simulator.replay import stretches
from simulator.trace import NEW_CASE, Moment, Rebuilt, Snapshot, Trace

PRESENTATIONS = Limit(5_000_000, "patterns to present")
_MOST_STOPS = 20_000  # more are too many to list as a step size


@dataclass(frozen=True, eq=False)
class Nodes:
    """The used nodes, then the first unused one if there is any."""

    net: Net
    used: int
    size: int
    unit: float

    def __len__(self) -> int:
        return len(self.net.t)

    def t(self, nodes: int | slice = slice(None)) -> Bools:
        return unpacked(self.net.t[nodes], self.size)

    def b(self, nodes: int | slice = slice(None)) -> Floats:
        return read_only(np.where(self.t(nodes), np.expand_dims(self.unit / self.net.divisor[nodes], -1), 0.0))


@dataclass(frozen=True, slots=True, eq=False)
class Step(Snapshot):
    """`phase` is structure, start, score, test, reset, learn, full, done or verdict.

    `line` is the same, but for a new case it is classify.
    """

    phase: str
    nodes: Nodes
    done: int = 0  # the examples before this one
    row: int | None = None  # an index into the patterns
    x: Bools | None = None
    scores: Floats | None = None  # each node's Σbᵢxᵢ
    overlaps: Ints | None = None  # each node's |t ∧ x|
    disabled: tuple[int, ...] = ()  # in the order in which they were reset
    node: int | None = None  # the best that is not disabled; in a reset, the one that failed
    passes: bool = False  # whether that node passes the vigilance test
    next: int | None = None  # after a reset, the node to try
    before: Nodes | None = None  # what `learn` changed

    @property
    def match(self) -> float:
        """|t ∧ x| / |x| for `node`."""
        assert self.x is not None
        assert self.overlaps is not None
        return float(self.overlaps[self.node] / self.x.sum())


@dataclass(frozen=True, eq=False, repr=False)
class Categories:
    patterns: Patterns
    rule: Rule
    winners: Ints  # of every example, or NO_NODE
    resets: Ints
    changes: Ints  # the examples that changed their winner
    learned: Net  # that node after each of them

    @cached_property
    def nodes(self) -> Nodes:
        return self.after(len(self.winners))

    @property
    def count(self) -> int:
        """How many nodes are used."""
        return int(self.winners.max()) + 1

    @property
    def clusters(self) -> list[int | None]:
        """Each pattern's cluster in the last pass, from 1."""
        return [None if j == NO_NODE else j + 1 for j in self.winners[-len(self.patterns) :].tolist()]

    @property
    def exemplars(self) -> Bools:
        return self.nodes.t(slice(self.count))

    @property
    def bottom_up(self) -> Floats:
        return self.nodes.b(slice(self.count))

    def after(self, examples: int) -> Nodes:
        changed = self.winners[self.changes[: self.changes.searchsorted(examples)]]
        latest = np.zeros(changed.max(initial=-1) + 1, np.int64)
        np.maximum.at(latest, changed, np.arange(len(changed)))
        unused = Net.unused(int(len(latest) < self.rule.nodes), self.patterns.size, self.rule)
        net = Net(self.learned.t[latest], self.learned.divisor[latest]).extended(unused)
        return Nodes(net, len(latest), self.patterns.size, self.rule.unit)

    def predict(self, case: ArrayLike) -> int | None:
        """The cluster, from 1, of a new pattern; None if no used node accepts it. Nothing is learned."""
        bits = typed_bits([str(bit) for bit in np.ravel(np.asarray(case, object))], self.patterns.size, "classify")
        verdict = self.apply(bits)[-1]
        return None if verdict.node is None or verdict.node == self.count else verdict.node + 1

    def apply(self, x: Bools) -> Rebuilt[Step]:
        if not x.any():
            raise InputError("The new case has no bit on, so nothing can match it.", assume={"classify": None})
        steps = _search(Step("classify", "score", self.nodes, len(self.winners), x=x), self.rule)
        return Rebuilt(len(steps), lambda i: replace(steps[i], phase="verdict") if i == len(steps) - 1 else steps[i])

    def as_dict(self) -> dict[str, Any]:
        exemplars = self.exemplars.astype(int).tolist()
        return {"clusters": self.clusters, "exemplars": exemplars, "bottom_up": self.bottom_up.tolist()}

    def __repr__(self) -> str:
        return f"<Carpenter-Grossberg net with {counted(self.count, 'cluster')}>"


def categorise(patterns: Patterns, rule: Rule, passes: int) -> Categories:
    examples = passes * len(patterns)
    PRESENTATIONS.check(examples, "This run", "Ask for fewer --passes.")
    if not (has_ones := patterns.bits.any(axis=1)).all():
        raise InputError(
            f"{patterns.source}, row {has_ones.argmin() + 1}: every bit is 0, and the vigilance test divides by "
            "the number of ones. Turn a bit on, or remove the row."
        )
    x, net, used, logs = packed(patterns.bits), Net.unused(0, patterns.size, rule), 0, []
    for part in stretches(examples, 4 * x.shape[1] * min(len(x), rule.nodes)):
        count = part.stop - part.start
        net = net.extended(Net.unused(max(min(used + count, rule.nodes) - len(net.t), 0), patterns.size, rule))
        winner, resets, changed = np.empty(count, np.int64), np.empty(count, np.int64), np.zeros(count, np.bool_)
        log = Log(winner, resets, changed, np.empty((count, x.shape[1]), np.uint64), np.empty(count))
        used = learn(x, part.start, net, used, rule, log)
        logs.append(log._replace(t=log.t[changed], divisor=log.divisor[changed]))
    log = Log(*(read_only(np.concatenate(column)) for column in zip(*logs, strict=True)))
    return Categories(patterns, rule, log.winner, log.resets, np.flatnonzero(log.changed), Net(log.t, log.divisor))


def art(patterns: Patterns, rule: Rule, passes: int = 1, case: Bools | None = None) -> Trace[Step, Categories]:
    result, rows = categorise(patterns, rule, passes), len(patterns)
    applied = () if case is None else result.apply(case)

    # Two opening steps; then for each example the steps of its search; one to sum up; then the new case.
    starts = np.append(2, 2 + np.cumsum(2 + 2 * result.resets + (result.winners != NO_NODE)))
    end = int(starts[-1])

    def rebuild(index: int) -> Step:
        if index < 2:
            phase = ("structure", "start")[index]
            return Step(phase, phase, result.after(0))
        if index >= end:
            return applied[index - end - 1] if index > end else Step("done", "done", result.nodes, passes * rows)
        k = int(starts.searchsorted(index, "right")) - 1
        scoring = Step("score", "score", result.after(k), k, k % rows, patterns.bits[k % rows])
        step = _search(scoring, rule)[index - int(starts[k])]
        if step.phase == "learn":
            step = replace(step, nodes=result.after(k + 1), before=step.nodes)
        return replace(step, line=step.phase)

    moments = [*_moments(result, starts), Moment(end, "Finished")] + [Moment(end + 1, NEW_CASE)] * bool(applied)
    stops = {"pattern": starts[1:] - 1} | ({"pass": starts[rows::rows] - 1} if passes > 1 else {})
    levels = {name: steps.tolist() for name, steps in stops.items() if len(steps) <= _MOST_STOPS}
    nbytes = 2 * patterns.bits.nbytes + 64 * rows + 3 * starts.nbytes + 3 * result.learned.t.nbytes
    return Trace(Rebuilt(end + 1 + len(applied), rebuild), result, "finished", nbytes, moments, levels, patterns.notes)


def _search(scoring: Step, rule: Rule) -> Rebuilt[Step]:
    """The scores; a test and a reset for each node that fails; then a test and learning, or no node is left."""
    assert scoring.x is not None
    scores, overlaps = np.empty(len(scoring.nodes)), np.empty(len(scoring.nodes), np.int64)
    winner, resets = search(packed(scoring.x[None])[0], scoring.nodes.net, rule, scores, overlaps)
    tried: list[int] = np.argsort(-scores, kind="stable")[: resets + 1].tolist()
    scored = replace(scoring, scores=read_only(scores), overlaps=read_only(overlaps), node=tried[0])

    def step(index: int) -> Step:
        turn, has_verdict = divmod(index - 1, 2)
        if index == 0:
            return scored
        if turn == len(tried):
            return replace(scored, phase="full", disabled=tuple(tried), node=None)
        testing = replace(scored, phase="test", disabled=tuple(tried[:turn]), node=tried[turn], passes=turn == resets)
        if not has_verdict or testing.passes:
            return replace(testing, phase="learn") if has_verdict else testing
        following = tried[turn + 1] if turn + 1 < len(tried) else None
        return replace(testing, phase="reset", disabled=tuple(tried[: turn + 1]), next=following)

    return Rebuilt(2 + 2 * resets + (winner != NO_NODE), step)


def _moments(result: Categories, starts: Ints) -> list[Moment]:
    """The first reset for a pattern, and the birth of a cluster: up to thirty of each."""
    births = result.changes[np.unique(result.winners[result.changes], return_index=True)[1]]
    with_resets = np.flatnonzero(result.resets)
    moments = [Moment(int(starts[k]) + 2, "A reset") for k in with_resets[:: len(with_resets) // 30 + 1]]
    for k in births[:: len(births) // 30 + 1]:
        moments.append(Moment(int(starts[k + 1]) - 1, f"Cluster {result.winners[k] + 1:,} begins"))
    return sorted(moments)
