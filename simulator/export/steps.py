"""The steps as a table for a spreadsheet: a row for each, with its words and its numbers."""

from collections.abc import Iterator
from dataclasses import fields
from typing import Any

import numpy as np

from simulator.data.delimited import write_delimited
from simulator.export.selection import Selection
from simulator.numeric import exact_text
from simulator.runs import Run

MOST_STEPS = 5000
_MOST_ENTRIES = 64  # of an array that gets a column for each


def steps_table(run: Run, chosen: Selection) -> str:
    rows = []
    for index in chosen.steps:
        step = run.trace[index]
        sentence, formulas = run.view.working(step)[:2]
        words = {"step": str(index + 1), "line": step.line, "sentence": str(sentence)}
        words["formulas"] = "; ".join(formula.text for formula in formulas)
        numbers = dict(cell for field in fields(step) for cell in _cells(field.name, getattr(step, field.name)))
        rows.append(words | {name: cell for name, cell in numbers.items() if name not in words})
    names = list(dict.fromkeys(name for row in rows for name in row))
    # The byte order mark makes Excel read UTF-8.
    return "\ufeff" + write_delimited([names, *([row.get(name, "") for name in names] for row in rows)])


def _cells(name: str, value: Any) -> Iterator[tuple[str, str]]:
    """A snapshot's field under the name that it has in Python, such as weights[0]."""
    if isinstance(value, float):
        yield name, exact_text(value)
    elif isinstance(value, str | int | np.generic):
        yield name, str(value)
    elif isinstance(value, np.ndarray | tuple) and getattr(value, "size", len(value)) <= _MOST_ENTRIES:
        for index, item in enumerate(value):
            yield from _cells(f"{name}[{index}]", item)
