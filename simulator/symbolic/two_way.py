"""The two-way form of a decision table: some conditions pick a row of a matrix, and the others a column.

Each cell of the matrix is a rule, so both forms are kept as the same list of rules.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from simulator.data.errors import InputError, listing, quoted
from simulator.symbolic.conditions import RULES
from simulator.symbolic.rule_table import Entry, Marks, RuleTable


@dataclass(frozen=True)
class TwoWay:
    down: list[int]  # the conditions that pick the row
    across: list[int]  # and the column
    rows: list[Marks]
    columns: list[Marks]
    cells: dict[tuple[int, int], int]  # the rule at (row, column)

    @classmethod
    def of(cls, table: RuleTable, names: Sequence[str]) -> "TwoWay":
        offer = {"Use the one-way form": {"across": None}}
        found = {name: table.find(name) for name in names}
        if unknown := [name for name, column in found.items() if column is None]:
            known = listing(condition.text for condition in table.conditions)
            raise InputError(f"--across: there is no condition {quoted(unknown[0])}. The table has {known}.", offer)
        across = sorted({column for column in found.values() if column is not None})
        down = [column for column in range(len(table.conditions)) if column not in across]
        if not down:
            raise InputError("--across: leave at least one condition to pick the row.", offer)
        rows: dict[tuple[Marks, int], int] = {}
        columns: dict[Marks, int] = {}
        cells: dict[tuple[int, int], int] = {}
        for r, rule in enumerate(table.rules):
            column = columns.setdefault(tuple(rule.marks[c] for c in across), len(columns))
            # A rule whose cell is taken goes in a second copy of its row.
            marks, copy = tuple(rule.marks[c] for c in down), 0
            while (rows.setdefault((marks, copy), len(rows)), column) in cells:
                copy += 1
            cells[rows[marks, copy], column] = r
        return cls(down, across, [marks for marks, _ in rows], list(columns), cells)

    def rules(
        self, rows: Sequence[Marks], columns: Sequence[Marks], decisions: Mapping[tuple[int, int], str | None]
    ) -> list[Entry]:
        """The rules of a matrix over the same conditions. A cell without a decision is an undecided rule."""
        if not rows or not columns:
            raise InputError("The two-way form needs at least one row and one column.")
        RULES.check(len(rows) * len(columns), "The matrix")
        places = [[*self.down, *self.across].index(c) for c in range(len(self.down) + len(self.across))]
        return [
            Entry(tuple((*row, *column)[place] for place in places), decisions.get((i, j)))
            for i, row in enumerate(rows)
            for j, column in enumerate(columns)
        ]
