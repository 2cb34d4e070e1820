"""How long work tells whoever waits for it how far it is. A listener cancels the work by raising."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")
Listener = Callable[[float], None]
_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


def report(share_done: float) -> None:
    if listener := _listener.get():
        listener(share_done)


def through(items: Sequence[T]) -> Iterator[T]:
    """The items, with a report before each."""
    for done, item in enumerate(items):
        report(done / len(items))
        yield item


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)
