"""A tree and a set of rules for the same data, and the cases on which they disagree."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import prod
from typing import Any, NamedTuple

import numpy as np

from simulator.data.attributes import Attribute
from simulator.data.dataset import Dataset
from simulator.data.numerals import MISSING
from simulator.numeric import Ints, exact_text
from simulator.symbolic.aq import RuleSet
from simulator.symbolic.rules import BOUNDS, Coverage, Rows, listed
from simulator.symbolic.tree import Node, Tree
from simulator.trace import NEW_CASE, Moment, Rebuilt, Snapshot, Trace

MOST_CASES = 50_000  # of more possible cases, an even sample is compared
MOST_LISTED = 200  # disagreements in the JSON result


class Kinds(NamedTuple):
    """The values of one attribute that some test tells apart, each with a sample."""

    column: int
    labels: list[str]
    samples: list[float]


@dataclass(frozen=True, slots=True, eq=False)
class Step(Snapshot):
    """`line` is overview, gap, conflict, differ, done or classify."""

    place: int | None = None  # among the disagreements
    case: dict[str, str] | None = None
    node: Node | None = None  # where the case ends in the tree
    firing: tuple[int, ...] = ()  # the rules that it meets, by their place in the rule set
    entry: int | None = None  # the row that it meets in the tree's decision table


@dataclass(frozen=True, eq=False, repr=False)
class Comparison:
    tree: Tree
    rules: RuleSet
    seed: int

    @property
    def data(self) -> Dataset:
        return self.tree.data

    @cached_property
    def kinds(self) -> list[Kinds]:
        tests = {test for rule in (*self.tree.rules, *self.rules.rules) for test in rule.tests}
        cuts: dict[int, set[float]] = {test.column: set() for test in sorted(tests)}
        for test in tests:
            cuts[test.column].update([test.value] * (test.relation in BOUNDS))
        return [_kinds(column, self.data.attributes[column], sorted(at)) for column, at in cuts.items()]

    @property
    def possible(self) -> int:
        return prod(len(kinds.labels) for kinds in self.kinds)

    @cached_property
    def choices(self) -> Ints:
        """[attribute that is tested, case]: an index into its kinds."""
        sizes = [len(kinds.labels) for kinds in self.kinds]
        if self.possible <= MOST_CASES:
            return np.indices(sizes).reshape(len(sizes), self.possible)
        count = min(MOST_CASES, 2_000_000 // len(sizes))
        return np.random.default_rng(self.seed).integers(sizes, size=(count, len(sizes))).T

    @cached_property
    def cases(self) -> Dataset:
        count = self.choices.shape[1]
        attributes = [replace(a, data=np.broadcast_to(a.data[0], count)) for a in self.data.attributes]
        for kinds, chosen in zip(self.kinds, self.choices, strict=True):
            attributes[kinds.column] = replace(attributes[kinds.column], data=np.array(kinds.samples)[chosen])
        return replace(self.data, attributes=tuple(attributes), target=None, rows=np.arange(count), test=None)

    @cached_property
    def disagreements(self) -> dict[int, Node]:
        """Each such case, with the node where it ends."""
        votes, last = np.zeros((2, len(self.cases)), np.int64)
        for c, rows in Coverage(self.cases).by_class(self.rules.rules).items():
            votes[listed(rows)] += 1
            last[listed(rows)] = c
        ends = {
            case: node
            for node, cases in self.tree.sort(self.cases)
            for case in cases[(votes[cases] != 1) | (last[cases] != node.majority)].tolist()
        }
        return dict(sorted(ends.items()))

    @cached_property
    def _covers(self) -> list[list[Rows]]:
        """The cases that meet each of AQ's rules, and each of the tree's."""
        coverage = Coverage(self.cases)
        return [[coverage.of(rule.tests) for rule in source.rules] for source in (self.rules, self.tree)]

    def step(self, place: int, case: int) -> Step:
        firing, entries = (tuple(k for k, met in enumerate(side) if met >> case & 1) for side in self._covers)
        line = {0: "gap", 1: "differ"}.get(len(self.classes(firing)), "conflict")
        values = zip(self.kinds, self.choices[:, case].tolist(), strict=True)
        described = {self.data.attributes[kinds.column].name: kinds.labels[i] for kinds, i in values}
        return Step(line, place, described, self.disagreements[case], firing, entries[0])

    def classified(self, values: Mapping[str, object]) -> Step:
        case = self.data.case(values)
        coverage = Coverage(case)
        firing, entries = (
            tuple(k for k, rule in enumerate(source.rules) if coverage.of(rule.tests))
            for source in (self.rules, self.tree)
        )
        described = dict(zip(case.table.names, case.table.rows()[0], strict=True))
        return Step("classify", None, described, self.tree.reach(case), firing, next(iter(entries), None))

    def classes(self, firing: tuple[int, ...]) -> list[str]:
        return list(dict.fromkeys(self.data.classes[self.rules.rules[k].then] for k in firing))

    def as_dict(self) -> dict[str, Any]:
        steps = (self.step(place, case) for place, case in zip(range(MOST_LISTED), self.disagreements, strict=False))
        return {
            "cases": len(self.cases),
            "sampled": self.possible > MOST_CASES,
            "disagreeing": len(self.disagreements),
            "disagreements": [
                {"case": step.case, "tree": self.data.classes[step.node.majority], "rules": self.classes(step.firing)}
                for step in steps
                if step.node
            ],
        }

    def __repr__(self) -> str:
        return f"<Comparison: {len(self.disagreements)} of {len(self.cases)} cases disagree>"


def _kinds(column: int, attribute: Attribute, cuts: list[float]) -> Kinds:
    if attribute.values:
        return Kinds(column, list(attribute.values), list(range(len(attribute.values))))
    lower, upper = [""] + [f"> {exact_text(c)}" for c in cuts], [f"<= {exact_text(c)}" for c in cuts] + [""]
    labels = [", ".join(filter(None, bounds)) or "a number" for bounds in zip(lower, upper, strict=True)]
    gappy = bool(attribute.missing.any())
    return Kinds(column, labels + [MISSING] * gappy, [*cuts, np.inf] + [np.nan] * gappy)


def compare(
    tree: Tree, rules: RuleSet, seed: int, nbytes: int, case: Mapping[str, object] | None = None
) -> Trace[Step, Comparison]:
    """`nbytes` is what the tree and the rules hold."""
    result = Comparison(tree, rules, seed)
    cases = list(result.disagreements)
    closing = [Step("done"), *([result.classified(case)] if case else [])]

    @lru_cache(64)  # a frame also lists its step's neighbours
    def step(index: int) -> Step:
        if index > len(cases):
            return closing[index - len(cases) - 1]
        return result.step(index - 1, cases[index - 1]) if index else Step("overview")

    covers = len(result.cases) // 8 * (len(tree.rules) + len(rules.rules))
    nbytes += 2 * result.choices.nbytes + 100 * len(cases) + covers
    labels = ("The comparison is complete", NEW_CASE)[: len(closing)]
    moments = [Moment(at, label) for at, label in enumerate(labels, len(cases) + 1)]
    return Trace(Rebuilt(moments[-1].step + 1, step), result, "complete", nbytes, moments, notes=tree.data.notes)
