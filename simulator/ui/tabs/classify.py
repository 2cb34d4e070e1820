"""Applying what was learned to a new case. The case becomes the run's last steps, so the player shows its way."""

import streamlit as st

from simulator.data.attributes import Attribute
from simulator.data.numerals import MISSING
from simulator.panels.view import Edit
from simulator.runs import Run
from simulator.trace import NEW_CASE
from simulator.ui.text import marked, plain
from simulator.ui.work import Work

_MOST_FIELDS = 100


def classify_case(work: Work, run: Run) -> None:
    attributes: tuple[Attribute, ...] = run.trace.result.data.attributes
    given = work.scenario.settings.get("classify") or {}
    # The form opens on the first row, which also fills any fields beyond the ones shown.
    case = {a.name: given.get(a.name, a.text(0)) for a in attributes}
    # New fields for other data or another case, since a field keeps what was typed in it.
    turn = hash((run.scenario.data, *case.values()))
    keys = {a.name: work.key(f"case-{turn}-{a.name}-{a.numeric}") for a in attributes[:_MOST_FIELDS]}

    def classify() -> None:
        typed = {name: st.session_state[key] or MISSING for name, key in keys.items()}
        work.edit(Edit(settings={"classify": case | typed}, go_to=-1))

    with st.form(work.key("case"), border=False):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            for attribute in attributes[:_MOST_FIELDS]:
                _field(attribute, case[attribute.name], keys[attribute.name])
            st.form_submit_button("Classify", type="primary", on_click=classify)
        if len(attributes) > _MOST_FIELDS:
            st.caption(f"The other {len(attributes) - _MOST_FIELDS:,} attributes have the first row's values.")
    if given:
        if run.scenario == work.scenario:
            _verdict(run)
        st.button("Forget the case", on_click=work.set, args=({"classify": None},))


def _field(attribute: Attribute, value: str, key: str) -> None:
    if attribute.values is None:
        st.text_input(plain(attribute.name), value, key=key, width=150)
    else:
        values = list(dict.fromkeys([*attribute.values[:1000], value]))
        st.selectbox(plain(attribute.name), values, values.index(value), key=key, accept_new_options=True, width=150)


def _verdict(run: Run) -> None:
    first = next((moment.step for moment in run.trace.moments if moment.label == NEW_CASE), len(run.trace))
    for step in run.trace[first:]:
        st.markdown(marked(run.view.working(step).sentence))
    st.caption("The player above now ends with these steps.")
