"""The steps as a table for a spreadsheet: a row for each, with its words and its numbers."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import fields, is_dataclass
from itertools import islice
from typing import Any

import numpy as np

from simulator.data.delimited import write_delimited
from simulator.export.selection import Selection
from simulator.numeric import exact_text
from simulator.runs import Run
from simulator.trace import Snapshot

MOST_STEPS = 5000
_MOST_CELLS = 64  # a larger part of a snapshot, such as a big weight matrix, is left out
_DEPTH = 2


def steps_table(run: Run, chosen: Selection) -> str:
    rows = []
    for index in chosen.steps:
        step = run.trace[index]
        sentence, formulas = run.view.working(step)[:2]
        words = {"step": str(index + 1), "line": step.line, "sentence": str(sentence)}
        words["formulas"] = "; ".join(formula.text for formula in formulas)
        numbers: dict[str, str] = {}
        for name in _parts(step):
            with suppress(AssertionError, TypeError):  # a property need not apply at every line
                cells = dict(islice(_cells(name, getattr(step, name)), _MOST_CELLS + 1))
                numbers |= cells if len(cells) <= _MOST_CELLS and name not in words else {}
        rows.append(words | numbers)
    names = sorted(dict.fromkeys(name for row in rows for name in row), key=lambda name: "[" in name)
    # The byte order mark makes Excel read UTF-8.
    return "\ufeff" + write_delimited([names, *([row.get(name, "") for name in names] for row in rows)])


def _parts(record: Any) -> list[str]:
    """The public fields and properties of a dataclass or a named tuple."""
    names = [field.name for field in fields(record)] if is_dataclass(record) else list(record._fields)
    if isinstance(record, Snapshot):
        names += [name for name, member in vars(type(record)).items() if isinstance(member, property)]
    return [name for name in names if not name.startswith("_")]


def _cells(name: str, value: Any, depth: int = 0) -> Iterator[tuple[str, str]]:
    """The numbers and words in a value, under the names that they have in Python, such as weights[0]."""
    if isinstance(value, float):
        yield name, "" if np.isnan(value) else exact_text(value)
    elif isinstance(value, str | int | np.generic):
        yield name, str(value)
    elif is_dataclass(value) or hasattr(value, "_fields"):
        # Records further down are the run's own structure, such as a node's parent, and not this step's working.
        for part in _parts(value) if depth < _DEPTH else ():
            yield from _cells(f"{name}.{part}", getattr(value, part), depth + 1)
    elif depth and isinstance(value, np.ndarray) and value.dtype.kind != "f":
        return  # row numbers and codes
    elif isinstance(value, np.ndarray | tuple) and getattr(value, "size", len(value)) <= _MOST_CELLS:
        for index, item in enumerate(value):
            yield from _cells(f"{name}[{index}]", item, depth + isinstance(value, tuple))
