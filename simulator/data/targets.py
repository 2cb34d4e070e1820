"""What a net's output nodes should answer: a class, or numbers from columns of the table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from simulator.data import limits
from simulator.data.attributes import UNSEEN
from simulator.data.dataset import Dataset
from simulator.data.errors import InputError, quoted
from simulator.data.samples import sides
from simulator.numeric import NOISE, Floats, Ints, exact_text, first_least, read_only


@dataclass(frozen=True, eq=False)
class Targets:
    """`d` has a row per example and a column per output node."""

    names: tuple[str, ...]  # of the output nodes
    d: Floats
    labels: tuple[str, ...] = ()  # the answers that the net can give; none if the targets are numbers
    truth: Ints | None = None  # each row's index into `labels`
    test: "Targets | None" = None

    @property
    def nbytes(self) -> int:
        return self.d.nbytes + (self.test.nbytes if self.test else 0)

    def decide(self, y: Floats) -> Ints:
        """Each row's label. A lone output says yes from ½ on; of several, the first of the largest wins."""
        return (y[:, 0] < 0.5 - NOISE).astype(np.int64) if len(self.names) == 1 else first_least(-y, 1)


def class_targets(data: Dataset, positive: int | None) -> Targets:
    """One output that says yes to the positive class or, without one, an output for each class."""
    outputs = np.arange(len(data.classes)) if positive is None else np.array([positive])
    limits.CELLS.check(len(outputs) * len(data), "The table of desired outputs", "Is it the right --target?")
    if positive is None:
        labels, truth = data.classes, data.y
    else:
        labels, truth = sides(data.classes, positive), (data.y != positive).astype(np.int64)
        if len(data.classes) == 2:  # there is no "rest" to which an unknown class could belong
            truth[data.y == UNSEEN] = UNSEEN
    d = read_only((data.y[:, None] == outputs).astype(np.float64))
    test = class_targets(data.test, positive) if data.test else None
    return Targets(labels[: len(outputs)], d, labels, truth, test)


def numeric_targets(data: Dataset, names: Sequence[str]) -> tuple[Dataset, Targets]:
    """The data with only its inputs, and these numeric columns as the targets. No column is a class."""
    columns = {a.name: a for a in (*data.attributes, data.target) if a}
    for name in names:
        if name not in columns:
            raise InputError(f"--outputs: the column {quoted(name)} is ignored or named twice.", _NO_OUTPUTS)
        values = columns.pop(name).data
        if (outside := np.flatnonzero((values < 0) | (values > 1))).size:
            raise InputError(
                f"{data.table.name}, row {data.rows[outside[0]] + 1}, column {quoted(name)}: a sigmoid cannot reach "
                f"{exact_text(values[outside[0]])}. The numbers in --outputs must lie from 0 to 1.",
                _NO_OUTPUTS,
            )
    if not columns:
        raise InputError(f"--outputs leaves {data.table.name} no column to learn from.", _NO_OUTPUTS)
    wanted = {a.name: a.data for a in data.attributes}
    d = read_only(np.column_stack([wanted[name] for name in names]))
    test, test_targets = numeric_targets(data.test, names) if data.test else (None, None)
    inputs = replace(data, attributes=tuple(columns.values()), target=None, test=test)
    return inputs, Targets(tuple(names), d, test=test_targets)


_NO_OUTPUTS = {"Learn a class instead": {"outputs": None}}
