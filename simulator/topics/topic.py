"""What a topic declares. That loads quickly; `run.py`, `view.py` and `questions.py` load when needed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module, resources
from typing import TYPE_CHECKING, Any

from simulator.data.reader import Data, write_table
from simulator.data.source import Source
from simulator.data.table import Table
from simulator.paths import ASSETS
from simulator.topics.settings import Settings
from simulator.trace import Trace

if TYPE_CHECKING:
    from simulator.panels.view import View
    from simulator.topics.common.asking import Questions

GROUPS = ("Neural nets", "Clustering", "Bayesian networks", "Trees and rules")


@dataclass(frozen=True)
class Example:
    title: str
    note: str  # what to watch for and, for a classic data set, whose it is
    data: str | Callable[[], Table] | None = None  # a file in assets/examples, or a seeded generator
    settings: Mapping[str, Any] = field(default_factory=dict)

    @cached_property
    def source(self) -> Source | None:
        if callable(self.data):
            table = self.data()
            return write_table(table, table.name)
        return Source.open(ASSETS / "examples" / self.data) if self.data else None


@dataclass(frozen=True)
class Topic:
    name: str  # in the command, and the page's URL
    title: str
    summary: str
    place: tuple[int, int]  # an index into GROUPS, and the position within that group
    settings: type[Settings]
    examples: tuple[Example, ...]

    @property
    def group(self) -> str:
        return GROUPS[self.place[0]]

    @property
    def identifier(self) -> str:
        """The name of its folder, its page script and its Python function."""
        return self.name.replace("-", "_")

    @property
    def takes_file(self) -> bool:
        return any(example.data for example in self.examples)

    @cached_property
    def explanation(self) -> str:
        return resources.files(self._package).joinpath("explanation.md").read_text("utf-8")

    def run(self, data: Data | None, settings: Settings) -> Trace[Any, Any]:
        trace: Trace[Any, Any] = import_module(f"{self._package}.run").run(data, settings)
        return trace

    def view(self, trace: Trace[Any, Any], settings: Settings) -> "View[Any, Any, Any]":
        view: View[Any, Any, Any] = import_module(f"{self._package}.view").TopicView(trace, settings)
        return view

    @property
    def questions(self) -> "type[Questions[Any, Any, Any]]":
        questions: type[Questions[Any, Any, Any]] = import_module(f"{self._package}.questions").TopicQuestions
        return questions

    @property
    def _package(self) -> str:
        return f"{__package__}.{self.identifier}"
