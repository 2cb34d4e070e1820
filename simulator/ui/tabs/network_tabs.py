"""Tabs for putting a Bayesian network to use, and for drawing the structure of one that is to be learned."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import PurePath

import pandas as pd
import streamlit as st

from simulator.bayesian import editing
from simulator.bayesian.files import write_network
from simulator.bayesian.network import Network
from simulator.bayesian.sampling import sample
from simulator.data import limits
from simulator.data.reader import write_table
from simulator.panels.view import Edit
from simulator.runs import Run
from simulator.topics.bayes_learn import ARROW
from simulator.ui.binding import bound
from simulator.ui.handoff import open_on
from simulator.ui.own_data import history_buttons
from simulator.ui.work import Work

_USUAL_SAMPLE, _PREVIEW_ROWS = 1000, 50


def pick_variable(work: Work, network: Network) -> int:
    """The variable in hand. The choice lasts from tab to tab."""
    kept = work.key("in-hand")
    name = st.session_state.get(kept)
    name = name if name in network.names else network.names[0]
    st.selectbox(
        "Variable", network.names, width=170, **bound(work.key("variable"), name, lambda new: take_in_hand(work, new))
    )
    return network.find(name)


def take_in_hand(work: Work, name: str) -> None:
    st.session_state[work.key("in-hand")] = name


def downloads(work: Work, network: Network) -> None:
    stem = PurePath(work.scenario.data.name).stem if work.scenario.data else "network"
    for label, name in (("Download BIF", f"{stem}.bif"), ("Download XMLBIF", f"{stem}.xml")):
        st.download_button(label, partial(_content, network, name), name, "text/plain")


def _content(network: Network, name: str) -> bytes:
    return write_network(network, name).content


def evidence_list(work: Work, run: Run) -> None:
    """Reaches every variable and state, also those that a diagram has no room for."""
    answer = run.trace.result
    network, evidence = answer.network, answer.network.named(answer.beliefs.evidence)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        v = pick_variable(work, network)
        name, states = network.names[v], network[v].states

        def observe(state: str | None) -> None:
            changed = {other: its for other, its in (evidence | {name: state}).items() if its}
            work.edit(Edit(settings={"evidence": changed or None}, go_to=-1))

        observed = bound(work.key("observed"), evidence.get(name), observe)
        st.selectbox("Observed state", states, None, placeholder="Not observed", width=220, **observed)
        st.button("Retract all", on_click=work.set, args=({"evidence": None},), disabled=not evidence)
    beliefs = pd.DataFrame(
        {"State": states, "Prior": answer.prior.posteriors[v], "Belief": answer.beliefs.posteriors[v]}
    )
    digits = st.column_config.NumberColumn(format="%.6f")
    st.dataframe(beliefs, 560, hide_index=True, column_config={"Prior": digits, "Belief": digits}, alt="The beliefs")


def sample_rows(work: Work, run: Run) -> None:
    network, settings = run.trace.result.network, run.view.settings
    most = min(limits.ROWS.most, limits.CELLS.most // len(network))
    rows = settings.sample or _USUAL_SAMPLE
    table = run.trace.result.sample or sample(network, rows, settings.seed)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        asked = bound(work.key("sample"), rows, lambda new: work.set({"sample": new}))
        st.number_input("Rows to draw", 1, most, step=100, width=180, **asked)
        st.download_button("Download", lambda: write_table(table, table.name).content, table.name, "text/csv")
        if st.button("Learn a network from them", type="primary"):
            open_on("bayes-learn", table, {"structure": "search", "case": "keep"})
    st.caption("Each row is drawn parents first, without regard to the evidence. Another seed gives other rows.")
    preview = pd.DataFrame({str(i): column.cells[:_PREVIEW_ROWS] for i, column in enumerate(table.columns)})
    names = {str(i): name for i, name in enumerate(table.names)}
    st.dataframe(preview, hide_index=True, column_config=names, row_height=28, alt="The first rows of the sample")


def draw_arcs(work: Work, run: Run) -> None:
    """Starts from the structure on screen, however that was found."""
    network: Network = run.trace.result.network

    def draw(parents: dict[str, Sequence[str]]) -> None:
        arcs = [f"{tail}{ARROW}{v.name}" for v in network.variables for tail in parents.get(v.name, v.parents)]
        work.edit(Edit(settings={"structure": "drawn", "arc": arcs}, go_to=0))

    def choose(parents: list[str]) -> None:
        editing.set_parents(network, v, parents)  # refuses a cycle
        draw({network.names[v]: parents})

    with st.container(horizontal=True, vertical_alignment="bottom"):
        v = pick_variable(work, network)
        pick_parents(work, network, v, choose)
        st.button("Remove all arcs", on_click=draw, args=(dict.fromkeys(network.names, ()),))
        history_buttons(work)
    st.caption("Choose a variable, then the variables whose arcs point at it.")


def pick_parents(work: Work, network: Network, v: int, choose: Callable[[list[str]], None]) -> None:
    def changed(parents: list[str]) -> None:
        with work.refusing():
            choose(parents)

    others = [name for name in network.names if name != network.names[v]]
    chosen = bound(work.key("parents"), list(network[v].parents), changed)
    st.multiselect("Its parents", others, placeholder="None", select_all=False, width=260, **chosen)


def use_network(work: Work, run: Run) -> None:
    learned = run.trace.result
    with st.container(horizontal=True):
        if st.button("Open it on the Bayesian network page", type="primary"):
            file = write_network(learned.network, f"{PurePath(learned.data.table.name).stem}.bif")
            open_on("bayes", file, {"evidence": learned.network.named(learned.beliefs.evidence) or None})
        downloads(work, learned.network)
    st.caption("There you can edit its tables, and step through any question.")
