"""Taking data from one topic's page to another's."""

from collections.abc import Mapping
from typing import Any, NoReturn

import streamlit as st

from simulator.data.reader import Data
from simulator.data.table import Table
from simulator.panels.view import Edit
from simulator.saved import Saved
from simulator.scenario import Scenario
from simulator.topics import get_topic
from simulator.topics.suits import carried, suited
from simulator.topics.topic import Topic
from simulator.ui.work import Work


def open_on(topic: str, data: Data, settings: Mapping[str, Any]) -> NoReturn:
    """Go to a topic's page with this data. Undo there brings back what it showed. Not for use in a callback."""
    Work.on(topic).commit(_fresh(topic, data, settings), go_to=0)
    _switch_to(topic)


def take_elsewhere(work: Work, table: Table) -> None:
    """A button for each other topic that the table suits."""
    data, values = work.scenario.data, work.scenario.settings
    if data is None or not (topics := suited(work.topic, table, values)):
        return

    def take(to: Topic) -> None:
        with work.refusing():
            open_saved(Saved(_fresh(to.name, *carried(work.topic, to, data, values))))

    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.caption("Take this table to", width="content")
        for topic in topics:
            st.button(topic.title, key=work.key(f"take-to-{topic.name}"), on_click=take, args=(topic,))


def open_saved(saved: Saved) -> None:
    """Open a link or a saved file, on whichever page it belongs to. For use in a callback, which cannot change page."""
    Work.on(saved.scenario.topic).commit(saved.scenario, go_to=saved.step)
    st.session_state["destination"] = saved.scenario.topic


def go_to_destination(current: str) -> None:
    if (topic := st.session_state.pop("destination", current)) != current:
        _switch_to(topic)


def _fresh(topic: str, data: Data, settings: Mapping[str, Any]) -> Scenario:
    return Scenario(topic, None, {}).edited(Edit(data, settings))


def _switch_to(topic: str) -> NoReturn:
    st.switch_page(f"pages/{get_topic(topic).identifier}.py")
