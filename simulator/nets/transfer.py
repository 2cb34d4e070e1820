"""What a node computes: net = Σ wᵢxᵢ − t, and a transfer function of it. Kernels and Python call the same code."""

import math
from typing import NamedTuple

from simulator.kernel import kernel
from simulator.numeric import NOISE, Floats


@kernel
def settled(total: float, size: float) -> float:
    """A sum whose terms have this size; exactly 0 if they cancel but for rounding, as they would by hand."""
    return 0.0 if abs(total) < NOISE * size else total


@kernel
def net_input(w: Floats, x: Floats, t: float) -> float:
    total, size = -t, abs(t)
    for i in range(len(x)):
        total += w[i] * x[i]
        size += abs(w[i] * x[i])
    return settled(total, size) if size < math.inf else math.inf


@kernel
def hard_limiter(net: float, low: float, at_zero: float) -> float:
    """1 above zero and `low` below it. Books differ on `low` (−1 or 0) and on the value at zero."""
    if net == 0:
        return at_zero
    return 1.0 if net > 0 else low


@kernel
def threshold_logic(net: float, ceiling: float) -> float:
    """net itself, but not below 0 nor above the ceiling: 1 in the lecture, infinite where sizes must survive."""
    return min(max(net, 0.0), ceiling)


@kernel
def sigmoid(net: float) -> float:
    """1/(1 + e^−net), arranged so that the power never overflows."""
    power = math.exp(-abs(net))
    return 1 / (1 + power) if net >= 0 else power / (1 + power)


class Transfer(NamedTuple):
    """A transfer function by its name, with the variants on which books differ."""

    name: str  # hard-limiter, threshold-logic or sigmoid
    low: float = -1.0
    at_zero: float = 1.0
    ceiling: float = 1.0

    def __call__(self, net: float) -> float:
        if self.name == "hard-limiter":
            return hard_limiter(net, self.low, self.at_zero)
        return threshold_logic(net, self.ceiling) if self.name == "threshold-logic" else sigmoid(net)
