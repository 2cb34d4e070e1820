"""Scripted visitors. Each makes the requests that a browser would, without the cost of drawing."""

import json
import time
from collections.abc import Iterable
from contextlib import ExitStack
from typing import Any
from urllib.parse import urlsplit

import requests
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.sync.client import connect

_AHEAD = 24  # the frames that a player at rest holds


class ScriptedVisitor:
    """One open page. A message or an exception on it raises here."""

    def __init__(self, url: str, topic: str, files: Iterable[str] = (), link: str | None = None) -> None:
        self.url, self.topic = url, topic
        self._open = ExitStack()
        self.http = self._open.enter_context(requests.Session())
        for address in (f"{url}/{topic}", *files):
            self.http.get(address).raise_for_status()
        stream = f"ws://{urlsplit(url).netloc}/_stcore/stream"
        self.socket = self._open.enter_context(connect(stream, origin=url, max_size=None, proxy=None))
        self.ids: dict[str, str] = {}  # of the widgets on the page, by their keys
        self.run: dict[str, str] = {}  # what the player was last given
        self._page = ""  # the hash by which the server knows it
        self._rerun()
        found = {"event": "found", "value": {"topic": topic, "packs": [], "place": None, "link": link}}
        events = f"$$STREAMLIT_INTERNAL_KEY_{self.ids['keeper']}__events"
        self._rerun(WidgetState(id=events, json_trigger_value=json.dumps([found])))
        self._fetch_frames()

    def edit(self, name: str, **value: float | str) -> float:
        """Change one widget, and return the seconds until the new run has come."""
        before, start = self.run["key"], time.perf_counter()
        self._rerun(WidgetState(id=self.ids[f"{self.topic}-{name}"], **value))
        taken = time.perf_counter() - start
        assert self.run["key"] != before, f"the edit of {name} on {self.topic} changed nothing"
        self._fetch_frames()
        return taken

    def leave(self) -> None:
        self._open.close()

    def _rerun(self, *changed: WidgetState) -> None:
        request = BackMsg()
        request.rerun_script.page_name, request.rerun_script.page_script_hash = self.topic, self._page
        request.rerun_script.widget_states.widgets.extend(changed)
        self.socket.send(request.SerializeToString())
        while not (message := ForwardMsg.FromString(self.socket.recv(timeout=120))).HasField("script_finished"):
            self._page = message.navigation.page_script_hash or self._page
            if kind := message.delta.new_element.WhichOneof("type"):
                self._note(kind, getattr(message.delta.new_element, kind))

    def _note(self, kind: str, element: Any) -> None:
        if kind == "exception" or (kind == "alert" and element.format == element.ERROR):
            raise RuntimeError(f"/{self.topic} shows {element}")
        if widget := getattr(element, "id", ""):
            self.ids[key := widget.split("-", 2)[2]] = widget
            if key == f"{self.topic}-player":
                self.run = json.loads(element.json)["run"]

    def _fetch_frames(self) -> None:
        wanted = set(range(min(json.loads(self.run["scene"])["steps"], _AHEAD)))
        frames = json.loads(self.run["frames"])
        while wanted := wanted - {frame["step"] for frame in frames}:
            response = self.http.get(f"{self.url}/frames/{self.run['key']}?steps={','.join(map(str, sorted(wanted)))}")
            response.raise_for_status()
            frames = response.json()
