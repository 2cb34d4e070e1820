"""Excel workbooks (xlsx), as rows of cells."""

import datetime
import io
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import reduce

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from simulator.caches import Cache
from simulator.data import limits
from simulator.data.errors import InputError, listing, quoted
from simulator.data.numerals import Cells
from simulator.data.source import Source

_FILLED_CELL = re.compile(rb"""[<:]c\s(?:[^<>]*\s)?r=["']([A-Za-z]{1,9})([0-9]{1,12})["'][^<>]*+(?<!/)>""")


def is_workbook(source: Source) -> bool:
    return source.content.startswith(b"PK\x03\x04") and b"xl/workbook.xml" in source.content


@Cache(megabytes=1, nbytes=lambda names: 200 + 100 * len(names), key=lambda source: source.digest)
def sheet_names(source: Source) -> list[str]:
    """The sheets that Excel would show; none for a damaged workbook or any other kind of file."""
    if is_workbook(source):
        with suppress(InputError), _opened(source) as (_, book):
            return _visible(book)
    return []


def read_sheet(source: Source, wanted: str | None) -> tuple[list[Cells], str]:
    """The cells of a sheet, by name or number or else the first table, and which one it was, in words."""
    with _opened(source) as (archive, book):
        _check_extent(archive, source.name)
        names = _visible(book)
        name = _find(names, wanted, source.name) if wanted else _first_table(book, names)
        rows = _cells(book.get_sheet_by_name(name, load_merged_cells=True)) if name else []
    if not rows:
        raise InputError(f"{source.name}: the sheet {quoted(name)} is empty.")
    return rows, f"the Excel sheet {quoted(name)}" + f" (of {listing(names)})" * (len(names) > 1)


def _first_table(book: CalamineWorkbook, names: list[str]) -> str:
    """Sheets that are empty or hold a column of notes are passed over, unless there is nothing better."""
    filled = []
    for name in names:
        sheet = book.get_sheet_by_name(name, load_merged_cells=False) if len(names) > 1 else None
        if sheet is None or min(sheet.width, sheet.height) > 1:
            return name
        filled += [name] * (sheet.height > 0)
    return next(iter(filled or names), "")


def _cells(sheet: CalamineSheet) -> list[Cells]:
    rows = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False, preserve_errors=True)]
    # A cell that is merged down a column holds for all its rows. One that is merged across is a title.
    for (top, left), (bottom, right) in sheet.merged_cell_ranges:
        for row in rows[top + 1 : bottom + 1]:
            if left == right < len(row):
                row[left] = rows[top][left]
    return list(rows)


@contextmanager
def _opened(source: Source) -> Iterator[tuple[zipfile.ZipFile, CalamineWorkbook]]:
    try:
        with zipfile.ZipFile(io.BytesIO(source.content)) as archive:
            limits.FILE_BYTES.check(sum(part.file_size for part in archive.infolist()), f"Unpacked, {source.name}")
            if archive.testzip():  # which also shows that the sizes are true
                raise zipfile.BadZipFile("a checksum is wrong")
            yield archive, CalamineWorkbook.from_filelike(io.BytesIO(source.content))
    except InputError:
        raise
    except (CalamineError, zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError, ValueError) as problem:
        raise InputError(f"{source.name} is a damaged workbook ({problem}). Save it again, or as CSV.") from None


def _check_extent(archive: zipfile.ZipFile, name: str) -> None:
    """Calamine allocates the whole rectangle around a sheet's cells, which one stray cell can make enormous."""
    for part in archive.infolist():
        letters, last_row = {b"A"}, 0
        for cell in _FILLED_CELL.finditer(archive.read(part)):
            letters.add(cell[1])
            last_row = max(last_row, int(cell[2]))
        width = max(reduce(lambda number, letter: 26 * number + letter % 32, column, 0) for column in letters)
        limits.CELLS.check(width * last_row, f"A sheet of {name}", "Is there a stray cell far from the table?")


def _visible(book: CalamineWorkbook) -> list[str]:
    usual = (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
    return [sheet.name for sheet in book.sheets_metadata if (sheet.typ, sheet.visible) == usual]


def _find(names: list[str], wanted: str, file: str) -> str:
    known = {str(number): name for number, name in enumerate(names, 1)} | {name.casefold(): name for name in names}
    if wanted.casefold() not in known:
        message = f"--sheet: {file} has no sheet {quoted(wanted)}. Its sheets are {listing(names)}."
        raise InputError(message, {"Use the first sheet": {"sheet": None}})
    return known[wanted.casefold()]


def _text(value: object) -> str:
    """A cell as Excel shows it in its general format."""
    match value:
        case str():
            return unicodedata.normalize("NFC", value)
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.15g}"
        case CellError():
            return value.value
        case datetime.datetime() if value.time() == datetime.time():
            return str(value.date())
    return str(value)
