"""The map of the lecture as a Streamlit component."""

from functools import cache

import streamlit as st

from simulator.export.lecture import lecture_map
from simulator.topics import get_topic, topic_names

_SCRIPT = """
export default function ({ parentElement, setTriggerValue }) {
  oneByOne([...parentElement.querySelectorAll("img[loading=lazy]")]);
  // Following a link would load the app anew, in a new session, so a plain click goes to Python instead.
  parentElement.querySelector(".lecture").onclick = (event) => {
    const link = event.target.closest("[data-topic]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    setTriggerValue("topic", link.dataset.topic);
  };
}

// A new server is still compiling the topics, and waiting pictures would take all of the browser's connections.
async function oneByOne(images) {
  const sources = images.map((image) => image.src);
  for (const image of images) for (const name of ["src", "loading"]) image.removeAttribute(name);
  for (const [index, image] of images.entries()) {
    if (!image.isConnected) return;
    image.src = sources[index];
    await image.decode().catch(() => {});
  }
}
"""


def home_page() -> None:
    component = st.components.v2.component("lecture", html=_html(), js=_SCRIPT)
    chosen = component(key="lecture", on_topic_change=lambda: None).topic
    if chosen == "exercises":
        st.switch_page("pages/exercises.py")
    if chosen in topic_names():
        st.switch_page(f"pages/{get_topic(chosen).identifier}.py")


@cache
def _html() -> str:
    return lecture_map(address=lambda name: name, exercises=True)
