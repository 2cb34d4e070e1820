"""Weka's ARFF files."""

import re
from typing import Any

import arff
import numpy as np

from simulator.data import limits
from simulator.data.errors import InputError, quoted
from simulator.data.numerals import MISSING
from simulator.data.table import Column, Table
from simulator.numeric import read_only

_START = re.compile(r"(?:\s*+%[^\r\n]*+)*+\s*@relation\b", re.IGNORECASE)
_DECLARATION = re.compile(r"""(@attribute|@relation)\s+('[^']*'|"[^"]*"|[^\s{]+)\s*(.*)""", re.IGNORECASE)


def is_arff(text: str) -> bool:
    return _START.match(text) is not None


def read_arff(text: str, name: str, form: str) -> Table:
    lines = [_as_weka_reads(line.strip()) for line in re.split(r"\r\n?|\n", text)]
    width = sum(line[:10].lower() == "@attribute" for line in lines)
    limits.check_table(sum(line[:1] not in "%@" for line in lines), width, name)
    try:
        parsed: dict[str, Any] = arff.load(iter(lines))
    except arff.ArffException as problem:
        # Its own wording is a % template that holds the file's text, and fails on a % in that.
        reason = problem.message.replace("%d", str(problem.line))
        raise InputError(f"{name} is not valid ARFF: {reason[:300]}") from None
    except (ValueError, IndexError) as problem:
        raise InputError(f"{name} is not valid ARFF: {quoted(problem)}.") from None
    columns = []
    for index, (title, declared) in enumerate(parsed["attributes"]):
        values = [row[index] for row in parsed["data"]]
        if declared in ("NUMERIC", "REAL"):
            columns.append(Column(title, read_only(np.array(values, dtype=np.float64)), "numeric"))
        else:
            columns.append(Column(title, [MISSING if value is None else value for value in values], "categorical"))
    return Table(tuple(columns), name, form=form)


def _as_weka_reads(line: str) -> str:
    """The library would cut the decimals off an `integer`, and refuse a date, or a tab after a keyword."""
    if not (declaration := _DECLARATION.fullmatch(line)):
        return line
    keyword, name, kind = declaration.groups()
    if keyword.lower() == "@relation":
        return "@relation data"
    if word := re.match(r"[a-zA-Z]+", kind):
        kind = {"integer": "numeric", "date": "string"}.get(word[0].lower(), word[0])
    return f"{keyword} {name} {kind}"
