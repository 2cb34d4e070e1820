"""Numbers as people write them: decimal commas, grouped thousands, the typographic minus."""

import re
from collections.abc import Sequence
from typing import Literal

from simulator.progress import through

Decimal = Literal["point", "comma"]
Cells = Sequence[str]

MISSING = "?"
_EXPONENT = r"(?:[eE][+-]?[0-9]+)?"
_PLAIN = rf"[+-]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+){_EXPONENT}"
_SPACES = " \u00a0\u202f'’"
_MINUS = str.maketrans("−–", "--")


def _spelling(mark: str, grouping: str) -> re.Pattern[str]:
    whole = rf"(?:[0-9]+|[1-9][0-9]{{0,2}}(?:[{grouping}{_SPACES}][0-9]{{3}})+)"
    return re.compile(rf"[+-]?(?:{whole}(?:[{mark}][0-9]+)?|[{mark}][0-9]+){_EXPONENT}")


_SPELLINGS: dict[Decimal, re.Pattern[str]] = {"point": _spelling(".", ","), "comma": _spelling(",", ".")}
_TO_PLAIN = {"point": str.maketrans("", "", "," + _SPACES), "comma": str.maketrans(",", ".", "." + _SPACES)}
_UNUSUAL = f",−–{_SPACES}"
_NUMBER = re.compile(_PLAIN)


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def is_missing(cell: str) -> bool:
    return cell in ("", MISSING)


def looks_numeric(cell: str) -> bool:
    """A number in some spelling, if perhaps an ambiguous one."""
    return not cell[:1].isalpha() and (is_number(cell) or bool(_readings(cell)))


def parse_number(text: str) -> float | None:
    """One typed number, with a decimal point or comma."""
    plain = text.strip().translate(_MINUS).replace(",", ".")
    return float(plain) if is_number(plain) else None


def respell(
    columns: Sequence[Cells], decimal: Decimal | None, plain: bool = False
) -> tuple[list[Cells], Decimal | None]:
    """Write every number plainly (-1200.5), and say which decimal mark the table uses.

    A cell such as 1,200 follows the rest of the table; if that does not settle it, it stays as it is.
    With `plain`, a program wrote the cells that are plain already, so that 1.200 is never twelve hundred.
    """
    if decimal != "comma" and not any(mark in text for text in map("".join, columns) for mark in _UNUSUAL):
        return list(columns), decimal
    numeric = [_numbers_in(cells) for cells in through(columns)]
    if plain:
        numeric = [{cell: readings for cell, readings in found.items() if not is_number(cell)} for found in numeric]
    marks = {mark for found in numeric for readings in found.values() if len(readings) == 1 for mark in readings}
    decimal = decimal or (marks.pop() if len(marks) == 1 else None)
    respelled: list[Cells] = []
    for cells, found in zip(columns, numeric, strict=True):
        chosen = {cell: _choose(cell, readings, decimal) for cell, readings in found.items()}
        chosen.update({"−": "-", "–": "-"})
        respelled.append(tuple(map(chosen.get, cells, cells)))
    return respelled, decimal


def _numbers_in(cells: Cells) -> dict[str, dict[Decimal, str]]:
    """Each different number's readings, if this column is mostly numbers."""
    different = set(cells) - {"", MISSING}
    found = {cell: readings for cell in different if (readings := _readings(cell))}
    return found if 2 * len(found) >= len(different) else {}


def _readings(cell: str) -> dict[Decimal, str]:
    signed = cell.translate(_MINUS)
    return {m: signed.translate(_TO_PLAIN[m]) for m, form in _SPELLINGS.items() if form.fullmatch(signed)}


def _choose(cell: str, readings: dict[Decimal, str], decimal: Decimal | None) -> str:
    if decimal in readings:
        return readings[decimal]
    if len(set(readings.values())) == 1:
        return next(iter(readings.values()))
    return cell.translate(_MINUS) if readings else cell
