"""The exercises page: choosing a problem, and worksheets."""

from functools import partial
from typing import Any

import streamlit as st

from simulator.data.errors import InputError
from simulator.export.bundle import palette_css, style_sheet
from simulator.practice.marking import conventions
from simulator.practice.problems import LAST_NUMBER, exercise_topics, lecture_problem, problem
from simulator.practice.worksheets import FILES, LAST_SEED, VARIANTS, variants_of
from simulator.runs import run_of
from simulator.scenario import Scenario
from simulator.topics import get_topic
from simulator.topics.topic import Topic
from simulator.ui.answering import work_through
from simulator.ui.keeper import keep
from simulator.ui.own_data import history_buttons, own_data
from simulator.ui.running import current_run
from simulator.ui.text import plain
from simulator.ui.widgets import setting_widget
from simulator.ui.work import Work

_LECTURE, _FRESH, _OWN = "The lecture's exercise", "A fresh problem", "My own data"


def exercises_page() -> None:
    """The choice of problem is part of the address, so that a link sets it and a reload keeps it."""
    with st.sidebar:
        topic, number = _choices()
    work = Work.on(topic.name if topic else lecture_problem().topic)
    keep(work)  # the textbook settings and the own data are those of the topic's page
    with st.sidebar:
        _settings(work, own=topic is not None and number is None)
    st.html(f"<style>.exercise {{ {palette_css()} }}{style_sheet('exercises.css')}</style>")
    with st.container(key="heading", horizontal=True, vertical_alignment="center", wrap=False, gap="xsmall"):
        st.title("Exercises", anchor=False, width="content")
        st.caption("Work it out on paper, type your values, and see where you first go wrong.")
        _worksheets(work)
    with st.container(key="notices"):
        try:
            run = run_of(_scenario(work, topic, number))
        except InputError as refusal:
            st.error(plain(refusal))
            return
    work_through(run, work)


def _choices() -> tuple[Topic | None, int | None]:
    """No topic stands for the lecture's exercise, and no number for the visitor's own data."""
    topics = {_LECTURE: None} | {topic.title: topic for topic in exercise_topics()}
    topic = topics[st.selectbox("Topic", list(topics), key="topic", bind="query-params")]
    if topic is None:
        st.caption("Choose a topic for a fresh problem, or for one on your own data.")
        return None, None
    if st.radio("Problem", [_FRESH, _OWN], key="problem", bind="query-params") == _OWN:
        return topic, None
    help = "The same number always gives the same problem."
    number = st.number_input("Problem number", 1, LAST_NUMBER, help=help, key="number", bind="query-params")
    st.button("Another problem", on_click=st.session_state.update, args=({"number": number % LAST_NUMBER + 1},))
    return topic, number


def _settings(work: Work, own: bool) -> None:
    if own:
        st.caption(f"The data and settings are those of the {work.topic.title} page.")
        own_data(work, "exercise")
        with st.container(horizontal=True, gap="xsmall"):
            history_buttons(work)
    if options := conventions(work.topic):
        with st.expander("Match my textbook"):
            for option in options:
                setting_widget(work, option, {})


def _scenario(work: Work, topic: Topic | None, number: int | None) -> Scenario:
    if topic is None:
        return lecture_problem()
    return current_run(work).scenario if number is None else problem(topic, number, _textbook(work))


def _textbook(work: Work) -> dict[str, Any]:
    return {option.name: work.scenario.settings.get(option.name) for option in conventions(work.topic)}


def _worksheets(work: Work) -> None:
    menu = st.popover("Worksheets", key="worksheets", on_change="rerun")
    if not menu.open:
        return
    titles = {topic.name: topic.title for topic in exercise_topics()}
    with menu, st.container(gap="xsmall", width=340):
        names = st.multiselect(
            "Topics", list(titles), [work.topic.name], titles.__getitem__, "sheet-topics", persist_state="session"
        )
        help = "One for each student."
        variants = st.number_input(
            "Variants", 1, VARIANTS.most, 30, key="sheet-variants", help=help, persist_state="session"
        )
        help = "Another seed gives other problems."
        seed = st.number_input("Seed", 0, LAST_SEED, 1, key="sheet-seed", help=help, persist_state="session")
        chosen = {name: _textbook(Work.on(name)) for name in names}
        try:
            for name in names:
                get_topic(name).settings.parse(chosen[name])
        except InputError as refusal:
            st.error(plain(refusal))
            return

        def text(file: str) -> str:
            return FILES[file](variants_of(list(map(get_topic, names)), variants, seed, chosen))

        for label, file in (("Download the worksheets", "worksheets.html"), ("Download the answer key", "key.html")):
            st.download_button(
                label, partial(text, file), file, "text/html", on_click="ignore", disabled=not names, width="stretch"
            )
        st.caption("Open them in a browser to print. Each variant starts a new page.")
        if changed := [name for name in names if any(chosen[name].values())]:
            st.caption(f"They follow your “Match my textbook” for: {', '.join(map(titles.__getitem__, changed))}.")
