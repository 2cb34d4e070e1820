"""Hill climbing: from no arcs, keep making the one change of an arc that raises the BIC most."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from simulator import progress
from simulator.bayesian.counts import Counts, Score, Structure
from simulator.data.limits import Limit
from simulator.numeric import NOISE, Bools, Floats, first_least
from simulator.trace import Snapshot

SEARCHED_COLUMNS = Limit(250, "columns")
KINDS = ("add", "remove", "reverse")
_RIVALS = 8


class Move(NamedTuple):
    kind: str
    tail: int
    head: int
    gain: float  # in BIC


@dataclass(frozen=True, slots=True, eq=False)
class Shaping(Snapshot):
    """`line` is structure (a given one), start, move or stop."""

    structure: Structure  # after this step
    score: Score
    families: tuple[Score, ...]  # each variable's part of the score
    moves: tuple[Move, ...] = ()  # the best that were open, best first; at a move, the first was made


def hill_climb(counts: Counts) -> Iterator[Shaping]:
    n = len(counts.names)
    SEARCHED_COLUMNS.check(n, "The table to search", "Leave some out with --ignore, or use --structure naive.")
    arcs = np.zeros((n, n), np.bool_)  # [tail, head]

    def shaping(line: str, moves: tuple[Move, ...] = ()) -> Shaping:
        structure = tuple(tuple(np.flatnonzero(column).tolist()) for column in arcs.T)
        return Shaping(line, structure, *counts.scores(structure), moves)

    start = shaping("start")
    yield start
    size = abs(start.score.bic)  # rounding noise is judged against this
    toggles, changed = np.zeros((n, n)), list(range(n))
    while True:
        # The score is a sum over the variables, so a move changes only the gains of arcs into its own ends.
        for head in changed:
            toggles[:, head] = _toggle_gains(counts, arcs, head)
        moves = _best_moves(arcs, toggles, size)
        if not moves or moves[0].gain <= 0:
            yield shaping("stop", moves)
            return
        kind, tail, head, _ = moves[0]
        arcs[tail, head], arcs[head, tail] = kind == "add", kind == "reverse"
        changed = [head, tail] if kind == "reverse" else [head]
        yield shaping("move", moves)


def _toggle_gains(counts: Counts, arcs: Bools, head: int) -> Floats:
    """The gain from adding each arc into this variable, or from removing it if it is there."""
    parents = set(np.flatnonzero(arcs[:, head]).tolist())
    now, gains = counts.family_score(head, parents).bic, np.full(len(arcs), -np.inf)
    for tail in range(len(arcs)):
        # A huge table is not counted if not even a perfect fit could pay for it.
        parameters = counts.parameters(head, parents ^ {tail})
        if tail != head and (parameters < 10_000 or -counts.penalty(parameters) > now):
            gains[tail] = counts.family_score(head, parents ^ {tail}).bic - now
        progress.report(min(arcs.sum() / (2 * len(arcs)), 0.95))
    return gains


def _best_moves(arcs: Bools, toggles: Floats, size: float) -> tuple[Move, ...]:
    """Of the moves that make no cycle."""
    reaches = arcs.copy()
    for through in range(len(arcs)):
        reaches[reaches[:, through]] |= reaches[through]
    detour = arcs.astype(np.float32) @ reaches.astype(np.float32) > 0
    allowed = np.stack([~arcs & ~reaches.T, arcs, arcs & ~detour])
    gains = np.where(allowed, np.stack([toggles, toggles, toggles + toggles.T]), -np.inf)
    moves: list[Move] = []
    while len(moves) < _RIVALS and gains.max() > -np.inf:
        kind, tail, head = map(int, np.unravel_index(first_least(-gains.ravel(), size), gains.shape))
        gain = float(gains[kind, tail, head])
        moves.append(Move(KINDS[kind], tail, head, gain if abs(gain) > NOISE * size else 0.0))
        gains[kind, tail, head] = -np.inf
    return tuple(moves)
