"""Work is kept in the visitor's browser and travels in links. Python sees neither, so a component hands both over."""

import secrets
from typing import Any

import streamlit as st

from simulator import saved
from simulator.data import limits
from simulator.paths import ASSETS
from simulator.scenario import Scenario
from simulator.ui.handoff import open_saved
from simulator.ui.work import Work

_SCRIPT = (ASSETS / "sharing" / "keeper.js").read_text("utf-8")
_UNDO_STEPS = 10  # that survive a reload
_MOST_BYTES = 3 * limits.FILE_BYTES.most  # the largest data file and test file, both in base64
_LIGHT = 200_000  # characters that may travel with every rerun; the browser confirms more, so that it goes once


def keep(work: Work) -> None:
    """Give the browser this work to keep. At first, stop the script until the browser has said what it has."""
    data: dict[str, Any] = {"topic": work.topic.name}
    if not work.restored:
        data["asking"] = secrets.token_hex(4)  # the component is called again only when its data changes
    else:
        data["stamp"] = stamp = _stamp(work)
        if st.session_state.get("keeper", {}).get("kept") != stamp:
            data["packs"] = packs = _packs(work)
            data["confirm"] = sum(map(len, packs)) > _LIGHT
    component = st.components.v2.component(
        "keeper", js=_SCRIPT, css=".st-key-keeper { display: none }", isolate_styles=False
    )
    component(
        key="keeper",
        data=data,
        on_found_change=lambda: _receive(work, st.session_state["keeper"]["found"]),
        on_kept_change=lambda: None,
        on_reconnected_change=lambda: None,
    )
    if not work.restored:
        st.stop()


def _stamp(work: Work) -> str:
    """A name for the work as it is now. It is a new one after each change, even a change back."""
    state = (work.scenario.key, work.scenario.example, len(work.history))
    if st.session_state.get("keeper-state") != state:
        st.session_state["keeper-state"], st.session_state["keeper-stamp"] = state, secrets.token_hex(4)
    return str(st.session_state["keeper-stamp"])


def _packs(work: Work) -> list[str]:
    """The work, after the latest steps that led to it. An untouched page has nothing to keep."""
    if not work.history and work.scenario == Scenario.of(work.topic):
        return []
    earlier = [s for s in work.history[-_UNDO_STEPS:] if s.nbytes < _LIGHT or s is _last_other_data(work)]
    return [saved.pack(scenario) for scenario in (*earlier, work.scenario)]


def _last_other_data(work: Work) -> Scenario | None:
    """Of large scenarios, only the one that other data has replaced is worth its size."""
    name = work.scenario.data and work.scenario.data.name
    return next((s for s in reversed(work.history) if s.data and s.data.name != name), None)


def _receive(work: Work, found: dict[str, Any] | None) -> None:
    if not found or found["topic"] != work.topic.name:
        return
    if not work.restored:
        work.restore(_unpacked(work, found["packs"]))
        if (place := found["place"]) and place["run"] == work.scenario.key:
            work.commit(work.scenario, go_to=place["step"])
    if found["link"]:
        with work.refusing():
            open_saved(saved.follow(found["link"]))


def _unpacked(work: Work, packs: list[str]) -> list[Scenario]:
    scenarios = []
    for pack in packs[-_UNDO_STEPS - 1 :]:
        with work.refusing():
            scenarios.append(saved.unpack(pack, "The work kept in this browser", _MOST_BYTES))
    return [scenario for scenario in scenarios if scenario.topic == work.topic.name]
