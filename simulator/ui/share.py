"""The Share menu: a link to the step on screen, and the same as a file."""

import streamlit as st

from simulator import saved
from simulator.data.source import Source
from simulator.paths import ASSETS
from simulator.runs import Run
from simulator.ui.handoff import open_saved
from simulator.ui.widgets import upload
from simulator.ui.work import Work

_PARTS = {kind: (ASSETS / "sharing" / f"link.{kind}").read_text("utf-8") for kind in ("html", "css", "js")}


def share_menu(work: Work, run: Run) -> None:
    """It shares the run on screen, which is the last good one while the input is wrong."""
    popover = st.popover("Share", key=work.key("share"), on_change="rerun")
    if not popover.open:
        return
    with popover, st.container(width=380):
        if (step := _link(work, run)) is not None:
            name = f"{work.topic.name}-step-{step + 1}.json"
            st.download_button("Save as a file", lambda: saved.dumps(run.scenario, step), name, "application/json")

        def receive(file: Source) -> None:
            st.session_state[work.key("share")] = False
            open_saved(saved.loads(file.content, file.name))

        upload("Open a saved file", work.key("open-saved"), receive, work)


def _link(work: Work, run: Run) -> int | None:
    """Show the link. Only the browser knows the step on screen, so the answer is None until it has told us."""
    key = work.key("link")
    step: int | None = st.session_state.get(key, {}).get("step")
    fragment = saved.link(run.scenario, step or 0)
    component = st.components.v2.component("link", html=_PARTS["html"], css=_PARTS["css"], js=_PARTS["js"])
    component(key=key, data={"step": step, "fragment": fragment}, on_step_change=lambda: None)
    if fragment is None:
        st.caption("The data is too large for a link. Send the file: it opens at this step on any copy of the app.")
    else:
        st.caption("The link holds the data, the settings and this step. Nothing is stored on the server.")
    return step
