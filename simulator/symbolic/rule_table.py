"""A decision table: its conditions and rules, read from a table of cells, and what facts mean for it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from simulator.data.errors import InputError, listing, quoted
from simulator.data.numerals import MISSING, parse_number
from simulator.data.table import Column, Table
from simulator.symbolic.conditions import RULES, Condition, Input, States, identity, parse_conditions

Mark = bool | None  # must hold, must not, or does not matter
Marks = tuple[Mark, ...]  # one for each condition

LETTERS: dict[Mark, str] = {True: "y", False: "n", None: "-"}
_MARKS: dict[str, Mark] = {
    **dict.fromkeys(["y", "yes", "true"], True),
    **dict.fromkeys(["n", "no", "false"], False),
    **dict.fromkeys(["", "-", "–", "—", "−", "0"], None),
}


def is_mark(cell: str) -> bool:
    return cell.casefold() in _MARKS or parse_number(cell) == 0


def mark(cell: str) -> Mark:
    return _MARKS.get(cell.casefold())


class _NoSuchName(InputError):
    pass


class Entry(NamedTuple):
    """One rule."""

    marks: Marks
    decision: str | None  # None while it is undecided, which leaves its cases in a gap


@dataclass(frozen=True, eq=False)
class RuleTable:
    source: Table
    conditions: Sequence[Condition]
    inputs: Sequence[Input]
    rules: Sequence[Entry]
    heading: str  # of the decisions

    @classmethod
    def read(cls, table: Table, ignore: Sequence[str] = ()) -> "RuleTable":
        RULES.check(len(table), table.name)
        ignored = {table.find(name, "ignore").name for name in ignore}
        columns = [column for column in table.columns if column.name not in ignored]
        if len(columns) < 2:
            raise InputError(f"{table.name} needs a column for each condition, and a last one for the decision.")
        *asked, decisions = columns
        conditions, inputs = parse_conditions([column.name for column in asked])
        marks = list(zip(*(_read_marks(column, table, ignore) for column in asked), strict=True))
        if "" in decisions.cells:
            raise InputError(
                f"{table.name}, row {decisions.cells.index('') + 1}, column {quoted(decisions.name)}: the decision "
                "is missing. Fill it in, or write ? to leave it undecided."
            )
        first_met: dict[str, str] = {}
        spelled = (first_met.setdefault(identity(cell), cell) for cell in decisions.cells)
        rules = [Entry(m, None if cell == MISSING else cell) for m, cell in zip(marks, spelled, strict=True)]
        return cls(table, conditions, inputs, rules, decisions.name)

    def allowed(self, column: int, answer: bool) -> States:
        """The states of a condition's input in which it has this answer."""
        condition = self.conditions[column]
        return condition.states if answer else self.inputs[condition.input].everything ^ condition.states

    def cube(self, marks: Marks) -> dict[int, States]:
        """The states that the marks allow, for each input that they restrict."""
        cube: dict[int, States] = {}
        for column, answer in enumerate(marks):
            if answer is not None:
                input = self.conditions[column].input
                cube[input] = cube.get(input, -1) & self.allowed(column, answer)
        return {input: states for input, states in cube.items() if states != self.inputs[input].everything}

    @cached_property
    def cubes(self) -> list[dict[int, States]]:
        return [self.cube(rule.marks) for rule in self.rules]

    def answers(self, known: Mapping[int, States]) -> Marks:
        """Each condition's answer, where the states that are still possible agree on it."""
        possible = ((known.get(c.input, self.inputs[c.input].everything), c.states) for c in self.conditions)
        return tuple(False if not now & yes else None if now & ~yes else True for now, yes in possible)

    def satisfied(self, answers: Marks) -> list[int]:
        """The rules that these answers are enough to satisfy."""
        return [
            index
            for index, rule in enumerate(self.rules)
            if rule.decision and all(m is None or m is answer for m, answer in zip(rule.marks, answers, strict=True))
        ]

    def known(self, facts: Sequence[str]) -> dict[int, States]:
        """The states that facts such as `Rain=y`, `age >= 18=n` and `age=30` leave possible."""
        known: dict[int, States] = {}
        for fact in facts:
            try:
                input, states = self.meaning(fact)
                known[input] = known.get(input, -1) & states
                if not known[input]:
                    raise InputError(f"It cannot be true along with what else is said of {self.inputs[input].name}.")
            except InputError as problem:
                without = {"fact": [other for other in facts if other != fact]}
                # On a page, a fact goes along with the condition that was deleted or renamed.
                assume = without if isinstance(problem, _NoSuchName) else None
                raise InputError(f"--fact {quoted(fact)}: {problem}", {"Forget that fact": without}, assume) from None
        return known

    def meaning(self, fact: str) -> tuple[int, States]:
        """The input that one fact is about, and the states that it leaves."""
        name, _, answer = (part.strip() for part in fact.rpartition("="))
        column = self.find(name)
        if column is not None and (said := mark(answer)) is not None:
            return self.conditions[column].input, self.allowed(column, said)
        # A name may have a = in it, and so may a value.
        for at in (at for at, letter in enumerate(fact) if letter == "="):
            index = _find(fact[:at], ["" if input.plain else input.name for input in self.inputs])
            if index is not None:
                value, states = self.inputs[index].read(fact[at + 1 :].strip()), self.inputs[index].everything
                for j, condition in enumerate(self.conditions):
                    states &= self.allowed(j, condition.holds(value)) if condition.input == index else states
                return index, states
        if column is not None or not name:
            raise InputError("Write it as CONDITION=y, CONDITION=n or INPUT=VALUE.")
        names = dict.fromkeys([*(c.text for c in self.conditions), *(input.name for input in self.inputs)])
        raise _NoSuchName(f"There is no such condition or input. The table has {listing(names)}.")

    def find(self, condition: str) -> int | None:
        return _find(condition, [c.text for c in self.conditions])

    def with_rules(self, rules: Iterable[tuple[Entry, int | None]]) -> Table:
        """The source with other rules, each with the row that it was in, whose ignored cells it keeps."""
        old, names = self.source.rows(), [*(c.text for c in self.conditions), self.heading]
        rows = []
        for rule, row in rules:
            cells = {} if row is None else dict(zip(self.source.names, old[row], strict=True))
            if row is None or rule != self.rules[row]:
                cells |= zip(names, [*map(LETTERS.__getitem__, rule.marks), rule.decision or MISSING], strict=True)
            rows.append([cells.get(name, "") for name in self.source.names])
        return self.source.with_rows(rows)

    def with_rule(self, rule: Entry, row: int | None = None) -> Table:
        """The source with one rule changed, or else added at the end."""
        rules = [(rule if r == row else old, r) for r, old in enumerate(self.rules)]
        return self.with_rules([*rules, (rule, None)] if row is None else rules)


def _read_marks(column: Column, table: Table, ignore: Sequence[str]) -> list[Mark]:
    if wrong := {cell for cell in set(column.cells) if not is_mark(cell)}:
        row, cell = next((row, cell) for row, cell in enumerate(column.cells, 1) if cell in wrong)
        offers = {"Ignore that column": {"ignore": [*ignore, column.name]}}
        if at := table.names.index(column.name):
            offers["It is the decision: ignore what follows"] = {"ignore": [*ignore, *table.names[at + 1 :]]}
        raise InputError(
            f"{table.name}, row {row}, column {quoted(column.name)}: {quoted(cell)} is not y, n, or 0, - or blank for "
            "“does not matter”. Each row is a rule, with its decision last; --ignore leaves out notes or numbers.",
            offers,
        )
    return list(map(mark, column.cells))


def _find(wanted: str, names: Sequence[str]) -> int | None:
    """The one name that is this, if need be in another case and with other spaces."""
    for form in (str.strip, lambda text: "".join(text.casefold().split())):
        if len(found := [i for i, name in enumerate(names) if name and form(name) == form(wanted)]) == 1:
            return found[0]
    return None
