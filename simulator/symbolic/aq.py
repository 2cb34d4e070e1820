"""AQ: cover each class's rows with rules, one seed at a time. star.py finds the rule for a seed."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from simulator import progress
from simulator.data.dataset import Dataset
from simulator.data.errors import InputError
from simulator.data.limits import Limit
from simulator.data.table import Table
from simulator.symbolic.conversion import as_table
from simulator.symbolic.rules import Coverage, Rows, Rule, first, listed
from simulator.symbolic.star import Stars, Step
from simulator.trace import NEW_CASE, Moment, Rebuilt, Trace

RULES = Limit(10_000, "rules")


class Search(NamedTuple):
    """What came of one seed."""

    seed: int
    rule: Rule
    positives: int  # how many the rule covers
    left: int  # the positives that no rule covers afterwards
    pruned: tuple[int, ...]  # the earlier searches whose rules this one makes needless
    twins: tuple[int, ...]  # negatives that equal the seed
    steps: range  # its place in the trace, from the seed on


@dataclass(frozen=True, eq=False, repr=False)
class RuleSet:
    stars: Stars
    searches: Sequence[Search]

    @property
    def coverage(self) -> Coverage:
        return self.stars.coverage

    @property
    def data(self) -> Dataset:
        return self.coverage.data

    @cached_property
    def pruned_by(self) -> dict[int, int]:
        return {old: new for new, search in enumerate(self.searches) for old in search.pruned}

    @cached_property
    def numbered(self) -> dict[int, Rule]:
        """The rules that remain, by their search."""
        return {k: search.rule for k, search in enumerate(self.searches) if k not in self.pruned_by}

    @cached_property
    def rules(self) -> list[Rule]:
        return list(self.numbered.values())

    @cached_property
    def contradictions(self) -> list[tuple[int, int]]:
        """Pairs of row numbers."""
        pairs = {(min(s.seed, twin), max(s.seed, twin)) for s in self.searches for twin in s.twins}
        return [(self.data.rows.item(a) + 1, self.data.rows.item(b) + 1) for a, b in sorted(pairs)]

    @cached_property
    def accuracy(self) -> float:
        return self._share_right(self.coverage)

    @cached_property
    def test_accuracy(self) -> float | None:
        return self._share_right(Coverage(self.data.test)) if self.data.test else None

    def growth(self, k: int) -> list[Step]:
        """One search's steps, up to its best element. All the stars of a large table would fill the memory, so
        each is grown again when it is looked at."""
        return list(self.stars.grow(self.searches[k].seed, k))

    def firing(self, case: Dataset) -> dict[int, Rule]:
        coverage = Coverage(case)
        return {k: rule for k, rule in self.numbered.items() if coverage.of(rule.tests)}

    def classes(self, case: Mapping[str, object]) -> list[str]:
        """The classes of the rules that a new case meets: none is a gap, and several are a conflict."""
        return list(dict.fromkeys(self.data.classes[r.then] for r in self.firing(self.data.case(case)).values()))

    def predict(self, case: Mapping[str, object]) -> str | None:
        """The class of a new case, or None in a gap or a conflict."""
        classes = self.classes(case)
        return classes[0] if len(classes) == 1 else None

    def as_table(self) -> Table:
        """A decision table that decides as these rules do."""
        return as_table(self.data, self.rules)

    def as_dict(self) -> dict[str, Any]:
        return {
            "rules": [rule.as_dict(self.data) for rule in self.rules],
            "contradictions": [list(pair) for pair in self.contradictions],
            "accuracy": self.accuracy,
            "test_accuracy": self.test_accuracy,
        }

    def __repr__(self) -> str:
        return f"<RuleSet of {len(self.numbered)} rules, accuracy {self.accuracy:.3g}>"

    def _share_right(self, coverage: Coverage) -> float:
        right = wrong = 0
        for c, rows in coverage.by_class(self.rules).items():
            own = coverage.of_class(c)
            right, wrong = right | rows & own, wrong | rows & ~own
        return (right & ~wrong).bit_count() / len(coverage.data)


def _cover(stars: Stars, chosen: Sequence[int]) -> Iterator[Search]:
    coverage, k, at, settled = stars.coverage, 0, 0, 0
    for c in range(len(coverage.data.classes)):
        uncovered = coverage.of_class(c)
        rules: dict[int, tuple[int, Rule]] = {}  # by seed
        seeds: Rows = 0
        at += 1  # the step that opens the class
        while uncovered:
            RULES.check(k + 1, "The rule set", "Leave out columns such as row numbers with --ignore, or use ID3.")
            seed = next((row for row in chosen if uncovered >> row & 1), first(uncovered))
            start, twins = at, 0
            for step in stars.grow(seed, k):
                at, twins = at + 1, step.passed if step.line == "skip" else twins
                progress.report(settled / len(coverage.data))
            best = step.star[0]
            rule, covered = Rule(best.tests, c), coverage.of(best.tests)
            # A rule that includes another covers its seed, so only those need a look.
            needless = [old for old in listed(covered & seeds).tolist() if rule.includes(rules[old][1])]
            pruned = tuple(sorted(rules.pop(old)[0] for old in needless))
            rules[seed], seeds = (k, rule), seeds ^ sum(1 << row for row in (seed, *needless))
            settled += (uncovered & covered).bit_count()
            uncovered &= ~covered
            k, at = k + 1, at + 1 + bool(pruned)
            found = (best.positives, uncovered.bit_count(), pruned, tuple(listed(twins).tolist()))
            yield Search(seed, rule, *found, range(start, at))


def aq(
    data: Dataset,
    maxstar: int = 5,
    unequal: bool = False,
    seeds: Sequence[int] = (),
    case: Mapping[str, object] | None = None,
) -> Trace[Step, RuleSet]:
    """`seeds` are the numbers of rows to take before the others."""
    new_case = data.case(case) if case else None
    stars = Stars(Coverage(data), maxstar, unequal)
    searches = list(_cover(stars, [_index(data, number) for number in seeds]))
    result = RuleSet(stars, searches)
    ends, last = [search.steps.stop for search in searches], len(searches) - 1

    @lru_cache(2)
    def steps_of(k: int) -> list[Step]:
        steps = result.growth(k)
        return [*steps, Step("rule", k, steps[-1].star), Step("prune", k, steps[-1].star)]

    def step(index: int) -> Step:
        if index >= ends[-1]:
            return Step("done", last) if index == ends[-1] else Step("classify", last, case=new_case)
        k = bisect_right(ends, index)
        return steps_of(k)[index - searches[k].steps.start] if index in searches[k].steps else Step("class", k)

    moments = [Moment(s.steps[-1 - bool(s.pruned)], f"Rule {k}") for k, s in enumerate(searches, 1)]
    levels = {"rule": [moment.step for moment in moments], "seed": [search.steps.start for search in searches]}
    moments += [Moment(ends[-1], "The rules are complete"), *[Moment(ends[-1] + 1, NEW_CASE)] * bool(new_case)]
    nbytes = 2 * data.nbytes + 2000 * (len(searches) + maxstar * len(data.attributes))
    steps = Rebuilt(moments[-1].step + 1, step)
    return Trace(steps, result, "complete", nbytes, moments, levels, data.notes)


def _index(data: Dataset, number: int) -> int:
    index = int(data.rows.searchsorted(number - 1)) if 0 < number <= len(data.table) else len(data)
    if index == len(data) or data.rows[index] != number - 1:
        raise InputError(
            f"--seeds: row {number} is not among the rows to learn from.", {"Take the seeds in order": {"seeds": None}}
        )
    return index
