"""Taking a learned tree or rule set further: to a decision table, or to the side-by-side view."""

import streamlit as st

from simulator.data.errors import InputError
from simulator.runs import Run
from simulator.symbolic.aq import RuleSet
from simulator.symbolic.tree import Tree
from simulator.topics import get_topic
from simulator.ui.handoff import open_on
from simulator.ui.text import plain
from simulator.ui.work import Work


def convert(work: Work, run: Run) -> None:
    with st.container(horizontal=True):
        _table_button("Turn it into a decision table", run.trace.result)
        if st.button("See tree, rules and table side by side") and run.scenario.data:
            known = get_topic("side-by-side").settings.model_fields
            open_on("side-by-side", run.scenario.data, {k: v for k, v in run.scenario.settings.items() if k in known})
    st.caption("Each opens another page, where Undo brings back what it showed before.")


def convert_either(work: Work, run: Run) -> None:
    with st.container(horizontal=True):
        _table_button("Turn the tree into a decision table", run.trace.result.tree)
        _table_button("Turn the rules into a decision table", run.trace.result.rules)


def _table_button(label: str, learned: Tree | RuleSet) -> None:
    if st.button(label):
        try:
            open_on("decision-table", learned.as_table(), {})
        except InputError as problem:
            st.error(plain(problem))
