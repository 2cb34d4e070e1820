"""What a column means: numbers, or categories."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from simulator.data.errors import InputError, listing, quoted
from simulator.data.numerals import MISSING, is_missing, is_number, looks_numeric
from simulator.data.table import Column, Kind
from simulator.numeric import Bools, Ints, exact_text, read_only

Case = Literal["merge", "keep"]
UNSEEN = -1  # the code of a value that the training rows do not have
_UNSEEN_GAP = -2  # the code of a missing value, if the training rows have none


@dataclass(frozen=True, eq=False)
class Attribute:
    """`data` holds a number per row (NaN if missing) or, for categories, an index into `values`."""

    name: str
    data: NDArray[Any]
    values: tuple[str, ...] | None = None  # in order of first appearance; None if numeric

    @property
    def numeric(self) -> bool:
        return self.values is None

    @property
    def missing(self) -> Bools:
        if self.values is None:
            return np.asarray(np.isnan(self.data))
        return np.asarray(self.data == self._codes[MISSING])

    @cached_property
    def _codes(self) -> dict[str, int]:
        return {MISSING: _UNSEEN_GAP} | {value: code for code, value in enumerate(self.values or ())}

    def text(self, row: int) -> str:
        value = self.data[row]
        if self.values is None:
            return MISSING if np.isnan(value) else exact_text(value)
        return MISSING if value < 0 else self.values[int(value)]

    def take(self, rows: Ints) -> "Attribute":
        """These rows only, with the values that they have."""
        if self.values is None:
            return replace(self, data=read_only(self.data[rows]))
        used, first, inverse = np.unique(self.data[rows], return_index=True, return_inverse=True)
        order = first.argsort()
        values = tuple(self.values[code] for code in used[order])
        return Attribute(self.name, read_only(order.argsort()[inverse]), values)

    def like(self, column: Column, file: str, case: Case | None) -> "Attribute":
        """Other cells, such as a test file's, in this attribute's codes."""
        if self.values is None:
            return replace(numeric_attribute(column, file), name=self.name)
        exact = self._codes
        loose = {_identity(value, case): code for value, code in exact.items()}
        spellings = (unicodedata.normalize("NFC", cell) or MISSING for cell in column.coded[0])
        codes = [exact.get(s, loose.get(_identity(s, case), UNSEEN)) for s in spellings]
        return replace(self, data=_encode(column, codes))


def kind_of(column: Column, digits_are_codes: bool) -> Kind:
    """The kind of a column about which neither the file nor the user says anything."""
    if (numbers := column.numbers) is not None:
        if np.isnan(numbers).all():
            return "categorical"
        digits = digits_are_codes and np.isin(numbers[~np.isnan(numbers)], range(10)).all()
        return "categorical" if digits and all(len(cell) < 2 for cell in column.coded[0]) else "numeric"
    cells, codes = column.coded
    counts = Counter({c: n for c, n in zip(cells, np.bincount(codes).tolist(), strict=True) if not is_missing(c)})
    words = {cell: count for cell, count in counts.items() if not looks_numeric(cell)}
    among_codes = all(count > 1 for count in words.values()) and all(len(c) == 1 for c in counts.keys() - words)
    return "numeric" if 2 * sum(words.values()) < counts.total() and not among_codes else "categorical"


def numeric_attribute(column: Column, file: str, categorical: Sequence[str] = ()) -> Attribute:
    """`categorical` is the setting that an offer to read this column as categories would extend."""
    if column.numbers is not None and not np.isinf(column.numbers).any():
        return Attribute(column.name, column.numbers)
    row, cell = next(
        (row, cell)
        for row, cell in enumerate(column.cells, 1)
        if not is_missing(cell) and not (is_number(cell) and np.isfinite(float(cell)))
    )
    place = f"{file}, row {row}, column {quoted(column.name)}: {quoted(cell)}"
    if is_number(cell):
        raise InputError(f"{place} is too large a number.")
    if looks_numeric(cell):
        raise InputError(
            f"{place} could have a decimal comma or a thousands separator. Say --decimal comma or point.",
            {"A decimal comma": {"decimal": "comma"}, "A thousands separator": {"decimal": "point"}},
        )
    raise InputError(
        f"{place} is not a number. Correct it, write ? if it is missing, or read the whole column as "
        "categories with --categorical.",
        {"Read the column as categories": {"categorical": [*categorical, column.name]}},
    )


def categorical_attribute(column: Column, file: str, case: Case | None) -> Attribute:
    spellings = [cell or MISSING for cell in column.coded[0]]
    if len(set(map(str.casefold, spellings))) == len(spellings):
        return Attribute(column.name, column.coded[1], tuple(spellings))
    first_met: dict[str, str] = {}
    for spelling in spellings:
        first_met.setdefault(_identity(spelling, case), spelling)
    if case is None:
        _ask_about_short_codes(list(first_met.values()), f"{file}, column {quoted(column.name)}")
    position = {identity: code for code, identity in enumerate(first_met)}
    codes = [position[_identity(spelling, case)] for spelling in spellings]
    return Attribute(column.name, _encode(column, codes), tuple(first_met.values()))


def _encode(column: Column, codes: Sequence[int]) -> Ints:
    """`codes` has one for each different cell."""
    return read_only(np.array(codes, np.int64)[column.coded[1]])


def _identity(spelling: str, case: Case | None) -> str:
    """Spellings with the same identity are one value."""
    is_word = case is None and sum(map(str.isalpha, spelling)) >= 3
    return spelling.casefold() if is_word or case == "merge" else spelling


def _ask_about_short_codes(values: list[str], place: str) -> None:
    folded = Counter(value.casefold() for value in values)
    if alike := [value for value in values if folded[value.casefold()] > 1]:
        raise InputError(
            f"{place}: {listing(alike)} differ only in case. Say --case keep if they are different values, "
            "or --case merge if they are the same.",
            {"They are different": {"case": "keep"}, "They are the same": {"case": "merge"}},
        )
