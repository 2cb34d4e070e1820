"""From rows of cells, as a text file or a sheet holds them, to a table: titles, blanks and the header."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from simulator.data import limits
from simulator.data.errors import InputError, counted, listing
from simulator.data.numerals import Cells, Decimal, is_missing, looks_numeric, respell
from simulator.data.table import Column, Kind, Table

_BIT_MARKS = {"+", "-", "−", "0", "1", "-1", "+1"}
_SAMPLE = 200  # rows that decide the table's width
_ORANGE_KINDS: dict[str, Kind | None] = {
    **dict.fromkeys(["d", "discrete"], "categorical"),
    **dict.fromkeys(["c", "continuous"], "numeric"),
    **dict.fromkeys(["s", "string", "text", "t", "time"], None),
}
_ORANGE_ROLES = {"", "class", "c", "meta", "m", "ignore", "i", "weight", "w"}


def table_from_grid(grid: Sequence[Cells], name: str, form: str, header: bool | None, decimal: Decimal | None) -> Table:
    rows = [row for row in grid if "".join(row).strip()]
    if not rows:
        raise InputError(f"{name} is empty.")
    if _is_orange(grid):
        return _orange_table(grid, name, form, decimal)
    body = _below_titles(rows)
    columns = [cells for cells in _columns(body, name, header) if any(cells)]
    if header is None:
        header = _has_header(columns, name)
    names = [(cells[0] if header else "") or f"c{i}" for i, cells in enumerate(columns, 1)]
    contents, decimal = respell([cells[header:] for cells in columns], decimal)
    told = [form, "a header row" if header else "no header row"]
    told += [f"{counted(len(rows) - len(body), 'title line')} skipped"] * (len(body) < len(rows))
    told += ["decimal commas"] * (decimal == "comma")
    return Table(tuple(map(Column, names, contents)), name, form=", ".join(told))


def _filled(row: Cells) -> int:
    return sum(bool(cell.strip()) for cell in row)


def _below_titles(rows: list[Cells]) -> list[Cells]:
    """A title is a line with a single cell, or a # comment, above a table of several columns."""
    if max(map(_filled, rows[:_SAMPLE])) < 2:
        return rows
    titles = (_filled(row) < 2 or (row[0].startswith("# ") and len(row) != len(rows[-1])) for row in rows)
    return rows[next((i for i, is_title in enumerate(titles) if not is_title), 0) :]


def _columns(rows: list[Cells], name: str, header: bool | None) -> list[Cells]:
    """Every row has the first row's cells, and perhaps empty ones after them."""
    width = len(rows[0])
    while not rows[0][width - 1].strip() and any(len(row) < width for row in rows):
        width -= 1
    limits.COLUMNS.check(width, name)
    limits.ROWS.check(len(rows) - 1, name)
    for index, row in enumerate(rows):
        if len(row) < width or (len(row) > width and _filled(row[width:])):
            raise InputError(
                f"{name}, row {index + (header is False)} ({listing(row, 4)}) has {counted(len(row), 'cell')}, "
                f"but the first line has {width}. Write ? for a missing value, and put quotes around a "
                "value that contains the separator."
            )
    return [list(map(str.strip, cells)) for cells in zip(*rows, strict=False)]


def _has_header(columns: list[Cells], name: str) -> bool:
    like_data = []
    for first, *rest in columns:
        if is_missing(first):
            continue
        below = {cell for cell in rest[:10_000] if not is_missing(cell)}
        numbers_below = all(map(looks_numeric, below))
        if below and numbers_below and not looks_numeric(first) and first not in _BIT_MARKS:
            return True
        if first in rest or first in _BIT_MARKS or (numbers_below and looks_numeric(first)):
            like_data.append(True)
        elif len(set(rest)) < len(rest):  # a column of ids says nothing either way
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
    # Single letters could as well be data, so the roles must be unmistakable or partly blank.
    certain = any(len(role) > 1 for role in roles) or _filled(grid[2]) < _filled(grid[0])
    return (
        kinds[True] > 0
        and not kinds[False]
        and roles <= _ORANGE_ROLES
        and certain
        and (bool(roles) or any(cell in _ORANGE_KINDS for cell in grid[1]))
    )


def _orange_table(grid: Sequence[Cells], name: str, form: str, decimal: Decimal | None) -> Table:
    table = table_from_grid([grid[0], *grid[3:]], name, f"an Orange table, {form}", True, decimal)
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
