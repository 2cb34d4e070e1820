"""Numeric columns cut into bins, since a network's variables have states."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from simulator.data.attributes import UNSEEN, Attribute
from simulator.data.dataset import Dataset
from simulator.data.numerals import MISSING, parse_number
from simulator.numeric import Floats, exact_text, midpoint, read_only


class Bins:
    """Cuts are midpoints between neighbouring values, with as nearly equal numbers of rows between them as can be."""

    def __init__(self, data: Dataset, count: int) -> None:
        numeric = [attribute for attribute in data.attributes if attribute.numeric]
        self.cuts = {a.name: _cuts(a.data[~a.missing], count) for a in numeric}
        self.labels = {a.name: _labels(self.cuts[a.name]) + (MISSING,) * bool(a.missing.any()) for a in numeric}

    def applied(self, data: Dataset) -> Dataset:
        attributes = tuple(self._binned(a) if a.numeric else a for a in data.attributes)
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
