"""Delimited text, read and written."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Literal

from simulator.data import limits
from simulator.data.errors import InputError, quoted
from simulator.data.numerals import Cells, Decimal, is_number, looks_numeric
from simulator.progress import report

Separator = Literal["comma", "semicolon", "tab", "bar", "space", "none"]
_MARKS: dict[Separator, str] = {"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|", "space": " ", "none": "\x1f"}
_NAMES = {mark: name for name, mark in _MARKS.items()}
_EXCEL_HINT = re.compile(r'"?sep=([,;\t|])"?[,;\t]*(?:\r\n?|\n)')
# What comes along with a table that is copied from a web page or a chat: code fences, and the rule under the header.
_MARKDOWN = re.compile(r"\A\s*```\w*\s*?\n|^```\s*\Z|^\|?(?: *:?-{3,}:? *\|)+(?: *:?-{3,}:?)? *(?=\r?$)", re.MULTILINE)
_GAP = re.compile(r"\s{2,}|\t")
_QUOTED = re.compile(r'"[^"]*"')
_DECIMAL_COMMA = re.compile(r"(?<![^\s;|])[+\-−]?[0-9][0-9.]*+,[0-9]++(?:[eE][+-]?[0-9]+)?(?![^\s;|])")
# A spreadsheet would run such a cell as a formula, unless an apostrophe stands before it.
_FORMULA = re.compile(r"'*[=+\-@].", re.DOTALL)
_GUARD = re.compile(r"'+[=+\-@].", re.DOTALL)
_BATCH = 500  # rows between checks of the limits


def read_delimited(
    text: str, name: str, separator: Separator | None, decimal: Decimal | None = None
) -> tuple[list[Cells], Separator]:
    if separator in (None, "bar") and ("```" in text or "|" in text):
        text = _MARKDOWN.sub("", text)
    if hint := _EXCEL_HINT.match(text):
        text, separator = text[hint.end() :], separator or _NAMES[hint[1]]
    if separator is None:
        separator = _sniff(text, name, decimal)
        if separator in ("space", "tab") and _is_aligned(text, separator):
            text, separator = "\n".join(_GAP.sub("\t", line.strip()) for line in text.splitlines()), "tab"
    try:
        rows = _rows(text, name, separator, strict=True)
    except csv.Error:
        rows = _rows_with_loose_quotes(text, name, separator)
    if re.search(r"'[=+\-@]", text):
        rows = [[cell[1:] if _GUARD.match(cell) else cell for cell in row] for row in rows]
    return rows, separator


def write_delimited(rows: Iterable[Sequence[str]]) -> str:
    """CSV that `read_delimited` reads back unchanged, and in which a spreadsheet finds no formula."""
    stream = io.StringIO()
    csv.writer(stream, lineterminator="\n").writerows(map(_guarded, row) for row in rows)
    return stream.getvalue()


def _guarded(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) and not is_number(cell) else cell


def _rows(text: str, name: str, separator: Separator, strict: bool) -> list[Cells]:
    stream = io.StringIO(text, newline=None)
    lines = (line.replace("\t", " ").strip() + "\n" for line in stream) if separator == "space" else stream
    reader = csv.reader(lines, delimiter=_MARKS[separator], skipinitialspace=True, strict=strict)
    rows: list[Cells] = []
    filled = cells = 0
    while batch := list(map(tuple, islice(reader, _BATCH))):
        rows += batch if not rows else filter(any, batch)  # blank lines mean something only at the top
        filled, cells = filled + sum(map(any, batch)), cells + sum(map(len, batch))
        limits.ROWS.check_so_far(filled - _BATCH, name)  # titles and headers are not counted exactly until later
        limits.CELLS.check_so_far(cells - filled - limits.COLUMNS.most, name)
        if len(batch) == _BATCH:
            report(stream.tell() / len(text))
    return rows


def _rows_with_loose_quotes(text: str, name: str, separator: Separator) -> list[Cells]:
    """Padding or words after a closing quote do no harm. A quote that swallows the lines below it does."""
    try:
        rows = _rows(text + "\n", name, separator, strict=False)
    except csv.Error as problem:
        raise InputError(f"{name} has a cell that never ends ({problem}). Is a quote left open?") from None
    for cell in (cell for row in rows for cell in row if "\n" in cell):
        opening = cell.partition("\n")[0]
        line = len((text[: max(text.find(f'"{opening}'), 0)] + ".").splitlines())
        raise InputError(f"{name}, line {line}: the quote before {quoted(opening)} is never closed.")
    return rows


def _sniff(text: str, name: str, decimal: Decimal | None) -> Separator:
    """Only a mark that most lines have is a candidate, so that a title or a stray comma decides nothing."""
    head = text[:400_000]
    lines = [line.strip(" \u00a0") for line in _QUOTED.sub("q", head).splitlines() if line.strip()][:60]
    if _is_one_column(lines, name, decimal):
        return "none"
    wordy = [_DECIMAL_COMMA.sub("0", line) for line in lines]

    def usual(mark: str, lines: list[str]) -> bool:
        return 2 * sum(mark in line for line in lines) >= max(len(lines), 1)

    marks = [mark for mark in "\t;|," if usual(mark, wordy)]
    if len(marks) > 1:
        import clevercsv  # slow to load, and most files leave no choice

        sample = "\n".join(line for line in lines if any(mark in line for mark in marks))[:20_000]
        dialect = clevercsv.Detector().detect(sample, delimiters=marks, method="consistency")
        return _NAMES[(dialect and dialect.delimiter) or marks[0]]
    if marks:
        return _NAMES[marks[0]]
    if usual(" ", lines) and not (usual(",", lines) and re.search(r"\S,\S", "\n".join(wordy))):
        return "space"
    return next((_NAMES[mark] for mark in ",\t;| " if any(mark in line for line in lines[1:])), "none")


def _is_aligned(text: str, separator: Separator) -> bool:
    """Whether columns are lined up by eye, so that the lines agree on their cells only if each wide gap is one."""
    lines = [line for line in text[:400_000].splitlines() if line.strip()][:60]
    plain = {len(line.rstrip().split("\t" if separator == "tab" else None)) for line in lines}
    by_gaps = {len(_GAP.split(line.strip())) for line in lines}
    return len(plain) > 1 and len(by_gaps) == 1 and 1 < min(by_gaps) <= min(plain) and '"' not in text


def _is_one_column(lines: list[str], name: str, decimal: Decimal | None) -> bool:
    """A name above lines such as 1,5 may be a column with decimal commas, or a title above two columns."""
    if len(lines) < 2 or not all(looks_numeric(line) or line == "?" for line in lines[1:]):
        return False
    if decimal == "comma" and "," not in _DECIMAL_COMMA.sub("", lines[0]):
        return True
    if looks_numeric(lines[0]):
        return False
    if not any(re.search("[, ]", line) for line in lines[1:]):
        return not re.search(r"[,;\t|]", lines[0])
    if "," in lines[0] or not any("," in line for line in lines[1:]):
        return False
    if all("," in line for line in lines[1:]):
        raise InputError(
            f"{name}: is {quoted(lines[1])} one number or two? Say --separator none for one, or comma for two.",
            {"One number": {"separator": "none"}, "Two numbers": {"separator": "comma"}},
        )
    return True
