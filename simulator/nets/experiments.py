"""Measurements on the two memories. Each trial is a run of the same nets that the pages step through."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from simulator import progress
from simulator.data.patterns import Patterns, with_noise
from simulator.nets.hamming import Rule, compete, matching_scores
from simulator.nets.hopfield import Hopfield

LOADS = tuple(step / 50 for step in range(1, 14))  # patterns per node
NOISES = tuple(step / 20 for step in range(11))  # shares of the bits flipped
CAPACITY_TRIALS = 30
TOLERANCE = 0.05  # the share of bits that may be wrong, in the probe and in a pattern that counts as recalled


class Capacity(NamedTuple):
    nodes: int
    loads: list[float]
    recalled: list[float]  # at each load, the share of the trials
    exact: list[float]


class Contest(NamedTuple):
    noises: list[float]
    hamming_errors: list[float]  # at each noise, the share of the trials
    hopfield_errors: list[float]
    hamming_connections: int
    hopfield_connections: int


@lru_cache(maxsize=32)
def capacity(nodes: int, seed: int) -> Capacity:
    """Store more and more random patterns, and recall some from slightly noisy copies."""
    random = np.random.default_rng(seed)
    counts = sorted({max(round(load * nodes), 1) for load in LOADS})
    wrong = np.empty((len(counts), CAPACITY_TRIALS))
    for level, count in enumerate(counts):
        for trial in range(CAPACITY_TRIALS):
            # A small net is drawn afresh once all its patterns have been tried.
            if trial % count == 0:
                net = Hopfield(Patterns.of([""] * count, random.random((count, 1, nodes)) < 0.5))
            pattern = net.patterns.bits[trial % count]
            with progress.listening(lambda share: None):
                wrong[level, trial] = np.mean(net.recall(with_noise(pattern, TOLERANCE, random)).bits != pattern)
            progress.report((level + trial / CAPACITY_TRIALS) / len(counts))
    recalled, exact = ((wrong <= most).mean(axis=1).tolist() for most in (TOLERANCE, 0))
    return Capacity(nodes, [count / nodes for count in counts], recalled, exact)


def contest(patterns: Patterns, rule: Rule, trials: int, seed: int) -> Contest:
    """Give both nets the same noisy exemplars. Anything but the exemplar itself, a tie included, is an error."""
    random, net = np.random.default_rng(seed), Hopfield(patterns)
    m, n = len(patterns), patterns.size
    errors = np.zeros((2, len(NOISES)))
    for level, noise in enumerate(NOISES):
        for trial in range(trials):
            sent = int(random.integers(m))
            probe = patterns.bits[sent] ^ (random.random(n) < noise)
            with progress.listening(lambda share: None):
                winners = compete(matching_scores(patterns.signs, 2.0 * probe - 1, rule), rule).winners
                errors[:, level] += winners != [sent], (net.recall(probe).bits != patterns.bits[sent]).any()
            progress.report((level + trial / trials) / len(NOISES))
    hamming, hopfield = (errors / trials).tolist()
    return Contest(list(NOISES), hamming, hopfield, m * n + m * m, n * (n - 1))
