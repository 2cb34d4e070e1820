"""A dataset as a matrix of numbers, for the nets."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from simulator.data import limits
from simulator.data.dataset import Dataset
from simulator.data.errors import InputError, quoted
from simulator.numeric import Floats, read_only

_POSITIVE_SPELLINGS = ("+", "1", "+1", "1.0", "yes", "true")
_FAR_APART = 20  # a ratio of sizes from which scaling is worth offering


@dataclass(frozen=True, eq=False)
class Samples:
    """`x` has a row per example and a column per name. A column of words is one-hot encoded."""

    data: Dataset
    names: tuple[str, ...]
    x: Floats
    scaling: tuple[Floats, Floats] | None = None  # each column's mean and deviation

    @property
    def nbytes(self) -> int:
        return self.data.nbytes + self.x.nbytes

    @cached_property
    def scaling_advice(self) -> str | None:
        """Why these inputs would be better scaled, if they would."""
        low, high = self.x.min(axis=0), self.x.max(axis=0)
        if self.scaling or not (varying := np.flatnonzero(low < high)).size:
            return None
        size = np.maximum(-low, high)
        large, small = varying[size[varying].argmax()], varying[size[varying].argmin()]
        reach = f"{quoted(self.names[large])} reaches {size[large]:g}"
        if size[large] / _FAR_APART > size[small]:
            return f"{reach} and {quoted(self.names[small])} only {size[small]:g}, so the first drowns the second."
        return f"{reach}, where a sigmoid is flat and learns little." if size[large] > _FAR_APART else None

    def encode(self, other: Dataset) -> Floats:
        """Test rows or a new case, encoded and scaled as the training rows were."""
        x = _matrix(other)
        return read_only((x - self.scaling[0]) / self.scaling[1] if self.scaling else x)


def samples(data: Dataset, scale: bool = False) -> Samples:
    names = tuple(
        name for a in data.attributes for name in ([f"{a.name}={v}" for v in a.values] if a.values else [a.name])
    )
    advice = "Each different word becomes a column: leave out columns of names with --ignore."
    limits.COLUMNS.check(len(names), "The encoded table", advice)
    limits.CELLS.check(len(names) * len(data), "The encoded table", advice)
    plain = Samples(data, names, read_only(_matrix(data)))
    if not scale:
        return plain
    with np.errstate(over="ignore", invalid="ignore"):
        mean, deviation = plain.x.mean(axis=0), plain.x.std(axis=0)
    if not np.isfinite(deviation).all():
        raise InputError(f"The numbers in {data.table.name} are too large to scale: they overflow.")
    constant = plain.x.min(axis=0) == plain.x.max(axis=0)
    scaled = replace(plain, scaling=(np.where(constant, plain.x[0], mean), np.where(constant, 1.0, deviation)))
    return replace(scaled, x=scaled.encode(data))


def usual_positive(classes: tuple[str, ...]) -> int:
    """The class spelled like a yes, else the first row's."""
    return next((i for i, name in enumerate(classes) if name.casefold() in _POSITIVE_SPELLINGS), 0)


def sides(classes: tuple[str, ...], positive: int) -> tuple[str, str]:
    """The names of the positive class and of the rest."""
    others = list(classes)
    name = others.pop(positive)
    return name, others[0] if len(others) == 1 else f"not {name}"


def _matrix(data: Dataset) -> Floats:
    blocks = [a.data == np.arange(len(a.values))[:, None] if a.values else a.data for a in data.attributes]
    return np.ascontiguousarray(np.vstack(blocks).T, dtype=np.float64)
