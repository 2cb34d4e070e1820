"""A net as a graph with its counterexample or, if it is large, as a map of its weights."""

import math
from itertools import pairwise

import numpy as np

from simulator.nets.network import Network, Step, arcs_of
from simulator.nets.structure import Path
from simulator.panels import svg
from simulator.panels.diagram import Graph, restyled
from simulator.panels.net import Outline, Parts, add_unit, arc_look, unit_value
from simulator.panels.panel import Change, Key, Panel
from simulator.panels.pixels import Grid, Pixels, grids, raster
from simulator.panels.text import number
from simulator.topics.common.firing import offset_note
from simulator.topics.net import Settings

MOST_DRAWN_NODES, MOST_DRAWN_ARCS = 40, 120
_MOST_LABELS = 14  # with more arcs, only the firing node shows its weights and threshold
_MOST_CELLS = 80  # along a side of the map
_OUTLINES: dict[str, Outline] = {"input": "square", "internal": "circle", "output": "ring"}


class Drawing:
    def __init__(self, result: Network, settings: Settings) -> None:
        self.result, self.settings, self.arcs = result, settings, list(arcs_of(result.nodes))
        self.largest = max(abs(weight) for _, _, weight in self.arcs)

    def panel(self, id: str) -> Panel:
        result, shape = self.result, self.result.shape
        columns = len(shape.depths) or len(result.nodes)
        tallest = max(map(len, shape.depths), default=3)
        gaps = max(260 // tallest - 10, 36), min(max(560 // columns - 70, 36), 170)
        graph = Graph("LR", gaps, dot="splines=line" if shape.layers else "")
        for i, node in enumerate(result.nodes):
            role = result.roles[i]
            side = {"input": "left", "internal": "above", "output": "right"}[role]
            click = str(i) if role == "input" else None
            add_unit(graph, str(i), node.name, 21, side, _OUTLINES[role], click=click)
        for k, (tail, head, weight) in enumerate(self.arcs):
            look = arc_look(weight, 2 * self.largest)
            share = 0.7 if len(self.arcs) <= _MOST_LABELS else 0.25 + k % 2 * 0.12
            graph.arc(f"{tail}-{head}", (str(tail), str(head)), "", share if shape.layers else 0.5, **look)
        if shape.missing:
            a, b = map(str, shape.missing)
            graph.arc(
                "missing",
                (a, b),
                "missing",
                0.3,
                stroke="accent",
                stroke_width=3,
                stroke_dasharray="2 5",
                since=3,
                until=4,
            )
        for layer in shape.depths if shape.layers else []:
            graph.rank(list(map(str, layer)))
        legend = (Key("input", "ink", "□"), Key("internal", "ink", "○"), Key("output", "ink", "◎"))
        caption = "Width shows a weight's size; dashed is negative. Click an input to switch it."
        return graph.diagram(id, "The net", legend=legend, caption=caption)

    def change(self, step: Step) -> Change:
        parts: Parts = {}
        for i, (node, value) in enumerate(zip(self.result.nodes, step.values.tolist(), strict=True)):
            parts |= unit_value(str(i), None if math.isnan(value) else value)
            if len(node.sources) and (len(self.arcs) <= _MOST_LABELS or i == step.node):
                parts[f"{i} note"] = {"text": offset_note(node.threshold, self.settings)}
        for tail, head, weight in self.arcs:
            id = f"{tail}-{head}"
            if len(self.arcs) <= _MOST_LABELS or head == step.node:
                parts[f"{id} label"] = {"text": number(weight, 3)}
            if step.node is not None and head != step.node:
                parts[id] = {"state": "dim"}
        current = [step.node] if step.node is not None else self._lit(step)
        parts |= {str(node): {"state": "current"} for node in current} | self._counterexample(step)
        return restyled(parts, str(current[0]) if current else None)

    def _lit(self, step: Step) -> list[int]:
        shape = self.result.shape
        if step.before is not None:
            return list(np.flatnonzero(step.values != step.before))
        ends = {"start": shape.inputs, "end": shape.outputs}
        return ends.get(step.line) or [node for path in counterexample(self.result, step) for node in path]

    def _counterexample(self, step: Step) -> Parts:
        if not (paths := counterexample(self.result, step)):
            return {}
        parts = {f"{tail}-{head}": {"state": "dim"} for tail, head, _ in self.arcs}
        for path, colour, width in zip(
            paths if step.line != "strong" else [], ("accent", "green"), (5, 3), strict=False
        ):
            parts |= {f"{a}-{b}": svg.attributes(stroke=colour, stroke_width=width) for a, b in pairwise(path)}
        return parts


class WeightMap:
    """A row for each node that an arc leaves, and a column for each that it enters. Many nodes share a cell."""

    def __init__(self, result: Network) -> None:
        self.nodes = len(result.nodes)
        self.side = min(self.nodes, _MOST_CELLS)
        tails, heads, weights = np.array(list(arcs_of(result.nodes))).T
        order = np.abs(weights).argsort()  # the largest is written last
        self.cell = np.arange(self.nodes) * self.side // self.nodes
        matrix = np.zeros((self.side, self.side))
        matrix[self.cell[tails[order].astype(int)], self.cell[heads[order].astype(int)]] = weights[order]
        self.result, self.raster = result, raster(matrix, "signed", float(np.abs(weights).max()))

    def panel(self, id: str) -> Panel:
        caption = "Too large to draw as a graph. Arcs go from a row's node to a column's; this step's are outlined."
        caption += " Nodes share cells, which show their largest weight." * (self.side < self.nodes)
        legend = (Key("positive", "positive"), Key("negative", "negative"))
        return Pixels(id, "The weights", {"weights": self.raster}, caption=caption, legend=legend)

    def change(self, step: Step) -> Change:
        arcs = [arc for path in counterexample(self.result, step) for arc in pairwise(path)]
        if step.node is not None:
            arcs = [(tail, step.node) for tail in self.result.nodes[step.node].sources.tolist()]
        marks = {int(self.cell[tail] * self.side + self.cell[head]) for tail, head in arcs}
        return grids([Grid("weights", marks=sorted(marks))])


def counterexample(result: Network, step: Step) -> list[Path]:
    """The paths that show why this step's property fails, the longest first."""
    shape = result.shape
    paths = {"forward": (shape.cycle,), "layered": shape.unequal[::-1], "strong": (shape.missing,)}
    return [path for path in paths.get(step.line, ()) if path]
