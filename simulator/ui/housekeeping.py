"""What the server does between visitors: it gets ready for the first, and gives memory back after the last."""

import asyncio
import ctypes
import gc
import platform
import sys
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import streamlit as st
from starlette.types import ASGIApp, Receive, Scope, Send
from streamlit import runtime

from simulator.caches import forget_all
from simulator.export.bundle import zipped_plotly
from simulator.runs import warm_up

# A short edit gives up the GIL hundreds of times. Beside someone's long run, it waits this long to get it back.
_TURN_SECONDS = 0.0002


@asynccontextmanager
async def lifespan(app: st.App) -> AsyncIterator[None]:
    sys.setswitchinterval(_TURN_SECONDS)
    threading.Thread(target=_get_ready, name="warm-up", daemon=True).start()
    yield


def _get_ready() -> None:
    zipped_plotly()
    warm_up()
    gc.collect()
    gc.freeze()  # or every full collection would walk all of Numba and pandas, while a class waits


class Doorman:
    """Middleware that counts the open pages, and tidies up once the last has been gone too long to reconnect."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._present = 0
        self._closing: asyncio.TimerHandle | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "websocket":
            return await self._app(scope, receive, send)
        self._present += 1
        if self._closing:
            self._closing.cancel()
        try:
            await self._app(scope, receive, send)
        finally:
            self._present -= 1
            if not self._present:
                patience = st.get_option("server.disconnectedSessionTTL") + 1
                self._closing = asyncio.get_running_loop().call_later(patience, _tidy_up)


def _tidy_up() -> None:
    forget_all()
    # Streamlit itself drops the sessions that have run out only when a later visitor leaves.
    runtime.get_instance()._session_mgr._session_storage._cache.expire()  # type: ignore[attr-defined]
    gc.collect()
    if platform.libc_ver()[0] == "glibc":  # whose allocator keeps freed memory until it is asked
        ctypes.CDLL(None).malloc_trim(0)
