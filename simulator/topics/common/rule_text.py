"""Tests and rules, for people to read."""

from collections.abc import Sequence

from simulator.data.dataset import Dataset
from simulator.numeric import Ints
from simulator.panels.table import Cell
from simulator.panels.text import shorten
from simulator.symbolic.rules import Test, Tests, in_reading_order

_SIGNS = {"=": "=", "!=": "≠", ">": ">", "<=": "≤", "?": "="}


def one_test(test: Test, data: Dataset, most: int = 20) -> str:
    return " ".join(halves(test, data, most))


def halves(test: Test, data: Dataset, most: int) -> tuple[str, str]:
    """The attribute, and what is asked of it. A bound is never shortened, since that would change it."""
    attribute, operand = data.attributes[test.column], test.operand(data)
    value = operand if attribute.numeric else shorten(operand, most)
    return shorten(attribute.name, most), f"{_SIGNS[test.relation]} {value}"


def all_tests(tests: Tests, data: Dataset) -> str:
    return some([one_test(test, data) for test in in_reading_order(tests)], 6, " and ") or "true"


def as_cell(tests: Tests, data: Dataset, style: str = "") -> Cell:
    """For a table. A line may break between two tests, but not inside one."""
    texts = [one_test(test, data).replace(" ", "\u00a0") for test in in_reading_order(tests)]
    return some(texts, 12) or "true", f"wrap {style}"


def some(texts: Sequence[str], most: int, between: str = ", ") -> str:
    return between.join([*texts[:most], *["…"] * (len(texts) > most)])


def numbered(noun: str, numbers: Sequence[int] | Ints) -> str:
    """Such as: rows 1, 2, 8."""
    more = f" and {len(numbers) - 8:,} more" * (len(numbers) > 8)
    return f"{noun}{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers[:8]))}{more}"
