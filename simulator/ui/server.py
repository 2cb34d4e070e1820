"""What the server does besides pages: the player's files, plotly.js, frames and thumbnails."""

from functools import cache, partial
from importlib import metadata, resources

import streamlit as st
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from simulator.export.bundle import player_modules, zipped_plotly
from simulator.export.thumbnail import thumbnail
from simulator.paths import ASSETS
from simulator.runs import find_run, run_of
from simulator.scenario import Scenario
from simulator.topics import get_topic, topic_names

PLOTLY_URL = f"plotly-{metadata.version('plotly')}.js"
_FRAME_SECONDS = 0.04  # a request gets the frames that fit in this time, so that nobody waits long behind it


def routes() -> list[BaseRoute]:
    # Streamlit does not put its base path before our routes.
    base = f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")
    return [
        Route(f"{base}/frames/{{key}}", _frames),
        Route(f"{base}/{PLOTLY_URL}", _plotly),
        Route(f"{base}/thumbnails/{{topic}}.svg", _thumbnail),
        *(Route(f"{base}/{name}", partial(_page, name)) for name in topic_names()),
        Mount(f"{base}/assets", _Assets(directory=ASSETS)),
    ]


class _Assets(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "no-cache"  # so that an upgrade never meets last week's player
        return response


def _page(name: str, request: Request) -> Response:
    return HTMLResponse(_document(name), headers={"Cache-Control": "no-cache"})


@cache
def _document(name: str) -> str:
    """Streamlit's own, and a head start for the player, whose files would otherwise queue behind the widgets'."""
    tags = [f'<link rel="modulepreload" href="assets/player/{module}">' for module in player_modules("streamlit.js")]
    tags.append('<script type="module" async src="assets/player/streamlit.js"></script>')
    if '"kind":"chart"' in run_of(Scenario.of(get_topic(name))).scene:
        tags.insert(0, f'<script type="module" async src="{PLOTLY_URL}"></script>')
    index = resources.files("streamlit").joinpath("static", "index.html").read_text("utf-8")
    return index.replace("</head>", f"{''.join(tags)}</head>")


def _frames(request: Request) -> Response:
    if (run := find_run(request.path_params["key"])) is None:
        return Response("No such run.", 404)
    words = request.query_params.get("steps", "").split(",")
    if not all(word.isdecimal() and len(word) < 12 and int(word) < len(run.trace) for word in words):
        return Response("No such step.", 400)
    frames = run.frames(map(int, words), _FRAME_SECONDS)
    return Response(frames, media_type="application/json", headers={"Cache-Control": "no-store"})


def _thumbnail(request: Request) -> Response:
    if (name := request.path_params["topic"]) not in topic_names():
        return Response("No such topic.", 404)
    return Response(thumbnail(name), media_type="image/svg+xml", headers={"Cache-Control": "max-age=3600"})


def _plotly(request: Request) -> Response:
    headers = {"Content-Encoding": "gzip", "Cache-Control": "public, max-age=31536000, immutable"}
    return Response(zipped_plotly(), media_type="text/javascript", headers=headers)
