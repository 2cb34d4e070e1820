"""The net with its weights: a diagram while the arcs can be told apart, else a heat map of each layer."""

from itertools import pairwise, product

import numpy as np

from simulator.nets.backprop import Backprop, Step
from simulator.panels import svg
from simulator.panels.chart import thinned
from simulator.panels.diagram import Graph, restyled
from simulator.panels.net import Parts, weighted
from simulator.panels.panel import Change, Key, Panel
from simulator.panels.pixels import Grid, Pixels, grids, raster
from simulator.panels.text import number, shorten, text_width
from simulator.topics.backprop import Settings
from simulator.topics.backprop.names import node_names

_MOST_NODES = 10  # in a layer of a diagram
_MOST_LAYERS = 6
_MOST_ARCS = 200
_MOST_LABELS = 6  # on the arcs between two layers
_MOST_CELLS = 64  # along a side of a heat map
_WIDTH, _HEIGHT = 430, 195


class NetDiagram:
    """While there is room, a node shows its y, with its threshold or its δ beside it. Else its tint shows the y."""

    def __init__(self, result: Backprop, settings: Settings) -> None:
        self.result, self.settings, self.names = result, settings, node_names(result)
        self.tallest = max(map(len, self.names))
        self.roomy = self.tallest <= 4 and len(self.names) <= 4
        self.sparse = all(map(self._is_labelled, range(len(self.names) - 1)))  # so that no note lies across arcs

    def panel(self, id: str, grow: float) -> Panel:
        names, pitch = self.names, min(_HEIGHT / self.tallest, 100)
        radius = min((pitch - 19) / 2, 17) if self.roomy else min(pitch / 2 - 1, 14)
        left = [shorten(name, 12) for name in names[0]]
        right = [shorten(name, 15) for name in self.result.targets.names]
        if self.result.targets.labels:
            right = [f"{'class ' * (len(name) < 3)}{name}?" for name in right]
        margins = [max(text_width(name, 12) for name in side) + 6 for side in (left, right)]
        gap = max((_WIDTH - sum(margins) - 2 * radius) / (len(names) - 1) - 2 * radius, 30)
        graph = Graph("LR", gaps=(pitch - 2 * radius, gap), dot="splines=line")
        for k, layer in enumerate(names):
            for j, name in enumerate(layer):
                node = f"{k}.{j}"
                shapes = [svg.tooltip(name), svg.circle(radius)]
                shapes.append(svg.element("circle", r=radius - 1, id=f"{node} tint", fill="positive", opacity=0))
                shapes.append(svg.text(name if k else "", size=11 if self.roomy else 9, id=f"{node} value"))
                if k and self.roomy:
                    outward = -1 if j < len(layer) // 2 else 1  # away from where the arcs cross
                    shapes.append(svg.text("", 0, outward * (radius + 8), 11, id=f"{node} note", style="label"))
                if k == 0:
                    shapes.append(svg.text(left[j], -radius - 5, 0, 12, text_anchor="end"))
                if k == len(names) - 1:
                    shapes.append(svg.text(right[j], radius + 5, 0, 12, text_anchor="start"))
                graph.node(node, (2 * radius, 2 * radius), *shapes, outline="circle")
            graph.rank([f"{k}.{j}" for j in range(len(layer))])
        for k, (below, above) in enumerate(pairwise(names)):
            for j, i in product(range(len(above)), range(len(below))):
                label, at = "" if self._is_labelled(k) else None, 0.5 if 1 in (len(below), len(above)) else 0.3
                graph.arc(f"{k}.{i}-{j}", (f"{k}.{i}", f"{k + 1}.{j}"), label, at, dot="dir=none")
        graph.pad("left", margins[0])
        graph.pad("right", max(margins[1], 30 * self.roomy))
        graph.pad("above", 9 * self.roomy)
        graph.pad("below", 9 * self.roomy)
        return graph.diagram(id, "The net: width is a weight's size, dashed is negative", grow=grow)

    def change(self, step: Step) -> Change:
        parts: Parts = {}
        if step.line == "structure":
            return restyled(parts)
        largest = max(2.0, *(float(np.abs(layer.weights).max()) for layer in step.net.layers))
        in_use = step.layer + (step.line == "hidden-delta") if step.signals and step.line != "output-delta" else None
        for k, layer in enumerate(step.net.layers):
            for j, weights in enumerate(layer.weights.tolist()):
                for i, weight in enumerate(weights):
                    parts |= self._arc(f"{k}.{i}-{j}", k, weight, largest, step.line == "adapt" and k == in_use)
                    if step.signals and k != in_use:
                        parts[f"{k}.{i}-{j}"]["stroke-opacity"] = "0.3"
                parts |= self._node(step, k, j)
        if step.signals and self.roomy:
            parts |= {f"0.{i} value": {"text": _brief(x)} for i, x in enumerate(step.signals[0].x.tolist())}
        return restyled(parts)

    def _arc(self, id: str, k: int, weight: float, largest: float, moving: bool) -> Parts:
        parts = weighted(id, weight, largest)
        if not self._is_labelled(k):
            return {id: parts[id]}
        if moving:
            parts[f"{id} label"]["state"] = "current"
        return parts

    def _node(self, step: Step, k: int, j: int) -> Parts:
        id, parts = f"{k + 1}.{j}", {}
        symbol, value = self.settings.offset(step.net.layers[k].thresholds[j])
        is_forward = step.line in ("forward", "classify")
        if step.signals and (k <= step.layer or not is_forward):
            y = float(step.signals[k].y[j])
            parts[f"{id} tint"] = svg.attributes(opacity=0.5 * y)
            if self.roomy:
                parts[f"{id} value"] = {"text": f"{y:.2f}"}
            if k == step.layer:
                parts[id] = {"state": "current"}
        has_delta = step.line.endswith("delta") and k >= step.layer
        if has_delta:
            symbol, value = "δ", step.signals[k].delta[j]
        if self.roomy and (self.sparse or has_delta or (step.signals and k == step.layer)):
            note = f"{self.names[k + 1][j]}: {symbol} = {number(value, 3)}"
            parts[f"{id} note"] = {"text": note} | ({"state": "current"} if has_delta else {})
        elif self.roomy and f"{id} value" in parts:
            parts[f"{id} note"] = {"text": self.names[k + 1][j]}
        return parts

    def _is_labelled(self, k: int) -> bool:
        return self.roomy and len(self.names[k]) * len(self.names[k + 1]) <= _MOST_LABELS


class NetMaps:
    def __init__(self, result: Backprop) -> None:
        self.sizes = result.net.sizes

    def panel(self, id: str, grow: float) -> Panel:
        caption = "A row per node, a column per input."
        caption += f" Of more than {_MOST_CELLS}, some are left out." * bool(self.sizes.max() > _MOST_CELLS)
        legend = (Key("positive", "positive"), Key("negative", "negative"))
        return Pixels(id, "The weights", caption=caption, legend=legend, grow=grow)

    def change(self, step: Step) -> Change:
        maps = []
        for k, layer in enumerate(step.net.layers):
            shown = layer.weights[np.ix_(*(thinned(side, _MOST_CELLS) for side in layer.weights.shape))]
            largest, lit = float(np.abs(shown).max()), bool(step.signals) and k == step.layer
            maps.append(Grid(raster(shown, "signed", largest), f"layer {k + 1}, ±{number(largest, 2)}", "lit" * lit))
        return grids(maps)


def net_picture(result: Backprop, settings: Settings) -> NetDiagram | NetMaps:
    sizes = result.net.sizes
    fits = sizes.max() <= _MOST_NODES and len(sizes) <= _MOST_LAYERS and sizes[:-1] @ sizes[1:] <= _MOST_ARCS
    return NetDiagram(result, settings) if fits else NetMaps(result)


def _brief(value: float) -> str:
    """An input's value, short enough for its circle."""
    return (f"{round(value, 2) + 0:g}" if abs(value) < 10 else f"{value:.3g}").replace("-", "−").replace("e+0", "e")
