"""Numeric columns cut into bins, since a network's variables have states."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from simulator.data.attributes import UNSEEN, Attribute, numeric_attribute
from simulator.data.dataset import Dataset
from simulator.data.numerals import MISSING, parse_number
from simulator.numeric import Floats, exact_text, midpoint, read_only

_MOST_CLASSES = 12  # a column with more different numbers is a measurement, even if it stands last


class Bins:
    """Cuts are midpoints between neighbouring values, with as nearly equal numbers of rows between them as can be."""

    def __init__(self, data: Dataset, count: int) -> None:
        numeric = [attribute for attribute in data.attributes if attribute.numeric]
        numeric += [_as_numbers(data, data.target)] if data.target and _is_measured(data, data.target) else []
        self.cuts = {a.name: _cuts(a.data[~a.missing], count) for a in numeric}
        self.labels = {a.name: _labels(self.cuts[a.name]) + (MISSING,) * bool(a.missing.any()) for a in numeric}

    def applied(self, data: Dataset) -> Dataset:
        attributes = tuple(self._binned(a) if a.numeric else a for a in data.attributes)
        if data.target and data.target.name in self.cuts:
            data = replace(data, target=self._binned(_as_numbers(data, data.target)))
        return replace(data, attributes=attributes, test=data.test and self.applied(data.test))

    def state(self, name: str, typed: str) -> str:
        """The bin of a typed number. Any other text is taken to name a state already."""
        if name in self.cuts and (number := parse_number(typed)) is not None:
            return self.labels[name][np.searchsorted(self.cuts[name], number)]
        return typed

    def _binned(self, attribute: Attribute) -> Attribute:
        labels = self.labels[attribute.name]
        gap = len(labels) - 1 if labels[-1] == MISSING else UNSEEN
        codes = np.where(attribute.missing, gap, np.searchsorted(self.cuts[attribute.name], attribute.data))
        return Attribute(attribute.name, read_only(codes), labels)


def _is_measured(data: Dataset, target: Attribute) -> bool:
    """Whether the class holds many numbers, and nobody has said that it is the class or that they are categories."""
    column = data.table.find(target.name)
    categories = [data.table.find(name).name for name in data.roles.categorical]
    is_declared = data.roles.target or data.table.target or column.kind == "categorical" or column.name in categories
    return not is_declared and column.numbers is not None and len(data.classes) > _MOST_CLASSES


def _as_numbers(data: Dataset, target: Attribute) -> Attribute:
    return numeric_attribute(data.table.find(target.name), data.table.name).take(data.rows)


def _cuts(numbers: Floats, count: int) -> list[float]:
    values, repeats = np.unique(numbers, return_counts=True)
    after = list(range(len(values) - 1))
    if len(values) > count:
        below = repeats.cumsum()[:-1]
        after = sorted({int(abs(below * count - k * len(numbers)).argmin()) for k in range(1, count)})
    return [midpoint(values[i], values[i + 1]) for i in after]


def _labels(cuts: list[float]) -> tuple[str, ...]:
    if not cuts:
        return ("any number",)
    texts = [exact_text(cut) for cut in cuts]
    return (f"<= {texts[0]}", *(f"> {low} to {high}" for low, high in pairwise(texts)), f"> {texts[-1]}")
