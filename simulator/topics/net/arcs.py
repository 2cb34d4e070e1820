"""A net as a table of arcs. A row's threshold and function belong to the node that its arc goes to."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TypeVar

import numpy as np

from simulator.data.attributes import Case, categorical_attribute
from simulator.data.errors import InputError, listing, quoted
from simulator.data.limits import Limit
from simulator.data.numerals import is_missing
from simulator.data.reader import Data
from simulator.data.records import Records
from simulator.data.table import Column, Table
from simulator.nets.network import Node
from simulator.nets.transfer import Transfer
from simulator.numeric import exact_text
from simulator.topics.common.neural import FUNCTIONS
from simulator.topics.net import Settings

NODES = Limit(10_000, "nodes")
ARCS = Limit(200_000, "arcs")
_Own = TypeVar("_Own", float, str)


def arc_table(data: Data, settings: Settings) -> Table:
    return generated(settings.sizes, settings.seed) if settings.sizes else settings.table(data)


def arc_records(table: Table) -> Records:
    ARCS.check(len(table), table.name)
    if not len(table):
        raise InputError(f"{table.name} has no arcs. Add a row with from, to and weight.")
    return Records(table, ("from", "to", "weight"), ("threshold", "function"))


def read_nodes(records: Records, settings: Settings) -> list[Node]:
    """The inputs and then the rest, each in the order in which the arcs first name them."""
    arcs = _ends(records, settings.case)
    heads = [head for _, head in arcs]
    fed = set(heads)
    names = sorted(dict.fromkeys(name for arc in arcs for name in arc), key=fed.__contains__)
    index = {name: i for i, name in enumerate(names)}
    NODES.check(len(index), records.table.name)
    feeding: dict[str, dict[int, int]] = {name: {} for name in index}  # each source, and the row of its arc
    for row, (tail, head) in enumerate(arcs):
        if (first := feeding[head].setdefault(index[tail], row)) != row:
            raise InputError(
                f"{records.table.name}, rows {first + 1} and {row + 1} both have the arc from {quoted(tail)} to "
                f"{quoted(head)}. Keep one of them."
            )
    weights = records.numbers("weight")
    thresholds = _by_node(records, heads, "threshold", _thresholds(records))
    functions = _by_node(records, heads, "function", _functions(records))
    return [
        Node(
            name,
            np.array(list(rows), np.int64),
            weights[list(rows.values())],
            thresholds.get(name, settings.threshold),
            Transfer(functions.get(name, settings.function), *settings.variants),
        )
        for name, rows in feeding.items()
    ]


def generated(sizes: Sequence[int], seed: int) -> Table:
    """A strongly connected net: inputs x1, x2, ..., internal nodes h1, h2, ... and outputs y1, y2, ..."""
    if len(sizes) < 2 or min(sizes) < 1:
        raise InputError("--sizes needs two or more layers, each with at least one node, such as 2,3,1.")
    NODES.check(sum(sizes), "A net of these sizes")
    ARCS.check(sum(a * b for a, b in pairwise(sizes)), "A net of these sizes")
    numbers = iter(range(1, sum(sizes)))
    layers = [[f"h{next(numbers)}" for _ in range(size)] for size in sizes[1:-1]]
    layers = [[f"x{i + 1}" for i in range(sizes[0])], *layers, [f"y{i + 1}" for i in range(sizes[-1])]]
    arcs = [(tail, head) for tails, heads in pairwise(layers) for head in heads for tail in tails]
    weights = np.random.default_rng(seed).choice([*range(-9, 0), *range(1, 10)], len(arcs)) / 10
    rows = ((*arc, weight, "", "") for arc, weight in zip(arcs, weights.tolist(), strict=True))
    return Table.of(("from", "to", "weight", "threshold", "function"), rows, "net.csv")


def with_own(table: Table, case: Case | None, node: str, name: str, value: float | str) -> Table:
    """The table with this node's threshold or function, written in the first arc that goes to it."""
    records = arc_records(table)
    old = records.columns.get(name) or Column(name, [""] * len(table))
    heads = [head for _, head in _ends(records, case)]
    cells = ["" if head == node else cell for head, cell in zip(heads, old.cells, strict=True)]
    cells[heads.index(node)] = value if isinstance(value, str) else exact_text(value)
    columns = {column.name: column for column in table.columns} | {old.name: Column(old.name, cells)}
    return replace(table, columns=tuple(columns.values()))


def _ends(records: Records, case: Case | None) -> list[tuple[str, str]]:
    """Each arc's nodes. A name is spelled as first met, in whichever of the two columns."""
    pairs = zip(records.words("from"), records.words("to"), strict=True)
    cells = [unicodedata.normalize("NFC", cell) for pair in pairs for cell in pair]
    spelled = categorical_attribute(Column("from/to", cells), records.table.name, case)
    names = [spelled.text(i) for i in range(len(cells))]
    return list(zip(names[::2], names[1::2], strict=True))


def _thresholds(records: Records) -> dict[int, float]:
    if "threshold" not in records.columns:
        return {}
    return {row: t for row, t in enumerate(records.numbers("threshold", complete=False).tolist()) if not np.isnan(t)}


def _functions(records: Records) -> dict[int, str]:
    cells = records.columns["function"].cells if "function" in records.columns else ()
    named = {row: "-".join(cell.casefold().split()) for row, cell in enumerate(cells) if not is_missing(cell)}
    for row, name in named.items():
        if name not in FUNCTIONS:
            raise InputError(f"{records.place(row, 'function')}: {quoted(cells[row])} is none of {listing(FUNCTIONS)}.")
    return named


def _by_node(records: Records, heads: list[str], column: str, by_row: dict[int, _Own]) -> dict[str, _Own]:
    own: dict[str, _Own] = {}
    for row, value in by_row.items():
        if own.setdefault(heads[row], value) != value:
            raise InputError(
                f"{records.place(row, column)}: node {quoted(heads[row])} already has the {column} "
                f"{quoted(own[heads[row]])}. Write it in one row only."
            )
    return own
