"""Working through one problem: the part to answer, those that are solved, and the run so far."""

from html import escape

import streamlit as st

from simulator.practice.answers import solution
from simulator.practice.attempt import Sheet, attempted
from simulator.practice.problems import Part, as_exercise, identity
from simulator.practice.worksheets import given_html
from simulator.runs import Run
from simulator.ui.player import loader, run_so_far
from simulator.ui.work import Work


def work_through(run: Run, work: Work) -> None:
    problem = identity(run.scenario)
    sheet = _sheet(problem)
    attempt = attempted(run, sheet.answers if sheet else [])
    run, solved, left, mark = attempt
    if not solved and not left:
        st.info("This data is too large, or too plain, to set questions on. Try a few rows of a few columns.")
        return
    exercise = as_exercise(run.questions)
    given, answers = st.columns([2, 3], gap="medium")
    given.html(given_html(exercise))
    with answers, st.container(gap="xsmall"):
        data = {
            "problem": problem,
            "marked": sheet and sheet.number,
            "done": len(solved),
            "question": attempt.posed(),
            "mark": mark and mark.shown(),
        }
        form = st.components.v2.component("exercise", js=loader("exercise.js"), isolate_styles=False)
        form(key="exercise", data=data, on_sheet_change=lambda: None)
        if mark and mark.convention:
            st.button("Use that convention", on_click=work.set, args=(mark.convention,))
        if solved:
            st.html(f'<ol class="solved" reversed>{"".join(map(_solved, reversed(solved)))}</ol>')
    if solved:
        st.markdown("**The run so far**")
        last = solved[-1][-1].step
        run_so_far(run, last if left else exercise.last_step(last), left[0][0].question.hides if left else ())


def _sheet(problem: str) -> Sheet | None:
    sent = st.session_state.get("exercise", {}).get("sheet")
    return sheet if sent and (sheet := Sheet.model_validate(sent)).problem == problem else None


def _solved(part: Part) -> str:
    lines = "".join(f"<span>✓ {escape(solution(blank.field))}</span>" for blank in part)
    return f"<li><b>{escape(part[0].question.title)}</b>{lines}</li>"
