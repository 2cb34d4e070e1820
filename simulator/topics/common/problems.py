"""Small made-up data for problems, and data as a problem states it."""

from collections.abc import Iterable, Sequence
from itertools import islice, product

import numpy as np

from simulator.data.dataset import Dataset
from simulator.data.patterns import Patterns
from simulator.data.table import Table
from simulator.numeric import Floats
from simulator.panels.text import number, shorten, subscript
from simulator.topics.common.asking import one_of

MOST_ROWS, MOST_COLUMNS = 200, 40

_THEMES = (
    ("Ripe", {"Colour": ("green", "yellow", "red"), "Size": ("small", "large"), "Skin": ("firm", "soft")}),
    ("Late", {"Line": ("bus", "tram", "train"), "Hour": ("peak", "quiet"), "Roads": ("dry", "icy")}),
    ("Sold", {"Price": ("low", "fair", "high"), "State": ("new", "used"), "Photo": ("clear", "blurred")}),
    ("Grows", {"Soil": ("sand", "clay", "loam"), "Light": ("sun", "shade"), "Water": ("daily", "weekly")}),
)


def labelled_cases(random: np.random.Generator, rows: int) -> Table:
    """Different cases of three attributes, half of them yes and half no, give or take one."""
    target, attributes = one_of(random, *_THEMES)
    cases = random.permutation(list(product(*attributes.values())))[:rows].tolist()
    classes = random.permutation(np.arange(rows) < rows // 2 + random.integers(-1, 2))
    labelled = [[*case, "yes" if yes else "no"] for case, yes in zip(cases, classes, strict=True)]
    return Table.of([*attributes, target], labelled, "problem")


def bit_patterns(random: np.random.Generator, names: str, size: int, off: int) -> Table:
    bits = random.integers(2, size=(len(names), 1, size)).astype(np.bool_)
    return Patterns.of(names, bits, "problem").table(off)


def stated(header: Sequence[str], rows: Iterable[Sequence[str | float]], name: str = "") -> Table:
    """As much of a table as is worth printing. A table's names must differ, so a repeated one gets a prime."""
    names: list[str] = []
    for text in header[:MOST_COLUMNS]:
        names.append(next(primed for n in range(MOST_COLUMNS) if (primed := text + "′" * n) not in names))
    cells = [[c if isinstance(c, str) else number(c) for c in row[:MOST_COLUMNS]] for row in islice(rows, MOST_ROWS)]
    return Table.of(names, cells, name)


def stated_cases(data: Dataset) -> Table:
    attributes = data.attributes[: MOST_COLUMNS - 2]
    rows = (
        [row + 1, *(a.text(i) for a in attributes), shorten(data.classes[data.y[i]], 80)]
        for i, row in enumerate(data.rows[:MOST_ROWS].tolist())
    )
    return stated(["Row", *(a.name for a in attributes), data.target.name if data.target else "Class"], rows)


def stated_vectors(heading: str, names: Iterable[str], symbol: str, vectors: Floats) -> Table:
    header = [heading, *(symbol + subscript(i + 1) for i in range(vectors.shape[1]))]
    return stated(header, ([name, *row[:MOST_COLUMNS].tolist()] for name, row in zip(names, vectors, strict=False)))
