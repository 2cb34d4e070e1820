"""Changing a net other than arc by arc: one node's own settings, or a whole net from layer sizes."""

import streamlit as st

from simulator.data.errors import InputError
from simulator.data.reader import write_table
from simulator.nets.network import Network
from simulator.numeric import exact_text
from simulator.panels.view import Edit
from simulator.runs import Run
from simulator.topics.common.firing import function_name
from simulator.topics.common.neural import FUNCTIONS
from simulator.topics.net import Settings
from simulator.topics.net.arcs import arc_table, generated, with_own
from simulator.ui.binding import bound
from simulator.ui.own_data import history_buttons
from simulator.ui.work import Work


def node_editor(work: Work, run: Run) -> None:
    net: Network = run.trace.result
    settings: Settings = run.view.settings
    if run.scenario != work.scenario or run.scenario.data is None:
        st.caption("Put right what the message at the top names, and the nodes can be edited again.")
        return
    table, start = arc_table(run.scenario.data, settings), settings.start or {}
    nodes = {node.name: node for node in net.nodes if len(node.sources)}
    with st.container(horizontal=True, vertical_alignment="bottom"):
        node = nodes[st.selectbox("Node", list(nodes), key=work.key("node"), width=160)]

        def own(column: str, value: float | str) -> None:
            work.edit(Edit(with_own(table, settings.case, node.name, column, value), {"sizes": None}))

        def begin(value: float) -> None:
            work.set({"start": start | {node.name: exact_text(round(value, 12))}})

        threshold = bound(work.key("own-threshold"), node.threshold, lambda new: own("threshold", round(new, 12)))
        st.number_input("Its threshold t", step=0.1, format="%g", width=160, **threshold)
        function = bound(work.key("own-function"), node.transfer.name, lambda new: own("function", new))
        titles = {name: function_name(name).capitalize() for name in FUNCTIONS}
        st.selectbox("Its transfer function", FUNCTIONS, format_func=titles.__getitem__, width=180, **function)
        if not net.shape.forward_pass:
            first = next(step for step in run.trace if step.line == "start").values
            value = float(first[[other.name for other in net.nodes].index(node.name)])
            st.number_input(
                "Its starting value", step=1.0, format="%g", width=160, **bound(work.key("own-start"), value, begin)
            )
        history_buttons(work)


def net_generator(work: Work, run: Run) -> None:
    def generate() -> None:
        try:
            asked = Settings.parse({"sizes": st.session_state[work.key("layers")], "seed": run.view.settings.seed})
            table = generated(asked.sizes or (), asked.seed)
        except InputError as problem:
            work.refusal = str(problem)
        else:
            work.load(write_table(table, table.name))

    with st.form(work.key("generator"), border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        st.text_input("Layer sizes", "2, 3, 1", key=work.key("layers"), width=220)
        st.form_submit_button("Generate", type="primary", on_click=generate)
    st.caption("Makes a strongly connected net with random weights, inputs first. Its arcs can then be edited.")
