"""The one way in which results that depend on users' data are remembered: shared, bounded, and easy to forget."""

import threading
from collections.abc import Callable, Hashable
from typing import Any, TypeVar, cast

from cachetools import LRUCache, cached
from cachetools.keys import hashkey

_Function = TypeVar("_Function", bound=Callable[..., Any])


class Cache:
    """A decorator that keeps a function's latest results. Threads that ask for the same one compute it once."""

    def __init__(self, megabytes: int, nbytes: Callable[[Any], int], key: Callable[..., Hashable] = hashkey):
        most = megabytes * 2**20
        # Even a larger result is kept, since it would cost most to make again, and leaves room for others.
        self._results = LRUCache[Hashable, Any](most, getsizeof=lambda result: min(nbytes(result), most * 3 // 4))
        self._key = key
        self._guard = threading.Condition()
        _caches.append(self)

    def __call__(self, function: _Function) -> _Function:
        return cast(_Function, cached(self._results, self._key, condition=self._guard)(function))

    def get(self, key: Hashable) -> Any | None:
        with self._guard:
            return self._results.get(key)

    def clear(self) -> None:
        with self._guard:
            self._results.clear()


_caches: list[Cache] = []


def forget_all() -> None:
    for cache in _caches:
        cache.clear()
