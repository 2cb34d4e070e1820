"""The app: navigation, and the routes that serve the player. Start it with `learnsim`."""

import streamlit as st

from simulator.paths import ASSETS
from simulator.topics import all_topics
from simulator.ui.server import lifespan, routes


def main() -> None:
    logo = str(ASSETS / "logo.svg")
    # Without an icon of our own, Streamlit would fetch one from another host.
    st.set_page_config(page_icon=logo, layout="wide", initial_sidebar_state=236)
    st.logo(logo)
    st.html(ASSETS / "page.css")
    menu = {"": [st.Page("pages/home.py", title="Map", default=True)]}
    for topic in all_topics():
        page = st.Page(f"pages/{topic.identifier}.py", title=topic.title, url_path=topic.name)
        menu.setdefault(topic.group, []).append(page)
    st.navigation(menu, position="top").run()


app = st.App(main, routes=routes(), lifespan=lifespan)
