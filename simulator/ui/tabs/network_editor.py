"""Building a Bayesian network. Every edit writes a new network file, which is the scenario's data."""

from collections.abc import Callable, Mapping
from pathlib import PurePath
from typing import Any

import streamlit as st

from simulator.bayesian import editing
from simulator.bayesian.files import read_draft, write_network
from simulator.bayesian.network import Network, find_state
from simulator.data.errors import InputError
from simulator.panels.view import Edit
from simulator.runs import Run
from simulator.ui.own_data import history_buttons, own_data
from simulator.ui.tabs.network_tabs import downloads, pick_parents, pick_variable, take_in_hand
from simulator.ui.tabs.probability_grid import probability_grid
from simulator.ui.work import Work

_STATE_SETTINGS = ("evidence", "hypothesis", "assignment")
Renamed = Mapping[str, str | None]  # new names by old ones; None for what is deleted


def network_editor(work: Work, run: Run) -> None:
    network = _draft(work)
    left, right = st.columns([2, 1], gap="medium")
    with left:
        with st.container(horizontal=True):
            history_buttons(work)
            st.button("Start afresh", on_click=_start_afresh, args=(work,))
            if network is not None:
                downloads(work, network)
        if network is not None:
            _variable(work, network)
    with right:
        own_data(work, "tab")
        st.caption("BIF and XMLBIF files are read.")


def _draft(work: Work) -> Network | None:
    data = work.scenario.data
    try:
        return read_draft(data, work.scenario.settings.get("encoding")) if data else None
    except InputError:
        return None  # the message is at the top of the page


def _variable(work: Work, network: Network) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        v = pick_variable(work, network)
        pick_parents(work, network, v, lambda parents: _store(work, editing.set_parents(network, v, parents)))
        _menu(work, "variable", None, lambda action, name, _: _change_variable(work, network, v, action, name))
        _menu(work, "state", network[v].states, lambda *what: _change_state(work, network, v, *what))
    probability_grid(work, network, v, lambda changed: _store(work, changed))


def _menu(work: Work, thing: str, choices: tuple[str, ...] | None, change: Callable[[str, str, str], None]) -> None:
    """Add, rename or delete a thing: `change(action, the typed name, the chosen one)`."""
    popover = st.popover(f"{thing.capitalize()}s", key=work.key(f"{thing}-menu"), on_change="rerun")
    if not popover.open:
        return
    typed, chosen = work.key(f"{thing}-name"), work.key(f"{thing}-chosen")

    def act(action: str) -> None:
        name = editing.tidy(st.session_state[typed])
        with work.refusing():
            if not name and action != "Delete":
                raise InputError(f"Type the {thing}'s new name first.")
            change(action, name, st.session_state.get(chosen, ""))
            st.session_state[typed] = ""

    with popover, st.form(work.key(f"{thing}-form"), border=False, enter_to_submit=False):
        if choices:
            st.selectbox(thing.capitalize(), choices, key=chosen)
        st.text_input("New name", key=typed)
        with st.container(horizontal=True):
            for action in ("Add", "Rename", "Delete"):
                st.form_submit_button(f"{action} {thing}", on_click=act, args=(action,))


def _change_variable(work: Work, network: Network, v: int, action: str, name: str) -> None:
    if action == "Add":
        _store(work, editing.add_variable(network, name))
    elif action == "Rename":
        _store(work, editing.rename_variable(network, v, name), {network.names[v]: name})
    else:
        _store(work, editing.delete_variable(network, v), {network.names[v]: None})
    take_in_hand(work, name)


def _change_state(work: Work, network: Network, v: int, action: str, name: str, chosen: str) -> None:
    state = find_state(network.names[v], network[v].states, chosen)
    if action == "Add":
        _store(work, editing.add_state(network, v, name))
    elif action == "Rename":
        _store(work, editing.rename_state(network, v, state, name), states={network.names[v]: {chosen: name}})
    else:
        _store(work, editing.delete_state(network, v, state), states={network.names[v]: {chosen: None}})


def _start_afresh(work: Work) -> None:
    work.load(write_network(Network((editing.new_variable("A"),)), "network.bif"))


def _store(
    work: Work, network: Network, names: Renamed | None = None, states: Mapping[str, Renamed] | None = None
) -> None:
    """The settings that name variables or states follow them."""
    names, states = names or {}, states or {}
    old = work.topic.settings.parse(
        {name: work.scenario.settings.get(name) for name in ("query", *_STATE_SETTINGS)}
    ).model_dump()
    settings: dict[str, Any] = {"query": [new for name in old["query"] if (new := names.get(name, name))] or None}
    for option in _STATE_SETTINGS:
        pairs = ((names.get(v, v), states.get(v, {}).get(s, s)) for v, s in (old[option] or {}).items())
        settings[option] = {v: s for v, s in pairs if v and s} or None
    stem = PurePath(work.scenario.data.name).stem if work.scenario.data else "network"
    work.edit(Edit(write_network(network, f"{stem}.bif"), settings))
