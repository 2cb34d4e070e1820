"""The Hamming net: a lower net that scores m exemplars against n bits, and an upper net in which they compete."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from simulator.data.errors import InputError
from simulator.kernel import kernel
from simulator.nets.transfer import settled, threshold_logic
from simulator.numeric import NOISE, Bools, Floats, read_only
from simulator.replay import Replay


class Rule(NamedTuple):
    inhibition: float  # e
    rounds: int = 10_000  # the limit
    ceiling: float = math.inf  # of f. The lecture's 1 makes false ties
    offset: float = 0.5  # for each bit. Some books print −n/2, with which nobody wins


def usual_inhibition(m: int) -> float:
    """The largest number below 1/m that has one significant digit, and so is easy by hand."""
    unit: int = 10 ** len(str(m))
    return (unit - 1) // m / unit


def matching_scores(exemplars: Floats, x: Floats, rule: Rule) -> Floats:
    """zₛ = Σ (xᵢˢ/2)xᵢ + n/2, which is the number of bits that agree."""
    return read_only(exemplars @ x / 2 + rule.offset * len(x))


@kernel
def _inhibit(y: Floats, best: Bools, rule: Rule, rounds: int) -> int:
    """Play rounds while any node but the best is positive, and return how many were played."""
    for played in range(rounds):
        total, rest = 0.0, 0.0
        for j in range(len(y)):
            total += y[j]
            rest += 0.0 if best[j] else y[j]
        if rest == 0:
            return played
        for j in range(len(y)):
            y[j] = threshold_logic(settled(y[j] - rule.inhibition * (total - y[j]), y[j]), rule.ceiling)
    return rounds


@dataclass(frozen=True, eq=False, repr=False)
class Competition:
    """The upper net's run."""

    rule: Rule
    scores: Floats
    best: Bools  # the nodes that start highest
    rounds: int
    replay: Replay[int]

    def outputs(self, after: int) -> Floats:
        return self.replay.state(after)

    @cached_property
    def winners(self) -> list[int]:
        silenced = self.scores.max() < 0 or (self.rule.offset < 0 and self.scores.max() == 0)
        return [] if silenced else np.flatnonzero(self.best).tolist()

    @cached_property
    def nearest(self) -> list[int]:
        """The winners, unless the rule has one of the two faults."""
        return np.flatnonzero(_highest(self.scores)).tolist()

    @property
    def stop(self) -> str:
        if self.outputs(self.rounds)[~self.best].any():
            return "limit"
        return {0: "silence", 1: "winner"}.get(len(self.winners), "tie")


def compete(scores: Floats, rule: Rule) -> Competition:
    m = len(scores)
    if rule.inhibition * (m - 1) >= 1 - NOISE:
        raise InputError(
            f"--inhibition is {rule.inhibition:g}, but for {m:,} nodes it must be below 1/(m − 1) = {1 / (m - 1):.4g}. "
            "More could silence the winner too.",
            {"Choose the inhibition for me": {"inhibition": None}},
        )
    start = scores.clip(0, rule.ceiling)
    best = read_only(_highest(start))
    replay = Replay(start, lambda y, first, last: _inhibit(y, best, rule, last - first), rule.rounds)
    rounds = 0
    for done, _, played in replay.run():
        rounds += played
        if rounds < done:
            break
    return Competition(rule, scores, best, rounds, replay)


def _highest(values: Floats) -> Bools:
    highest: Bools = values >= values.max() - NOISE * abs(values.max())
    return highest
