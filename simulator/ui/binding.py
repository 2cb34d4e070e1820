"""Tying a widget to the scenario, which is the truth: the widget only shows it and changes it.

With each action the browser sends the values of all its widgets, and Streamlit takes any that differ from the
server's for the user's doing. So an action that overtakes a redraw would put back what the server has just replaced,
such as the example that an upload took the place of. A hidden counter tells which redraw the browser has seen.
"""

from collections.abc import Callable
from typing import Any

import streamlit as st

_ANSWERED = "a-widget-has-answered"


def bound(key: str, value: Any, on_change: Callable[[Any], None]) -> dict[str, Any]:
    """Arguments that make a widget show this value and report the user's."""
    state = st.session_state
    if key in state and state[key] != value:
        state["replaced"] = [*_unseen(), (state.get("redraws", 0) + 1, key, state[key])]
    # Setting an unchanged value would wipe what the user is typing. But a widget whose code is still loading misses
    # a value that is sent only once, and then reports its default as a change. So it is sent until one has answered.
    if key not in state or state[key] != value or _ANSWERED not in state:
        state[key] = value

    def changed() -> None:
        if not any((its, old) == (key, state[key]) for _, its, old in _unseen()):
            state[_ANSWERED] = True
            on_change(state[key])

    return {"key": key, "on_change": changed}


def count_redraw() -> None:
    """Call this after the last bound widget of a page."""
    st.session_state["redraws"] = st.session_state["redraw-seen"] = st.session_state.get("redraws", 0) + 1
    with st.container(key="hidden"):
        st.number_input("Redraw", step=1, key="redraw-seen")
        if _ANSWERED not in st.session_state:
            # One of each other kind that is ever bound, so that none is still loading on a later page.
            for widget in (st.text_input, st.checkbox, st.slider):
                widget("Hidden")
            for chooser in (st.multiselect, st.segmented_control):
                chooser("Hidden", ["Hidden"])


def _unseen() -> list[tuple[int, str, Any]]:
    """Values that the browser may still hold, each with the redraw that replaces it and its widget's key."""
    seen = st.session_state.get("redraw-seen", 0)
    return [entry for entry in st.session_state.get("replaced", ()) if entry[0] > seen]
