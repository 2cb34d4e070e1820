"""Editing one variable's table. A row that does not sum to 1 yet is stored too, so that nothing typed is lost."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import pandas as pd
import streamlit as st

from simulator.bayesian import editing
from simulator.bayesian.network import Network
from simulator.data.errors import quoted
from simulator.data.numerals import parse_number
from simulator.data.source import Source
from simulator.numeric import exact_text
from simulator.ui.work import Work

Store = Callable[[Network], None]
_PAGE_ROWS = 200


@dataclass
class _Grid:
    """Streamlit's editor reports all edits since it was made, so they apply to the network that it began with."""

    turn: int
    base: Network
    showing: tuple[int, range]  # the variable, and these of its rows
    stands_for: Source | None


def probability_grid(work: Work, network: Network, v: int, store: Store) -> None:
    count = len(network[v].rows)
    pages = -(-count // _PAGE_ROWS)
    page = st.pagination(pages, key=work.key(f"page-of-{pages}")) - 1 if pages > 1 else 0
    rows = range(count)[page * _PAGE_ROWS : (page + 1) * _PAGE_ROWS]
    grid: _Grid | None = st.session_state.get(work.key("grid"))
    if (
        not grid
        or _key(work, grid) not in st.session_state
        or (grid.showing, grid.stands_for) != ((v, rows), work.scenario.data)
    ):
        grid = st.session_state[work.key("grid")] = _Grid(
            grid.turn + 1 if grid else 0, network, (v, rows), work.scenario.data
        )
    variable, base = grid.base[v], grid.base
    cells = [[*base.named(base.given(v, r)).values(), *map(exact_text, variable.rows[r])] for r in rows]
    titles = [*variable.parents, *(f"P({state})" for state in variable.states)]
    # Columns go by position, since the editor reserves some names.
    columns = {str(i): st.column_config.TextColumn(t, disabled=i < len(variable.parents)) for i, t in enumerate(titles)}
    st.data_editor(
        pd.DataFrame(cells, columns=list(columns)),
        key=_key(work, grid),
        column_config=columns,
        hide_index=True,
        row_height=28,
        on_change=lambda: _apply(work, grid, store),
        alt="The variable's table",
    )
    if not network[v].sound_rows.all():
        st.button(
            "Scale each row to 1", on_click=store, args=(editing.set_rows(network, v, editing.scaled(network[v].rows)),)
        )
    st.caption("Type a probability as 0.25 or 1/4. Adding a parent repeats the rows, and removing one averages them.")


def _key(work: Work, grid: _Grid) -> str:
    return work.key(f"grid-{grid.turn}")


def _apply(work: Work, grid: _Grid, store: Store) -> None:
    v, shown = grid.showing
    variable, wrong = grid.base[v], []
    rows = variable.rows.copy()
    for row, cells in st.session_state[_key(work, grid)]["edited_rows"].items():
        for column, text in cells.items():
            if (number := _probability(text or "0")) is None:
                wrong.append(text)
            else:
                rows[shown[int(row)], int(column) - len(variable.parents)] = number
    store(editing.set_rows(grid.base, v, rows))
    grid.stands_for = work.scenario.data
    if wrong:
        work.refusal = f"{quoted(wrong[0])} in the table of {quoted(variable.name)} is not a number, so it is not used."


def _probability(text: str) -> float | None:
    top, slash, bottom = text.partition("/")
    above, below = parse_number(top), parse_number(bottom) if slash else 1
    return above / below if above is not None and below and math.isfinite(above / below) else None
