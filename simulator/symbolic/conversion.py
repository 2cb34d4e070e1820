"""Learned rules, written out as a decision table."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePath

from simulator.data.dataset import Dataset
from simulator.data.table import Table
from simulator.symbolic.conditions import CONDITIONS, RULES, written
from simulator.symbolic.rules import BOUNDS, Rule, Test


def as_table(data: Dataset, rules: Sequence[Rule]) -> Table:
    """A row for each rule, in order."""
    RULES.check(len(rules), "The decision table")
    gappy = columns_with_missing_numbers(data)
    marked = [dict(pair for test in rule.tests for pair in _marks(test, gappy)) for rule in rules]
    conditions = sorted({condition for marks in marked for condition in marks})
    CONDITIONS.check(len(conditions), "The decision table")
    alike_names = _alike(attribute.name for attribute in data.attributes)
    alike_values = {column: _alike(data.attributes[column].values or ()) for column in {c.column for c in conditions}}

    def heading(test: Test) -> str:
        name, value = data.attributes[test.column].name, test.operand(data)
        if test.relation == "=":
            value = written(value, value in alike_values[test.column])
        return f"{written(name, name in alike_names)} {'<=' if test.relation == '<=' else '='} {value}"

    # A lone rule without tests still needs a column in which nothing matters.
    names = [*map(heading, conditions)] or ["Anything"]
    rows = [
        [*([marks.get(condition, "-") for condition in conditions] or ["-"]), data.classes[rule.then]]
        for rule, marks in zip(rules, marked, strict=True)
    ]
    decision = data.target.name if data.target and data.target.name not in names else "Decision"
    return Table.of([*names, decision], rows, f"{PurePath(data.table.name).stem}-table.csv")


def columns_with_missing_numbers(data: Dataset) -> set[int]:
    parts = filter(None, (data, data.test))
    return {column for part in parts for column, a in enumerate(part.attributes) if a.numeric and a.missing.any()}


def _marks(test: Test, gappy: set[int]) -> Iterator[tuple[Test, str]]:
    """A test as answers to conditions. The table asks only with = and <=."""
    if test.relation == "!=":
        yield test._replace(relation="="), "n"
    elif test.relation == ">":
        yield test._replace(relation="<="), "n"
    else:
        yield test, "y"
    if test.relation in BOUNDS and test.column in gappy:
        yield Test(test.column, "?"), "n"


def _alike(texts: Iterable[str]) -> set[str]:
    """Those that only letter case tells from another."""
    spellings = list(texts)
    counts = Counter(map(str.casefold, spellings))
    return {text for text in spellings if counts[text.casefold()] > 1}
