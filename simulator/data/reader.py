"""One reader for upload, paste, the command line and Python."""

import re
import threading
from typing import TYPE_CHECKING, Any, NamedTuple

import arff
import numpy as np
from cachetools import LRUCache, cached

from simulator.data.delimited import Separator, read_delimited, write_delimited
from simulator.data.errors import InputError
from simulator.data.grid import table_from_grid
from simulator.data.numerals import Decimal
from simulator.data.source import Source
from simulator.data.table import Column, Table
from simulator.numeric import read_only

if TYPE_CHECKING:
    import pandas as pd

Data = Source | Table
READABLE = "delimited text (CSV, TSV), Weka ARFF and Orange .tab"
_ARFF = re.compile(r"(?:\s*+%[^\n]*+)*+\s*@relation\b", re.IGNORECASE)


class Format(NamedTuple):
    """What the user says about a file. None leaves it to be detected."""

    header: bool | None = None
    encoding: str | None = None
    separator: Separator | None = None
    decimal: Decimal | None = None


DETECT = Format()
_WRITTEN = Format(header=True, encoding="utf-8", separator="comma")


def read_table(data: Data, form: Format = DETECT) -> Table:
    if isinstance(data, Table):
        return data
    return _read(data, _WRITTEN._replace(decimal=form.decimal) if data.edited else form)


def write_table(table: Table, name: str) -> Source:
    # The byte order mark makes Excel read UTF-8.
    return Source(name, write_delimited([table.names, *table.rows()]).encode("utf-8-sig"), edited=True)


def table_from_frame(frame: "pd.DataFrame") -> Table:
    columns = []
    for name, series in frame.items():
        if series.dtype.kind in "fiu":
            numbers = series.to_numpy(np.float64, copy=True, na_value=np.nan)
            columns.append(Column(str(name), read_only(numbers)))
        else:
            cells = ["" if gap else str(cell).strip() for cell, gap in zip(series, series.isna(), strict=True)]
            columns.append(Column(str(name), cells, "categorical" if series.dtype == "category" else None))
    return Table(tuple(columns), "the DataFrame")


@cached(
    LRUCache(256 * 2**20, getsizeof=lambda table: table.nbytes + 4096),
    key=lambda source, form: (source.digest, form),
    lock=threading.Lock(),
)
def _read(source: Source, form: Format) -> Table:
    text, encoding = source.decode(form.encoding, READABLE)
    if _ARFF.match(text):
        return _read_arff(text, source.name, f"Weka ARFF in {encoding}")
    rows, separator = read_delimited(text, source.name, form.separator)
    told = f"{separator}-separated text in {encoding}"
    return table_from_grid(rows, source.name, told, form.header, form.decimal)


def _read_arff(text: str, name: str, form: str) -> Table:
    try:
        parsed: dict[str, Any] = arff.loads(text)
    except (arff.ArffException, ValueError) as problem:
        raise InputError(f"{name} is not valid ARFF: {problem}") from None
    columns = []
    for index, (title, declared) in enumerate(parsed["attributes"]):
        values = [row[index] for row in parsed["data"]]
        if declared in ("NUMERIC", "REAL", "INTEGER"):
            columns.append(Column(title, read_only(np.array(values, dtype=np.float64)), "numeric"))
        else:
            columns.append(Column(title, ["?" if value is None else value for value in values], "categorical"))
    return Table(tuple(columns), name, form=form)
