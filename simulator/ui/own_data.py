"""Bringing data in, taking it out, and taking changes back: the same for every kind of data."""

import streamlit as st

from simulator import saved
from simulator.data.source import Source
from simulator.ui.handoff import open_saved
from simulator.ui.widgets import upload
from simulator.ui.work import Work


def own_data(work: Work, where: str) -> None:
    """`where` tells apart two of these on one page."""

    def load(source: Source) -> None:
        if saved.is_saved(source):
            open_saved(saved.loads(source.content, source.name))
        else:
            work.load(source)
        st.session_state[work.key("own")] = False  # closes the sidebar's popover

    upload("Upload a file", work.key(f"upload-{where}"), load, work)
    key = work.key(f"paste-{where}")

    def pasted() -> None:
        if st.session_state[key].strip():
            with work.refusing():
                load(Source("pasted.txt", st.session_state[key].encode("utf-8-sig")))

    with st.form(f"{key}-form", border=False):
        st.text_area("Or paste it, from a spreadsheet or a text file", key=key, height=90)
        st.form_submit_button("Use the pasted data", on_click=pasted)


def history_buttons(work: Work) -> None:
    st.button("Undo", key=work.key("undo"), on_click=work.undo, disabled=not work.history)
    st.button("Reset to the example", on_click=work.open, args=(work.example or work.topic.examples[0],))
