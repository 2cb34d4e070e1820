"""Adding, renaming and deleting a table's columns."""

from dataclasses import replace
from typing import Any

import streamlit as st

from simulator.data.errors import InputError
from simulator.data.table import Column, Table
from simulator.panels.view import Edit
from simulator.ui.work import Work


def column_menu(work: Work, table: Table) -> None:
    popover = st.popover("Columns", key=work.key("columns"), on_change="rerun")
    if not popover.open:
        return
    with popover, st.form(work.key("column-form"), border=False, enter_to_submit=False):
        st.selectbox("Column", table.names, key=work.key("column"))
        st.text_input("New name", key=work.key("column-name"))
        with st.container(horizontal=True):
            for action in ("Rename", "Add", "Delete"):
                st.form_submit_button(f"{action} column", on_click=_act, args=(work, table, action))


def _act(work: Work, table: Table, action: str) -> None:
    old, new = st.session_state[work.key("column")], st.session_state[work.key("column-name")].strip()
    with work.refusing():
        if action == "Delete":
            work.edit(_renamed(work, table, old, None))
        elif not new:
            raise InputError("Type the column's new name first.")
        else:
            work.edit(_renamed(work, table, old, new) if action == "Rename" else _added(table, new))


def _added(table: Table, name: str) -> Edit:
    """The new column goes before the last, which is the class unless the user says otherwise."""
    *first, last = table.columns
    return Edit(replace(table, columns=(*first, Column(name, [""] * len(table)), last)))


def _renamed(work: Work, table: Table, old: str, new: str | None) -> Edit:
    """Rename a column, or delete it if `new` is None, in the table and in the settings that name it."""
    if new is None and len(table.columns) == 1:
        raise InputError("A table needs at least one column.")

    def follow(value: Any) -> Any:
        if isinstance(value, dict):
            return {follow(name): item for name, item in value.items() if follow(name)}
        if isinstance(value, list | tuple):
            return tuple(filter(None, map(follow, value)))
        return new if value == old else value

    columns = tuple(replace(column, name=name) for column in table.columns if (name := follow(column.name)))
    changed = replace(table, columns=columns, target=follow(table.target), ignored=follow(table.ignored))
    scenario = work.scenario.edited(Edit(table))  # with what the file declared among its settings
    naming = [
        o.name for o in work.topic.settings.options() if o.look.pick in ("columns", "attributes") or o.kind == "pairs"
    ]
    return Edit(changed, {name: follow(scenario.settings.get(name)) for name in naming})
