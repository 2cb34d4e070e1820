"""A net of hard limiters, built for a drawn region: a node for each line, AND for each convex piece, then OR.

Nodes 0 and 1 are the inputs x₁ and x₂, and the last node is the output.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import numpy as np

from simulator import progress
from simulator.data.errors import quoted
from simulator.nets.network import Node
from simulator.nets.neuron import Firing
from simulator.nets.polygons import Piece, convex_pieces, left_of
from simulator.nets.transfer import Transfer
from simulator.numeric import Floats, read_only
from simulator.trace import Moment, Snapshot, Trace

Shapes = Mapping[str, Sequence[tuple[float, float]]]  # each shape's corners, in order


@dataclass(frozen=True, slots=True, eq=False)
class Step(Snapshot):
    """`line` is pieces, line, and, or, probe, fire or answer."""

    node: int | None = None  # the one being built, or firing
    firing: Firing | None = None


@dataclass(frozen=True, eq=False, repr=False)
class Regions:
    shapes: Shapes
    pieces: list[Piece]
    nodes: list[Node]
    layers: list[range]  # of weights: the nodes of each
    probe: tuple[float, float]

    def fire(self, point: Sequence[float]) -> dict[int, Firing]:
        values, firings = np.append(point, np.zeros(len(self.nodes) - 2)), {}
        for node in range(2, len(self.nodes)):
            firings[node] = self.nodes[node].fire(values)
            values[node] = firings[node].output
        return firings

    def contains(self, point: Sequence[float]) -> bool:
        """Whether the net's output is high at this point."""
        return bool(self.layers) and self.fire(point)[len(self.nodes) - 1].output == 1

    def as_dict(self) -> dict[str, Any]:
        return {
            "layers": len(self.layers),
            "sizes": list(map(len, self.layers)),
            "nodes": [
                {
                    "name": node.name,
                    "weights": {
                        self.nodes[i].name: w for i, w in zip(node.sources, node.weights.tolist(), strict=True)
                    },
                    "threshold": node.threshold,
                }
                for node in self.nodes[2:]
            ],
            "probe": list(self.probe),
            "inside": self.contains(self.probe),
        }


def regions(
    shapes: Shapes, low: float, probe: tuple[float, float] | None, notes: Sequence[str]
) -> Trace[Step, Regions]:
    """`low` is the hard limiter's low output. Without a probe, it is put inside the first piece."""
    pieces, notes = [], list(notes)
    for done, (name, corners) in enumerate(shapes.items()):
        progress.report(done / len(shapes))
        pieces += (found := _pieces(name, corners))
        notes += [f"Shape {quoted(name)} encloses nothing."] * (not found)

    limiter = Transfer("hard-limiter", low)
    nodes = [Node(name, np.empty(0, np.int64), np.empty(0), 0.0, limiter) for name in ("x1", "x2")]
    steps = [Step("pieces")]

    def add(line: str, name: str, sources: Sequence[int], weights: Floats, threshold: float) -> int:
        steps.append(Step(line, len(nodes)))
        nodes.append(Node(name, np.array(sources), read_only(weights), threshold, limiter))
        return len(nodes) - 1

    def vote(line: str, name: str, sources: Sequence[int], needed: int) -> int:
        """The threshold lies halfway between the sum with `needed` inputs high and the sum with one fewer."""
        return add(line, name, sources, np.ones(len(sources)), len(sources) * low + (needed - 0.5) * (1 - low))

    sides = dict.fromkeys(side for piece in pieces for side in piece.sides)
    lines = {s: add("line", f"h{i}", (0, 1), np.array(s[:2], float), float(s.t)) for i, s in enumerate(sides, 1)}
    layers = [list(lines.values())] if lines else []
    if any(len(piece.sides) > 1 for piece in pieces):
        layers.append(
            [vote("and", f"a{i}", [lines[s] for s in p.sides], len(p.sides)) for i, p in enumerate(pieces, 1)]
        )
    if layers and len(layers[-1]) > 1:
        layers.append([vote("or", "o", layers[-1], 1)])

    probe = probe or (_middle(pieces[0]) if pieces else (0.0, 0.0))
    result = Regions(shapes, pieces, nodes, [range(layer[0], layer[-1] + 1) for layer in layers], probe)
    moments = [Moment(layer[0] - 1, _LAYERS[steps[layer[0] - 1].line]) for layer in layers]
    if layers:
        moments.append(Moment(len(steps), "The probe"))
        steps += [Step("probe"), *(Step("fire", *fired) for fired in result.fire(result.probe).items()), Step("answer")]
    return Trace(steps, result, "done", 3000 * len(steps), moments, notes=notes)


_LAYERS = {"line": "The lines", "and": "AND", "or": "OR"}


def _pieces(name: str, corners: Sequence[tuple[float, float]]) -> list[Piece]:
    # From the decimals as typed, so that corners that are in line on paper are in line here.
    exact = [(Fraction(repr(x)), Fraction(repr(y))) for x, y in corners]
    if len(exact) == len(set(exact)) == 2:
        return [Piece([left_of(*exact)], exact)]
    return convex_pieces(exact, f"Shape {quoted(name)}")


def _middle(piece: Piece) -> tuple[float, float]:
    """With few digits. For a half-plane, a little way in from its line."""
    corners = np.array(piece.corners, float)
    middle, extent = corners.mean(axis=0), np.ptp(corners, axis=0)
    size = extent.min() if len(corners) > 2 else extent.max()
    if len(corners) == 2:
        middle += np.array(piece.sides[0][:2], float) * size / 4
    x, y = (round(value, 1 - math.floor(math.log10(size or 1))) for value in middle.tolist())
    return x, y
