"""The app: navigation, and the routes that serve the player. Start it with `learnsim`."""

import streamlit as st
from starlette.middleware import Middleware

from simulator.paths import ASSETS
from simulator.topics import all_topics, topic_names
from simulator.ui.handoff import go_to_destination
from simulator.ui.housekeeping import Doorman, lifespan
from simulator.ui.keeper import keep
from simulator.ui.server import routes
from simulator.ui.work import Work


def main() -> None:
    logo = str(ASSETS / "logo.svg")
    # Without an icon of our own, Streamlit would fetch one from another host.
    st.set_page_config(page_icon=logo, layout="wide", initial_sidebar_state=236)
    st.logo(logo)
    st.html(ASSETS / "page.css")
    menu = {"": [st.Page("pages/home.py", title="Map", default=True), st.Page("pages/exercises.py", title="Exercises")]}
    for topic in all_topics():
        page = st.Page(f"pages/{topic.identifier}.py", title=topic.title, url_path=topic.name)
        menu.setdefault(topic.group, []).append(page)
    page = st.navigation(menu, position="top")
    go_to_destination(page.url_path)
    if page.url_path in topic_names():
        keep(Work.on(page.url_path))
    page.run()


app = st.App(main, routes=routes(), middleware=[Middleware(Doorman)], lifespan=lifespan)
