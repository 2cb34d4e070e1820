"""A scenario is everything that determines a run. It is the cache key, the undo entry and the saved work."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import PurePath
from typing import Any

import orjson

from simulator.data.attributes import kind_of
from simulator.data.reader import write_table
from simulator.data.source import Source
from simulator.data.table import Table
from simulator.panels.view import Edit
from simulator.topics import get_topic
from simulator.topics.topic import Example, Topic


@dataclass(frozen=True)
class Scenario:
    topic: str
    data: Source | None
    settings: Mapping[str, Any]  # as typed and perhaps wrong: JSON values, or a Source for a file
    example: str | None = None  # the title of the example that it began as

    @classmethod
    def of(cls, topic: Topic, example: Example | None = None) -> "Scenario":
        example = example or topic.examples[0]
        return cls(topic.name, example.source, example.settings, example.title)

    @cached_property
    def key(self) -> str:
        # The order of the settings means nothing, but the order within one may, as that of evidence does.
        content = (self.topic, self.data, sorted(self.settings.items()))
        written = orjson.dumps(content, lambda source: source.digest, orjson.OPT_PASSTHROUGH_DATACLASS)
        return hashlib.sha256(written).hexdigest()

    @property
    def nbytes(self) -> int:
        return sum(len(file.content) for file in (self.data, *self.settings.values()) if isinstance(file, Source))

    def edited(self, edit: Edit) -> "Scenario":
        data, settings = edit.data if edit.data is not None else self.data, dict(self.settings)
        if isinstance(data, Table):
            settings = self._with_declarations(data)
            data = write_table(data, f"{PurePath(data.name).stem}.csv")
        settings |= edit.settings
        return replace(self, data=data, settings={k: v for k, v in settings.items() if v is not None})

    def with_new_data(self, data: Source) -> "Scenario":
        """Other data altogether, without the settings that belonged to the old."""
        general = {option.name for option in get_topic(self.topic).settings.options() if not option.look.of_data}
        return Scenario(self.topic, data, {k: v for k, v in self.settings.items() if k in general})

    def _with_declarations(self, table: Table) -> dict[str, Any]:
        """An edited table is kept as CSV, so what its file declared moves into the settings."""
        settings = dict(self.settings)
        chosen = {*settings.get("numeric", ()), *settings.get("categorical", ())}
        for column in table.columns:
            guesses = {kind_of(column, codes) for codes in (True, False)} if column.kind else set()
            if column.kind and guesses != {column.kind} and column.name not in chosen:
                settings[column.kind] = [*settings.get(column.kind, ()), column.name]
        if table.target:
            settings.setdefault("target", table.target)
        if table.ignored:
            settings["ignore"] = list(dict.fromkeys([*table.ignored, *settings.get("ignore", ())]))
        known = get_topic(self.topic).settings.model_fields
        return {name: value for name, value in settings.items() if name in known}
