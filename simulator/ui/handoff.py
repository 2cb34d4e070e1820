"""Taking data from one topic's page to another's."""

from collections.abc import Mapping
from typing import Any, NoReturn

import streamlit as st

from simulator.data.reader import Data
from simulator.panels.view import Edit
from simulator.saved import Saved
from simulator.scenario import Scenario
from simulator.ui.work import Work


def open_on(topic: str, data: Data, settings: Mapping[str, Any]) -> NoReturn:
    """Go to a topic's page with this data. Undo there brings back what it showed. Not for use in a callback."""
    work = Work.on(topic)
    work.commit(Scenario(topic, None, {}).edited(Edit(data, settings)), go_to=0)
    st.switch_page(f"pages/{work.topic.identifier}.py")


def open_saved(saved: Saved) -> None:
    """Open a link or a saved file, on whichever page it belongs to. For use in a callback, which cannot change page."""
    Work.on(saved.scenario.topic).commit(saved.scenario, go_to=saved.step)
    st.session_state["destination"] = saved.scenario.topic


def go_to_destination(current: str) -> None:
    if (topic := st.session_state.pop("destination", current)) != current:
        st.switch_page(f"pages/{Work.on(topic).topic.identifier}.py")
