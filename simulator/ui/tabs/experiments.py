"""The memories' experiments. One is part of the run, so it shows progress and travels in a link."""

import streamlit as st

from simulator.runs import Run
from simulator.topics.hamming.experiment import contest_chart
from simulator.topics.hopfield.experiment import capacity_chart
from simulator.ui.tabs.figure import show_chart
from simulator.ui.widgets import setting_widget
from simulator.ui.work import Work


def capacity_experiment(work: Work, run: Run) -> None:
    st.markdown("How many random patterns can a net hold? Store more and more, and try to recall them.")
    _controls(work, "capacity", 1000)
    if capacity := run.trace.result.capacity:
        with st.container(width=820):
            show_chart(capacity_chart(capacity))


def noise_experiment(work: Work, run: Run) -> None:
    if run.trace.result.patterns is None:
        st.markdown("This experiment needs exemplars, and the upper net is running alone.")
        st.button("Use the lower net", on_click=work.set, args=({"scores": None},))
        return
    st.markdown("Give this net and a Hopfield net the same noisy copies of the exemplars, and count their errors.")
    _controls(work, "trials", 100)
    if contest := run.trace.result.contest:
        plot, counts = st.columns([3, 1], gap="medium")
        with plot:
            show_chart(contest_chart(contest))
        counts.metric("Connections in the Hamming net, mn + m²", f"{contest.hamming_connections:,}")
        counts.metric("Connections in the Hopfield net, n(n − 1)", f"{contest.hopfield_connections:,}")


def _controls(work: Work, name: str, usual: int) -> None:
    """The setting is the experiment's size; without it there is no experiment."""
    if work.scenario.settings.get(name) is None:
        st.button("Run the experiment", type="primary", on_click=work.set, args=({name: usual},))
        return
    with st.container(horizontal=True, vertical_alignment="bottom", width=460):
        setting_widget(work, next(option for option in work.topic.settings.options() if option.name == name), {})
        st.button("End the experiment", on_click=work.set, args=({name: None},))
