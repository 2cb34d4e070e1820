"""Delimited text, read and written."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import Literal

from simulator.data.errors import InputError
from simulator.data.numerals import Cells, is_number

Separator = Literal["comma", "semicolon", "tab", "bar", "space"]
_MARKS: dict[Separator, str] = {"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|", "space": " "}
_NAMES = {mark: name for name, mark in _MARKS.items()}
_EXCEL_HINT = re.compile(r'"?sep=([,;\t|])"?[,;\t]*\r?\n')
# A spreadsheet would run such a cell as a formula, unless an apostrophe stands before it.
_FORMULA = re.compile(r"'*[=+\-@].", re.DOTALL)
_GUARD = re.compile(r"'+[=+\-@].", re.DOTALL)


def read_delimited(text: str, name: str, separator: Separator | None) -> tuple[list[Cells], Separator]:
    if hint := _EXCEL_HINT.match(text):
        text, separator = text[hint.end() :], separator or _NAMES[hint[1]]
    separator = separator or _sniff(text)
    lines: Iterable[str] = io.StringIO(text, newline=None)
    if separator == "space":
        lines = map(str.strip, lines)
    reader = csv.reader(lines, delimiter=_MARKS[separator], skipinitialspace=True)
    try:
        rows: list[Cells] = list(reader)
    except csv.Error as problem:
        raise InputError(f"{name}, line {reader.line_num}: {problem}. Is a quote left open?") from None
    if _GUARD.search(text):
        rows = [[cell[1:] if _GUARD.match(cell) else cell for cell in row] for row in rows]
    return rows, separator


def write_delimited(rows: Iterable[Sequence[str]]) -> str:
    """CSV that `read_delimited` reads back unchanged, and in which a spreadsheet finds no formula."""
    stream = io.StringIO()
    csv.writer(stream, lineterminator="\n").writerows(map(_guarded, row) for row in rows)
    return stream.getvalue()


def _guarded(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) and not is_number(cell) else cell


def _sniff(text: str) -> Separator:
    sample = "\n".join([line for line in text[:200_000].splitlines() if line.strip()][:30])
    present = [mark for mark in ",;\t|" if mark in sample]
    if len(present) > 1:
        import clevercsv  # slow to load, and most files leave no choice

        dialect = clevercsv.Detector().detect(sample, delimiters=present, method="consistency")
        present = [dialect.delimiter] if dialect and dialect.delimiter else present
    return _NAMES[present[0]] if present else "space"
