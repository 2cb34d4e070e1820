"""A table made ready for learning: attributes, a class, and perhaps rows to test on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from simulator.data import limits
from simulator.data.attributes import Attribute, Case, categorical_attribute, kind_of, numeric_attribute
from simulator.data.doubts import Doubt, doubts
from simulator.data.errors import InputError, counted, listing, quoted
from simulator.data.numerals import MISSING, parse_number
from simulator.data.table import Column, Kind, Table
from simulator.numeric import Ints, exact_text, read_only
from simulator.progress import through


class Roles(NamedTuple):
    """What the user says about the columns, each by name or number."""

    target: str | None = None
    ignore: Sequence[str] = ()
    numeric: Sequence[str] = ()
    categorical: Sequence[str] = ()
    case: Case | None = None
    drop_incomplete: bool = False


@dataclass(frozen=True, eq=False)
class Dataset:
    table: Table
    attributes: tuple[Attribute, ...]
    target: Attribute | None
    rows: Ints  # each row's index in the table
    roles: Roles
    symbolic: bool  # single digits are codes, and a missing number is a value of its own
    test: "Dataset | None" = None
    dropped: int = 0

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def classes(self) -> tuple[str, ...]:
        return (self.target and self.target.values) or ()

    @property
    def y(self) -> Ints:
        """Each row's class, as an index into `classes`."""
        return self.target.data if self.target else np.zeros(len(self), np.int64)

    @property
    def nbytes(self) -> int:
        return self.table.nbytes + 8 * len(self) * len(self.attributes) + (self.test.nbytes if self.test else 0)

    @cached_property
    def doubts(self) -> list[Doubt]:
        return list(doubts(self.attributes, self.target, self.rows))

    @property
    def notes(self) -> list[str]:
        """How the data was read, in sentences."""
        form = f", {self.table.form}" if self.table.form else ""
        notes = [f"Read {self.table.name}: {counted(len(self.table), 'row')}{form}."]
        for kind, numeric in (("Numbers", True), ("Categories", False)):
            if names := [a.name for a in self.attributes if a.numeric == numeric]:
                notes.append(f"{kind}: {listing(names)}.")
        if self.target:
            notes.append(f"Class: {quoted(self.target.name)}, with the values {listing(self.classes)}.")
        if self.dropped:
            notes.append(f"Left out {counted(self.dropped, 'incomplete row')}.")
        if self.test:
            notes.append(f"Testing on {counted(len(self.test), 'row')} of {self.test.table.name}.")
        return notes + [doubt.text for doubt in self.doubts]

    def with_test(self, table: Table) -> "Dataset":
        """Test on another table, whose columns are matched by name."""
        return replace(self, test=self._like(table))

    def holding_out(self, share: float, seed: int) -> "Dataset":
        """Test on a random share of the rows, and learn from the rest."""
        if len(self) < 2:
            raise InputError("--holdout needs at least two rows: one to learn from and one to test on.")
        count = min(max(round(share * len(self)), 1), len(self) - 1)
        shuffled = np.random.default_rng(seed).permutation(len(self))
        training, held = self._take(np.sort(shuffled[count:])), self.rows[np.sort(shuffled[:count])]
        columns = (Column(c.name, [c.cells[row] for row in held]) for c in self.table.columns)
        test = training._like(replace(self.table, columns=tuple(columns)))
        return replace(training, test=replace(test, table=self.table, rows=read_only(held)))

    def case(self, values: Mapping[str, object]) -> "Dataset":
        """One new row, without a class. An attribute that is not given is missing."""
        given = {self.table.find(name, "classify").name: str(value).strip() for name, value in values.items()}
        attributes = []
        for attribute in self.attributes:
            cell = given.get(attribute.name) or MISSING
            if attribute.numeric and (cell != MISSING or not self.symbolic):
                if (number := parse_number(cell)) is None:
                    raise InputError(
                        f"The new case needs a number for {quoted(attribute.name)}, not {quoted(cell)}.",
                        {"Forget the new case": {"classify": None}},
                    )
                cell = exact_text(number)
            given[attribute.name] = cell
            attributes.append(attribute.like(Column(attribute.name, [cell]), "The new case", self.roles.case))
        names = [attribute.name for attribute in attributes]
        table = Table.of(names, [[given[name] for name in names]], "the new case")
        return Dataset(table, tuple(attributes), None, np.zeros(1, np.int64), self.roles, self.symbolic)

    def _like(self, table: Table) -> "Dataset":
        def encoded(attribute: Attribute) -> Attribute:
            return attribute.like(table.find(attribute.name), table.name, self.roles.case)

        _require_rows(table)
        attributes, target = tuple(map(encoded, self.attributes)), self.target and encoded(self.target)
        test = Dataset(table, attributes, target, np.arange(len(table)), self.roles, self.symbolic)
        keep = test._complete_rows()

        def kept(attribute: Attribute) -> Attribute:  # unlike `take`, this keeps the training codes
            return replace(attribute, data=read_only(attribute.data[keep]))

        return replace(test, attributes=tuple(map(kept, attributes)), target=target and kept(target), rows=keep)

    def _take(self, rows: Ints) -> "Dataset":
        attributes = tuple(attribute.take(rows) for attribute in self.attributes)
        target = self.target and self.target.take(rows)
        return replace(self, attributes=attributes, target=target, rows=read_only(self.rows[rows]))

    def _complete_rows(self) -> Ints:
        needed = [a for a in self.attributes if not self.symbolic or (a.numeric and self.roles.drop_incomplete)]
        gaps = [(attribute.name, "the value", attribute.missing) for attribute in needed]
        if self.target:
            gaps.append((self.target.name, "the class", self.target.missing))
        complete = np.ones(len(self), np.bool_)
        for name, what, missing in gaps:
            if missing.any() and not self.roles.drop_incomplete:
                raise InputError(
                    f"{self.table.name}, row {missing.argmax() + 1}, column {quoted(name)}: {what} is missing. "
                    "Fill it in, or leave such rows out with --drop-incomplete.",
                    {"Leave incomplete rows out": {"drop_incomplete": True}},
                )
            complete &= ~missing
        if not complete.any():
            raise InputError(f"{self.table.name}: every row lacks a value or its class, so none is left.")
        return read_only(np.flatnonzero(complete))


def prepare(table: Table, roles: Roles, *, symbolic: bool, needs_class: bool = True) -> Dataset:
    """Give each column its role and kind. Without `needs_class`, only a last column of words is a class."""
    _require_rows(table)
    kinds: dict[str, Kind] = {column.name: column.kind for column in table.columns if column.kind}
    kinds |= {table.find(name, "numeric").name: "numeric" for name in roles.numeric}
    kinds |= {table.find(name, "categorical").name: "categorical" for name in roles.categorical}

    def kind(column: Column) -> Kind:
        return kinds.get(column.name) or kind_of(column, symbolic)

    def attribute(column: Column) -> Attribute:
        if kind(column) == "numeric":
            return numeric_attribute(column, table.name, roles.categorical)
        return categorical_attribute(column, table.name, roles.case)

    ignored = {*table.ignored, *(table.find(name, "ignore").name for name in roles.ignore)}
    columns = [column for column in table.columns if column.name not in ignored]
    label = None
    if named := roles.target or table.target:
        label = table.find(named, "target")
    elif columns and (needs_class or kind(columns[-1]) == "categorical"):
        label = columns[-1]
    attributes = tuple(attribute(column) for column in through(columns) if column is not label)
    if not attributes:
        raise InputError(f"{table.name} has no column to learn from, apart from the class and ignored ones.")
    target = None if label is None else categorical_attribute(label, table.name, roles.case)
    data = Dataset(table, attributes, target, read_only(np.arange(len(table))), roles, symbolic)
    if target:
        limits.CLASSES.check(len(data.classes), f"The column {quoted(target.name)}", "Is it the right --target?")
    keep = data._complete_rows()
    return data if len(keep) == len(data) else replace(data._take(keep), dropped=len(data) - len(keep))


def _require_rows(table: Table) -> None:
    if not len(table):
        raise InputError(
            f"{table.name} is empty: it has column names but no rows. If that line is data, say --no-header.",
            {"That line is data": {"header": False}},
        )
