"""The map of the lecture as a Streamlit component."""

from functools import cache

import streamlit as st

from simulator.export.lecture import lecture_map
from simulator.topics import get_topic, topic_names

# Following a link would load the app anew, in a new session, so a plain click goes to Python instead.
_SCRIPT = """
export default function ({ parentElement, setTriggerValue }) {
  parentElement.querySelector(".lecture").onclick = (event) => {
    const link = event.target.closest("[data-topic]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    setTriggerValue("topic", link.dataset.topic);
  };
}
"""


def home_page() -> None:
    component = st.components.v2.component("lecture", html=_html(), js=_SCRIPT)
    chosen = component(key="lecture", on_topic_change=lambda: None).topic
    if chosen in topic_names():
        st.switch_page(f"pages/{get_topic(chosen).identifier}.py")


@cache
def _html() -> str:
    return lecture_map(address=lambda name: name)
