import numpy as np

from simulator.clustering.kohonen import KohonenMap, Rule, Step, kohonen
from simulator.data import limits
from simulator.data.errors import InputError, counted
from simulator.data.reader import Data
from simulator.nets.overflow import refuse_overflow
from simulator.numeric import Floats
from simulator.topics.kohonen import Settings
from simulator.trace import Trace

WEIGHTS = limits.Limit(5_000_000, "weights")


def run(data: Data, settings: Settings) -> Trace[Step, KohonenMap]:
    nodes, advice = settings.rows * settings.cols, "Ask for fewer --rows or --cols."
    limits.KOHONEN_NODES.check(nodes, "This map", advice)
    inputs = settings.samples(data)
    WEIGHTS.check(nodes * len(inputs.names), "This map", advice)
    start = _given(settings, len(inputs.names)) if settings.weights else _random(inputs.x, nodes, settings.seed)
    rule = Rule(
        settings.steps,
        settings.gain,
        max(settings.rows, settings.cols) // 2 if settings.radius is None else settings.radius,
        settings.decay or 0.0,
        shrinks=not settings.fixed_radius,
        gaussian=settings.neighbourhood == "gaussian",
    )
    seed = settings.seed if settings.order == "random" else None
    return kohonen(inputs, start.reshape(settings.rows, settings.cols, -1), rule, seed, settings.classify)


def _given(settings: Settings, inputs: int) -> Floats:
    weights, nodes = np.array(settings.weights), settings.rows * settings.cols
    if len(weights) != nodes * inputs:
        raise InputError(
            f"--weights has {counted(len(weights), 'number')}, but a map of {counted(nodes, 'node')} with "
            f"{counted(inputs, 'input')} needs {nodes * inputs:,}.",
            {"Start from random weights": {"weights": None}},
        )
    return weights


def _random(x: Floats, nodes: int, seed: int) -> Floats:
    """Within a tenth of each input's range of its mean, with so few digits that the screen shows them all."""
    with np.errstate(over="ignore", invalid="ignore"):
        mean, extent = x.mean(axis=0), np.ptp(x, axis=0)
        refuse_overflow(np.append(mean, extent**2))
    offsets = np.random.default_rng([seed, 1]).uniform(-0.1, 0.1, (nodes, len(mean)))
    decimals = np.clip(2 - np.floor(np.log10(np.where(extent > 0, extent, 1))), 0, 100)
    rounded: Floats = np.rint((mean + offsets * extent) * 10**decimals) / 10**decimals
    return np.where(extent > 0, rounded, x[0])
