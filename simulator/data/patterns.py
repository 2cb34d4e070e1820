"""Patterns of bits: a row each in a table, and a grid each on screen."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from simulator.data import limits
from simulator.data.errors import InputError, counted, quoted
from simulator.data.numerals import looks_numeric, parse_number
from simulator.data.reader import DETECT, Data, Format, read_table
from simulator.data.table import Column, Table
from simulator.numeric import Bools, Floats, read_only

_DASH = -math.inf  # told from −1, since beside numbers a lone dash more likely means "none"
_MARKS = {"+": 1.0, "-": _DASH, "−": _DASH, "–": _DASH, "true": 1.0, "false": 0.0}
_OFF = {"−1": -1.0, "0": 0.0, "−": _DASH}
_NAME_COLUMNS = ("name", "label", "class", "pattern", "id", "letter", "digit")
_REMARKS = re.compile(r"(remark|comment|note|description)s?", re.IGNORECASE)
_PLACE = re.compile(r"r(\d{1,4})c(\d{1,4})")  # a column named r2c5 is the pixel in row 2, column 5
_RUN_TOGETHER = re.compile("[01]{2,}|[-+−]{2,}")
_LONGEST_VECTOR = 12  # more bits are folded into a grid


@dataclass(frozen=True, eq=False, repr=False)
class Patterns:
    names: tuple[str, ...]  # all different
    bits: Bools  # [pattern, bit]
    width: int  # of the grid, which the bits fill row by row
    bit_names: tuple[str, ...]
    source: str = "patterns.csv"
    notes: tuple[str, ...] = ()  # how the file was read

    @classmethod
    def of(cls, names: Iterable[str], grids: Bools, source: str = "patterns.csv") -> "Patterns":
        """From [pattern, row, column]."""
        count, rows, cols = grids.shape
        places = [f"r{r + 1}c{c + 1}" if rows > 1 else f"x{c + 1}" for r in range(rows) for c in range(cols)]
        return cls(_distinct(names), read_only(grids.reshape(count, rows * cols)), cols, tuple(places), source)

    def __len__(self) -> int:
        return len(self.names)

    def __repr__(self) -> str:
        return f"<{counted(len(self), 'pattern')} of {counted(self.size, 'bit')}>"

    @property
    def size(self) -> int:
        return len(self.bit_names)

    @property
    def shape(self) -> tuple[int, int]:
        return self.size // self.width, self.width

    @cached_property
    def signs(self) -> Floats:
        """The bits as +1 and −1."""
        return read_only(2.0 * self.bits - 1)

    def with_rows(self, names: Iterable[str], bits: Iterable[Bools]) -> "Patterns":
        rows = np.array(list(bits), np.bool_).reshape(-1, self.size)
        return replace(self, names=_distinct(names), bits=read_only(rows))

    def table(self, low: int = -1) -> Table:
        """`low` is how a bit that is off is written: −1 or 0."""
        cells = np.where(self.bits.T, "1", str(low)).tolist()
        return Table((Column("name", self.names), *map(Column, self.bit_names, cells)), self.source)


def read_patterns(data: Data, form: Format = DETECT, width: int | None = None, ignore: Sequence[str] = ()) -> Patterns:
    table = _table(data, form)
    left_out = {table.target, *table.ignored, *(table.find(name, "ignore").name for name in ignore)}
    wanted = [column for column in table.columns if not _REMARKS.fullmatch(column.name)]
    naming = _name_column(wanted)
    columns = [column for column in wanted if column is not naming and column.name not in left_out]
    if not columns or not len(table):
        raise InputError(f"{table.name} has no patterns. Write one in each row, with its bits as 1/−1, 1/0 or +/−.")
    if len(columns) == 1 and all(map(_RUN_TOGETHER.fullmatch, columns[0].cells)):
        columns = _pulled_apart(columns[0], table.name)
    values = np.array([_values(column) for column in columns]).T

    def refuse(index: int, problem: str) -> InputError:
        row, column = index // len(columns), columns[index % len(columns)]
        cell = quoted(column.cells[row]) if column.cells[row] else "an empty cell"
        message = f"{table.name}, row {row + 1}, column {quoted(column.name)}: {cell} {problem}"
        offers = {"Leave that column out": {"ignore": [*ignore, column.name]}} if column in table.columns else {}
        return InputError(f'{message} Names go in a column called "name"; --ignore leaves a column out.', offers)

    bits, bit_names = _bits(values, refuse), tuple(column.name for column in columns)
    width = _width(bit_names, width)
    told = f"{counted(len(table), 'pattern')} of {counted(len(columns), 'bit')}"
    told += f", drawn {width} wide" * (width < len(columns))
    told += f", named by the column {quoted(naming.name)}." if naming else ", named by their row numbers."
    notes = (f"Read {table.name} as {table.form}.",) * bool(table.form) + (told,)
    return Patterns(_distinct(naming.cells if naming else [""] * len(table)), bits, width, bit_names, table.name, notes)


def typed_bits(cells: Sequence[str], size: int, option: str) -> Bools:
    """The bits that an option lists. They may also stand between spaces, or run together: ++-+ or 1101."""
    if len(cells) == 1 < size:
        cells = cells[0].split() if " " in cells[0] else re.findall(r"[-−]1|.", cells[0])
    bits = _bits(
        np.array([_value(cell) for cell in cells]),
        lambda i, problem: InputError(f"--{option}, bit {i + 1}: {quoted(cells[i])} {problem}"),
    )
    if len(bits) != size:
        raise InputError(
            f"--{option} has {counted(len(bits), 'bit')}, but the net has {counted(size, 'input')}.",
            {f"Clear the {option} setting": {option: None}},
        )
    return bits


def with_noise(bits: Bools, share: float, random: np.random.Generator) -> Bools:
    """Flip this share of the bits, rounded up."""
    return bits ^ (random.permutation(len(bits)) < math.ceil(round(share * len(bits), 9)))


def _table(data: Data, form: Format) -> Table:
    """Bits are no names, so the header can be told for certain, which in other tables it cannot."""
    if form.header is not None:
        return read_table(data, form)
    table = read_table(data, form._replace(header=False))
    first = [column.cells[0] for column in table.columns] if len(table) and not isinstance(data, Table) else []
    numbers = [cell for cell in first if cell.isdecimal()]
    numbered = len(numbers) > 2 and any(numbers == [str(i + k) for i in range(len(numbers))] for k in (0, 1))
    has_bits = any(not math.isnan(_value(cell)) or _RUN_TOGETHER.fullmatch(cell) for cell in first)
    if numbered or not has_bits or first[0].casefold() == "name":
        return read_table(data, form._replace(header=True))
    return table


def _name_column(columns: Sequence[Column]) -> Column | None:
    """The column called "name" or the like, or else an outer one that holds words and no bit."""
    titles = {column.name.casefold(): column for column in columns}
    for title in _NAME_COLUMNS:
        if title in titles and (title == "name" or titles[title] in (columns[0], columns[-1])):
            return titles[title]
    for column, beside in [(columns[0], columns[1]), (columns[-1], columns[-2])] if len(columns) > 1 else []:
        stem, other = (re.sub(r"\d", "", c.name) for c in (column, beside))
        one_of_the_bits = stem == other != "c"  # as x1 is beside x2; columns without a header are c1, c2, ...
        if not one_of_the_bits and np.isnan(_values(column)).all() and not all(map(looks_numeric, column.cells)):
            return column
    return None


def _pulled_apart(column: Column, file: str) -> list[Column]:
    """A column of whole patterns, such as 1101 or ++-+, as a column for each bit."""
    size = len(column.cells[0])
    limits.check_table(len(column), size, file)
    for row, cell in enumerate(column.cells, 1):
        if len(cell) != size:
            raise InputError(f"{file}, row {row} has {len(cell):,} bits, but row 1 has {size:,}.")
    return [Column(f"x{i}", bits) for i, bits in enumerate(zip(*column.cells, strict=True), 1)]


def _value(cell: str) -> float:
    """1, or one of `_OFF`; NaN for anything else."""
    value = _MARKS.get(cell.casefold(), parse_number(cell))
    return value if value is not None and value in (1, *_OFF.values()) else math.nan


def _values(column: Column) -> Floats:
    if isinstance(column.content, np.ndarray):
        return column.content
    cells, codes = column.coded
    return np.array([_value(cell) for cell in cells])[codes]


def _bits(values: Floats, refuse: Callable[[int, str], InputError]) -> Bools:
    """`refuse` gets an index into the flat values, and what is wrong there."""
    on, offs = values == 1, {written: values == value for written, value in _OFF.items()}
    if not (known := np.any([on, *offs.values()], axis=0)).all():
        raise refuse(int(known.argmin()), "is not a bit. Write bits as 1/−1, 1/0 or +/−.")
    usual = max(offs, key=lambda written: offs[written].sum())
    if (odd := ~on & ~offs[usual]).any():
        raise refuse(int(odd.argmax()), f"stands among bits that are off as {usual}. Write them all alike.")
    return read_only(np.ascontiguousarray(on))


def _width(bit_names: Sequence[str], wanted: int | None) -> int:
    size = len(bit_names)
    if wanted and size % wanted:
        message = f"--width is {wanted}, but {counted(size, 'bit')} do not fill rows of {wanted}."
        raise InputError(message, {"Choose the width for me": {"width": None}})
    if wanted:
        return wanted
    if (last := _PLACE.fullmatch(bit_names[-1])) and int(last[1]) * int(last[2]) == size:
        return int(last[2])
    upright = max(width for width in range(1, math.isqrt(size) + 1) if size % width == 0)
    return size if size <= _LONGEST_VECTOR or upright == 1 else upright


def _distinct(names: Iterable[str]) -> tuple[str, ...]:
    """A pattern without a name gets its row number, and a second "A" becomes "A (2)"."""
    given = [name or str(row) for row, name in enumerate(names, 1)]
    taken, met, distinct = set(given), Counter[str](), []
    for name in given:
        met[name] += 1
        while met[name] > 1 and f"{name} ({met[name]})" in taken:
            met[name] += 1
        distinct.append(name if met[name] == 1 else f"{name} ({met[name]})")
    return tuple(distinct)
