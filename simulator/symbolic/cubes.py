"""Counting the cases that no rule covers, without listing them.

A *cube* is the set of cases that a rule covers: for each input that it cares about, the states that it allows.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, reduce
from math import prod
from operator import and_

import numpy as np

from simulator import progress
from simulator.data.limits import Limit
from simulator.symbolic.conditions import States
from simulator.symbolic.rules import packed

Cube = frozenset[tuple[int, States]]
Cubes = frozenset[Cube]

WORK = Limit(5_000_000, "looks at a rule")  # counting is hard in general, and some tables would take years
_FEW_CASES = 2**18  # so few are quicker to tick off, a bit each, than to split further


class Space:
    """All cases of some inputs, each with this many states."""

    def __init__(self, sizes: Sequence[int]) -> None:
        self.sizes, self.cases = sizes, prod(sizes)
        self._known: dict[Cubes, int] = {frozenset(): self.cases}
        self._work = 0

    def uncovered(self, cubes: Cubes) -> int:
        """Split the cases on one input and count each part. Rules with no input in common are counted apart."""
        if frozenset() in cubes:
            return 0
        if cubes not in self._known:
            self._spend(len(cubes))
            inputs = {input for cube in cubes for input, _ in cube}
            if (cases := prod(self.sizes[input] for input in inputs)) <= _FEW_CASES:
                count = self.cases // cases * self._unticked(cubes, inputs, cases)
            elif len(groups := _independent(cubes)) > 1:
                count = prod(map(self.uncovered, groups)) // self.cases ** (len(groups) - 1)
            else:
                count, input = 0, _busiest(cubes)
                for states, rest in self._parts(cubes, input):
                    count += self.uncovered(rest) // self.sizes[input] * states.bit_count()
            self._known[cubes] = count
        return self._known[cubes]

    def gap(self, cubes: Cubes) -> dict[int, States]:
        """States of some inputs that escape all the cubes. There must be such a case."""
        found = {}
        waiting = _independent(cubes)
        while waiting:
            group = waiting.pop()
            input = _busiest(group)
            found[input], rest = next(part for part in self._parts(group, input) if self.uncovered(part[1]))
            waiting += _independent(rest)
        return found

    def covers(self, cubes: Iterable[Cube], inner: Mapping[int, States]) -> bool:
        """Whether the cubes together cover every case of another."""
        outside = [frozenset({(i, (1 << self.sizes[i]) - 1 ^ states)}) for i, states in inner.items()]
        within = [frozenset((i, s) for i, s in cube if i not in inner or inner[i] & ~s) for cube in cubes]
        return not self.uncovered(frozenset([*within, *outside]))

    def _unticked(self, cubes: Cubes, inputs: set[int], cases: int) -> int:
        """How many cases of these inputs no cube covers. A case's number has a digit for each input."""
        digits, place, ticked = {}, 1, 0
        for input in inputs:
            digits[input] = place, self.sizes[input]
            place *= self.sizes[input]
        for cube in cubes:
            ticked |= reduce(and_, (_with_digit(*digits[input], states, cases) for input, states in cube))
        return cases - ticked.bit_count()

    def _parts(self, cubes: Cubes, input: int) -> Iterator[tuple[States, Cubes]]:
        """Groups of the input's states that no cube tells apart, each with what remains of the cubes there."""
        asking: dict[States, list[Cube]] = {}
        indifferent = []
        for cube in cubes:
            if demand := next((pair for pair in cube if pair[0] == input), None):
                asking.setdefault(demand[1], []).append(cube - {demand})
            else:
                indifferent.append(cube)
        groups = [(1 << self.sizes[input]) - 1]
        for allowed in asking:
            groups = [part for group in groups for part in (group & allowed, group & ~allowed) if part]
        for group in sorted(groups):
            yield group, frozenset(indifferent).union(*(rest for allowed, rest in asking.items() if allowed & group))

    def _spend(self, work: int) -> None:
        self._work += work
        progress.report(self._work / WORK.most)
        WORK.check(self._work, "Counting the gaps", "The rules overlap in too many ways: split the table up.")


@lru_cache(1024)
def _with_digit(place: int, base: int, states: States, cases: int) -> int:
    """The numbers below `cases` whose digit at this place is one of the states."""
    allowed = np.array([states >> state & 1 for state in range(base)], np.bool_)
    return packed(np.tile(allowed.repeat(place), cases // (place * base)))


def _busiest(cubes: Cubes) -> int:
    """The input that the cubes ask about most. A short cube weighs more, since it is closer to settling things."""
    weights: Counter[int] = Counter()
    for cube in cubes:
        weight = 1 + (4096 >> 2 * len(cube))
        for input, _ in cube:
            weights[input] += weight
    return min(weights, key=lambda input: (-weights[input], input))


def _independent(cubes: Cubes) -> list[Cubes]:
    """Groups of cubes such that no two groups ask about the same input."""
    asked = {cube: sum(1 << input for input, _ in cube) for cube in cubes}
    groups: list[int] = []
    for inputs in set(asked.values()):
        touching = sum(group for group in groups if group & inputs)
        groups = [*(group for group in groups if not group & inputs), inputs | touching]
    if len(groups) == 1:
        return [cubes]
    return [frozenset(cube for cube, inputs in asked.items() if inputs & group) for group in groups]
