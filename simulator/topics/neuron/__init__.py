from simulator.topics.common.neural import Biased, Transferring
from simulator.topics.settings import Look, Number, Numbers, setting
from simulator.topics.topic import Example, Topic


class Settings(Transferring, Biased):
    inputs: Numbers = setting((1.0, 0.5), "The inputs x.", Look("Inputs x", slider="x"))
    weights: Numbers = setting((0.9, -0.6), "The weights w, one for each input.", Look("Weights w", slider="w"))
    threshold: Number = setting(0.0, "The threshold t, which the sum must reach.", Look("Threshold t", slider="t"))


EXAMPLES = (
    Example("For and against", "Step to the end, then raise t until the node stops firing."),
    Example(
        "AND",
        "Only two inputs of 1 reach the threshold.",
        settings={"inputs": [1, 1], "weights": [1, 1], "threshold": 1.5, "levels": "binary"},
    ),
    Example(
        "Exactly on the threshold",
        "At net = 0 books disagree: see Match my textbook.",
        settings={"inputs": [1, 1], "weights": [0.1, 0.2], "threshold": 0.3},
    ),
    Example(
        "Threshold logic",
        "Between 0 and 1 the output is net itself.",
        settings={"inputs": [2, 1, -1], "weights": [0.5, 0.25, 0.1], "threshold": 0.75, "function": "threshold-logic"},
    ),
    Example(
        "A saturated sigmoid",
        "Large inputs land where the curve is flat, so moving a weight changes almost nothing and learning stalls.",
        settings={"inputs": [8, 6], "weights": [0.6, 0.4], "threshold": 0.5, "function": "sigmoid"},
    ),
)

TOPIC = Topic("neuron", "A node", "Weigh the inputs, subtract a threshold, and answer.", (0, 0), Settings, EXAMPLES)
