from simulator.data.errors import InputError, counted
from simulator.data.limits import Limit
from simulator.nets.neuron import Neuron, Step, fire, neuron
from simulator.nets.transfer import Transfer
from simulator.topics.common.neural import FUNCTIONS
from simulator.topics.neuron import Settings
from simulator.trace import Trace

INPUTS = Limit(5_000, "inputs")


def run(data: None, settings: Settings) -> Trace[Step, Neuron]:
    x, weights = settings.inputs, settings.weights
    if not x:
        raise InputError("--inputs is empty. Give at least one number.")
    INPUTS.check(len(x), "The node")
    if len(x) != len(weights):
        raise InputError(
            f"--inputs has {counted(len(x), 'number')}, but --weights has {len(weights):,}. Give one for each input.",
            {"Fit the weights to the inputs": {"weights": [*weights, *[1.0] * len(x)][: len(x)]}},
        )
    firing = fire(x, weights, settings.threshold, Transfer(settings.function, *settings.variants))
    return neuron(firing, [Transfer(name, *settings.variants) for name in FUNCTIONS])
