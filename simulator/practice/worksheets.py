"""Worksheets and their answer key, as HTML to print."""

from collections.abc import Iterator, Mapping, Sequence
from html import escape
from itertools import count
from typing import Any

from simulator import progress
from simulator.data.limits import Limit
from simulator.data.table import Table
from simulator.export.bundle import style_sheet
from simulator.export.html import document
from simulator.panels.view import Working
from simulator.practice.answers import solution
from simulator.practice.marking import questions_of
from simulator.practice.problems import AnyExercises, as_exercise, problem
from simulator.topics.topic import Topic

VARIANTS = Limit(500, "variants")
LAST_SEED = 10**6
_NUMBERS = 10_000  # problem numbers that each seed has to itself

Problem = tuple[Topic, int, AnyExercises]


def worksheets(
    topics: Sequence[Topic], variants: int, seed: int, conventions: Mapping[str, Mapping[str, Any]] = {}
) -> dict[str, str]:
    """The sheets and the key, by file name. `conventions` are each topic's textbook settings."""
    VARIANTS.check(variants, "This set of worksheets")
    streams = [_different(topic, seed, conventions.get(topic.name, {})) for topic in topics]
    sheets, keys = [], []
    for variant in range(1, variants + 1):
        problems, name = [next(stream) for stream in streams], f"set {seed}, variant {variant}"
        sheets.append(_sheet(f"Worksheet: {name}", "Name:", [_set(*each) for each in enumerate(problems, 1)]))
        keys.append(_sheet(f"Answer key: {name}", "", [_solved(*each) for each in enumerate(problems, 1)]))
        progress.report(variant / variants)
    style = f"<style>{style_sheet('worksheet.css')}</style>"
    return {
        "worksheets.html": document("Worksheets", style + "".join(sheets)),
        "key.html": document("Answer key", style + "".join(keys)),
    }


def given_html(exercise: AnyExercises) -> str:
    blocks = (_table(part) if isinstance(part, Table) else f"<p>{escape(part)}</p>" for part in exercise.given())
    return f'<div class="given">{"".join(blocks)}</div>'


def _different(topic: Topic, seed: int, conventions: Mapping[str, Any]) -> Iterator[Problem]:
    seen = set()
    for number in count(seed * _NUMBERS + 1):
        if (scenario := problem(topic, number, conventions)).key not in seen:
            seen.add(scenario.key)
            yield topic, number, as_exercise(questions_of(scenario))


def _sheet(title: str, blank: str, problems: list[str]) -> str:
    return f"<article><header><h1>{title}</h1>{_blank(blank) * bool(blank)}</header>{''.join(problems)}</article>"


def _set(place: int, problem: Problem) -> str:
    topic, _, exercise = problem
    rows = "".join(
        f'<h3>{escape(title)}</h3><div class="{"blanks" if labels else "space"}">{"".join(map(_blank, labels))}</div>'
        for title, labels in exercise.blanks()
    )
    return f'<section class="set"><h2>{place}. {escape(topic.title)}</h2>{given_html(exercise)}{rows}</section>'


def _solved(place: int, problem: Problem) -> str:
    """Every step from the first question on."""
    topic, number, exercise = problem
    view, asked, steps = topic.view(exercise.trace, exercise.settings), dict(exercise.asked()), []
    for index in range(min(asked), exercise.last_step(max(asked)) + 1):
        fields = asked[index].fields if index in asked else ()
        answers = "".join(f'<p class="solution">{escape(solution(field))}</p>' for field in fields)
        steps.append(f"<li>{_working(view.working(exercise.trace[index]))}{answers}</li>")
    heading = f"<h2>{place}. {escape(topic.title)} <small>problem {number}</small></h2>"
    return f"<section>{heading}{given_html(exercise)}<ol>{''.join(steps)}</ol></section>"


def _working(working: Working) -> str:
    pieces = (f"<b>{escape(text)}</b>" if i % 2 else escape(text) for i, text in enumerate(working.sentence.pieces))
    return f"<p>{''.join(pieces)}</p>" + "".join(f"<math>{formula.mathml}</math>" for formula in working.formulas)


def _blank(label: str) -> str:
    return f'<span class="blank">{escape(label)}</span>'


def _table(table: Table) -> str:
    def row(tag: str, cells: Sequence[str]) -> str:
        return f"<tr>{''.join(f'<{tag}>{escape(cell)}</{tag}>' for cell in cells)}</tr>"

    return f"<table>{row('th', table.names)}{''.join(row('td', cells) for cells in table.rows())}</table>"
