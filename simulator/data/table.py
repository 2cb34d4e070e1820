"""A table of text cells, as it was read. What the cells mean is decided in dataset.py."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import Literal

import numpy as np

from simulator.data import limits
from simulator.data.errors import InputError, counted, listing, quoted
from simulator.data.numerals import MISSING
from simulator.numeric import Floats, Ints, exact_text, read_only

Kind = Literal["numeric", "categorical"]
_GAPS = {"": "nan", MISSING: "nan"}
_NOT_NUMERALS = str.maketrans("", "", "0123456789+-.eE?")


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    content: Sequence[str] | Floats  # numbers from a DataFrame are not turned into text unless needed
    kind: Kind | None = None  # as the file declares it

    def __len__(self) -> int:
        return len(self.content)

    @cached_property
    def cells(self) -> Sequence[str]:
        if isinstance(self.content, np.ndarray):
            return ["" if np.isnan(number) else exact_text(number) for number in self.content]
        return self.content

    @cached_property
    def coded(self) -> tuple[list[str], Ints]:
        """The different cells as first met, and each row's place among them."""
        places: dict[str, int] = defaultdict(count().__next__)
        codes = np.fromiter(map(places.__getitem__, self.cells), np.int64, len(self))
        return list(places), read_only(codes)

    @cached_property
    def numbers(self) -> Floats | None:
        """The cells as numbers, with NaN where one is missing; None if any is a word."""
        if isinstance(self.content, np.ndarray):
            return self.content
        # float() also takes "nan", "inf" and "1_0", which are words here.
        if not any("".join(cells).translate(_NOT_NUMERALS) for cells in (self.content[:1], self.content)):
            with suppress(ValueError):
                numerals = map(_GAPS.get, self.content, self.content)
                return read_only(np.fromiter(map(float, numerals), np.float64, len(self)))
        return None


@dataclass(frozen=True, eq=False)
class Table:
    columns: tuple[Column, ...]
    name: str = "the table"
    target: str | None = None  # the class column, if the file declares one
    ignored: tuple[str, ...] = ()  # columns that the file declares to be labels only
    form: str = ""  # how the file was read, in words

    def __post_init__(self) -> None:
        limits.check_table(len(self), len(self.columns), self.name)
        for name, times in Counter(self.names).items():
            if times > 1:
                raise InputError(f"{self.name} has {times} columns named {quoted(name)}. Give each its own name.")

    @classmethod
    def of(cls, names: Sequence[str], rows: Iterable[Sequence[object]], name: str = "the table") -> "Table":
        """A table from column names and rows of values, in which None is a missing one."""
        return cls(tuple(Column(n, ()) for n in names), name).with_rows(rows)

    def __len__(self) -> int:
        return len(self.columns[0]) if self.columns else 0

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    @property
    def nbytes(self) -> int:
        return 64 * len(self) * len(self.columns)

    def rows(self) -> list[tuple[str, ...]]:
        return list(zip(*(column.cells for column in self.columns), strict=True))

    def with_rows(self, rows: Iterable[Sequence[object]]) -> "Table":
        rows = list(rows)
        for number, row in enumerate(rows, 1):
            if len(row) != len(self.columns):
                raise InputError(f"{self.name}, row {number} has {counted(len(row), 'cell')}, not {len(self.columns)}.")
        cells = list(zip(*rows, strict=True)) or [()] * len(self.columns)
        pairs = zip(self.columns, cells, strict=True)
        return replace(self, columns=tuple(replace(c, content=tuple(map(_text, new))) for c, new in pairs))

    def find(self, wanted: str, option: str = "") -> Column:
        """A column by its name, in any case, or by its number from 1."""
        alike = [column for column in self.columns if column.name.casefold() == wanted.casefold()]
        exact = [column for column in alike if column.name == wanted]
        if exact or len(alike) == 1:
            return (exact or alike)[0]
        if wanted.isdecimal() and len(wanted) < 9 and 1 <= int(wanted) <= len(self.columns):
            return self.columns[int(wanted) - 1]
        raise InputError(
            f"{f'--{option}: ' if option else ''}{self.name} has no column {quoted(wanted)}. "
            f"Its columns are {listing(self.names)}.",
            {f"Clear the {option} setting": {option: None}} if option else None,
        )


def _text(value: object) -> str:
    return "" if value is None else str(value)
