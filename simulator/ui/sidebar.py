"""The side of a topic's page: its examples, its settings, and a way in for the user's own data."""

import streamlit as st

from simulator.data.dataset import Dataset
from simulator.data.errors import InputError
from simulator.data.workbook import sheet_names
from simulator.panels.view import Edit
from simulator.runs import Run
from simulator.topics.settings import Place
from simulator.topics.topic import Example
from simulator.ui.binding import bound
from simulator.ui.own_data import own_data
from simulator.ui.text import plain
from simulator.ui.widgets import setting_widgets
from simulator.ui.work import Work

_FOLDED: dict[Place, str] = {"textbook": "Match my textbook", "more": "More settings"}
_OWN = "My own data"


def sidebar(work: Work, run: Run) -> None:
    _examples(work)
    if work.topic.takes_file:
        popover = st.popover("Use my own data…", width="stretch", key=work.key("own"), on_change="rerun")
        if popover.open:
            with popover:
                own_data(work, "side")
        _sheets(work)
    setting_widgets(work, "main")
    for place, title in _FOLDED.items():
        if any(option.look.place == place for option in work.topic.settings.options()):
            expander = st.expander(title, key=work.key(place), on_change="rerun")
            if expander.open:
                with expander:
                    setting_widgets(work, place)
    _doubts(work, run)


def _examples(work: Work) -> None:
    examples = {example.title: example for example in work.topic.examples}
    example = work.example
    if example is None:
        current, note = _OWN, "Choosing an example replaces this; Undo brings it back."
    elif _as_given(work, example):
        # The blank line keeps the settings from moving under the pointer at the first change.
        current, note = example.title, f"{plain(example.note)}  \n&nbsp;"
    else:
        current, note = f"{example.title}, changed", f"**Before your changes:**  \n{plain(example.note)}"

    def choose(title: str) -> None:
        if title in examples:
            work.open(examples[title])

    st.selectbox("Example", list(dict.fromkeys([*examples, current])), **bound(work.key("example"), current, choose))
    st.caption(note)


def _as_given(work: Work, example: Example) -> bool:
    """A new case to classify changes nothing that was learned."""
    try:
        now, given = (
            work.topic.settings.parse({**s, "classify": None}) for s in (work.scenario.settings, example.settings)
        )
    except InputError:
        return False
    return now == given and work.scenario.data == example.source


def _doubts(work: Work, run: Run) -> None:
    """What looks amiss in the columns. It is said here, where the class and the ignored ones are set."""
    data = getattr(run.trace.result, "data", None)
    if run.scenario != work.scenario or not isinstance(data, Dataset):
        return
    for doubt in data.doubts:
        st.caption(f"⚠ {plain(doubt.text)}")
        if doubt.ignore:
            ignore = {"ignore": [*work.scenario.settings.get("ignore", ()), *doubt.ignore]}
            st.button("Ignore it" if len(doubt.ignore) == 1 else "Ignore them", on_click=work.set, args=(ignore,))


def _sheets(work: Work) -> None:
    data, chosen = work.scenario.data, work.scenario.settings.get("sheet")
    if data is None or "sheet" not in work.topic.settings.model_fields or len(names := sheet_names(data)) < 2:
        return

    def choose(name: str | None) -> None:
        work.commit(work.scenario.with_new_data(data).edited(Edit(settings={"sheet": name})), go_to=0)

    shown = chosen if chosen in names else None
    st.selectbox("Sheet", names, None, placeholder="The first table", **bound(work.key("sheet-name"), shown, choose))
