import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from simulator.data import limits
from simulator.data.errors import InputError, counted, quoted
from simulator.data.patterns import Patterns
from simulator.data.reader import Data
from simulator.nets.experiments import capacity
from simulator.nets.hopfield import Hopfield, Rule, Schedule
from simulator.nets.hopfield_trace import Memory, Step, hopfield
from simulator.numeric import Floats, read_only
from simulator.topics.common.patterns import MEMORIES
from simulator.topics.hopfield import EXAMPLES, Settings
from simulator.trace import Trace

_STORE = {"Store the patterns instead": {"weights": None}}


def run(data: Data, settings: Settings) -> Trace[Step, Memory]:
    patterns = settings.patterns(data)
    weights = _matrix(settings.weights) if settings.weights else None
    if weights is not None and len(weights) != patterns.size:
        patterns = _without_patterns(len(weights), patterns, data)
    limits.HOPFIELD_NODES.check(patterns.size, f"The net for {patterns.source}")
    MEMORIES.check(len(patterns), patterns.source)
    net = Hopfield(patterns, _rule(settings), _schedule(settings, patterns.size), weights)
    probe = settings.probe_for(patterns)
    return hopfield(net, probe, capacity(settings.capacity, settings.seed) if settings.capacity else None)


def _rule(settings: Settings) -> Rule:
    if settings.slope and settings.levels == "binary":
        offers = {"Use states of ±1": {"levels": None}, "Use the hard limiter": {"slope": None}}
        raise InputError("--slope gives states from −1 to 1, so it cannot go with --levels binary.", offers)
    at_zero = {"keep": math.nan, "high": 1.0, "low": settings.low}[settings.at_zero]
    return Rule(settings.low, at_zero, settings.slope or 0.0)


def _schedule(settings: Settings, n: int) -> Schedule:
    together, words = settings.update == "sync", [word.casefold() for item in settings.order for word in item.split()]
    if words in ([], ["cyclic"], ["random"]):
        return Schedule(together, seed=settings.seed if words == ["random"] else None)
    if sorted(words) != sorted(str(node + 1) for node in range(n)):
        raise InputError(
            f"--order cannot be {quoted(','.join(words))}: write cyclic, random, or each node from 1 to {n:,} once.",
            {"Use the order 1 to n": {"order": None}},
        )
    return Schedule(together, [int(word) - 1 for word in words])


def _matrix(numbers: Sequence[float]) -> Floats:
    n = math.isqrt(len(numbers))
    if n * n != len(numbers):
        raise InputError(f"--weights has {len(numbers):,} numbers, but a matrix for n nodes has n × n.", _STORE)
    if not math.isfinite(4 * sum(map(abs, numbers))):
        raise InputError("--weights: the energy would overflow. Use smaller numbers.", _STORE)
    w = np.array(numbers).reshape(n, n)
    for i in np.flatnonzero(w.diagonal()):
        raise InputError(f"--weights: row {i + 1}, column {i + 1} is {w[i, i]:g}, but the diagonal must be 0.", _STORE)
    for i, j in np.argwhere(w != w.T):
        raise InputError(
            f"--weights must be symmetric, but row {i + 1}, column {j + 1} is {w[i, j]:g} "
            f"and row {j + 1}, column {i + 1} is {w[j, i]:g}.",
            _STORE,
        )
    return read_only(w)


def _without_patterns(n: int, patterns: Patterns, data: Data) -> Patterns:
    """A typed matrix needs no file, so an example's patterns give way to it. The user's own are meant to fit."""
    if all(data != example.source for example in EXAMPLES):
        raise InputError(
            f"--weights is for {counted(n, 'node')}, but the patterns have {counted(patterns.size, 'bit')}.", _STORE
        )
    return replace(Patterns.of([], np.zeros((0, 1, n), np.bool_)), notes=("The weights are typed; nothing is stored.",))
