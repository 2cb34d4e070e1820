"""What can be done with a drawn region as a whole."""

import streamlit as st

from simulator.panels.view import Edit
from simulator.runs import Run
from simulator.topics.regions.sketch import Sketch, corner_table
from simulator.ui.handoff import open_on
from simulator.ui.own_data import history_buttons
from simulator.ui.work import Work


def region_tools(work: Work, run: Run) -> None:
    region = run.trace.result
    with st.container(horizontal=True):
        learn = st.button("Learn it by back-propagation", type="primary", disabled=not region.layers)
        st.button("Clear the drawing", on_click=work.edit, args=(Edit(corner_table({}), {"probe": None}, go_to=0),))
        history_buttons(work)
    st.caption("Learning takes random points of the picture, marks those inside, and trains a net of sigmoids on them.")
    if learn:
        sample = Sketch(region).sampled()
        if len(set(sample.columns[-1].cells)) == 1:
            st.error("All the sampled points got the same answer. Draw a larger region, or move the probe nearer.")
            return
        hidden = min(max(2 * len(region.layers[0]), 4), 16)
        open_on("backprop", sample, {"hidden": [hidden], "gain": 0.5, "epochs": 500, "order": "random", "scale": True})
