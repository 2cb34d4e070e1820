"""The settings of every topic that reads a table, and how they turn a file into a dataset."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from simulator.data.attributes import Case, categorical_attribute
from simulator.data.dataset import Dataset, Roles, prepare
from simulator.data.delimited import Separator
from simulator.data.errors import InputError
from simulator.data.numerals import Decimal
from simulator.data.reader import Data, Format, read_table
from simulator.data.source import Source
from simulator.data.table import Table
from simulator.data.workbook import sheet_names
from simulator.topics.settings import File, Look, Names, Number, Pairs, Settings, setting


def _reading(label: str, blank: str = "Detect", pick: str | None = None) -> Look:
    return Look(label, "reading", of_data=True, pick=pick, blank=blank)


class FileSettings(Settings):
    """How the cells of a table are found in a file."""

    header: bool | None = setting(None, "Whether the first row names the columns.", _reading("Header row"))
    encoding: str | None = setting(None, "The file's encoding, such as cp1252.", _reading("Encoding"))
    separator: Separator | None = setting(None, "What stands between the cells.", _reading("Separator"))
    decimal: Decimal | None = setting(None, "The decimal mark in numbers.", _reading("Decimal mark"))
    sheet: str | None = setting(
        None,
        "The sheet of a workbook, by name or number. By default the first with a table.",
        Look("Sheet", "own", of_data=True),
    )

    @classmethod
    def table_of(cls, data: Data, values: Mapping[str, Any]) -> Table:
        """The cells alone, whatever is wrong with the other settings."""
        return FileSettings.parse({name: values.get(name) for name in Format._fields}).table(data)

    def table(self, data: Data) -> Table:
        return read_table(data, Format(*(getattr(self, name) for name in Format._fields)))


class Cased(Settings):
    case: Case | None = setting(
        None,
        "Whether values that differ only in letter case are one. By default only words are merged.",
        _reading("Letter case", "Merge words"),
    )


class TableSettings(Cased, FileSettings):
    """What the columns mean."""

    target: str | None = setting(
        None,
        "The class column, by name or number. By default the file's declared class, else the last column.",
        Look("Class column", of_data=True, pick="columns"),
    )
    ignore: Names = setting(
        (), "Columns to leave out.", Look("Ignore columns", of_data=True, pick="columns", blank="None")
    )
    numeric: Names = setting((), "Columns to read as numbers.", _reading("Numbers", pick="columns"))
    categorical: Names = setting((), "Columns to read as categories.", _reading("Categories", pick="columns"))
    drop_incomplete: bool = setting(
        False, "Leave out rows with a missing number or class.", _reading("Leave incomplete rows out")
    )

    def dataset(self, data: Data, *, symbolic: bool, needs_class: bool = True) -> Dataset:
        roles = Roles(*(getattr(self, name) for name in Roles._fields))
        return prepare(self.table(data), roles, symbolic=symbolic, needs_class=needs_class)

    @classmethod
    def choices(cls, data: Data | None, values: Mapping[str, Any]) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        with suppress(InputError, IndexError):
            if data:
                table = cls.table_of(data, values)
                found["columns"] = table.names
                kept = [name for name in table.names if name not in (*table.ignored, *(values.get("ignore") or ()))]
                target = table.find(values.get("target") or table.target or kept[-1])
                found["attributes"] = [name for name in kept if name != target.name]
                found["target"] = [target.name]
                if any(option.look.pick == "classes" for option in cls.options()):
                    found["classes"] = list(categorical_attribute(target, "", values.get("case")).values or ())
        return found


class Seeded(Settings):
    seed: int = setting(1, "Starts every random choice, so that a run can be repeated.", Look("Seed", "more"), ge=0)


class ClassifierSettings(Seeded, TableSettings):
    """For topics that learn classes: how the result is tested and applied."""

    test: File | None = setting(
        None, "A second file to test on, matched by column name.", Look("Test file", "more", of_data=True)
    )
    holdout: Number = setting(
        0.0,
        "The share of the rows to keep back, at random, for testing.",
        Look("Held-out share", "more", step=0.1),
        ge=0,
        lt=1,
    )
    classify: Pairs | None = setting(
        None, "One value of a new case to classify after learning.", Look("New case", "own", of_data=True)
    )

    def dataset(self, data: Data, *, symbolic: bool, needs_class: bool = True) -> Dataset:
        whole = super().dataset(data, symbolic=symbolic, needs_class=needs_class)
        if self.test is not None and self.holdout:
            offers = {"Use the test file": {"holdout": None}, "Use the held-out share": {"test": None}}
            raise InputError("Give --test or --holdout, not both.", offers)
        if self.test is not None:
            return whole.with_test(self._test_table(self.test, whole.table))
        return whole.holding_out(self.holdout, self.seed) if self.holdout else whole

    def _test_table(self, test: Data, training: Table) -> Table:
        """A test file may be too short to show whether it has a header. Then it does as the training file does."""
        one_sheet = isinstance(test, Source) and len(sheet_names(test)) == 1
        reading = self.model_copy(update={"sheet": None}) if one_sheet else self
        with suppress(InputError):
            table = reading.table(test)
            if self.header is not None or (_has_names(table) == _has_names(training) and len(table)):
                return table
        header = _has_names(training) if self.header is None else self.header
        return reading.model_copy(update={"header": header}).table(test)


def _has_names(table: Table) -> bool:
    return table.names != [f"c{number}" for number in range(1, len(table.names) + 1)]
