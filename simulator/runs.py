"""From a scenario to its trace and frames, through one cache that all visitors share."""

import time
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import orjson

from simulator.caches import Cache
from simulator.panels.view import View
from simulator.scenario import Scenario
from simulator.topics import all_topics, get_topic
from simulator.topics.common.asking import Questions
from simulator.trace import Trace

_VIEW_BYTES = 200_000  # a typical scene and its drawing


@dataclass(frozen=True, eq=False)
class Run:
    scenario: Scenario
    trace: Trace[Any, Any]
    view: View[Any, Any, Any]

    @cached_property
    def scene(self) -> str:
        return to_json(self.view.scene())

    @cached_property
    def questions(self) -> Questions[Any, Any, Any]:
        return get_topic(self.scenario.topic).questions(self.trace, self.view.settings)

    def frames(self, steps: Iterable[int], seconds: float = float("inf")) -> str:
        """A JSON list of these steps' frames: as many as can be made in the time, and at least one."""
        deadline, frames = time.perf_counter() + seconds, []
        for step in steps:
            frames.append(self._frame(step))
            if time.perf_counter() > deadline:
                break
        return to_json(frames)

    def _frame(self, index: int) -> dict[str, Any]:
        step = self.trace[index]
        question = self.questions.ask(step)
        return self.view.frame(index, step) | {"question": question and question.posed()}

    @property
    def nbytes(self) -> int:
        return self.trace.nbytes + len(self.scenario.data.content if self.scenario.data else b"") + _VIEW_BYTES


def to_json(value: Any) -> str:
    return orjson.dumps(value, np.ndarray.tolist, orjson.OPT_SERIALIZE_NUMPY).decode()


_runs = Cache(megabytes=512, nbytes=lambda run: run.nbytes, key=lambda scenario: scenario.key)


@_runs
def run_of(scenario: Scenario) -> Run:
    topic = get_topic(scenario.topic)
    settings = topic.settings.parse(scenario.settings)
    trace = topic.run(scenario.data, settings)
    return Run(scenario, trace, topic.view(trace, settings))


def find_run(key: str) -> Run | None:
    """The key is a hash of the data and settings, so only someone who has those can name a run."""
    return _runs.get(key)


def warm_up() -> None:
    """Load and compile all that the examples need before a visitor does, beginning with what the pages open on."""
    opening = [Scenario.of(topic) for topic in all_topics()]
    others = [Scenario.of(topic, example) for topic in all_topics() for example in topic.examples[1:]]
    for run in map(run_of, opening + others):
        run.frames([0, len(run.trace) - 1])
        _ = run.scene
