"""Working through one problem: the parts that are done, the one to answer, and the run so far."""

from collections.abc import Callable
from html import escape

import streamlit as st

from simulator.data.errors import counted
from simulator.practice.answers import Answer, solution
from simulator.practice.attempt import Attempt
from simulator.practice.problems import Part
from simulator.practice.worksheets import given_html
from simulator.topics.asking import Choice, Field
from simulator.ui.player import run_so_far
from simulator.ui.text import plain
from simulator.ui.work import Work


def work_through(attempt: Attempt, work: Work, start_again: Callable[[], None]) -> None:
    if not (parts := attempt.parts):
        st.info("This data is too large, or too plain, to set questions on. Try a few rows of a few columns.")
        return
    done, left = parts[: attempt.done], parts[attempt.done :]
    problem, answers = st.columns([2, 3], gap="medium")
    with problem:
        st.html(given_html(attempt.exercise))
    with answers, st.container(gap="xsmall"):
        if left:
            _ask(attempt, left[0], len(parts), work)
        else:
            score = f"{counted(attempt.mistakes, 'mistake')}, and {counted(attempt.shown, 'answer')} shown"
            st.success(f"Solved, with {score}.")
            st.button("Start again", on_click=start_again)
        st.html(f'<ol class="solved" reversed>{"".join(map(_solved, reversed(done)))}</ol>')
    if done:
        st.subheader("The run so far", anchor=False)
        if left:
            run_so_far(attempt.run, done[-1][-1].step, left[0][0].question.hides)
        else:
            run_so_far(attempt.run, attempt.exercise.last_step(done[-1][-1].step))


def _solved(part: Part) -> str:
    lines = "".join(f"<span>✓ {escape(solution(blank.field))}</span>" for blank in part)
    return f"<li><b>{escape(part[0].question.title)}</b>{lines}</li>"


def _ask(attempt: Attempt, part: Part, parts: int, work: Work) -> None:
    name = f"answer-{attempt.serial}-{attempt.done}"
    keys, verdict = [f"{name}-{place}" for place in range(len(part))], attempt.verdict
    wrong = verdict and verdict.wrong

    def typed() -> list[Answer]:
        return [st.session_state[key] or "" for key in keys]

    def show() -> None:
        if (place := attempt.hinted) is not None:
            field, right = part[place].field, attempt.give_away()
            st.session_state[keys[place]] = right[0] if isinstance(field, Choice) and not field.several else right

    with st.form(name):
        question = part[0].question
        st.markdown(f"**Part {attempt.done + 1} of {parts}: {plain(question.title)}.** {plain(question.lead)}")
        with st.container(horizontal=True, gap="xsmall"):
            for place, (blank, key) in enumerate(zip(part, keys, strict=True)):
                sign = "" if wrong is None or place > wrong else ":green[✓] " if place < wrong else ":red[✗] "
                _input(blank.field, sign, key)
        with st.container(horizontal=True, gap="xsmall"):
            st.form_submit_button("Check", type="primary", on_click=lambda: attempt.check(typed()))
            if attempt.hinted is None:
                st.form_submit_button("Hint", on_click=lambda: attempt.hint(typed()))
            else:
                st.form_submit_button("Show the answer", on_click=show)
    if verdict and (verdict.attempted or attempt.hinted is None):
        (st.success if wrong is None else st.error if verdict.attempted else st.warning)(plain(verdict.message))
        if wrong is not None and verdict.settings:
            st.button("Use that convention", on_click=work.set, args=(verdict.settings,))
    if attempt.hinted is not None:
        field = part[attempt.hinted].field
        st.info(f"Hint for {plain(field.label.removesuffix('?'))}: {plain(field.hint)}")


def _input(field: Field, sign: str, key: str) -> None:
    label = sign + plain(field.label)
    if not isinstance(field, Choice):
        st.text_input(label, key=key, width=145, autocomplete="off", max_chars=40)
    elif field.several:
        st.pills(
            f"{label} (pick all)", field.options, selection_mode="multi", format_func=plain, key=key, width="stretch"
        )
    else:
        st.radio(label, field.options, None, plain, key=key, horizontal=True, width="stretch")
