"""A worked solution, in an outline that Markdown and LaTeX both follow."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from simulator.data.errors import InputError, counted
from simulator.export.selection import Selection
from simulator.export.values import heading, is_blank, setting_worded, worded
from simulator.panels.formula import Formula
from simulator.panels.text import Sentence, say, shorten
from simulator.runs import Run
from simulator.topics import get_topic
from simulator.topics.common.tables import FileSettings

MOST_STEPS = 200
_MOST_LINES, _MOST_COLUMNS = 60, 12  # of data that is worth printing
_RESULT_LETTERS = 1500
_ONE_LINE, _MOST_ITEMS = 70, 30  # a longer value becomes a nested list, if it has few enough parts
_DEEPEST = 4  # LaTeX nests lists no further


class Heading(NamedTuple):
    text: str
    level: int = 2


class Items(NamedTuple):
    items: list["Sentence | Items"]  # a nested list belongs to the sentence before it


class Grid(NamedTuple):
    rows: list[Sequence[str]]  # the first is the header


class Listing(NamedTuple):
    lines: list[str]


Block = Heading | Sentence | Formula | Items | Grid | Listing


def outline(run: Run, chosen: Selection) -> Iterator[Block]:
    topic = get_topic(run.scenario.topic)
    yield Heading(f"{topic.title}: a worked solution", 1)
    yield _plain(topic.summary)
    yield Heading("Given")
    yield from map(_plain, run.trace.notes)
    yield from _data(run)
    if settings := list(settings_of(run)):
        yield Items([*settings])
    yield Heading("Steps")
    yield from _steps(run, chosen)
    yield Heading("Result")
    result = {key: value for key, value in run.trace.result.as_dict().items() if value is not None}
    yield _nested({heading(key): value for key, value in result.items()})


def one_line(formula: Formula) -> str:
    """Its LaTeX. A sign at the start of a group needs an empty term before it, to keep its space."""
    return re.sub(r"\{ (?==|\\approx)", "{{}", " ".join(formula.latex.split()))


def _data(run: Run) -> Iterator[Block]:
    data, settings = run.scenario.data, run.view.settings
    if data is None or len(data.content) > 100 * _MOST_LINES:
        return
    if isinstance(settings, FileSettings) and data.name.endswith(".csv"):
        with suppress(InputError):
            table = settings.table(data)
            if len(table) <= _MOST_LINES and len(table.names) <= _MOST_COLUMNS:
                yield Grid([["", *table.names], *([str(n), *row] for n, row in enumerate(table.rows(), 1))])
            return
    with suppress(InputError):  # a workbook is not text
        lines = data.decode(getattr(settings, "encoding", None), "text")[0].splitlines()
        if len(lines) <= _MOST_LINES:
            yield Listing(lines)


def settings_of(run: Run) -> Iterator[Sentence]:
    """Those that a hand calculation depends on, and any other that was changed."""
    for option in run.view.settings.options():
        value = getattr(run.view.settings, option.name)
        if not is_blank(value) and (option.look.place in ("main", "textbook") or value != option.default):
            yield _named(option.look.label, shorten(setting_worded(option, value), _RESULT_LETTERS))


def _steps(run: Run, chosen: Selection) -> Iterator[Block]:
    if chosen.note:
        yield _plain(chosen.note)
    previous = -1
    for index in chosen.steps:
        if index > previous + 1:
            yield _plain(f"({counted(index - previous - 1, 'step')} left out)")
        working, previous = run.view.working(run.trace[index]), index
        yield say("*Step {number:,}.*", number=index + 1).then(working.sentence)
        yield from working.formulas


def _nested(values: Mapping[Any, Any], depth: int = 1) -> Items:
    items: list[Sentence | Items] = []
    for name, value in values.items():
        text, parts = worded(value), dict(enumerate(value, 1)) if isinstance(value, list) else value
        deep = isinstance(parts, Mapping) and any(isinstance(part, list | Mapping) for part in parts.values())
        if deep and len(text) > _ONE_LINE and len(parts) <= _MOST_ITEMS and depth < _DEEPEST:
            items += [say("*{name}:*", name=str(name)), _nested(parts, depth + 1)]
        else:
            items += [_named(str(name), shorten(text, _RESULT_LETTERS // depth))]
    return Items(items)


def _plain(text: str) -> Sentence:
    return Sentence((text,))


def _named(name: str, text: str) -> Sentence:
    return say("*{name}:* {text}", name=name, text=text)
