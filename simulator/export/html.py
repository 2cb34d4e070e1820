"""A run as a web page that needs no server: to keep, to host, or to show in a notebook."""

from base64 import b64encode
from html import escape
from typing import Any

from simulator.export.bundle import player_script, zipped, zipped_plotly
from simulator.export.selection import Selection, select
from simulator.export.solution import settings_of
from simulator.panels.chart import thinned
from simulator.panels.text import shorten
from simulator.panels.view import View
from simulator.runs import Run, to_json
from simulator.topics.topic import Topic

AnyView = View[Any, Any, Any]
MOST_STEPS = 2000
_NOTEBOOK_STEPS = 500  # a notebook keeps every output in its own file
_FRAME_BYTES = 12 * 2**20  # before compression


def playable(view: AnyView, most: int = MOST_STEPS) -> Selection:
    """Where frames are large, fewer of them are held."""
    sample = thinned(len(view.trace), 5).tolist()
    typical = len(to_json([view.frame(step) for step in sample])) // len(sample)
    return select(view.trace, min(most, max(_FRAME_BYTES // typical, 100)))


def player_page(topic: Topic, view: AnyView, chosen: Selection, top: str = "", scripts_at: str | None = None) -> str:
    """`top` is HTML to stand above the player. With `scripts_at`, pages share the scripts in that folder."""
    scene = view.scene()
    run = {"key": topic.name, "scene": scene, "frames": [view.frame(step) for step in chosen.steps]}
    has_chart = any(panel["kind"] == "chart" for column in scene["columns"] for panel in column["panels"])
    scripts = [_packed("run", zipped(to_json(run).encode()))]
    if scripts_at is None:
        scripts += [_packed("plotly", zipped_plotly())] if has_chart else []
        scripts += [f"<script>{player_script()}</script>"]
    else:
        scripts += [f'<script src="{scripts_at}{name}.js"></script>' for name in ["plotly"] * has_chart + ["player"]]
    note = f'<p class="note">{chosen.note}</p>' if chosen.note else ""
    return document(topic.title, f"{top}<main></main>{note}{''.join(scripts)}")


def page_heading(topic: Topic, more: str = "") -> str:
    return f"<header><h1>{escape(topic.title)}</h1><p>{escape(topic.summary)}</p>{more}</header>"


def given(run: Run) -> str:
    """A page has no sidebar, so a line says what the run was given."""
    data = [f"Data: {run.scenario.data.name}"] if run.scenario.data else []
    parts = [shorten(part, 80) for part in (*data, *map(str, settings_of(run)))]
    return f'<p class="note">This copy cannot be edited. {escape(" · ".join(parts))}</p>'


def notebook_frame(topic: Topic, view: AnyView) -> str:
    """Its own frame keeps a player's styles, keys and scripts apart from the notebook and from other players."""
    page = player_page(topic, view, playable(view, _NOTEBOOK_STEPS))
    return (
        f'<iframe srcdoc="{escape(page)}" title="{escape(topic.title)}" allow="fullscreen" '
        'style="width: 100%; height: 600px; border: 0"></iframe>'
    )


def document(title: str, body: str) -> str:
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">'
        f"<title>{escape(title)}</title></head>\n<body>{body}</body></html>\n"
    )


def _packed(name: str, content: bytes) -> str:
    """Base64 has no letter that could end the element, whatever the users' text."""
    return f'<script type="application/gzip" id="{name}">{b64encode(content).decode()}</script>'
