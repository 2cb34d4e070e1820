"""Columns that can be learned from, but probably not as the user means. They are pointed out, and never changed."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from simulator.data.attributes import Attribute
from simulator.data.errors import listing, quoted
from simulator.data.numerals import MISSING, is_number
from simulator.numeric import Ints

_FEW = 5  # so few rows or values may all differ by chance
_MOST_COMPARED = 1_000  # values of one column
_WITH_UNIT = re.compile(r"[($€£¥]\s?-?[0-9][0-9.,]*\)?|-?[0-9][0-9.,]*\s?(?:[-%€£°]|[^\W\d]{1,3})[^\W\d]?")


class Doubt(NamedTuple):
    text: str
    ignore: Sequence[str] = ()  # the columns that it advises to leave out


def doubts(attributes: Sequence[Attribute], target: Attribute | None, rows: Ints) -> Iterator[Doubt]:
    """`rows` are the rows' places in their file."""
    if target and (reason := _no_class(target, len(rows))):
        yield Doubt(f"The class {quoted(target.name)} {reason}. Is it the right --target?")
    if len(rows) > _FEW and (names := [a.name for a in attributes if _identifies(a, rows, len(attributes) > 1)]):
        yield Doubt(f"{listing(names)}: different in every row, so better left out (--ignore).", names)
    if measured := [a for a in attributes if a.values and _have_units(a.values)]:
        yield Doubt(
            f"{listing(a.name for a in measured)}: read as categories, because cells such as "
            f"{quoted(measured[0].text(0))} are not plain numbers."
        )
    for attribute in filter(None, [*attributes, target]):
        if pair := _near_twins(attribute.values or ()):
            yield Doubt(f"{quoted(attribute.name)} has both {quoted(pair[0])} and {quoted(pair[1])}. Is one a slip?")
            break


def _no_class(target: Attribute, rows: int) -> str | None:
    values = target.values or ()
    if rows > _FEW and len(values) in (1, rows):
        return f"is {'the same' if len(values) == 1 else 'different'} in every row"
    if len(values) > 2 * _FEW and all(map(is_number, values)) and (len(values) > 50 or "." in "".join(values)):
        return f"has {len(values):,} different numbers, like a measurement"
    return None


def _identifies(attribute: Attribute, rows: Ints, among_others: bool) -> bool:
    """Words that differ in every row, or numbers that count the rows: they tell rows apart and teach nothing."""
    if attribute.values:
        return len(attribute.values) == len(rows) and not _have_units(attribute.values)
    return among_others and np.ptp(attribute.data - rows) == 0


def _have_units(values: Sequence[str]) -> bool:
    """Whether these are numbers such as 45%, $3, 12 kg or an accountant's (3.4)."""
    known = [value for value in values[:_MOST_COMPARED] if value != MISSING]
    return (
        len(known) > _FEW
        and all(is_number(value) or _WITH_UNIT.fullmatch(value) for value in known)
        and (not all(map(is_number, known)))
    )


def _near_twins(values: Sequence[str]) -> tuple[str, str] | None:
    """Two spellings of a number, or words that differ only in spaces, punctuation or the width of their letters."""
    met: dict[str | float, str] = {}
    for value in values[:_MOST_COMPARED]:
        bare = re.sub(r"(?<=[^\W\d])[\s._-]+(?=[^\W\d])|[.,;]$", "", unicodedata.normalize("NFKC", value))
        key = float(value) if is_number(value) else bare if sum(map(str.isalpha, bare)) >= 3 else value
        if met.setdefault(key, value) != value:
            return met[key], value
    return None
