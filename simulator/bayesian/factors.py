"""Factors: tables of numbers over some variables, to multiply, divide and sum. All inference is made of these.

A product of hundreds of probabilities would underflow, and rescaling a whole table does not help when its own
entries drift far apart. So each entry is a float64 with a shift of its own: value × STEP ** shift. The shift
stays 0 down to 1e-77, so ordinary sums and products are exactly those of plain floats.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from simulator.bayesian.network import States
from simulator.kernel import kernel
from simulator.numeric import Floats

Scope = tuple[int, ...]
Probability = float | Decimal  # a Decimal only if it is too small for a float
Shifts = NDArray[np.int16]
Places = NDArray[np.uint32]

STEP = 2.0**256
_LOG_STEP = math.log(STEP)


@dataclass(slots=True, eq=False)
class Factor:
    scope: Scope
    shape: tuple[int, ...]
    values: Floats  # flat, the last variable varying fastest
    shifts: Shifts

    @classmethod
    def of(cls, scope: Scope, table: Floats) -> "Factor":
        factor = cls(scope, np.shape(table), np.array(table, np.float64).ravel(), np.zeros(table.size, np.int16))
        _bring_into_range(factor.values, factor.shifts)
        return factor

    def __len__(self) -> int:
        return len(self.values)

    def __getitem__(self, index: int) -> Probability:
        return from_log(self.log(index)) if self.shifts[index] else float(self.values[index])

    @property
    def nbytes(self) -> int:
        return self.values.nbytes + self.shifts.nbytes + 400

    def log(self, index: int = 0) -> float:
        value = self.values[index]
        return math.log(value) + int(self.shifts[index]) * _LOG_STEP if value else -math.inf

    def states(self, index: int) -> dict[int, int]:
        """The states that an entry stands for."""
        states = {}
        for v, size in zip(self.scope[::-1], self.shape[::-1], strict=True):
            index, states[v] = divmod(index, size)
        return {v: states[v] for v in self.scope}

    def at(self, states: States) -> Probability:
        index = 0
        for v, size in zip(self.scope, self.shape, strict=True):
            index = index * size + states[v]
        return self[index]

    def given(self, states: States) -> "Factor":
        """The entries that agree with these states, over the other variables."""
        picked: Any = (*(states.get(v, slice(None)) for v in self.scope), ...)
        values, shifts = self.values.reshape(self.shape)[picked], self.shifts.reshape(self.shape)[picked]
        return Factor(tuple(v for v in self.scope if v not in states), values.shape, values.flatten(), shifts.flatten())

    def absorb(self, part: "Factor") -> None:
        """Multiply, in place, by a factor over some of these variables."""
        _, outer, inner = _alignment(self.scope, self.shape, part.scope)
        _multiply(self.values, self.shifts, part.values, part.shifts, outer, inner)

    def summed_to(self, scope: Scope) -> "Factor":
        """Sum out every other variable."""
        shape, outer, inner = _alignment(self.scope, self.shape, scope)
        size = math.prod(shape)
        total = Factor(scope, shape, np.zeros(size), np.zeros(size, np.int16))
        _add(self.values, self.shifts, total.values, total.shifts, outer, inner)
        return total

    def over(self, other: "Factor") -> "Factor":
        """Divide by a factor over the same variables, with 0/0 = 0."""
        quotient = Factor(self.scope, self.shape, self.values.copy(), self.shifts.copy())
        _divide(quotient.values, quotient.shifts, other.values, other.shifts)
        return quotient

    def normalised(self) -> Floats:
        """Each entry's share of their sum, flat."""
        return _shares(self.values, self.shifts)


def product(scope: Scope, sizes: Sequence[int], factors: Iterable[Factor]) -> Factor:
    """`scope` holds every variable of the factors. `sizes` has each variable's number of states."""
    shape = tuple([sizes[v] for v in scope])
    size = math.prod(shape)
    whole = Factor(scope, shape, np.empty(size), np.zeros(size, np.int16))
    whole.values.fill(1)
    for factor in factors:
        whole.absorb(factor)
    return whole


def from_log(log: float) -> Probability:
    return Decimal(log).exp() if -math.inf < log < -700 else math.exp(log)


@lru_cache(maxsize=8192)
def _alignment(scope: Scope, shape: tuple[int, ...], part: Scope) -> tuple[tuple[int, ...], Places, Places]:
    """The part's shape, and where each entry of the whole lies in the part.

    Entry i × len(inner) + j lies at outer[i] + inner[j]. Two short lists take far less room than one long one.
    """
    sizes, strides, stride = dict(zip(scope, shape, strict=True)), {}, 1
    for v in reversed(part):
        strides[v], stride = stride, stride * sizes[v]
    outer, inner, enough = [0], [0], max(math.isqrt(math.prod(shape)), 32)
    for v in reversed(scope):
        places = inner if len(inner) < enough else outer
        step = strides.get(v, 0)
        places[:] = [state * step + place for state in range(sizes[v]) for place in places]
    return tuple(sizes[v] for v in part), np.array(outer, np.uint32), np.array(inner, np.uint32)


@kernel
def _in_range(value: float, shift: int) -> tuple[float, int]:
    while 0 < value < 1 / STEP:
        value, shift = value * STEP, shift - 1
    while value > STEP:
        value, shift = value / STEP, shift + 1
    return value, shift if value else 0


@kernel
def _bring_into_range(values: Floats, shifts: Shifts) -> None:
    for k in range(len(values)):
        values[k], shifts[k] = _in_range(values[k], shifts[k])


@kernel
def _multiply(values: Floats, shifts: Shifts, by: Floats, by_shifts: Shifts, outer: Places, inner: Places) -> None:
    k = 0
    for start in outer:
        for offset in inner:
            place = start + offset
            values[k], shifts[k] = _in_range(values[k] * by[place], shifts[k] + by_shifts[place])
            k += 1


@kernel
def _divide(values: Floats, shifts: Shifts, by: Floats, by_shifts: Shifts) -> None:
    for k in range(len(values)):
        values[k], shifts[k] = _in_range(values[k] / by[k] if by[k] else 0.0, shifts[k] - by_shifts[k])


@kernel
def _add(values: Floats, shifts: Shifts, sums: Floats, sum_shifts: Shifts, outer: Places, inner: Places) -> None:
    k = 0
    for start in outer:
        for offset in inner:
            place = start + offset
            gap = shifts[k] - sum_shifts[place]
            if gap == 0:
                sums[place] += values[k]
            elif values[k] and not sums[place]:
                sums[place], sum_shifts[place] = values[k], shifts[k]
            elif values[k] and gap > 0:
                sums[place], sum_shifts[place] = math.ldexp(sums[place], -256 * gap) + values[k], shifts[k]
            elif values[k]:
                sums[place] += math.ldexp(values[k], 256 * gap)
            k += 1


@kernel
def _shares(values: Floats, shifts: Shifts) -> Floats:
    top, shares, total = -(2**15), np.empty(len(values)), 0.0
    for k in range(len(values)):
        top = max(top, shifts[k]) if values[k] else top
    for k in range(len(values)):
        shares[k] = math.ldexp(values[k], 256 * (shifts[k] - top))
        total += shares[k]
    for k in range(len(values)):
        shares[k] /= total
    return shares
