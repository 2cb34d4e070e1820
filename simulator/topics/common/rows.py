"""A dataset in a table panel, with some rows lit."""

from collections.abc import Callable, Mapping
from functools import cached_property

import numpy as np

from simulator.data.dataset import Dataset
from simulator.data.samples import usual_positive
from simulator.numeric import Ints
from simulator.panels.palette import class_colour
from simulator.panels.panel import Change
from simulator.panels.table import ROWS_IN_VIEW, Cell, TablePanel, cells, window
from simulator.panels.text import shorten

_COLUMNS_IN_VIEW = 12


class RowsPanel:
    def __init__(self, data: Dataset) -> None:
        self.data = data

    @cached_property
    def colours(self) -> list[int]:
        """Each class's place in the palette. A class spelled like a yes gets the positive hue."""
        positive = usual_positive(self.data.classes)
        return [0 if code == positive else code + (code < positive) for code in range(len(self.data.classes))]

    def colour(self, code: int) -> str:
        return class_colour(self.colours[code])

    def panel(self, id: str, title: str) -> TablePanel:
        return TablePanel(id, title, pin_last=True)

    def change(
        self,
        rows: Ints,
        column: int | None = None,
        marked: Mapping[int, str] | None = None,
        clickable: Callable[[int], bool] | None = None,
    ) -> Change:
        """A short table is shown whole, with the other rows dimmed; of a long one, only the first of `rows`.

        `marked` rows are always shown, lit and with a sign. A click on a `clickable` row sends its index.
        """
        marked = marked or {}
        data, whole = self.data, len(self.data) <= ROWS_IN_VIEW
        shown = np.arange(len(data)) if whole else rows[:ROWS_IN_VIEW]
        if marked and not whole:
            shown = np.array([*marked, *(row for row in shown.tolist() if row not in marked)])
        inside = set(rows[:ROWS_IN_VIEW].tolist())
        columns = window(len(data.attributes), column or 0, _COLUMNS_IN_VIEW)
        body: list[list[Cell]] = []
        for row in shown.tolist():
            texts = [shorten(data.attributes[c].text(row), 24) for c in columns]
            number = str(data.rows[row] + 1)
            line: list[Cell] = [(marked[row] + number, "strong accent") if row in marked else (number, "muted"), *texts]
            if column is not None and row in inside:
                line[1 + column - columns.start] = (texts[column - columns.start], "lit")
            body.append([*line, (shorten(data.classes[data.y[row]], 16), f"strong {self.colour(data.y[row])}")])
        names = [shorten(data.attributes[c].name, 20) for c in columns]
        names.append(shorten(data.target.name, 16) if data.target else "")
        header: list[Cell] = ["", *((name, "wrap") for name in names)]
        styles = ["lit" if row in marked else "" if row in inside else "dim" for row in shown.tolist()]
        top = shown.tolist().index([*marked][-1]) if marked else styles.index("") if inside else 0
        focus = (top, 0 if column is None else 1 + column - columns.start)
        clicks = [str(row) if clickable(row) else None for row in shown.tolist()] if clickable else []
        caption = self._caption(len(inside), len(rows), columns)
        return cells(header, body, styles, focus, clicks) | {"caption": caption}

    def _caption(self, shown: int, rows: int, columns: range) -> str:
        notes = [f"The first {shown} of {rows:,} rows."] * (shown < rows)
        if len(columns) < len(self.data.attributes):
            notes.append(f"Attributes {columns.start + 1} to {columns.stop} of {len(self.data.attributes):,}.")
        return " ".join(notes)
