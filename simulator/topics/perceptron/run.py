import numpy as np

from simulator.data.errors import InputError, counted, listing
from simulator.data.reader import Data
from simulator.data.samples import Samples, samples
from simulator.nets.perceptron import Perceptron, Rule, Step, perceptron
from simulator.topics.common.neural import positive_class
from simulator.topics.perceptron import Settings
from simulator.trace import Trace


def run(data: Data, settings: Settings) -> Trace[Step, Perceptron]:
    inputs = samples(settings.dataset(data, symbolic=False), settings.scale)
    rule = Rule(settings.gain, settings.low, settings.value_at_zero, not settings.fixed_thresholds)
    positive = positive_class(inputs.data, settings.positive)
    return perceptron(inputs, positive, _start(inputs, settings), rule, settings.epochs, settings.classify)


def _start(inputs: Samples, settings: Settings) -> list[float]:
    # Two decimals, so that the random start on screen is exactly the one used.
    *weights, threshold = np.random.default_rng(settings.seed).integers(-50, 51, len(inputs.names) + 1) / 100
    if settings.weights and len(settings.weights) != len(weights):
        raise InputError(
            f"--weights has {counted(len(settings.weights), 'number')}, but the data has "
            f"{counted(len(weights), 'input')}: {listing(inputs.names)}.",
            {"Start from random weights": {"weights": None}},
        )
    return [*(settings.weights or weights), threshold if settings.threshold is None else settings.threshold]
