"""The offer to scale inputs whose sizes get in the way of learning."""

import streamlit as st

from simulator.runs import Run
from simulator.ui.text import plain
from simulator.ui.work import Work


def scaling_offer(work: Work, run: Run) -> None:
    if run.scenario.key == work.scenario.key and (advice := run.trace.result.samples.scaling_advice):
        st.warning(plain(advice))
        st.button("Scale the inputs", type="primary", width="stretch", on_click=work.set, args=({"scale": True},))
