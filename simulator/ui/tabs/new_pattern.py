"""The pattern editor, for a topic that classifies the case painted in it."""

import streamlit as st

from simulator.panels.view import Edit
from simulator.runs import Run
from simulator.trace import NEW_CASE
from simulator.ui.tabs.pattern_editor import pattern_editor
from simulator.ui.text import plain
from simulator.ui.work import Work


def patterns_and_case(work: Work, run: Run) -> None:
    first = next((moment.step for moment in run.trace.moments if moment.label == NEW_CASE), None)
    # Of one height either way, so that the grids do not move under the brush.
    with st.container(horizontal=True, vertical_alignment="center", height=44, border=False):
        if first is None:
            st.caption("Paint the new case, or press Present under a pattern, to have it classified.")
        else:
            st.markdown(plain(run.view.working(run.trace[-1]).sentence), width="content")
            st.button("Follow it in the player", on_click=work.edit, args=(Edit(go_to=first),))
            st.button("Forget the case", on_click=work.set, args=({"classify": None},))
    pattern_editor(work, run)
