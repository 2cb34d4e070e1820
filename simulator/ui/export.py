"""The Export menu."""

from functools import partial

import streamlit as st

from simulator.export.formats import FORMATS, Format
from simulator.export.script import script
from simulator.runs import Run
from simulator.ui.work import Work

_SHOWN_LETTERS = 20_000


def export_menu(work: Work, run: Run) -> None:
    menu = st.popover("Export", key=work.key("export"), on_change="rerun")
    if not menu.open:
        return
    with menu, st.container(gap="xsmall", width=340):
        for extension, form in FORMATS.items():
            label, name = f"{form.label} ({extension})", work.topic.name + extension
            st.download_button(label, partial(_text, form, run), name, form.mime, on_click="ignore", width="stretch")
        st.caption("For a picture as SVG or PNG, press the arrow at the top of its panel.")
        if len(code := script(run.scenario)) <= _SHOWN_LETTERS:
            st.code(code, "python", height=170)


def _text(form: Format, run: Run) -> str:
    return form.write(run, None).text
