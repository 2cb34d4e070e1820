"""The side of a topic's page: its examples, its settings, and a way in for the user's own data."""

import streamlit as st

from simulator.data.workbook import sheet_names
from simulator.panels.view import Edit
from simulator.topics.settings import Place
from simulator.ui.own_data import own_data
from simulator.ui.text import plain
from simulator.ui.widgets import bound, setting_widgets
from simulator.ui.work import Work

_FOLDED: dict[Place, str] = {"textbook": "Match my textbook", "more": "More settings"}
_OWN = "My own data"


def sidebar(work: Work) -> None:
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


def _examples(work: Work) -> None:
    examples = {example.title: example for example in work.topic.examples}
    example = work.example
    as_given = example is not None and example.source == work.scenario.data
    current = _OWN if example is None else example.title if as_given else f"{example.title}, edited"

    def choose(title: str) -> None:
        if title in examples:
            work.open(examples[title])

    st.selectbox("Example", list(dict.fromkeys([*examples, current])), **bound(work.key("example"), current, choose))
    # The same element either way, so that the widgets below it are not remounted.
    st.caption(
        plain(example.note if example and as_given else "Choosing an example replaces this; Undo brings it back.")
    )


def _sheets(work: Work) -> None:
    data, chosen = work.scenario.data, work.scenario.settings.get("sheet")
    if data is None or "sheet" not in work.topic.settings.model_fields or len(names := sheet_names(data)) < 2:
        return

    def choose(name: str | None) -> None:
        work.commit(work.scenario.with_new_data(data).edited(Edit(settings={"sheet": name})), go_to=0)

    shown = chosen if chosen in names else None
    st.selectbox("Sheet", names, None, placeholder="The first table", **bound(work.key("sheet-name"), shown, choose))
