"""The offer to scale inputs whose sizes get in the way of learning."""

from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st

from simulator.runs import run_of
from simulator.ui.text import plain
from simulator.ui.work import Work


@contextmanager
def scaling_offer(name: str) -> Iterator[None]:
    """Wraps a topic's page, so that the offer heads the sidebar but speaks of the run that the page has made."""
    place = st.sidebar.container()
    yield
    work = Work.on(name)
    if work.good == work.scenario and (advice := run_of(work.good).trace.result.samples.scaling_advice):
        place.warning(plain(advice))
        place.button("Scale the inputs", type="primary", width="stretch", on_click=work.set, args=({"scale": True},))
