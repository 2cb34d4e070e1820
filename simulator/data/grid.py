"""From rows of cells, as a text file or a sheet holds them, to a table: titles, blanks and the header."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile, takewhile
from operator import itemgetter

from simulator.data import limits
from simulator.data.errors import InputError, counted, listing
from simulator.data.numerals import MISSING, Cells, Decimal, is_missing, looks_numeric, respell
from simulator.data.table import Column, Kind, Table
from simulator.progress import through

_BIT_MARKS = {"+", "-", "−", "0", "1", "-1", "+1"}
_SAMPLE = 200  # rows that decide the table's width
_SAMPLE_OF_CELLS = 10_000  # that show what a column holds
_ORANGE_KINDS: dict[str, Kind | None] = {
    **dict.fromkeys(["d", "discrete"], "categorical"),
    **dict.fromkeys(["c", "continuous"], "numeric"),
    **dict.fromkeys(["s", "string", "text", "t", "time"], None),
}
_ORANGE_FLAGS = re.compile(r"(?=\w)([cmiw]?)([CDST]?)#(\S.*)")  # as in cD#kind: the class, and discrete
_ORANGE_ROLES = {"", "class", "c", "meta", "m", "ignore", "i", "weight", "w"}


def table_from_grid(
    grid: Sequence[Cells], name: str, form: str, header: bool | None, decimal: Decimal | None, plain: bool = False
) -> Table:
    """`form` says how the cells were found, and `plain` that a program wrote the numbers, with decimal points."""
    if header is None and grid and any(map(_ORANGE_FLAGS.fullmatch, grid[0])):
        return _orange_table([*_unfolded(grid[0]), *grid[1:]], name, form, decimal, plain)
    if header is not False and _is_orange(grid):
        return _orange_table(grid, name, form, decimal, plain)
    return _table(grid, name, form, header, decimal, plain)


def table_as_written(grid: Sequence[Cells], name: str, decimal: Decimal | None) -> Table:
    """What the editor wrote has a header and then rows, so nothing is guessed."""
    columns = _columns(_body(grid, name), name, header=True)
    contents, _ = respell([cells[1:] for cells in columns], decimal, plain=True)
    return Table(tuple(Column(cells[0], rest) for cells, rest in zip(columns, contents, strict=True)), name)


def _table(
    grid: Sequence[Cells], name: str, form: str, header: bool | None, decimal: Decimal | None, plain: bool
) -> Table:
    titles = _titles(grid)
    body = _body(grid[titles:], name)
    body, repeats = _without_repeated_headers(_with_corner(body)) if header is None else (body, 0)
    columns = [cells for cells in _columns(body, name, header) if any(cells)]
    if header is None:
        header = _has_header(columns, name)
    names = [(cells[0] if header else "") or f"c{i}" for i, cells in enumerate(columns, 1)]
    contents, decimal = respell([cells[header:] for cells in columns], decimal, plain)
    # pandas and R save their row numbers in a first column without a name.
    numbering = names[:1] if header and len(names) > 1 and not columns[0][0] and _numbers_rows(contents[0]) else []
    skipped = sum(map(bool, map(_filled, grid[:titles])))
    told = [form, "a header row" if header else "no header row"]
    told += [f"{counted(skipped, 'title line')} skipped"] * bool(skipped)
    told += [f"{counted(repeats, 'repeated header')} skipped"] * bool(repeats)
    told += ["decimal commas"] * (decimal == "comma")
    told += ["row numbers in c1 left out"] * bool(numbering)
    return Table(tuple(map(Column, names, contents)), name, ignored=tuple(numbering), form=", ".join(told))


def _body(grid: Sequence[Cells], name: str) -> list[Cells]:
    if body := [row for row in grid if any(map(str.strip, row))]:
        return body
    raise InputError(f"{name} is empty.")


def _filled(row: Cells) -> int:
    return sum(map(bool, map(str.strip, row)))


def _extent(row: Cells) -> int:
    return next((i for i in range(len(row), 0, -1) if row[i - 1].strip()), 0)


def _numbers_rows(cells: Cells) -> bool:
    return all(map(str.isdecimal, cells)) and len(set(cells)) == len(cells) > 1


def _with_corner(body: list[Cells]) -> list[Cells]:
    """R's write.table numbers the rows, and leaves out the cell above those numbers."""
    first, *rest = body
    numbered = all(len(row) == len(first) + 1 and row[0] == str(i) for i, row in enumerate(rest, 1))
    return [("", *first), *rest] if len(rest) > 1 and numbered and all(row[-1] for row in rest) else body


def _without_repeated_headers(body: list[Cells]) -> tuple[list[Cells], int]:
    """Files that were joined have their header twice. Only above numbers can it be told from a repeated row."""
    others = [row for row in body if row != body[0]]
    repeats = len(body) - len(others) - 1
    return ([body[0], *others], repeats) if repeats and _heads_numbers([body[0], *others[:_SAMPLE]]) else (body, 0)


def _titles(grid: Sequence[Cells]) -> int:
    """How many lines stand above the table: lone cells, # comments, and lines of another width above a header."""
    top = grid[:_SAMPLE]
    filled = [row for row in top if _filled(row)]
    if not filled or max(map(_filled, filled)) < 2:
        return 0
    width = sorted(map(_extent, filled))[len(filled) // 2]

    def is_title(index: int) -> bool:
        row, below = top[index], top[index + 1 :]
        after_gap = list(dropwhile(lambda other: not _filled(other), below))
        is_header = _heads_numbers if _extent(row) == width else _is_plain_header
        if len(after_gap) < len(below) and is_header(after_gap):
            return True
        if _extent(row) < width and _heads_numbers(below):
            return True
        if _filled(row) != 1:
            return not _filled(row) or (row[0].startswith("#") and (_extent(row) != width or _heads_numbers(below)))
        # A lone cell may also be all that a first row knows, or the one name beside a column of row numbers.
        at, cell = _extent(row) - 1, "".join(row).strip()
        is_data = looks_numeric(cell) or any(cell == other[at].strip() for other in below if len(other) > at)
        return len(row) < width or not (is_data or at == width - 1)

    return next((index for index in range(len(top)) if not is_title(index)), 0)


def _is_plain_header(rows: Sequence[Cells]) -> bool:
    """Whether the first of these rows is all words, none of which recurs in the rows right below it."""
    columns = [list(map(str.strip, cells)) for cells in zip(*takewhile(_filled, rows), strict=False)]
    named = [(first, rest) for first, *rest in columns if first]
    return bool(named) and all(rest and not (looks_numeric(a) or a in _BIT_MARKS or a in rest) for a, rest in named)


def _heads_numbers(rows: Sequence[Cells]) -> bool:
    columns = zip(*rows[1:6], strict=False)
    return _is_plain_header(rows) and any(all(looks_numeric(cell.strip()) for cell in cells) for cells in columns)


def _columns(rows: list[Cells], name: str, header: bool | None) -> list[Cells]:
    """Every row has the first row's cells, and perhaps empty ones after them."""
    lengths = set(map(len, rows))
    width = max(_extent(rows[0]), min(len(rows[0]), *lengths))
    limits.check_table(len(rows) - 1, width, name)
    for index, row in enumerate(rows if lengths != {width} else ()):
        if len(row) < width or (len(row) > width and _filled(row[width:])):
            raise InputError(
                f"{name}, row {index + (header is False)} ({listing(row, 4)}) has {counted(len(row), 'cell')}, "
                f"but the first line has {width}. Write ? for a missing value, and put quotes around a "
                "value that contains the separator, or name another with --separator."
            )
    return [tuple(map(str.strip, map(itemgetter(i), rows))) for i in through(range(width))]


def _has_header(columns: list[Cells], name: str) -> bool:
    like_data = []
    for cells in through(columns):
        first, rest = cells[0], cells[1:]
        if is_missing(first):
            continue
        top = set(rest[:_SAMPLE_OF_CELLS])
        below = top - {"", MISSING}
        numbers_below = all(map(looks_numeric, below))
        if below and numbers_below and not looks_numeric(first) and first not in _BIT_MARKS:
            return True
        if first in rest or first in _BIT_MARKS or (numbers_below and looks_numeric(first)):
            like_data.append(True)
        elif len(top) < min(len(rest), _SAMPLE_OF_CELLS):  # a column of ids says nothing either way
            like_data.append(False)
    if any(like_data) and not all(like_data):
        raise InputError(
            f"{name}: is the first row ({listing((cells[0] for cells in columns), 5)}) a header? Some of its "
            "cells look like data and some do not. Say --header or --no-header.",
            {"It is a header": {"header": True}, "It is data": {"header": False}},
        )
    return not any(like_data)


def _is_orange(grid: Sequence[Cells]) -> bool:
    """Orange's three header rows: names, kinds (or a list of values) and roles."""
    if len(grid) < 4:
        return False
    kinds = Counter(cell in _ORANGE_KINDS or " " in cell for cell in grid[1] if cell)
    roles = {role for cell in grid[2] for role in cell.split() if "=" not in role}
    # Single letters could as well be data, so a word must be spelled out, or the roles left blank.
    certain = any(len(word) > 1 for word in roles | (_ORANGE_KINDS.keys() & grid[1])) or not roles
    return (
        kinds[True] > 0
        and not kinds[False]
        and roles <= _ORANGE_ROLES
        and certain
        and (bool(roles) or any(cell in _ORANGE_KINDS for cell in grid[1]))
    )


def _unfolded(header: Cells) -> list[Cells]:
    """Orange's short header of one row, as its three."""
    parts = [found.groups() if (found := _ORANGE_FLAGS.fullmatch(cell)) else ("", "", cell) for cell in header]
    return list(zip(*((name, kind.lower(), role) for role, kind, name in parts), strict=True))


def _orange_table(grid: Sequence[Cells], name: str, form: str, decimal: Decimal | None, plain: bool) -> Table:
    table = _table([grid[0], *grid[3:]], name, f"an Orange table, {form}", True, decimal, plain)
    kinds = dict(zip(map(str.strip, grid[0]), grid[1], strict=False))
    roles = {column.strip(): set(cell.split()) for column, cell in zip(grid[0], grid[2], strict=False)}
    columns = [
        replace(c, kind=_ORANGE_KINDS.get(kinds[c.name], "categorical")) if kinds.get(c.name) else c
        for c in table.columns
    ]
    return replace(
        table,
        columns=tuple(columns),
        target=next((column for column, role in roles.items() if role & {"class", "c"}), None),
        ignored=tuple(column for column, role in roles.items() if role & (_ORANGE_ROLES - {"class", "c"})),
    )
