"""The one editor of every topic that reads patterns: grids to paint, or the table behind them."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import PurePath
from typing import Any

import numpy as np
import streamlit as st

from simulator.data.errors import InputError
from simulator.data.reader import write_table
from simulator.numeric import Bools
from simulator.panels import palette
from simulator.panels.view import Edit
from simulator.runs import Run
from simulator.topics.common.painting import Action, Painting
from simulator.topics.common.patterns import PatternSettings
from simulator.ui.binding import bound
from simulator.ui.own_data import history_buttons
from simulator.ui.tabs.table_editor import table_editor
from simulator.ui.text import plain
from simulator.ui.widgets import setting_widget
from simulator.ui.work import Work

_PAGE = 30  # more patterns are edited a page at a time
_LOADER = """
export default async function (component) {
  const { mount } = await import(new URL("assets/editor/patterns.js", document.baseURI));
  return mount(component);
}
"""


def pattern_editor(work: Work, run: Run) -> None:
    """A page's tab. The topic's settings must be `PatternSettings`."""
    try:
        painting = _painting(work)
    except InputError:
        painting = None  # the message is at the top of the page, and the table is the place to mend it
    with st.container(horizontal=True, vertical_alignment="bottom"):
        form = st.segmented_control(
            "Edit as", ["Pixels", "Table"], default="Pixels", required=True, key=work.key("form"), disabled=not painting
        )
        if painting and form == "Pixels":
            _toolbar(work, painting)
        else:
            _typed_probe(work)
    if painting and form == "Pixels":
        _grids(work, painting)
        st.caption(" ".join(map(plain, painting.patterns.notes)))
    else:
        table_editor(work, run)


def _settings(work: Work) -> type[PatternSettings]:
    assert issubclass(work.topic.settings, PatternSettings)
    return work.topic.settings


def _painting(work: Work) -> Painting:
    """From the scenario and not the run, since a half-painted pattern may be one that the topic refuses."""
    data, values = work.scenario.data, work.scenario.settings
    assert data is not None
    return Painting(_settings(work), values, PatternSettings.patterns_of(data, values))


def _edit(work: Work, change: Callable[..., Edit], *arguments: Any) -> None:
    with work.refusing():
        work.edit(change(_painting(work), *arguments))


def _toolbar(work: Work, painting: Painting) -> None:
    patterns = painting.patterns
    rows, cols = patterns.shape
    sides: dict[str, tuple[int, Callable[[int], None]]] = {
        "Rows": (rows, lambda new: _edit(work, lambda now: now.resized(new, now.patterns.width))),
        "Columns": (cols, lambda new: _edit(work, lambda now: now.resized(now.patterns.shape[0], new))),
    }
    for label, (value, resize) in sides.items():
        st.number_input(label, min_value=1, width=130, **bound(work.key(f"grid-{label}"), value, resize))
    st.button("Add a pattern", on_click=_edit, args=(work, Painting.act, Action(kind="add")))
    history_buttons(work)
    name, off = f"{PurePath(patterns.source).stem}.csv", painting.settings.off
    st.download_button("Download", lambda: write_table(patterns.table(off), name).content, name, "text/csv")


def _typed_probe(work: Work) -> None:
    for option in work.topic.settings.options():
        if option.name == _settings(work).painted:
            setting_widget(work, option, {})


def _grids(work: Work, painting: Painting) -> None:
    patterns, key = painting.patterns, work.key("painter")
    pages = -(-len(patterns) // _PAGE)
    first = (st.pagination(pages, key=work.key(f"patterns-of-{pages}")) - 1) * _PAGE if pages > 1 else 0
    shown = slice(first, first + _PAGE)
    st.components.v2.component("patterns", js=_LOADER, isolate_styles=False)(
        key=key,
        data={
            "shape": patterns.shape,
            "first": first,
            "patterns": [_card(*pair) for pair in zip(patterns.names[shown], patterns.bits[shown], strict=True)],
            "probe": _probe_card(painting),
            "counted": st.session_state.get(work.key("painted"), 0),
            "palette": {"colours": palette.COLOURS},
        },
        on_actions_change=lambda: _apply(work, st.session_state[key]["actions"]),
    )


def _card(name: str, bits: Bools) -> dict[str, str]:
    return {"name": name, "bits": "".join(np.where(bits, "1", "0").tolist())}


def _probe_card(painting: Painting) -> dict[str, str] | None:
    for option in painting.settings.options():
        if option.name == painting.settings.painted:
            with suppress(InputError):  # the message is at the top of the page
                return _card(option.look.label, painting.probe)
    return None


def _apply(work: Work, actions: list[dict[str, Any]] | None) -> None:
    """Actions come again until they are counted. Each meets the patterns that the one before it made."""
    for action in map(Action.model_validate, actions or []):
        if action.number > st.session_state.get(work.key("painted"), 0):
            st.session_state[work.key("painted")] = action.number
            _edit(work, Painting.act, action)
