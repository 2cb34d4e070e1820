"""The net: bottom-up weights from the inputs to the output nodes, and feedback from them."""

from simulator.clustering.art import Categories, Step
from simulator.panels import svg
from simulator.panels.diagram import Diagram, Graph, restyled
from simulator.panels.net import Parts, add_unit, unit_value
from simulator.panels.panel import Change, Key
from simulator.panels.table import window
from simulator.panels.text import number

_MOST_INPUTS = 5  # more are drawn as one box
_MOST_NODES = 5  # more are shown a few at a time
_LEGEND = (Key("bottom-up b", "positive", "━"), Key("feedback t", "negative", "┅"))


class NetDiagram:
    def __init__(self, result: Categories) -> None:
        self.result = result
        self.is_wired = result.patterns.size <= _MOST_INPUTS
        self.inputs = range(result.patterns.size if self.is_wired else 1)
        self.slots = range(min(len(result.nodes), _MOST_NODES))

    def panel(self, id: str) -> Diagram:
        graph = Graph("BT", gaps=(46 if self.is_wired else 22, 70 if self.is_wired else 44))
        if self.is_wired:
            for i, name in enumerate(self.result.patterns.bit_names):
                add_unit(graph, f"x{i}", name, radius=15)
        else:
            graph.node("x0", (200, 30), svg.box(200, 30), svg.text(f"{self.result.patterns.size:,} input bits x"))
        for slot in self.slots:
            add_unit(graph, f"y{slot}", side="above")
            for i in self.inputs:
                graph.arc(f"b{slot}-{i}", (f"x{i}", f"y{slot}"), "", at=0.4, stroke="positive")
                graph.arc(f"t{slot}-{i}", (f"y{slot}", f"x{i}"), "", at=0.6, stroke="negative", stroke_dasharray="5 3")
        graph.rank([f"x{i}" for i in self.inputs])
        graph.rank([f"y{slot}" for slot in self.slots])
        return graph.diagram(id, "The net", legend=_LEGEND, grow=1.5)

    def change(self, step: Step) -> Change:
        parts: Parts = {}
        first = window(len(step.nodes), step.node or 0, len(self.slots)).start
        for slot in self.slots:
            parts |= self._node(step, slot, first + slot)
        if self.is_wired and step.x is not None:
            for i in self.inputs:
                parts |= unit_value(f"x{i}", int(step.x[i]))
        is_part = len(step.nodes) > len(self.slots)
        title = f"The net: nodes {first + 1:,} to {min(first + len(self.slots), len(step.nodes)):,}"
        return restyled(parts) | ({"title": title} if is_part else {})

    def _node(self, step: Step, slot: int, node: int) -> Parts:
        """The node in play has its weights written on the arcs: t while it is tested, else b."""
        is_rival, is_disabled = node < len(step.nodes), node in step.disabled
        name = "reset" if is_disabled else "unused" if node >= step.nodes.used else f"node {node + 1}"
        is_idle = step.x is not None and (is_disabled or not is_rival)
        state = "dim" if is_idle else "current" if node == step.node else ""
        parts = {f"y{slot}": {"state": state}, f"y{slot} name": {"text": name}}
        if step.scores is not None and node < len(step.scores):
            parts |= unit_value(f"y{slot}", float(step.scores[node]))
        if step.x is None:
            return parts
        parts |= {f"{way}{slot}-{i}": {"state": "dim"} for way in "bt" for i in self.inputs}
        if node == step.node:
            way = "b" if step.phase in ("score", "learn") else "t"
            weights = step.nodes.b(node) if way == "b" else step.nodes.t(node)
            for i in self.inputs:
                parts[f"{way}{slot}-{i}"] = svg.attributes(stroke_width=2.5)
                parts[f"{way}{slot}-{i} label"] = {"text": number(float(weights[i]), 2) if self.is_wired else way}
        return parts
