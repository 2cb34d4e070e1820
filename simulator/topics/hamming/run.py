import math

import numpy as np

from simulator.data import limits
from simulator.data.errors import InputError
from simulator.data.reader import Data
from simulator.nets.experiments import contest
from simulator.nets.hamming import Rule, usual_inhibition
from simulator.nets.hamming_trace import Hamming, Step, hamming, upper_net_alone
from simulator.numeric import read_only
from simulator.topics.common.patterns import MEMORIES
from simulator.topics.hamming import Settings
from simulator.trace import Trace


def run(data: Data, settings: Settings) -> Trace[Step, Hamming]:
    if scores := settings.scores:
        MEMORIES.check(len(scores), "--scores")
        if min(scores) < 0:
            raise InputError(f"--scores has {min(scores):g}, but a score cannot be below 0.")
        if math.isinf(sum(scores) * 2):
            raise InputError("--scores: their sum would overflow. Use smaller numbers.")
        return upper_net_alone(read_only(np.array(scores)), _rule(settings, len(scores)))
    patterns = settings.patterns(data)
    MEMORIES.check(len(patterns), patterns.source)
    probe, rule = settings.probe_for(patterns), _rule(settings, len(patterns))
    if not settings.trials:
        return hamming(patterns, probe, rule)
    limits.HOPFIELD_NODES.check(patterns.size, "The Hopfield net for --trials")
    return hamming(patterns, probe, rule, contest(patterns, rule, settings.trials, settings.seed))


def _rule(settings: Settings, m: int) -> Rule:
    inhibition = settings.inhibition or usual_inhibition(m)
    return Rule(inhibition, settings.rounds, settings.ceiling or math.inf, -0.5 if settings.subtract_half else 0.5)
