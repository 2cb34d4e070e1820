"""Which other topics can use a topic's table, and what they need to know about it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from simulator.data.errors import InputError
from simulator.data.patterns import read_patterns
from simulator.data.reader import Data
from simulator.data.table import Column, Table
from simulator.topics import all_topics
from simulator.topics.common.patterns import PatternSettings
from simulator.topics.common.tables import ClassifierSettings, FileSettings, TableSettings
from simulator.topics.topic import Topic

_SAMPLE = 100  # rows that are looked at
_MOST_CODES = 20  # a column with more different numbers is a measurement, not a class
_ABOUT_THE_DATA = {*TableSettings.model_fields, *PatternSettings.model_fields, "test", "holdout", "seed"}


def suited(topic: Topic, table: Table, values: Mapping[str, Any]) -> list[Topic]:
    """Examples suit any topic that learns from rows, if they have the class or the bits that it needs."""
    if not issubclass(topic.settings, TableSettings | PatternSettings) or not len(table):
        return []
    top = replace(table, columns=tuple(replace(c, content=c.content[:_SAMPLE]) for c in table.columns))
    labelled = issubclass(topic.settings, PatternSettings) or _class_column(top, values) is not None
    bits = issubclass(topic.settings, PatternSettings) or _are_bits(top)

    def suits(settings: type) -> bool:
        if issubclass(settings, PatternSettings):
            return bits
        return labelled if issubclass(settings, ClassifierSettings) else issubclass(settings, TableSettings)

    return [other for other in all_topics() if other is not topic and suits(other.settings)]


def carried(topic: Topic, to: Topic, data: Data, values: Mapping[str, Any]) -> tuple[Data, dict[str, Any]]:
    """The data and settings with which another topic sees the same table, with the same class."""
    if issubclass(topic.settings, PatternSettings) and not issubclass(to.settings, PatternSettings):
        return topic.settings.patterns_of(data, values).table(topic.settings.off), {"target": "name"}
    values = dict(values)
    if issubclass(topic.settings, ClassifierSettings) and not issubclass(to.settings, ClassifierSettings):
        label = _class_column(FileSettings.table_of(data, values), values)
        values["target"] = label.name if label is not None else None
    return data, {name: values[name] for name in values if name in _ABOUT_THE_DATA & to.settings.model_fields.keys()}


def _class_column(table: Table, values: Mapping[str, Any]) -> Column | None:
    with suppress(InputError):
        if named := values.get("target") or table.target:
            return table.find(named)
        kept = [column for column in table.columns if column.name not in (*table.ignored, *values.get("ignore", ()))]
        if len(kept) > 1:
            numbers = kept[-1].numbers
            if numbers is None or (len(set(kept[-1].cells)) <= _MOST_CODES and not (numbers % 1 > 0).any()):
                return kept[-1]
    return None


def _are_bits(table: Table) -> bool:
    with suppress(InputError):
        return read_patterns(table).size > 1
    return False
