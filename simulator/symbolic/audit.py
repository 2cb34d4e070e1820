"""What is wrong with a decision table: gaps, conflicts and redundant rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from simulator.symbolic.conditions import States
from simulator.symbolic.cubes import Space
from simulator.symbolic.rule_table import Marks, RuleTable
from simulator.symbolic.rules import listed

Rules = int  # a bit for each rule


@dataclass(frozen=True)
class Audit:
    """Rules are counted from 0."""

    cases: int  # the combinations of answers that can occur
    gaps: int  # those that no rule covers
    gap: Marks | None  # a rule that would cover some of them, and nothing else
    conflicts: list[tuple[int, int]]
    dispute: Marks | None  # the cases that the first two in conflict share
    redundant: list[int]  # these can all go without changing any decision
    impossible: list[int]  # the redundant rules whose conditions never hold together


def audit(table: RuleTable) -> Audit:
    space, overlap = Space([len(input.samples) for input in table.inputs]), _Overlap(table)
    cubes = {r: frozenset(table.cubes[r].items()) for r in listed(overlap.live).tolist()}
    deciding: dict[str | None, Rules] = {}
    for r in cubes:
        deciding[table.rules[r].decision] = deciding.get(table.rules[r].decision, 0) | 1 << r
    conflicts, kept = [], overlap.live
    # From the bottom up, so that of two equal rules the later one is the redundant one.
    for r in reversed(cubes):
        met, agreeing = overlap.meeting(table.cubes[r]), deciding[table.rules[r].decision]
        conflicts += [(r, r + later) for later in listed((met & ~agreeing) >> r).tolist()]
        others = [cubes[other] for other in listed(met & agreeing & kept & ~(1 << r)).tolist()]
        if others and space.covers(others, table.cubes[r]):
            kept ^= 1 << r
    every = frozenset(cubes.values())
    gaps = space.uncovered(every)
    gap = _widened(table, overlap, space.gap(every)) if gaps else None
    impossible = [r for r, cube in enumerate(table.cubes) if not all(cube.values())]
    redundant = sorted([*listed(overlap.live ^ kept).tolist(), *impossible])
    dispute = _shared(*(table.rules[r].marks for r in min(conflicts))) if conflicts else None
    return Audit(space.cases, gaps, gap, sorted(conflicts), dispute, redundant, impossible)


def _shared(a: Marks, b: Marks) -> Marks:
    return tuple(theirs if ours is None else ours for ours, theirs in zip(a, b, strict=True))


class _Overlap:
    def __init__(self, table: RuleTable) -> None:
        self.table, self.allowing = table, cache(self._allowing)
        self.live = sum(1 << r for r, cube in enumerate(table.cubes) if table.rules[r].decision and all(cube.values()))

    def meeting(self, cube: Mapping[int, States]) -> Rules:
        """The rules that share a case with this cube."""
        rules = self.live
        for input, states in cube.items():
            rules &= self.allowing(input, states)
        return rules

    def _allowing(self, input: int, states: States) -> Rules:
        return sum(1 << r for r, cube in enumerate(self.table.cubes) if cube.get(input, states) & states)


def _widened(table: RuleTable, overlap: _Overlap, gap: Mapping[int, States]) -> Marks:
    """One case of the gap as marks, less every mark that it can lose without meeting a rule. An n goes first."""
    marks = list(table.answers({input: states & -states for input, states in gap.items()}))
    for column in sorted(range(len(marks)), key=lambda column: (bool(marks[column]), -column)):
        answer, marks[column] = marks[column], None
        if answer is not None and overlap.meeting(table.cube(tuple(marks))):
            marks[column] = answer
    return tuple(marks)
