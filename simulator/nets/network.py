"""Any graph of nodes: its shape, then a forward pass or, if it has feedback, synchronous ticks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from simulator import progress
from simulator.data.limits import Limit
from simulator.nets.neuron import Firing, fire
from simulator.nets.structure import Shape
from simulator.nets.transfer import Transfer
from simulator.numeric import Floats, Ints, read_only
from simulator.trace import Moment, Rebuilt, Snapshot, Trace

FIRINGS = Limit(1_000_000, "node updates")
_DECIMALS = 12  # states that agree this far are the same
_OPENING = ("roles", "forward", "layered", "strong", "start")


class Node(NamedTuple):
    name: str
    sources: Ints  # the nodes that feed it
    weights: Floats
    threshold: float
    transfer: Transfer

    def fire(self, values: Floats) -> Firing:
        return fire(values[self.sources], self.weights, self.threshold, self.transfer)


def arcs_of(nodes: Sequence[Node]) -> Iterator[tuple[int, int, float]]:
    for head, node in enumerate(nodes):
        for tail, weight in zip(node.sources.tolist(), node.weights.tolist(), strict=True):
            yield tail, head, weight


@dataclass(frozen=True, slots=True, eq=False)
class Step(Snapshot):
    """`line` is roles, forward, layered, strong, start, fire, tick or end."""

    values: Floats  # each node's output; NaN while it is not known
    node: int | None = None  # the one that fires, in a forward pass
    firing: Firing | None = None
    tick: int = 0
    before: Floats | None = None  # the values from which a tick is worked out


@dataclass(frozen=True, eq=False, repr=False)
class Network:
    nodes: Sequence[Node]
    shape: Shape
    values: Floats
    stop: str  # done after a forward pass; else stable, cycle or limit
    ticks: int | None = None
    period: int | None = None

    @cached_property
    def roles(self) -> dict[int, str]:
        groups = {"input": self.shape.inputs, "internal": self.shape.internal, "output": self.shape.outputs}
        return {node: role for role, group in groups.items() for node in group}

    def names(self, nodes: Sequence[int]) -> list[str]:
        return [self.nodes[node].name for node in nodes]

    def as_dict(self) -> dict[str, Any]:
        shape = self.shape
        return {
            "forward_pass": shape.forward_pass,
            "layers": shape.layers,
            "strongly_connected": shape.strongly_connected,
            "inputs": self.names(shape.inputs),
            "internal": self.names(shape.internal),
            "outputs": self.names(shape.outputs),
            "cycle": self.names(shape.cycle) or None,
            "unequal_paths": list(map(self.names, shape.unequal)) or None,
            "missing_arc": self.names(shape.missing) or None,
            "values": {node.name: value for node, value in zip(self.nodes, self.values.tolist(), strict=True)},
            "stop": self.stop,
            "ticks": self.ticks,
            "period": self.period,
        }


def network(
    nodes: Sequence[Node], shape: Shape, start: Floats, ticks: int, notes: Sequence[str]
) -> Trace[Step, Network]:
    """`start` has the input nodes' values, and the others' before the first tick."""
    if shape.forward_pass:
        steps, result = _forward_pass(nodes, shape, start)
    else:
        steps, result = _ticks(nodes, shape, start, ticks)
    unknown, first = read_only(np.full(len(nodes), np.nan)), len(_OPENING) - 1

    def rebuild(index: int) -> Step:
        if index < first:
            return Step(_OPENING[index], unknown)
        return steps[index - first] if index - first < len(steps) else Step("end", result.values)

    moments = [Moment(first - 1, "The shape"), Moment(first, "The inputs")]
    nbytes = sum(900 + 16 * len(node.sources) + 8 * (result.ticks or 0) for node in nodes) + 400 * len(steps)
    return Trace(Rebuilt(first + len(steps) + 1, rebuild), result, result.stop, nbytes, moments, notes=notes)


def _forward_pass(nodes: Sequence[Node], shape: Shape, start: Floats) -> tuple[Sequence[Step], Network]:
    order = np.array([node for layer in shape.depths[1:] for node in layer])
    values = start.copy()
    for done, node in enumerate(order):
        progress.report(done / len(order))
        values[node] = nodes[node].fire(values).output

    def after(count: int) -> Step:
        known = values.copy()
        known[order[count:]] = np.nan
        if not count:
            return Step("start", read_only(known))
        node = int(order[count - 1])
        return Step("fire", read_only(known), node, nodes[node].fire(known))

    return Rebuilt(len(order) + 1, after), Network(nodes, shape, read_only(values), "done")


def _ticks(nodes: Sequence[Node], shape: Shape, start: Floats, limit: int) -> tuple[Sequence[Step], Network]:
    FIRINGS.check(limit * len(nodes), "This run", "Ask for fewer --ticks.")
    values = read_only(start.copy())
    steps, seen = [Step("start", values)], {_state(values): 0}
    for tick in range(1, limit + 1):
        progress.report(tick / limit)
        before, values = values, values.copy()
        for node in shape.internal + shape.outputs:
            values[node] = nodes[node].fire(before).output
        steps.append(Step("tick", read_only(values), tick=tick, before=before))
        if period := tick - seen.setdefault(_state(values), tick):
            return steps, Network(nodes, shape, values, "stable" if period == 1 else "cycle", tick, period)
    return steps, Network(nodes, shape, values, "limit", limit)


def _state(values: Floats) -> bytes:
    # Only the mantissas are rounded, so that small values are told apart as well as large ones.
    mantissas, exponents = np.frexp(values + 0.0)
    return mantissas.round(_DECIMALS).tobytes() + exponents.tobytes()
