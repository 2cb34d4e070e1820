"""The player as a Streamlit component."""

from collections.abc import Collection
from typing import Any

import streamlit as st

from simulator.data.errors import InputError
from simulator.export.differences import differences
from simulator.panels.view import Click
from simulator.practice.quiz import Reply, marked
from simulator.runs import Run, run_of, to_json
from simulator.ui.server import PLOTLY_URL
from simulator.ui.work import Work

_OPENING_SECONDS = 0.004  # for the frames that travel with the page; the player fetches the rest


def loader(module: str) -> str:
    """A component's script that hands over to one of the player's modules."""
    return f"""
const {{ mount }} = await import(new URL("assets/player/{module}", document.baseURI));
export default (component) => mount(component);
"""


def player(work: Work, run: Run, pinned: Run | None = None) -> None:
    key = work.key("player")

    def mark() -> None:
        if reply := st.session_state[key]["reply"]:
            st.session_state[f"{key}-mark"] = marked(run, Reply.model_validate(reply))

    _mount(
        key,
        {
            "run": _opening(run),
            "pinned": _opening(pinned) | {"differences": [s.pieces for s in differences(pinned, run)]}
            if pinned
            else None,
            "jump": {"number": work.jump[0], "step": work.jump[1]},
            "counted": work.clicks_counted,
            "mark": st.session_state.get(f"{key}-mark"),
        },
        on_clicks_change=lambda: _apply_clicks(work, st.session_state[key]["clicks"]),
        on_reply_change=mark,
    )


def run_so_far(run: Run, last: int, without: Collection[str] = ()) -> None:
    """A player that ends at this step, lacks these panels, and neither edits nor asks."""
    scene: dict[str, Any] = run.view.scene() | {"steps": last + 1}
    scene["moments"] = [moment for moment in scene["moments"] if moment["step"] <= last]
    for column in scene["columns"]:
        column["panels"] = [panel for panel in column["panels"] if panel["id"] not in without]
    opening = {"key": run.scenario.key, "scene": to_json(scene), "frames": run.frames([last])}
    _mount("so-far", {"run": opening, "jump": {"number": f"{run.scenario.key} {last}", "step": last}, "fixed": True})


def _mount(key: str, data: dict[str, Any], **callbacks: Any) -> None:
    # Plotly styles itself from the document's head, which a shadow root would shut out.
    component = st.components.v2.component("player", js=loader("streamlit.js"), isolate_styles=False)
    component(key=key, data=data | {"plotly": PLOTLY_URL}, on_lost_change=lambda: None, **callbacks)


def _opening(run: Run) -> dict[str, object]:
    steps = range(len(run.trace))
    frames = run.frames(dict.fromkeys([0, steps[-1], *steps[:24]]), _OPENING_SECONDS)
    return {"key": run.scenario.key, "scene": run.scene, "frames": frames}


def _apply_clicks(work: Work, clicks: list[dict[str, int]] | None) -> None:
    """Each click meets the run that the one before it made."""
    for click in clicks or []:
        if click["number"] <= work.clicks_counted:
            continue
        work.clicks_counted = click["number"]
        try:
            run = run_of(work.scenario)
        except InputError:
            work.refusal = "The click changed nothing, because the picture shows an earlier run."
            continue
        step = min(click["step"], len(run.trace) - 1)
        try:
            if edit := run.view.clicked(Click.model_validate(click | {"step": step})):
                work.edit(edit)
        except InputError as problem:
            work.refusal = str(problem)
