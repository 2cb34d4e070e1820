"""The exercises page: choosing a problem, and worksheets."""

from dataclasses import dataclass, field
from functools import partial
from typing import Any

import streamlit as st

from simulator.data.errors import InputError
from simulator.export.bundle import style_sheet
from simulator.panels.view import Edit
from simulator.practice.attempt import Attempt
from simulator.practice.marking import conventions
from simulator.practice.problems import exercise_topics, lecture_problem, problem
from simulator.practice.worksheets import VARIANTS, worksheets
from simulator.scenario import Scenario
from simulator.topics import get_topic
from simulator.ui.answering import work_through
from simulator.ui.keeper import keep
from simulator.ui.own_data import own_data
from simulator.ui.running import current_run
from simulator.ui.text import plain
from simulator.ui.widgets import bound, setting_widget
from simulator.ui.work import Work

_LECTURE, _FRESH, _OWN = "The lecture's exercise", "A fresh problem", "My own data"
_KEPT = 30  # problems whose progress is remembered


@dataclass
class Desk:
    """What one visitor has chosen. It lives in the session, so it survives a visit to another page."""

    topic: str
    source: str = _LECTURE
    number: int = 1
    attempts: dict[str, Attempt] = field(default_factory=dict)

    def attempt(self, scenario: Scenario) -> Attempt:
        attempt = self.attempts.pop(scenario.key, None) or Attempt(scenario)
        self.attempts = dict(list(self.attempts.items())[1 - _KEPT :]) | {scenario.key: attempt}
        return attempt


def exercises_page() -> None:
    first = next(topic for topic in exercise_topics() if lecture_problem(topic))
    desk: Desk = st.session_state.setdefault("desk", Desk(first.name))
    work = Work.on(desk.topic)
    keep(work)  # the textbook settings and the own data are those of the topic's page
    st.html(f"<style>{style_sheet('exercises.css')}</style>")
    with st.container(key="heading", horizontal=True, vertical_alignment="center", wrap=False, gap="xsmall"):
        st.title("Exercises", anchor=False, width="content")
        st.caption("Work it out on paper, type your values, and see where you first go wrong.")
        _worksheets(desk)
    with st.sidebar:
        source = _choices(desk, work)
    with st.container(key="notices"):
        try:
            scenario = current_run(work).scenario if source == _OWN else _set_problem(desk, work, source)
            attempt = desk.attempt(scenario)
            _ = attempt.run
        except InputError as refusal:
            st.error(plain(refusal))
            return
    work_through(attempt, work, start_again=partial(desk.attempts.__setitem__, scenario.key, Attempt(scenario)))


def _set_problem(desk: Desk, work: Work, source: str) -> Scenario:
    if source == _LECTURE and (lecture := lecture_problem(work.topic)):
        return lecture.edited(Edit(settings=_textbook(work)))
    return problem(work.topic, desk.number, _textbook(work))


def _textbook(work: Work) -> dict[str, Any]:
    return {option.name: work.scenario.settings.get(option.name) for option in conventions(work.topic)}


def _choices(desk: Desk, work: Work) -> str:
    def showing(name: str, value: Any) -> dict[str, Any]:
        return bound(f"desk-{name}", value, partial(setattr, desk, name))

    titles = {topic.name: topic.title for topic in exercise_topics()}
    st.selectbox("Topic", list(titles), format_func=titles.__getitem__, **showing("topic", desk.topic))
    sources = [_LECTURE] * bool(lecture_problem(work.topic)) + [_FRESH, _OWN]
    source = desk.source if desk.source in sources else _FRESH
    st.radio("Problem", sources, **showing("source", source))
    if source == _FRESH:
        help = "The same number always gives the same problem."
        st.number_input("Problem number", 0, 10**12, step=1, help=help, **showing("number", desk.number))
        st.button("Another problem", on_click=setattr, args=(desk, "number", desk.number % 10**12 + 1), width="stretch")
    if source == _OWN:
        st.caption(f"The data and settings are those of the {work.topic.title} page.")
        own_data(work, "exercise")
    if options := conventions(work.topic):
        with st.expander("Match my textbook"):
            for option in options:
                setting_widget(work, option, {})
    return source


def _worksheets(desk: Desk) -> None:
    menu = st.popover("Worksheets", key="worksheets", on_change="rerun")
    if not menu.open:
        return
    titles = {topic.name: topic.title for topic in exercise_topics()}
    with menu, st.container(gap="xsmall", width=340):
        names = st.multiselect("Topics", list(titles), [desk.topic], titles.__getitem__)
        variants = st.number_input("Variants", 1, VARIANTS.most, 30, help="One for each student.")
        seed = st.number_input("Seed", 0, 10**6, 1, help="Another seed gives other problems.")
        chosen = {name: _textbook(Work.on(name)) for name in names}
        try:
            for name in names:
                get_topic(name).settings.parse(chosen[name])
        except InputError as refusal:
            st.error(plain(refusal))
            return

        def text(file: str) -> str:
            return worksheets(list(map(get_topic, names)), variants, seed, chosen)[file]

        for label, file in (("Download the worksheets", "worksheets.html"), ("Download the answer key", "key.html")):
            st.download_button(
                label, partial(text, file), file, "text/html", on_click="ignore", disabled=not names, width="stretch"
            )
        st.caption("Open them in a browser to print. Each variant starts a new page.")
