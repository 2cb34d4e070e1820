"""Which of several points is nearest to x, with ties as a hand calculation would have them."""

import math

from simulator.kernel import kernel
from simulator.numeric import NOISE, Floats

_LAST_DIGITS = 2e-15  # the share of a coordinate that is lost in storing it: 1000.2 − 1000.1 is not quite 0.1


@kernel
def measure(x: Floats, points: Floats, d: Floats) -> None:
    """dⱼ ← Σ (xᵢ − pointⱼᵢ)²."""
    for j in range(len(d)):
        total = 0.0
        for i in range(len(x)):
            total += (x[i] - points[j, i]) ** 2
        d[j] = total


@kernel
def allowance(distance: float, x: Floats) -> float:
    """The greatest distance from x that equals this one but for rounding."""
    size = 0.0
    for i in range(len(x)):
        size = max(size, abs(x[i]))
    return distance * (1 + NOISE) + size * _LAST_DIGITS


@kernel
def nearest(x: Floats, d: Floats) -> int:
    """Where the least of these squared distances from x is; of those that tie, the first."""
    least = math.inf
    for j in range(len(d)):
        least = min(least, d[j])
    tied = allowance(math.sqrt(least), x) ** 2
    for j in range(len(d)):
        if d[j] <= tied:
            return j
    return 0
