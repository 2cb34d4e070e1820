"""If-then rules over a dataset's attributes, and the rows that they cover.

A set of rows is a Python integer with a bit for each row, so that "and" and counting take one operation.
"""

from bisect import bisect_left
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np

from simulator.data.dataset import Dataset
from simulator.data.numerals import MISSING
from simulator.numeric import Bools, Ints, exact_text

Rows = int
Relation = Literal["=", "!=", ">", "<=", "?"]
BOUNDS = (">", "<=")
_CACHE_BITS = 2**27  # of the rows that meet recent tests


class Test(NamedTuple):
    column: int
    relation: Relation  # "?" is met by a missing number, and no bound is
    value: float = 0  # a category's code, or a bound

    def operand(self, data: Dataset) -> str:
        if values := data.attributes[self.column].values:
            return values[int(self.value)]
        return MISSING if self.relation == "?" else exact_text(self.value)

    def implies(self, other: "Test") -> bool:
        if self.column != other.column or self.relation != other.relation:
            return False
        if self.relation not in BOUNDS:
            return self == other
        return self.value >= other.value if self.relation == ">" else self.value <= other.value


Tests = tuple[Test, ...]  # all must hold; sorted


def narrowed(tests: Tests, test: Test) -> Tests:
    """The tests with one more. A tighter bound takes the place of the one that it implies."""
    start = end = bisect_left(tests, test)
    if test.relation == "<=":
        end += end < len(tests) and test.implies(tests[end])
    elif test.relation == ">":
        start -= start > 0 and test.implies(tests[start - 1])
    return (*tests[:start], test, *tests[end:])


def in_reading_order(tests: Tests) -> list[Test]:
    """By column, and a lower bound before an upper one."""
    return sorted(tests, key=lambda test: (test.column, test.relation == "<="))


class Rule(NamedTuple):
    tests: Tests
    then: int  # a class

    def includes(self, other: "Rule") -> bool:
        """Whether the other rule has each of this one's tests, or a tighter bound."""
        return all(any(theirs.implies(ours) for theirs in other.tests) for ours in self.tests)

    def as_dict(self, data: Dataset) -> dict[str, object]:
        parts: dict[str, list[str]] = {}
        for test in in_reading_order(self.tests):
            sign = "" if test.relation in ("=", "?") else f"{test.relation} "
            parts.setdefault(data.attributes[test.column].name, []).append(sign + test.operand(data))
        return {"if": {name: ", ".join(texts) for name, texts in parts.items()}, "then": data.classes[self.then]}


class Coverage:
    """Which of a dataset's rows meet a test."""

    def __init__(self, data: Dataset) -> None:
        self.data, self.everything = data, (1 << len(data)) - 1
        self.meeting = lru_cache(min(_CACHE_BITS // len(data), 20_000))(self._meeting)

    def of(self, tests: Tests) -> Rows:
        rows = self.everything
        for test in tests:
            rows &= self.meeting(test)
        return rows

    def of_class(self, code: int) -> Rows:
        return packed(self.data.y == code)

    def by_class(self, rules: Iterable[Rule]) -> dict[int, Rows]:
        """For each class, the rows that some rule gives to it."""
        given: dict[int, Rows] = {}
        for rule in rules:
            given[rule.then] = given.get(rule.then, 0) | self.of(rule.tests)
        return given

    def _meeting(self, test: Test) -> Rows:
        values = self.data.attributes[test.column].data
        return packed(np.isnan(values) if test.relation == "?" else _COMPARE[test.relation](values, test.value))


_COMPARE = {"=": np.equal, "!=": np.not_equal, ">": np.greater, "<=": np.less_equal}


def packed(chosen: Bools) -> Rows:
    return int.from_bytes(np.packbits(chosen, bitorder="little").tobytes(), "little")


def listed(rows: Rows) -> Ints:
    octets = np.frombuffer(rows.to_bytes((rows.bit_length() + 7) // 8, "little"), np.uint8)
    return np.flatnonzero(np.unpackbits(octets, bitorder="little").view(np.bool_))


def first(rows: Rows) -> int:
    return (rows ^ (rows - 1)).bit_length() - 1
