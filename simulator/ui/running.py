"""Getting the run to show: progress for a long one, and a message beside the last good one if the input is bad."""

import time

import streamlit as st

from simulator import progress
from simulator.data.errors import InputError
from simulator.panels.view import Edit
from simulator.runs import Run, run_of
from simulator.ui.text import plain
from simulator.ui.work import Work

_PATIENCE = 0.7  # seconds before progress is shown


def current_run(work: Work) -> Run:
    if work.refusal:
        st.error(plain(work.refusal))
        work.refusal = None
    if work.cancelled == work.scenario.key:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.info("The run was cancelled. The last finished one is shown.")
            st.button("Run it again", on_click=setattr, args=(work, "cancelled", None))
        return run_of(work.good)
    try:
        run = _with_progress(work)
    except InputError as problem:
        if any(work.scenario.settings.get(name) != value for name, value in problem.assume.items()):
            work.scenario = work.scenario.edited(Edit(settings=problem.assume))
            return current_run(work)
        _explain(problem, work)
        return run_of(work.good)
    work.good = work.scenario
    return run


def _with_progress(work: Work) -> Run:
    """Streamlit stops a script at its next call when the user acts, so showing progress also allows cancelling."""
    due, place, bar = time.monotonic() + _PATIENCE, None, None

    def show(share: float) -> None:
        nonlocal due, place, bar
        if time.monotonic() < due:
            return
        if bar is None:
            place = st.empty()
            with place.container(horizontal=True, vertical_alignment="center"):
                bar = st.empty()
                st.button("Cancel", on_click=setattr, args=(work, "cancelled", work.scenario.key))
        bar.progress(min(share, 1.0), "Running…")
        due = time.monotonic() + 0.15

    try:
        with progress.listening(show):
            return run_of(work.scenario)
    finally:
        if place is not None:
            place.empty()


def _explain(problem: InputError, work: Work) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.error(f"{plain(problem)} *The last good run is still shown.*")
        for label, settings in problem.offers.items():
            st.button(plain(label), on_click=work.set, args=(settings,))
        st.button("Undo", key=work.key("undo-error"), on_click=work.undo, disabled=not work.history)
