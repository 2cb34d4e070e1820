"""The one editor of every topic that reads a table."""

from dataclasses import dataclass
from pathlib import PurePath

import pandas as pd
import streamlit as st

from simulator.data.errors import InputError
from simulator.data.reader import write_table
from simulator.data.source import Source
from simulator.data.table import Table
from simulator.panels.view import Edit
from simulator.runs import Run
from simulator.topics.common.tables import FileSettings
from simulator.ui.handoff import take_elsewhere
from simulator.ui.own_data import history_buttons, own_data
from simulator.ui.tabs.columns import column_menu
from simulator.ui.text import plain
from simulator.ui.widgets import setting_widgets
from simulator.ui.work import Work

_PAGE_CELLS = 20_000  # a larger table is edited a page at a time


@dataclass
class _Sheet:
    """Streamlit's editor reports all edits since it was made, so they apply to the table that it began with."""

    key: str
    base: Table
    rows: range
    stands_for: tuple[Source | None, Table | None]  # the data as the editor shows it now, and how that reads


def table_editor(work: Work, run: Run) -> None:
    table = _table(work)
    left, right = st.columns([2, 1], gap="medium")
    with left:
        with st.container(horizontal=True):
            history_buttons(work)
            if table is not None:
                column_menu(work, table)
                name = f"{PurePath(table.name).stem}.csv"
                st.download_button("Download", lambda: write_table(table, name).content, name, "text/csv")
        if table is not None:
            _grid(work, table)
            take_elsewhere(work, table)
    with right:
        own_data(work, "tab")
        _how_it_was_read(work, run)


def _table(work: Work) -> Table | None:
    if work.scenario.data is None:
        return None
    try:
        return FileSettings.table_of(work.scenario.data, work.scenario.settings)
    except InputError:
        return None  # the message is at the top of the page


def _grid(work: Work, table: Table) -> None:
    size = max(_PAGE_CELLS // len(table.columns), 20)
    pages = -(-len(table) // size)
    page = st.pagination(pages, key=work.key(f"page-of-{pages}")) - 1 if pages > 1 else 0
    sheet = _sheet(work, table, range(page * size, (page + 1) * size))
    shown = slice(sheet.rows.start, sheet.rows.stop)
    # Columns go by position, since the editor reserves some names.
    frame = pd.DataFrame({str(i): c.cells[shown] for i, c in enumerate(sheet.base.columns)}, dtype="str")
    frame.index += sheet.rows.start + 1
    st.data_editor(
        frame,
        key=sheet.key,
        num_rows="dynamic",
        column_config={str(i): st.column_config.TextColumn(name) for i, name in enumerate(sheet.base.names)},
        placeholder="",
        row_height=28,
        hide_index=False,
        on_change=lambda: _apply(work, sheet),
        alt="The data",
    )
    st.caption("Type or paste into cells. Add rows at the bottom; select rows at the left edge to delete them.")


def _sheet(work: Work, table: Table, rows: range) -> _Sheet:
    """The editor in use, or a new one if anything else has changed the data or Streamlit has dropped it."""
    sheet: _Sheet | None = st.session_state.get(work.key("sheet"))
    current = (work.scenario.data, table)
    if sheet is None or sheet.key not in st.session_state or sheet.rows != rows or not _same(sheet, *current):
        turn = st.session_state[work.key("sheets")] = st.session_state.get(work.key("sheets"), 0) + 1
        sheet = st.session_state[work.key("sheet")] = _Sheet(work.key(f"grid-{turn}"), table, rows, current)
    return sheet


def _same(sheet: _Sheet, data: Source | None, table: Table) -> bool:
    return sheet.stands_for[0] == data and sheet.stands_for[1] in (None, table)


def _apply(work: Work, sheet: _Sheet) -> None:
    edits, first = st.session_state[sheet.key], sheet.rows.start
    rows = [list(row) for row in sheet.base.rows()]
    page = rows[first : sheet.rows.stop]
    for row, cells in edits["edited_rows"].items():
        for column, text in cells.items():
            page[int(row)][int(column)] = text or ""
    deleted = set(edits["deleted_rows"])
    page = [row for index, row in enumerate(page) if index not in deleted]
    page += [[cells.get(str(i)) or "" for i in range(len(sheet.base.columns))] for cells in edits["added_rows"]]
    rows[first : sheet.rows.stop] = filter(any, page)
    with work.refusing():
        work.edit(Edit(sheet.base.with_rows(rows)))
    sheet.stands_for = (work.scenario.data, None)


def _how_it_was_read(work: Work, run: Run) -> None:
    if run.scenario == work.scenario:
        st.caption("  \n".join(map(plain, run.trace.notes)))
    expander = st.expander("Change how the file is read", key=work.key("reading"), on_change="rerun")
    if expander.open:
        with expander:
            if work.scenario.data and work.scenario.data.edited:
                st.caption(
                    "The table is now the editor's own. Header, encoding and separator apply only to a test file."
                )
            setting_widgets(work, "reading")
