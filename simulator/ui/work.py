"""One visitor's work on one topic. It lives in the session, so it survives a visit to another page."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from simulator.data.errors import InputError
from simulator.data.source import Source
from simulator.panels.view import Edit
from simulator.scenario import Scenario
from simulator.topics import get_topic
from simulator.topics.topic import Example, Topic

UNDO_STEPS = 50
UNDO_BYTES = 64 * 2**20


@dataclass
class Work:
    topic: Topic
    scenario: Scenario  # what the user asks for, even if it cannot run
    good: Scenario  # the latest that ran, which stays on screen while `scenario` is wrong
    history: list[Scenario] = field(default_factory=list)
    jump: tuple[int, int] = (0, 0)  # a serial number, and the step at which the player should open
    clicks_counted: int = 0
    refusal: str | None = None  # why the last action changed nothing
    cancelled: str | None = None  # the key of a scenario whose run the user stopped
    restored: bool = False  # the browser has handed over what it kept

    @classmethod
    def on(cls, name: str) -> "Work":
        topic = get_topic(name)
        work: Work = st.session_state.setdefault(f"work {name}", cls(topic, Scenario.of(topic), Scenario.of(topic)))
        return work

    @property
    def example(self) -> Example | None:
        return next((example for example in self.topic.examples if example.title == self.scenario.example), None)

    def key(self, name: str) -> str:
        """A widget key that no other topic's page uses."""
        return f"{self.topic.name}-{name}"

    def commit(self, scenario: Scenario, go_to: int | None = None) -> None:
        if scenario != self.scenario:
            self.history = [*self.history[1 - UNDO_STEPS :], self.scenario]
            while len(self.history) > 1 and _bytes(self.history) > UNDO_BYTES:
                del self.history[0]
            self.scenario = scenario
        if go_to is not None:
            self.jump = (self.jump[0] + 1, go_to)

    def edit(self, edit: Edit) -> None:
        self.commit(self.scenario.edited(edit), edit.go_to)

    def set(self, settings: Mapping[str, Any]) -> None:
        self.edit(Edit(settings=settings))

    def open(self, example: Example) -> None:
        self.commit(Scenario.of(self.topic, example), go_to=0)

    def load(self, data: Source) -> None:
        """The user's own settings stay. An example's go with it: its held-out share would silently cost rows."""
        given, scenario = self.example.settings if self.example else {}, self.scenario.with_new_data(data)
        dropped = {name: None for name, value in given.items() if scenario.settings.get(name) == value}
        self.commit(scenario.edited(Edit(settings=dropped)), go_to=0)

    def restore(self, kept: list[Scenario]) -> None:
        """Take up earlier work, oldest first. Whatever has been brought to this page since stays on top of it."""
        self.restored = True
        if kept:
            *self.history, self.scenario = [*kept, *[*self.history, self.scenario][1:]]

    @contextmanager
    def refusing(self) -> Iterator[None]:
        """Bad input inside this block changes nothing, and is explained at the top of the page."""
        try:
            yield
        except InputError as problem:
            self.refusal = str(problem)

    def undo(self) -> None:
        if self.history:
            self.scenario = self.history.pop()


def _bytes(scenarios: list[Scenario]) -> int:
    return sum(len(data.content) for data in {scenario.data for scenario in scenarios} if data)
