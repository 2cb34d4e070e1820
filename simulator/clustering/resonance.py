"""The loop of the Carpenter-Grossberg net (ART1).

Patterns and exemplars t are bits, packed into 64-bit words. A node's bottom-up weights are b = t · unit / divisor.
With whole numbers for both, a score Σbᵢxᵢ is one exact fraction, so scores that tie by hand tie here too.
"""

from fractions import Fraction
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from simulator.kernel import kernel
from simulator.numeric import NOISE, Bools, Floats, Ints, read_only

Words = NDArray[np.uint64]
NO_NODE = -1


class Rule(NamedTuple):
    """A node that has learned has b = t · unit / (offset + slope · |t|)."""

    vigilance: float
    nodes: int  # the most that may be used
    unit: float
    offset: float
    slope: float

    @classmethod
    def of(cls, vigilance: float, nodes: int | None = None, choice: float | None = None) -> "Rule":
        """b = t/(0.5 + |t|), or with a choice parameter L, b = Lt/(L − 1 + |t|)."""
        p, q = Fraction(str(choice or 1)).as_integer_ratio()
        unit, offset, slope = (p, p - q, q) if choice else (2, 1, 2)
        return cls(vigilance, min(nodes or 2**62, 2**62), float(unit), float(offset), float(slope))


class Net(NamedTuple):
    """The used nodes, and then unused ones."""

    t: Words
    divisor: Floats

    @classmethod
    def unused(cls, nodes: int, size: int, rule: Rule) -> "Net":
        """t is all ones, and b = 1/(1 + N)."""
        return cls(np.repeat(packed(np.ones((1, size), np.bool_)), nodes, 0), np.full(nodes, rule.unit * (1 + size)))

    def extended(self, other: "Net") -> "Net":
        return Net(np.vstack([self.t, other.t]), np.append(self.divisor, other.divisor))


class Log(NamedTuple):
    """A row for each pattern presented."""

    winner: Ints  # or NO_NODE
    resets: Ints
    changed: Bools  # whether the winner is new, or its exemplar lost bits
    t: Words  # the winner's, afterwards
    divisor: Floats


@kernel
def learn(x: Words, first: int, net: Net, used: int, rule: Rule, log: Log) -> int:
    """Present as many patterns as the log has rows, from number `first` on. Returns how many nodes are used."""
    scores, overlaps = np.empty(len(net.t)), np.empty(len(net.t), np.int64)
    for k in range(len(log.winner)):
        pattern, rivals = x[(first + k) % len(x)], min(used + 1, rule.nodes)
        j, log.resets[k] = search(pattern, net, rule, scores[:rivals], overlaps[:rivals])
        log.winner[k] = j
        if j != NO_NODE:
            log.changed[k] = j == used
            for i in range(len(pattern)):
                log.changed[k] |= (net.t[j, i] & ~pattern[i]) != 0
                log.t[k, i] = net.t[j, i] = net.t[j, i] & pattern[i]
            log.divisor[k] = net.divisor[j] = rule.offset + rule.slope * overlaps[j]
            used = max(used, j + 1)
    return used


@kernel
def search(x: Words, net: Net, rule: Rule, scores: Floats, overlaps: Ints) -> tuple[int, int]:
    """The node that accepts x, and how many are reset first. Fills in each rival's Σbᵢxᵢ and |t ∧ x|.

    Trying the best, disabling it and trying the next ends at the best node that passes, so one sweep finds it.
    """
    size = 0
    for i in range(len(x)):
        size += _ones(x[i])
    needed = rule.vigilance * size * (1 - NOISE)
    winner, best = NO_NODE, -1.0
    for j in range(len(scores)):
        overlap = 0
        for i in range(len(x)):
            overlap += _ones(net.t[j, i] & x[i])
        overlaps[j], scores[j] = overlap, rule.unit * overlap / net.divisor[j]
        if overlap >= needed and scores[j] > best:
            winner, best = j, scores[j]
    resets = 0
    for j in range(len(scores)):
        resets += (scores[j] > best) | ((scores[j] == best) & (j < winner))
    return winner, resets


@kernel
def _ones(word: np.uint64) -> int:
    """How many bits are set. The compiler makes one instruction of this loop."""
    count = 0
    while word:
        word &= word - np.uint64(1)
        count += 1
    return count


def packed(bits: Bools) -> Words:
    whole_words = np.pad(bits, ((0, 0), (0, -bits.shape[1] % 64)))
    return np.ascontiguousarray(np.packbits(whole_words, axis=1)).view(np.uint64)


def unpacked(words: Words, size: int) -> Bools:
    return read_only(np.unpackbits(words.view(np.uint8), axis=-1, count=size).view(np.bool_))
