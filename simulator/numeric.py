"""Array types, and the one meaning of "equal but for rounding"."""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]
_Array = TypeVar("_Array", bound=NDArray[Any])

# Two sums are equal when they differ by less than this share of the size of their terms.
NOISE = 1e-12


def read_only(array: _Array) -> _Array:
    array.setflags(write=False)
    return array


def aligned(array: Floats) -> Floats:
    """A C-ordered copy that starts on a cache line, from where vector instructions read a fifth faster."""
    room = np.empty(array.size + 8)
    first = -room.ctypes.data % 64 // 8
    copy = room[first : first + array.size].reshape(array.shape)
    copy[...] = array
    return copy


def first_least(values: Floats, size: float) -> Ints:
    """Where the least value is along the last axis; of values that tie but for rounding, the first."""
    tied = values <= values.min(axis=-1, keepdims=True) + NOISE * size
    return np.asarray(tied.argmax(axis=-1))


def midpoint(low: float, high: float) -> float:
    """A cut with low <= cut < high, as a person would write it: 2.45, not 2.4499999999999997."""
    exact = low / 2 + high / 2
    return next((cut for cut in (float(f"{exact:.14g}"), exact) if low <= cut < high), low)


def exact_text(value: float) -> str:
    """The shortest text that reads back as this number."""
    return repr(float(value) + 0.0).removesuffix(".0")
