"""What can be asked about any one node, and the usual mistakes in changing its weights."""

from simulator.nets.neuron import Firing
from simulator.numeric import Floats
from simulator.panels.text import number
from simulator.topics.common.asking import BY_HAND, Question, Value, listed, products, term
from simulator.topics.common.neural import Biased

THRESHOLD_SIGN = "The threshold has the wrong sign: net = Σ wᵢxᵢ − t, so t is subtracted, and a bias b = −t is added."
NO_THRESHOLD = "The threshold is left out: net = Σ wᵢxᵢ − t."
WRONG_WAY = "The change has the wrong sign. It comes from d − y, not y − d, and is added to the weight."
THRESHOLD_WAY = "The threshold moves the wrong way. It is a weight on an input of −1, so t moves against a bias b."
NO_GAIN = "The gain h is left out of the change."


def net_value(label: str, x: Floats, w: Floats, t: float, net: float, bias: bool) -> Value:
    hint = f"Multiply each input by its weight, add them up, and {'add b' if bias else 'subtract t'}."
    working = products(w, x) + (f" + {term(-t)}" if bias else f" − {term(t)}")
    slips = {THRESHOLD_SIGN: net + 2 * t, NO_THRESHOLD: net + t}
    return Value(label, net, hint, slips, working=working, carried=0.001)


def output_value(firing: Firing) -> Value:
    name, low, at_zero, ceiling = firing.transfer
    hints = {
        "hard-limiter": f"f is 1 above 0, {number(low)} below 0, and {number(at_zero)} at 0.",
        "threshold-logic": f"f is net itself, but not below 0 nor above {number(ceiling)}.",
        "sigmoid": "f(net) = 1/(1 + exp(−net)).",
    }
    return Value("y", firing.output, hints[name], working=f"f({number(firing.net)})")


def firing_question(title: str, firing: Firing, settings: Biased, summed: bool = False) -> Question:
    """Its sum and its output, or only the output if the sum is known or too long."""
    x, w, t, transfer, net, _ = firing
    f = f"Its function is the {transfer.name.replace('-', ' ')}."
    if summed or len(x) > BY_HAND:
        return Question(title, f"Its sum is net = {number(net)}. {f}", [output_value(firing)])
    symbol, offset = settings.offset(t)
    lead = f"Its inputs are {listed(x)}, its weights {listed(w)}, and {symbol} = {number(offset)}. {f}"
    return Question(title, lead, [net_value("net", x, w, t, net, settings.bias), output_value(firing)])
