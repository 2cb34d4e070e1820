"""AQ's inner loop: from one seed, grow a star of rules that cover the seed and no negative."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import isnan

import numpy as np

from simulator.data.dataset import Dataset
from simulator.numeric import midpoint
from simulator.symbolic.rules import Coverage, Rows, Test, Tests, first, narrowed, packed
from simulator.trace import Snapshot


@dataclass(frozen=True, slots=True, eq=False)
class Element:
    """One member of a star."""

    tests: Tests
    positives: int  # how many it covers
    parent: "Element | None" = None  # the element that it extends
    added: Test | None = None

    def rank(self) -> tuple[int, int, list[int], Tests]:
        """Less is better: more positives, then fewer tests, then earlier columns."""
        return -self.positives, len(self.tests), [test.column for test in self.tests], self.tests

    @property
    def lineage(self) -> list["Element"]:
        """From the element without tests down to this one."""
        line = [self]
        while parent := line[-1].parent:
            line.append(parent)
        return line[::-1]


@dataclass(frozen=True, slots=True, eq=False)
class Step(Snapshot):
    """`line` is class, seed, pass, skip, extend, trim, best, rule, prune, done or classify.

    Rows are counted from 0, in the dataset.
    """

    search: int  # which seed's turn it is, as an index into the result's `searches`
    star: tuple[Element, ...] = ()  # after this step, best first
    negative: int | None = None  # the row being excluded
    new_tests: Tests = ()  # each holds for the seed and fails for the negative
    replaced: tuple[Element, ...] = ()  # the elements that covered the negative
    added: tuple[Element, ...] = ()  # their extensions, without duplicates
    trimmed: tuple[Element, ...] = ()  # best first
    passed: Rows = 0  # negatives that no element covers or, in a skip, that equal the seed
    case: Dataset | None = None


class Stars:
    def __init__(self, coverage: Coverage, maxstar: int, unequal: bool) -> None:
        self.coverage, self.maxstar, self.unequal = coverage, maxstar, unequal
        self.attributes = coverage.data.attributes

    def grow(self, seed: int, search: int) -> Iterator[Step]:
        """The steps from a seed to its best element."""
        coverage, of_seed = self.coverage, self.values(seed)
        positives = coverage.of_class(coverage.data.y[seed])
        negatives = coverage.everything ^ positives  # those still to be looked at
        star: tuple[Element, ...] = (Element((), positives.bit_count()),)
        yield Step("seed", search, star)
        while negatives:
            covers, threats = [coverage.of(r.tests) for r in star], 0
            for rows in covers:
                threats |= rows & negatives
            if passed := negatives & ((1 << first(threats)) - 1) if threats else negatives:
                negatives ^= passed
                yield Step("pass", search, star, passed=passed)
            if not threats:
                break
            e = first(threats)
            tests = self.new_tests(of_seed, self.values(e))
            # No test excludes the seed's twin, so extending would empty the star.
            if not tests:
                twins = negatives & self.equal_to(seed)
                negatives ^= twins
                yield Step("skip", search, star, e, passed=twins)
                continue
            negatives ^= 1 << e
            hit = {r: rows & positives for r, rows in zip(star, covers, strict=True) if rows >> e & 1}
            kept = [r for r in star if r not in hit]
            added = self.extensions(hit, tests, kept)
            star = tuple(sorted([*kept, *added], key=Element.rank))
            yield Step("extend", search, star, e, tests, tuple(hit), added)
            if len(star) > self.maxstar:
                star, trimmed = star[: self.maxstar], star[self.maxstar :]
                yield Step("trim", search, star, e, trimmed=trimmed)
        yield Step("best", search, star)

    def extensions(self, hit: dict[Element, Rows], tests: Tests, kept: list[Element]) -> tuple[Element, ...]:
        """Each element, given with the positives that it covers, with each test."""
        seen, added = {r.tests for r in kept}, []
        meeting = [(q, self.coverage.meeting(q)) for q in tests]
        for r, positives in hit.items():
            for q, rows in meeting:
                if (both := narrowed(r.tests, q)) not in seen:
                    seen.add(both)
                    added.append(Element(both, (positives & rows).bit_count(), r, q))
        return tuple(added)

    def new_tests(self, seed: list[float], negative: list[float]) -> Tests:
        """A test for each attribute in which the two differ."""
        pairs = enumerate(zip(seed, negative, strict=True))
        return tuple(self.test(a, s, e) for a, (s, e) in pairs if s != e and not (isnan(s) and isnan(e)))

    def test(self, a: int, seed: float, negative: float) -> Test:
        if not self.attributes[a].numeric:
            return Test(a, "!=", negative) if self.unequal else Test(a, "=", seed)
        if isnan(seed):
            return Test(a, "?")
        if isnan(negative):  # there is no midpoint, but any bound excludes it: take the widest
            return Test(a, "<=", float(np.nanmax(self.attributes[a].data)))
        return Test(a, "<=", midpoint(seed, negative)) if seed < negative else Test(a, ">", midpoint(negative, seed))

    def values(self, row: int) -> list[float]:
        return [attribute.data.item(row) for attribute in self.attributes]

    def equal_to(self, row: int) -> Rows:
        same = np.ones(len(self.coverage.data), np.bool_)
        for attribute, value in zip(self.attributes, self.values(row), strict=True):
            same &= np.isnan(attribute.data) if isnan(value) else attribute.data == value
        return packed(same)
