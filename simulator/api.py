"""A Python function for each topic, made from its declaration."""

import inspect
import sys
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache, partial
from os import PathLike
from typing import Any

from simulator.data.errors import InputError
from simulator.data.reader import table_from_frame
from simulator.data.source import Source
from simulator.data.table import Table
from simulator.topics import get_topic, topic_names
from simulator.topics.settings import Settings
from simulator.topics.topic import Topic
from simulator.trace import Trace

_CLASSES = {"InputError": InputError, "Source": Source, "Table": Table, "Trace": Trace}


def exported() -> list[str]:
    return [*_CLASSES, *(name.replace("-", "_") for name in topic_names())]


@cache
def resolve(name: str) -> Any:
    return _CLASSES.get(name) or _function(get_topic(name.replace("_", "-")))


def inputs(topic: Topic, data: Any, values: Mapping[str, Any]) -> tuple[Any, dict[str, Any]]:
    """The data and settings of a call, with files opened. Without data, the first example's."""
    files = {option.name for option in topic.settings.options() if option.kind == "file"}
    if data is None:
        data, values = topic.examples[0].source, {**topic.examples[0].settings, **values}
    given = {name: _opened(value) if name in files else value for name, value in values.items() if value is not None}
    return None if data is None else _opened(data), given


def call(topic: Topic, data: Any, values: Mapping[str, Any]) -> tuple[Trace[Any, Any], Settings]:
    data, values = inputs(topic, data, values)
    settings = topic.settings.parse(values)
    return topic.run(data, settings), settings


def _opened(data: Any) -> Any:
    if isinstance(data, str | PathLike):
        return Source.open(data)
    if isinstance(data, Source | Table):
        return data
    # Whoever has a DataFrame has loaded pandas; nobody else should wait for it.
    if (pandas := sys.modules.get("pandas")) and isinstance(data, pandas.DataFrame):
        return table_from_frame(data)
    raise InputError(f"Data must be a path, a DataFrame or a Table, not {type(data).__name__}.")


def _player(name: str, trace: Trace[Any, Any], settings: Settings) -> str:
    from simulator.export.html import notebook_frame  # only a notebook needs the panels

    return notebook_frame(get_topic(name), get_topic(name).view(trace, settings))


def _function(topic: Topic) -> Callable[..., Trace[Any, Any]]:
    def function(data: Any = None, **settings: Any) -> Trace[Any, Any]:
        trace, parsed = call(topic, data, settings)
        return replace(trace, player=partial(_player, topic.name, trace, parsed))

    options, parameter = topic.settings.options(), inspect.Parameter
    first = [parameter("data", parameter.POSITIONAL_OR_KEYWORD, default=None)] * topic.takes_file
    keywords = [parameter(option.name, parameter.KEYWORD_ONLY, default=option.default) for option in options]
    vars(function)["__signature__"] = inspect.Signature(first + keywords)
    function.__name__ = function.__qualname__ = topic.identifier
    function.__doc__ = "\n".join([topic.summary, "", *(f"{option.name}: {option.help}" for option in options)])
    return function
