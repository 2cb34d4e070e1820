"""Worksheets and their answer key, as HTML to print."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from html import escape
from itertools import count, groupby
from typing import Any, NamedTuple

from simulator.data.limits import Limit
from simulator.data.table import Table
from simulator.export.bundle import style_sheet
from simulator.export.html import document
from simulator.panels.view import Working
from simulator.practice.answers import solution
from simulator.practice.marking import questions_of
from simulator.practice.problems import AnyExercises, as_exercise, problem
from simulator.topics.common.problems import MOST_COLUMNS, MOST_ROWS
from simulator.topics.topic import Topic

VARIANTS = Limit(500, "variants")
LAST_SEED = 10**6
_NUMBERS = 10_000  # problem numbers that each seed has to itself


class Problem(NamedTuple):
    topic: Topic
    number: int
    exercise: AnyExercises


Variants = dict[str, list[Problem]]  # by name


def variants_of(
    topics: Sequence[Topic], variants: int, seed: int, textbook: Mapping[str, Mapping[str, Any]]
) -> Variants:
    """No problem comes twice, even if its topic does. `textbook` has each topic's conventions."""
    VARIANTS.check(variants, "This set of worksheets")
    streams = {topic.name: _different(topic, seed, textbook.get(topic.name, {})) for topic in topics}
    return {
        f"set {seed}, variant {variant}": [next(streams[topic.name]) for topic in topics]
        for variant in range(1, variants + 1)
    }


def worksheets(variants: Variants) -> str:
    return _printed("Worksheet", _blank("Name:"), variants, _unsolved)


def answer_key(variants: Variants) -> str:
    return _printed("Answer key", "", variants, _solved)


FILES = {"worksheets.html": worksheets, "key.html": answer_key}


def given_html(exercise: AnyExercises) -> str:
    blocks = (_table(part) if isinstance(part, Table) else f"<p>{escape(part)}</p>" for part in exercise.given())
    return f'<div class="given">{"".join(blocks)}</div>'


def _different(topic: Topic, seed: int, textbook: Mapping[str, Any]) -> Iterator[Problem]:
    seen = set()
    for number in count(seed * _NUMBERS + 1):
        if (scenario := problem(topic, number, textbook)).key not in seen:
            seen.add(scenario.key)
            yield Problem(topic, number, as_exercise(questions_of(scenario)))


def _printed(title: str, corner: str, variants: Variants, body: Callable[[Problem], str]) -> str:
    """Each problem names its variant, in case the pages get mixed."""
    articles = []
    for name, problems in variants.items():
        sections = (
            f"<section><h2>{place}. {escape(each.topic.title)} <small>{name}</small></h2>"
            f"{given_html(each.exercise)}{body(each)}</section>"
            for place, each in enumerate(problems, 1)
        )
        articles.append(f"<article><header><h1>{title}</h1>{corner}</header>{''.join(sections)}</article>")
    return document(title, f"<style>{style_sheet('worksheet.css')}</style>{''.join(articles)}")


def _unsolved(problem: Problem) -> str:
    def row(labels: list[str]) -> str:
        return f'<div class="{"blanks" if labels else "space"}">{"".join(map(_blank, labels))}</div>'

    return "".join(
        f"<h3>{escape(title)}</h3>{''.join(row(labels) for _, labels in rows)}"
        for title, rows in groupby(problem.exercise.blanks(), lambda blanks: blanks[0])
    )


def _solved(problem: Problem) -> str:
    """Every step from the first question on."""
    topic, number, exercise = problem
    view, asked, steps = topic.view(exercise.trace, exercise.settings), dict(exercise.asked()), []
    for index in range(min(asked), exercise.last_step(max(asked)) + 1):
        fields = asked[index].fields if index in asked else ()
        steps.append(f"<li>{_working(view.working(exercise.trace[index]))}{_answers(map(solution, fields))}</li>")
    source = f"<p><small>This is problem {number} on the exercises page.</small></p>"
    return f"<ol>{''.join(steps)}</ol>{_answers(exercise.drawing())}{source}"


def _answers(lines: Iterator[str]) -> str:
    return "".join(f'<p class="solution">{escape(line)}</p>' for line in lines)


def _working(working: Working) -> str:
    pieces = (f"<b>{escape(text)}</b>" if i % 2 else escape(text) for i, text in enumerate(working.sentence.pieces))
    return f"<p>{''.join(pieces)}</p>" + "".join(f"<math>{formula.mathml}</math>" for formula in working.formulas)


def _blank(label: str) -> str:
    return f'<span class="blank">{escape(label)}</span>'


def _table(table: Table) -> str:
    def row(tag: str, cells: Sequence[str]) -> str:
        return f"<tr>{''.join(f'<{tag}>{escape(cell)}</{tag}>' for cell in cells)}</tr>"

    rows = [row("td", cells) for cells in table.rows()]
    cut = len(rows) == MOST_ROWS or len(table.names) == MOST_COLUMNS
    note = f"<p><small>At most {MOST_ROWS} rows and {MOST_COLUMNS} columns are shown.</small></p>" * cut
    return f'<table tabindex="0">{row("th", table.names)}{"".join(rows)}</table>{note}'
