"""The page that every topic has: settings at the side, the player, and tabs below it."""

from collections.abc import Callable, Mapping

import streamlit as st

from simulator.runs import Run
from simulator.ui.binding import count_redraw
from simulator.ui.compare import compare_button
from simulator.ui.export import export_menu
from simulator.ui.player import player
from simulator.ui.running import current_run
from simulator.ui.share import share_menu
from simulator.ui.sidebar import sidebar
from simulator.ui.work import Work

Tab = Callable[[Work, Run], None]


def topic_page(name: str, tabs: Mapping[str, Tab], notice: Tab | None = None) -> None:
    """`notice` is the page's own advice about the run, which heads the sidebar."""
    work = Work.on(name)
    with st.container(gap="xsmall"):
        heading = st.container(key="heading", horizontal=True, vertical_alignment="center", wrap=False, gap="xsmall")
        with heading:
            st.title(work.topic.title, anchor=False, width="content")
            st.caption(work.topic.summary)
        # Always there, because an element that appeared above the player would remount it.
        with st.container(key="notices"):
            run = current_run(work)
        with heading:
            pinned = compare_button(work, run)
            share_menu(work, run)
            export_menu(work, run)
        player(work, run, pinned)
        tabs = {**tabs, "How it works": _explanation}
        containers = st.tabs(list(tabs), key=work.key("tab"), on_change="rerun")
    with st.sidebar:
        if notice:
            with st.container():
                notice(work, run)
        sidebar(work, run)
    for container, tab in zip(containers, tabs.values(), strict=True):
        if container.open:
            with container:
                tab(work, run)
    count_redraw()


def _explanation(work: Work, run: Run) -> None:
    st.markdown(work.topic.explanation, width=820)
