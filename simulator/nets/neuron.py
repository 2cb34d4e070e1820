"""One node: net = Σ wᵢxᵢ − t, and y = f(net)."""

import math
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from simulator.data.errors import InputError
from simulator.nets.transfer import Transfer, net_input
from simulator.numeric import Floats, read_only
from simulator.trace import Moment, Snapshot, Trace


class Firing(NamedTuple):
    """What a node makes of its inputs."""

    x: Floats
    weights: Floats
    threshold: float
    transfer: Transfer
    net: float
    output: float


def fire(x: ArrayLike, weights: ArrayLike, threshold: float, transfer: Transfer) -> Firing:
    inputs, w = read_only(np.array(x, np.float64)), read_only(np.array(weights, np.float64))
    net = net_input(w, inputs, threshold)
    if not math.isfinite(net):
        raise InputError("The weighted sum overflows. Use smaller inputs, weights or thresholds.")
    return Firing(inputs, w, threshold, transfer, net, transfer(net))


@dataclass(frozen=True, slots=True, eq=False)
class Step(Snapshot):
    """`line` is structure, product, net, output or compare. A number is None until it is worked out."""

    products: Floats  # those so far
    net: float | None = None
    output: float | None = None


@dataclass(frozen=True, eq=False)
class Neuron:
    firing: Firing
    products: Floats
    outputs: dict[str, float]  # what each transfer function would answer

    @property
    def net(self) -> float:
        return self.firing.net

    @property
    def output(self) -> float:
        return self.firing.output

    def as_dict(self) -> dict[str, Any]:
        return {"products": self.products.tolist(), "net": self.net, "output": self.output, "outputs": self.outputs}


def neuron(firing: Firing, rivals: list[Transfer]) -> Trace[Step, Neuron]:
    products = read_only(firing.weights * firing.x + 0.0)  # adding 0 turns −0 into 0
    steps = [Step("structure", products[:0])]
    steps += [Step("product", products[: i + 1]) for i in range(len(products))]
    steps.append(Step("net", products, firing.net))
    steps += [Step(line, products, firing.net, firing.output) for line in ("output", "compare")]
    result = Neuron(firing, products, {f.name: f(firing.net) for f in rivals})
    moments = [Moment(len(steps) - 3, "The sum"), Moment(len(steps) - 2, "The output")]
    return Trace(steps, result, "done", 250 * len(steps), moments)
