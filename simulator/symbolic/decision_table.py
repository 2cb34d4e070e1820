"""Using a decision table: the facts strike out rules, one condition at a time, and what is left decides."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from simulator.data.errors import counted, listing, quoted
from simulator.symbolic.audit import Audit, audit
from simulator.symbolic.conditions import States
from simulator.symbolic.python_code import as_python
from simulator.symbolic.rule_table import LETTERS, Marks, RuleTable
from simulator.symbolic.two_way import TwoWay
from simulator.trace import Moment, Snapshot, Trace


@dataclass(frozen=True, slots=True, eq=False)
class Step(Snapshot):
    """`line` is start, check, decide, gaps, conflicts or redundant. Rules and conditions are counted from 0."""

    standing: tuple[int, ...]  # the rules that the facts so far have not struck out
    checked: frozenset[int] = frozenset()  # the conditions looked at so far
    condition: int | None = None  # the one being looked at
    dropped: tuple[int, ...] = ()  # the rules that it strikes out


@dataclass(frozen=True, eq=False, repr=False)
class Outcome:
    table: RuleTable
    two_way: TwoWay | None
    answers: Marks  # what the facts say about each condition
    satisfied: Sequence[int]
    audit: Audit
    with_python: bool

    @property
    def decisions(self) -> list[str]:
        return _decisions(self.table, self.satisfied)

    def decide(self, facts: Mapping[str, object]) -> list[str]:
        """The decisions for other facts, given as {condition: "y" or "n"} or {input: value}."""
        known = self.table.known([f"{name}={value}" for name, value in facts.items()])
        return _decisions(self.table, self.table.satisfied(self.table.answers(known)))

    def python(self) -> str:
        """The source of a function `decide` that does what the table does."""
        return as_python(self.table)

    def as_dict(self) -> dict[str, Any]:
        gap = self.audit.gap and zip(self.table.conditions, self.audit.gap, strict=True)
        return {
            "decisions": self.decisions,
            "cases": self.audit.cases,
            "gaps": self.audit.gaps,
            "gap_example": {c.text: LETTERS[mark] for c, mark in gap if mark is not None} if gap else None,
            "conflicts": [[a + 1, b + 1] for a, b in self.audit.conflicts],
            "redundant": [rule + 1 for rule in self.audit.redundant],
            "python": self.python() if self.with_python else None,
        }

    def __repr__(self) -> str:
        return f"<Outcome {self.decisions}, {self.audit.gaps} gaps, {len(self.audit.conflicts)} conflicts>"


def _decisions(table: RuleTable, rules: Sequence[int]) -> list[str]:
    return list(dict.fromkeys(filter(None, (table.rules[r].decision for r in rules))))


def _strike_out(table: RuleTable, known: Mapping[int, States], order: Sequence[int]) -> Iterator[Step]:
    possible = {r: dict(known) for r in range(len(table.rules))}  # for each rule, the states in which it may hold
    yield Step("start", tuple(possible))
    for done, c in enumerate(order, 1):
        input, dropped = table.conditions[c].input, []
        for r, states in possible.items():
            if (mark := table.rules[r].marks[c]) is not None:
                states[input] = states.get(input, -1) & table.allowed(c, mark)
                dropped += [r] * (not states[input])
        for r in dropped:
            del possible[r]
        yield Step("check", tuple(possible), frozenset(order[:done]), c, tuple(dropped))
    for line in ("decide", "gaps", "conflicts", "redundant"):
        yield Step(line, tuple(possible), frozenset(order))


def decision_table(
    table: RuleTable, facts: Sequence[str] = (), across: Sequence[str] = (), with_python: bool = False
) -> Trace[Step, Outcome]:
    """`across` are the conditions that pick the column in the two-way form."""
    known, two_way = table.known(facts), TwoWay.of(table, across) if across and table.rules else None
    order = [*two_way.down, *two_way.across] if two_way else range(len(table.conditions))
    steps, answers = tuple(_strike_out(table, known, order)), table.answers(known)
    outcome = Outcome(table, two_way, answers, table.satisfied(answers), audit(table), with_python)
    labels = ("The decision", "Gaps", "Conflicts", "Redundant rules")
    moments = [Moment(step, label) for step, label in enumerate(labels, len(steps) - len(labels))]
    nbytes = 2 * table.source.nbytes + 64 * (len(steps) ** 2 + len(outcome.audit.conflicts))
    return Trace(steps, outcome, "complete", nbytes, moments, notes=_notes(table))


def _notes(table: RuleTable) -> list[str]:
    source = table.source
    notes = [f"Read {source.name}: {counted(len(source), 'rule')}{f', {source.form}' * bool(source.form)}."]
    for kind, plain in (("Plain conditions", True), ("Inputs that are compared", False)):
        if names := [input.name for input in table.inputs if input.plain == plain]:
            notes.append(f"{kind}: {listing(names)}.")
    return [*notes, f"Decision: {quoted(table.heading)}."]
