"""A node's firing as formulas, for the topics that work out one node at a time."""

from simulator.nets.neuron import Firing
from simulator.nets.transfer import Transfer
from simulator.panels.formula import Formula, Slot, answer, equals, factor, products, tex
from simulator.panels.text import number
from simulator.topics.common.neural import Biased

_TERMS = 5  # of a long sum, the first few and the last are written out


def function_name(name: str) -> str:
    return name.replace("-", " ")


def offset_note(threshold: float, settings: Biased) -> str:
    symbol, value = settings.offset(threshold)
    return f"{symbol} = {number(value, 3)}"


def net_rule(settings: Biased) -> Formula:
    return tex(r"\text{net} = \sum_i w_i x_i " + ("+ b" if settings.bias else "- t"))


def with_offset(terms: Formula, threshold: float, settings: Biased) -> Formula:
    return tex("#terms + #t" if settings.bias else "#terms - #t", terms=terms, t=factor(settings.offset(threshold)[1]))


def net_formula(firing: Firing, settings: Biased, name: Slot = "net") -> Formula:
    total = with_offset(products(firing.weights, firing.x, _TERMS), firing.threshold, settings)
    return tex("#name = #total #eq #net", name=name, total=total, eq=equals(firing.net), net=firing.net)


def output_formula(transfer: Transfer, net: float, output: float, name: str | None = None) -> Formula:
    rule = {
        "hard-limiter": "f(#net)",
        "threshold-logic": r"\text{min}(\text{max}(#net, 0), #top)",
        "sigmoid": "1 / (1 + e^{#power})",
    }[transfer.name]
    worked = tex(rule, net=net, top=transfer.ceiling, power=-net)
    return tex("#name = #worked #eq #y", name=name or tex("y"), worked=worked, eq=equals(output), y=answer(output))


def side_of(net: float) -> str:
    return "exactly 0" if net == 0 else "above 0" if net > 0 else "below 0"


def reason(firing: Firing) -> str:
    """Why the output is what it is, as the start of a sentence."""
    net, transfer = firing.net, firing.transfer
    side = side_of(net)
    if transfer.name == "threshold-logic" and net > 0:
        side = "above the ceiling" if net > transfer.ceiling else "between 0 and the ceiling"
    article = "" if transfer.name == "threshold-logic" else "the "
    return f"net is {side}, so {article}{function_name(transfer.name)} gives"
