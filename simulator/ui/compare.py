"""Pinning a run, so that it plays beside the ones that follow."""

import streamlit as st

from simulator.runs import Run, run_of
from simulator.scenario import Scenario
from simulator.ui.work import Work


def compare_button(work: Work, run: Run) -> Run | None:
    """Returns the pinned run, if there is one."""
    key = f"pinned {work.topic.name}"
    pinned: Scenario | None = st.session_state.get(key)
    st.button(
        "Stop comparing" if pinned else "Compare",
        key=work.key("compare"),
        on_click=st.session_state.update,
        args=({key: None if pinned else run.scenario},),
    )
    return run_of(pinned) if pinned else None
