"""A decision table in a table panel."""

from collections.abc import Collection, Sequence

from simulator.panels.panel import Change
from simulator.panels.table import Cell, cells, window
from simulator.panels.text import shorten, text_width
from simulator.symbolic.rule_table import Mark, Marks, RuleTable
from simulator.symbolic.two_way import TwoWay

_COLUMNS_IN_VIEW = 12
_UPRIGHT_WIDTH = 280  # pixels for the rules; with more, the names of the conditions would scroll out of sight
SIGNS: dict[Mark, str] = {True: "y", False: "n", None: "–"}
COLOURS: dict[Mark, str] = {True: "positive", False: "negative", None: "line"}


class Sheet:
    """One frame of the table. Rules that are not `standing` are dimmed; `dropped` ones have only just gone."""

    def __init__(
        self,
        table: RuleTable,
        standing: Collection[int],
        lit: Sequence[int] = (),
        condition: int | None = None,
        dropped: Sequence[int] = (),
    ) -> None:
        self.table, self.lit, self.condition, self.dropped = table, set(lit), condition, set(dropped)
        self.standing = set(standing)
        self.focus = next(iter([*lit, *dropped, *standing]), 0)

    def one_way(self, faulty: tuple[str, Marks] | None = None) -> Change:
        """`faulty` is a last line with the cases of a gap or a conflict, and its label."""
        table, focus = self.table, max(len(self.table.rules) - 1, 0) if faulty and not self.lit else self.focus
        rules = window(len(table.rules), focus)
        columns = window(len(table.conditions), self.condition or 0, _COLUMNS_IN_VIEW)
        body: list[list[Cell]] = []
        for r in rules:
            marks = [self._mark(table.rules[r].marks[c], c, [r]) for c in columns]
            line: list[Cell] = [(*m, f"{r} {c}") for c, m in zip(columns, marks, strict=True)]
            body.append([(str(r + 1), "muted"), *line, self._decision(r)])
        styles = [self._style([r]) for r in rules]
        if faulty:
            label, cases = faulty
            body.append([(label, "strong accent"), *(self._mark(cases[c], c, []) for c in columns), ("?", "strong")])
            styles.append("lit")
        header: list[Cell] = [
            "",
            *((text, f"{style} wrap") for text, style in map(self._heading, columns)),
            shorten(table.heading, 20),
        ]
        at = (
            focus - rules.start + bool(faulty and not self.lit),
            0 if self.condition is None else 1 + self.condition - columns.start,
        )
        parts = ("Rules", rules, len(table.rules)), ("Conditions", columns, len(table.conditions))
        return cells(header, body, styles, at) | {"caption": _caption(*parts)}

    def upright(self) -> Change:
        """A column for each rule, which suits a narrow panel."""
        table = self.table
        widest = max(text_width(shorten(name or "?", 30), 13) for name in {rule.decision for rule in table.rules}) + 8
        rules = window(len(table.rules), self.focus, max(min(int(_UPRIGHT_WIDTH / widest), _COLUMNS_IN_VIEW), 2))
        asked = [c for c in range(len(table.conditions)) if any(table.rules[r].marks[c] is not None for r in rules)]
        lines = [(self._heading(c), [self._mark(table.rules[r].marks[c], c, [r]) for r in rules]) for c in asked]
        lines.append(((shorten(table.heading, 20), "strong"), [self._decision(r) for r in rules]))
        body: list[list[Cell]] = [
            [name, *((text, f"{style} {self._style([r])}") for r, (text, style) in zip(rules, line, strict=True))]
            for name, line in lines
        ]
        header: list[Cell] = ["", *((str(r + 1), "muted") for r in rules)]
        at = (len(asked), 1 + self.focus - rules.start) if self.lit else None
        return cells(header, body, (), at) | {"caption": _caption(("Rules", rules, len(table.rules)))}

    def two_way(self, form: TwoWay) -> Change:
        row, column = next(place for place, r in form.cells.items() if r == self.focus)
        rows, columns = window(len(form.rows), row), window(len(form.columns), column, _COLUMNS_IN_VIEW)
        in_row = {i: [r for (at, _), r in form.cells.items() if at == i] for i in rows}
        in_column = {j: [r for (_, at), r in form.cells.items() if at == j] for j in columns}
        blank: list[Cell] = [""] * len(form.down)
        body: list[list[Cell]] = []
        for k, c in enumerate(form.across):
            marks = [self._mark(form.columns[j][k], c, in_column[j]) for j in columns]
            body.append([*blank, self._heading(c), *marks])
        body.append([*map(self._heading, form.down), "", *[("↓", "line")] * len(columns)])
        for i in rows:
            marks = [self._mark(form.rows[i][k], c, in_row[i]) for k, c in enumerate(form.down)]
            body.append([*marks, ("→", "line"), *(self._cell(form.cells.get((i, j))) for j in columns)])
        at = (len(form.across) + 1 + row - rows.start, len(form.down) + 1 + column - columns.start)
        parts = ("Rows", rows, len(form.rows)), ("Columns", columns, len(form.columns))
        return cells([], body, (), at) | {"caption": _caption(*parts)}

    def _heading(self, c: int) -> tuple[str, str]:
        return shorten(self.table.conditions[c].text, 32), "strong" + " lit accent" * (c == self.condition)

    def _mark(self, mark: Mark, c: int, rules: list[int]) -> tuple[str, str]:
        """A cell that these rules share."""
        if rules and self._style(rules) == "dim":
            return SIGNS[mark], "dim"
        fails = c == self.condition and self.dropped.intersection(rules) and not self.standing.intersection(rules)
        style = COLOURS[mark] + " strong" * (mark is not None) + " lit" * (c == self.condition)
        return "✕ " * bool(fails) + SIGNS[mark], style

    def _decision(self, r: int) -> tuple[str, str]:
        return shorten(self.table.rules[r].decision or "?", 30), "struck" if r in self.dropped else "strong" * (
            r in self.lit
        )

    def _cell(self, r: int | None) -> Cell:
        if r is None:
            return "?", "dim"
        text, style = self._decision(r)
        return f"{r + 1}. {text}", f"{style} {self._style([r])}"

    def _style(self, rules: list[int]) -> str:
        if self.lit.intersection(rules):
            return "lit"
        return "" if self.standing.intersection(rules) or self.dropped.intersection(rules) else "dim"


def _caption(*parts: tuple[str, range, int]) -> str:
    cut = (f"{what} {shown.start + 1} to {shown.stop} of {n:,}." for what, shown, n in parts if len(shown) < n)
    return " ".join(cut)
