"""From a scenario to its trace and frames, through one cache that all visitors share."""

import threading
import time
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import orjson
from cachetools import TTLCache, cached

from simulator.panels.view import View
from simulator.scenario import Scenario
from simulator.topics import all_topics, get_topic
from simulator.trace import Trace

CACHE_BYTES = 512 * 2**20
CACHE_SECONDS = 30 * 60
_VIEW_BYTES = 200_000  # a typical scene and its drawing


@dataclass(frozen=True, eq=False)
class Run:
    scenario: Scenario
    trace: Trace[Any, Any]
    view: View[Any, Any, Any]

    @cached_property
    def scene(self) -> str:
        return to_json(self.view.scene())

    def frames(self, steps: Iterable[int], seconds: float = float("inf")) -> str:
        """A JSON list of these steps' frames: as many as can be made in the time, and at least one."""
        deadline, frames = time.perf_counter() + seconds, []
        for step in steps:
            frames.append(self.view.frame(step))
            if time.perf_counter() > deadline:
                break
        return to_json(frames)

    @property
    def nbytes(self) -> int:
        return self.trace.nbytes + len(self.scenario.data.content if self.scenario.data else b"") + _VIEW_BYTES


def to_json(value: Any) -> str:
    return orjson.dumps(value, np.ndarray.tolist, orjson.OPT_SERIALIZE_NUMPY).decode()


# A run larger than the cache counts as filling it, since its player must still find it there.
_cache: TTLCache[str, Run] = TTLCache(CACHE_BYTES, CACHE_SECONDS, getsizeof=lambda run: min(run.nbytes, CACHE_BYTES))
_guard = threading.Condition()


@cached(_cache, key=lambda scenario: scenario.key, condition=_guard)
def run_of(scenario: Scenario) -> Run:
    """Visitors who ask for the same run at once wait for one computation."""
    topic = get_topic(scenario.topic)
    settings = topic.settings.parse(scenario.settings)
    trace = topic.run(scenario.data, settings)
    return Run(scenario, trace, topic.view(trace, settings))


def find_run(key: str) -> Run | None:
    """The key is a hash of the data and settings, so only someone who has those can name a run."""
    with _guard:
        return _cache.get(key)


def warm_up() -> None:
    """Load and compile every topic before a visitor needs it."""
    for topic in all_topics():
        run = run_of(Scenario.of(topic))
        run.frames([0, len(run.trace) - 1])
        _ = run.scene
