"""The comparator: a subnet that passes on the larger of two inputs, and a tournament of such subnets.

A place is (round, index). Round 0 holds the inputs, and place i of a round is fed by 2i and 2i + 1 of the one before.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal, localcontext
from typing import Any, NamedTuple

from simulator import progress
from simulator.data.errors import InputError
from simulator.data.limits import Limit
from simulator.nets.transfer import hard_limiter
from simulator.trace import Moment, Snapshot, Trace

INPUTS = Limit(65_536, "inputs")
_EXACT = 700  # digits that hold any sum of floats


class Match(NamedTuple):
    x: tuple[float, float]
    u: tuple[float, float]
    z: float
    y: tuple[float, float]


def compare(a: float, b: float) -> Match:
    # In decimals, as by hand. In floats, a large loser would round the winner's last digits away.
    with localcontext(prec=_EXACT):
        x0, x1 = Decimal(repr(a)), Decimal(repr(b))
        u0, u1 = max(Decimal(0), x0 - x1), max(Decimal(0), x1 - x0)
        z = (x0 + x1 + u0 + u1) / 2
    u = float(u0), float(u1)
    if math.inf in u:
        raise InputError(f"--inputs: the difference between {a:g} and {b:g} overflows. Use smaller numbers.")
    return Match((a, b), u, float(z), (hard_limiter(u[0], 0.0, 0.0), hard_limiter(u[1], 0.0, 0.0)))


@dataclass(frozen=True, slots=True, eq=False)
class Step(Snapshot):
    """`line` is structure, differences, maximum, flags, pass, back or winners."""

    round: int = 0
    index: int = 0
    match: Match | None = None


@dataclass(frozen=True, eq=False, repr=False)
class Tournament:
    values: list[list[float]]  # at each place
    matches: dict[tuple[int, int], Match]  # by the place that gets their z
    trail: list[list[int]]  # in each round, the places that the maximum came through

    @property
    def maximum(self) -> float:
        return self.values[-1][0]

    @property
    def winners(self) -> list[int]:
        """Numbered from 1."""
        return [i + 1 for i in self.trail[0]]

    @property
    def rounds(self) -> int:
        return len(self.values) - 1

    def as_dict(self) -> dict[str, Any]:
        return {"maximum": self.maximum, "winners": self.winners, "rounds": self.rounds}


def comparator(inputs: Sequence[float]) -> Trace[Step, Tournament]:
    INPUTS.check(len(inputs), "The tournament")
    values = [list(inputs)]
    matches: dict[tuple[int, int], Match] = {}
    steps, moments, ends = [Step("structure")], [], []
    while len(players := values[-1]) > 1:
        round_ = len(values)
        values.append([])
        moments.append(Moment(len(steps), f"Round {round_}"))
        for i in range(len(players) // 2):
            progress.report(len(matches) / len(inputs))
            match = matches[round_, i] = compare(players[2 * i], players[2 * i + 1])
            values[-1].append(match.z)
            steps += [Step(line, round_, i, match) for line in ("differences", "maximum", "flags")]
            ends.append(len(steps) - 1)
        if len(players) % 2:
            values[-1].append(players[-1])
            steps.append(Step("pass", round_, len(players) // 2))

    moments.append(Moment(len(steps), "Tracing back"))
    trail = [[0]]
    for round_ in range(len(values) - 1, 0, -1):
        first = trail[0][0]
        steps.append(Step("back", round_, first, matches.get((round_, first))))
        trail.insert(0, [2 * i + side for i in trail[0] for side in _sides(matches.get((round_, i)))])
    steps.append(Step("winners"))
    return Trace(
        steps, Tournament(values, matches, trail), "done", 300 * len(steps), moments, {"match": ends} if ends else {}
    )


def _sides(match: Match | None) -> list[int]:
    """Where a value came from: the side whose y is on, both in a tie, or the only one."""
    if match is None:
        return [0]
    return [side for side in (0, 1) if match.y[side]] or [0, 1]
