"""Numbers as people write them: decimal commas, grouped thousands, the typographic minus."""

import re
from collections.abc import Sequence
from typing import Literal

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
_UNUSUAL = re.compile(f"[,−–{_SPACES}]")
_NUMBER = re.compile(_PLAIN)


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def is_missing(cell: str) -> bool:
    return cell in ("", MISSING)


def looks_numeric(cell: str) -> bool:
    """A number in some spelling, if perhaps an ambiguous one."""
    return is_number(cell) or bool(_readings(cell))


def parse_number(text: str) -> float | None:
    """One typed number, with a decimal point or comma."""
    plain = text.strip().translate(_MINUS).replace(",", ".")
    return float(plain) if is_number(plain) else None


def respell(columns: Sequence[Cells], decimal: Decimal | None) -> tuple[list[Cells], Decimal | None]:
    """Write every number plainly (-1200.5), and say which decimal mark the table uses.

    A cell such as 1,200 follows the rest of the table; if that does not settle it, it stays as it is.
    """
    if decimal != "comma" and not any(_UNUSUAL.search("\n".join(cells)) for cells in columns):
        return list(columns), decimal
    numeric = [{cell: _readings(cell) for cell in set(cells)} for cells in columns]
    numeric = [found if _mostly_numbers(found) else {} for found in numeric]
    marks = {mark for found in numeric for readings in found.values() if len(readings) == 1 for mark in readings}
    decimal = decimal or (marks.pop() if len(marks) == 1 else None)
    respelled: list[Cells] = []
    for cells, found in zip(columns, numeric, strict=True):
        plain = {cell: _choose(cell, readings, decimal) for cell, readings in found.items()}
        plain.update({"−": "-", "–": "-"})
        respelled.append([plain.get(cell, cell) for cell in cells])
    return respelled, decimal


def _readings(cell: str) -> dict[Decimal, str]:
    signed = cell.translate(_MINUS)
    return {m: signed.translate(_TO_PLAIN[m]) for m, form in _SPELLINGS.items() if form.fullmatch(signed)}


def _mostly_numbers(found: dict[str, dict[Decimal, str]]) -> bool:
    return 2 * sum(map(bool, found.values())) >= sum(not is_missing(cell) for cell in found)


def _choose(cell: str, readings: dict[Decimal, str], decimal: Decimal | None) -> str:
    if decimal in readings:
        return readings[decimal]
    if len(set(readings.values())) == 1:
        return next(iter(readings.values()))
    return cell.translate(_MINUS) if readings else cell
