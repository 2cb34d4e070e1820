"""Editing the two-way form: the row conditions beside the matrix, and the column conditions."""

from collections.abc import Sequence
from itertools import product
from typing import Any

import pandas as pd
import streamlit as st

from simulator.panels.view import Edit
from simulator.symbolic.rule_table import LETTERS, Marks, RuleTable, mark
from simulator.symbolic.two_way import TwoWay
from simulator.ui.work import Work

_MOST_CELLS = 20_000


def two_way_editor(work: Work, table: RuleTable, form: TwoWay) -> None:
    if len(form.rows) * len(form.columns) > _MOST_CELLS:
        st.caption("The matrix is too large to edit as one.")
        return
    # New editors for each table, since an editor would carry its old edits into the next.
    keys = [work.key(f"{part}-{work.scenario.data and work.scenario.data.digest}-{form.across}") for part in "rc"]
    decisions = {place: table.rules[r].decision or "" for place, r in form.cells.items()}
    columns = [[LETTERS[m] for m in marks] for marks in form.columns]
    rows = [
        [*(LETTERS[m] for m in marks), *(decisions.get((i, j), "") for j in range(len(columns)))]
        for i, marks in enumerate(form.rows)
    ]

    def apply() -> None:
        width = len(form.down)
        new_rows = _edited(rows, st.session_state[keys[0]])
        new_columns = _edited(columns, st.session_state[keys[1]])
        matrix = {
            (i, j): row[width + old].strip() or None
            for i, row in enumerate(new_rows.values())
            for j, old in enumerate(new_columns)
            if old < len(columns)
        }
        with work.refusing():
            rules = form.rules(
                [_marks(row[:width]) for row in new_rows.values()], [*map(_marks, new_columns.values())], matrix
            )
            origins = map(form.cells.get, product(new_rows, new_columns))
            work.edit(Edit(table.with_rules(zip(rules, origins, strict=True))))

    def asking(conditions: list[int]) -> list[Any]:
        names = (table.conditions[c].text for c in conditions)
        return [st.column_config.SelectboxColumn(name, options=list(LETTERS.values()), default="-") for name in names]

    with st.form(f"{keys[0]}-form", border=False):
        left, right = st.columns([5, 2], gap="medium")
        with left:
            matrix_columns = [st.column_config.TextColumn(f"{j}: {' '.join(m)}") for j, m in enumerate(columns, 1)]
            _editor(
                "The rows' conditions, and the matrix of decisions", keys[0], rows, asking(form.down) + matrix_columns
            )
        with right:
            _editor("The columns' conditions, a line for each", keys[1], columns, asking(form.across))
        st.form_submit_button("Apply the changes", type="primary", on_click=apply)


def _editor(title: str, key: str, cells: list[list[str]], columns: list[Any]) -> None:
    frame = pd.DataFrame(cells, range(1, len(cells) + 1), [str(i) for i in range(len(columns))], dtype="str")
    st.caption(title)
    st.data_editor(
        frame,
        key=key,
        num_rows="dynamic",
        column_config=dict(zip(frame.columns, columns, strict=True)),
        placeholder="",
        row_height=28,
        hide_index=False,
        alt=title,
    )


def _edited(cells: list[list[str]], edits: dict[str, Any]) -> dict[int, list[str]]:
    """The lines after an editor's edits, by their place before. Added lines are numbered on from the last."""
    lines = [{str(i): cell for i, cell in enumerate(line)} for line in cells]
    for at, changed in edits["edited_rows"].items():
        lines[int(at)] |= changed
    return {
        at: [line.get(str(i)) or "" for i in range(len(cells[0]))]
        for at, line in enumerate([*lines, *edits["added_rows"]])
        if at not in edits["deleted_rows"]
    }


def _marks(cells: Sequence[str]) -> Marks:
    return tuple(map(mark, cells))
