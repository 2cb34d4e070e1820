"""The tabs of the decision table's page."""

from functools import partial

import streamlit as st

from simulator.data.errors import InputError
from simulator.panels.view import Edit
from simulator.runs import Run
from simulator.symbolic.decision_table import Outcome
from simulator.symbolic.rule_table import LETTERS, Entry, Marks, RuleTable
from simulator.topics.decision_table import wording
from simulator.ui.binding import bound
from simulator.ui.tabs.table_editor import table_editor
from simulator.ui.tabs.two_way_editor import two_way_editor
from simulator.ui.text import marked, plain
from simulator.ui.work import Work

_UNKNOWN = "not known"


def edit_rules(work: Work, run: Run) -> None:
    outcome: Outcome = run.trace.result
    # While the table has an error, the run shows an earlier one, which must not be written over the user's.
    is_current = run.scenario.data == work.scenario.data
    with st.container(gap="xsmall"):
        if is_current:
            _findings(work, outcome)
    if is_current and outcome.two_way:
        two_way_editor(work, outcome.table, outcome.two_way)
        st.caption("Below are the same rules, one to a row. Add or rename conditions there, under Columns.")
    table_editor(work, run)


def set_facts(work: Work, run: Run) -> None:
    outcome: Outcome = run.trace.result
    table, facts = outcome.table, list(work.scenario.settings.get("fact", ()))

    def say(index: int, value: str | None) -> None:
        kept = [fact for fact in facts if not _is_about(table, fact, index)]
        new = [f"{table.inputs[index].name}={value}"] if value and value.strip() and value != _UNKNOWN else []
        work.set({"fact": kept + new})

    answers = {c.input: answer for c, answer in zip(table.conditions, outcome.answers, strict=True)}
    with st.container(horizontal=True, gap="medium"):
        for index, input in enumerate(table.inputs):
            key, label, change = work.key(f"fact-{input.plain}-{input.name}"), plain(input.name), partial(say, index)
            if input.plain:
                shown = _UNKNOWN if answers[index] is None else LETTERS[answers[index]]
                st.segmented_control(label, ["y", "n", _UNKNOWN], **bound(key, shown, change))
            else:
                start = f"{input.name}="
                typed = next((fact.removeprefix(start) for fact in facts if fact.startswith(start)), "")
                hint = "a number" if input.ordered or not input.words else ", ".join(input.words[:4])
                st.text_input(label, placeholder=hint, width=170, **bound(key, typed, change))
    st.markdown(marked(wording.verdict(run.trace[-1], outcome)))
    st.button("Forget the facts", key=work.key("forget"), on_click=work.set, args=({"fact": None},), disabled=not facts)


def export_python(work: Work, run: Run) -> None:
    code: str = run.trace.result.python()
    st.download_button("Download decide.py", code, "decide.py", "text/x-python")
    st.code(code, "python", height=400 if code.count("\n") > 20 else "content")


def _findings(work: Work, outcome: Outcome) -> None:
    table, gap = outcome.table, outcome.audit.gap
    decisions = list(dict.fromkeys(rule.decision for rule in table.rules if rule.decision)) or ["do nothing"]
    key = work.key(f"gap-decision-{hash(tuple(decisions))}")  # another table's choice must not linger

    def add(marks: Marks) -> None:
        with work.refusing():
            work.edit(Edit(table.with_rule(Entry(marks, st.session_state[key].strip()))))

    st.markdown(marked(wording.gaps(outcome)))
    if gap is not None:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.button("Add that rule", type="primary", on_click=add, args=(gap,))
            st.markdown("with the decision", width="content")
            st.selectbox(
                "Decision", decisions, key=key, accept_new_options=True, label_visibility="collapsed", width=240
            )
    st.markdown(marked(wording.conflicts(outcome)))
    st.markdown(marked(wording.redundant(outcome)))


def _is_about(table: RuleTable, fact: str, input: int) -> bool:
    try:
        return table.meaning(fact)[0] == input
    except InputError:
        return fact.startswith(f"{table.inputs[input].name}=")
