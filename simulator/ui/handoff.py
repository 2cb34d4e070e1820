"""Taking data from one topic's page to another's."""

from collections.abc import Mapping
from typing import Any, NoReturn

import streamlit as st

from simulator.data.reader import Data
from simulator.panels.view import Edit
from simulator.scenario import Scenario
from simulator.ui.work import Work


def open_on(topic: str, data: Data, settings: Mapping[str, Any]) -> NoReturn:
    """Go to a topic's page with this data. Undo there brings back what it showed. Not for use in a callback."""
    work = Work.on(topic)
    work.commit(Scenario(topic, None, {}).edited(Edit(data, settings)), go_to=0)
    st.switch_page(f"pages/{work.topic.identifier}.py")
