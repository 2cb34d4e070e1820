"""The player as a Streamlit component."""

import streamlit as st

from simulator.data.errors import InputError
from simulator.export.differences import differences
from simulator.panels.view import Click
from simulator.runs import Run, run_of
from simulator.ui.server import PLOTLY_URL
from simulator.ui.work import Work

_OPENING_SECONDS = 0.004  # for the frames that travel with the page; the player fetches the rest

_LOADER = """
export default async function (component) {
  const { mount } = await import(new URL("assets/player/streamlit.js", document.baseURI));
  return mount(component);
}
"""


def player(work: Work, run: Run, pinned: Run | None = None) -> None:
    key = work.key("player")
    # Plotly styles itself from the document's head, which a shadow root would shut out.
    component = st.components.v2.component("player", js=_LOADER, isolate_styles=False)
    component(
        key=key,
        data={
            "run": _opening(run),
            "pinned": _opening(pinned) | {"differences": [s.pieces for s in differences(pinned, run)]}
            if pinned
            else None,
            "jump": {"number": work.jump[0], "step": work.jump[1]},
            "counted": work.clicks_counted,
            "plotly": PLOTLY_URL,
        },
        on_clicks_change=lambda: _apply_clicks(work, st.session_state[key]["clicks"]),
        on_lost_change=lambda: None,
    )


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
