"""A table whose columns have fixed meanings, such as a list of arcs or of corners."""

from collections.abc import Sequence

import numpy as np

from simulator.data.attributes import numeric_attribute
from simulator.data.errors import InputError, counted, listing, quoted
from simulator.data.numerals import is_missing, looks_numeric
from simulator.data.table import Table
from simulator.numeric import Floats


class Records:
    """Columns are found by name, in any case. If as many are left over as are missing, they count in order."""

    def __init__(self, table: Table, needed: Sequence[str], optional: Sequence[str] = ()) -> None:
        self.table = table
        self.columns = {c.name.casefold(): c for c in table.columns if c.name.casefold() in (*needed, *optional)}
        missing = [name for name in needed if name not in self.columns]
        others = [column for column in table.columns if column not in self.columns.values()]
        if missing and len(missing) != len(others):
            raise InputError(
                f"{table.name} has no column {quoted(missing[0])}. It needs the columns {listing(needed)}, "
                f"and has {listing(table.names)}."
            )
        self.columns |= dict(zip(missing, others, strict=False))
        self.notes = [f"{table.name}: {', '.join(filter(None, [table.form, counted(len(table), 'row')]))}."]
        self.notes += [f"Column {quoted(self.columns[name].name)} is read as {quoted(name)}." for name in missing]
        self.notes += [f"Not used: {listing(column.name for column in others)}."] * bool(others and not missing)

    def place(self, row: int, name: str) -> str:
        return f"{self.table.name}, row {row + 1}, column {quoted(self.columns[name].name)}"

    def words(self, name: str) -> Sequence[str]:
        """A column that must be filled in."""
        cells = self.columns[name].cells
        if (row := next((row for row, cell in enumerate(cells) if is_missing(cell)), None)) is not None:
            raise InputError(f"{self.place(row, name)} is empty. Fill it in, or delete the row.")
        return cells

    def numbers(self, name: str, *, complete: bool = True) -> Floats:
        """Unless the column must be `complete`, an empty cell is NaN."""
        column = self.columns[name]
        if complete:
            self.words(name)
        for row, cell in enumerate(column.cells if column.numbers is None else ()):
            if not (is_missing(cell) or looks_numeric(cell)):
                raise InputError(f"{self.place(row, name)}: {quoted(cell)} is not a number.")
        return np.asarray(numeric_attribute(column, self.table.name).data)
