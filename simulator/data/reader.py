"""One reader for upload, paste, the command line and Python."""

import re
import unicodedata
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from simulator.caches import Cache
from simulator.data import limits
from simulator.data.delimited import Separator, read_delimited, write_delimited
from simulator.data.errors import InputError
from simulator.data.grid import table_as_written, table_from_grid
from simulator.data.numerals import Decimal, respell
from simulator.data.source import Source
from simulator.data.table import Column, Table
from simulator.data.weka import is_arff, read_arff
from simulator.data.workbook import is_workbook, read_sheet
from simulator.numeric import read_only

if TYPE_CHECKING:
    import pandas as pd

Data = Source | Table
READABLE = "tables as delimited text (CSV, TSV), Excel xlsx, Weka ARFF and Orange .tab"
_NO_TABLES = {
    "a Bayesian network, for the bayes topic": r"(?:\s*+//[^\n]*+)*+\s*network\s[^{\n]*+\s*\{|\s*<.*<BIF\b",
    "a web page or XML": r"\s*<(?:\?xml|!doctype|html|svg|table)\b",
    "saved work, which opens from a page's Share menu": r'\s*\{.*"format":\s*"learning-simulator"',
    "JSON": r'\s*(?:\[\s*)?\{\s*"[^"]*"\s*:|\s*\[\s*\[',
}


class Format(NamedTuple):
    """What the user says about a file. None leaves it to be detected."""

    header: bool | None = None
    encoding: str | None = None
    separator: Separator | None = None
    decimal: Decimal | None = None
    sheet: str | None = None


DETECT = Format()


def read_table(data: Data, form: Format = DETECT) -> Table:
    if isinstance(data, Table):
        return data
    outcome = _outcome(data, Format(decimal=form.decimal) if data.edited else form)
    if isinstance(outcome, InputError):
        raise InputError(str(outcome), outcome.offers, outcome.assume)
    return outcome


def write_table(table: Table, name: str) -> Source:
    # The byte order mark makes Excel read UTF-8.
    return Source(name, write_delimited([table.names, *table.rows()]).encode("utf-8-sig"), edited=True)


def table_from_frame(frame: "pd.DataFrame") -> Table:
    """An index with a name becomes a first column of labels, which is not learned from."""
    limits.check_table(*frame.shape, "the DataFrame")
    labels = [name for name in frame.index.names if name is not None and name not in frame.columns]
    frame = frame.reset_index(level=labels) if labels else frame
    columns = tuple(_column(_tidy(name), series) for name, series in frame.items())
    return Table(columns, "the DataFrame", ignored=tuple(map(_tidy, labels)))


def _column(name: str, series: "pd.Series") -> Column:
    if series.dtype.kind == "f" and series.dtype.itemsize < 8:  # type: ignore[union-attr]
        series = series.astype(str).where(series.notna()).astype(float)  # 0.1 as it prints, not 0.10000000149
    if series.dtype.kind in "fiu":
        numbers = series.to_numpy(np.float64, copy=True, na_value=np.nan)
        if series.dtype.kind == "f" or not (np.abs(numbers) >= 2**53).any():  # long ids would lose their last digits
            return Column(name, read_only(numbers))
    cells = ["" if gap else _tidy(cell) for cell, gap in zip(series.tolist(), series.isna().tolist(), strict=True)]
    if series.dtype == "category":
        return Column(name, cells, "categorical")
    return Column(name, respell([cells], None)[0][0])


def _tidy(value: object) -> str:
    return unicodedata.normalize("NFC", str(value).strip())


def _size(outcome: Table | InputError) -> int:
    return 4096 + (outcome.nbytes if isinstance(outcome, Table) else 0)


@Cache(megabytes=256, nbytes=_size, key=lambda source, form: (source.digest, form))
def _outcome(source: Source, form: Format) -> Table | InputError:
    """A page asks for its table several times, so even the largest is remembered, and so is a refusal."""
    try:
        return _read(source, form)
    except InputError as problem:
        return InputError(str(problem), problem.offers, problem.assume)  # without the traceback, which holds the rows


def _read(source: Source, form: Format) -> Table:
    if source.edited:
        rows, _ = read_delimited(source.decode("utf-8", READABLE)[0], source.name, "comma")
        return table_as_written(rows, source.name, form.decimal)
    if is_workbook(source):
        rows, told = read_sheet(source, form.sheet)
        return table_from_grid(rows, source.name, told, form.header, form.decimal, plain=True)
    text, encoding = source.decode(form.encoding, READABLE)
    for what, signature in _NO_TABLES.items():
        if re.match(signature, text[:4000], re.IGNORECASE | re.DOTALL):
            raise InputError(f"{source.name} is {what}. Here we read {READABLE}.")
    if is_arff(text):
        return read_arff(text, source.name, f"Weka ARFF in {encoding}")
    rows, separator = read_delimited(text, source.name, form.separator, form.decimal)
    told = f"{'one column of' if separator == 'none' else f'{separator}-separated'} text in {encoding}"
    return table_from_grid(rows, source.name, told, form.header, form.decimal)
