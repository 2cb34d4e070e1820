"""A net's panels: the graph, the verdicts on its shape, and its nodes."""

import math
from functools import cached_property

from simulator.nets.network import Network, Step
from simulator.panels.panel import Change, Column
from simulator.panels.pseudocode import pseudocode
from simulator.panels.table import Cell, TablePanel, cells, window
from simulator.panels.text import number, shorten
from simulator.panels.view import Click, Edit, View, Working
from simulator.topics.common.firing import function_name
from simulator.topics.net import Settings
from simulator.topics.net.drawing import MOST_DRAWN_ARCS, MOST_DRAWN_NODES, Drawing, WeightMap
from simulator.topics.net.wording import Wording, pseudocode_lines


class TopicView(View[Step, Network, Settings]):
    @cached_property
    def picture(self) -> Drawing | WeightMap:
        nodes = self.result.nodes
        if len(nodes) > MOST_DRAWN_NODES or sum(len(node.sources) for node in nodes) > MOST_DRAWN_ARCS:
            return WeightMap(self.result)
        return Drawing(self.result, self.settings)

    def working(self, step: Step) -> Working:
        return Wording(self.result, self.settings).explain(step)

    def columns(self) -> list[Column]:
        lines = pseudocode_lines(feedback=not self.result.shape.forward_pass)
        return [
            Column(47, [self.picture.panel("net")]),
            Column(26, [TablePanel("nodes", "The nodes", pin_last=True)]),
            Column(27, [TablePanel("shape", "The shape", grow=0), pseudocode(*lines)]),
        ]

    def changes(self, step: Step, index: int) -> dict[str, Change]:
        return {"net": self.picture.change(step), "shape": self._verdicts(), "nodes": self._nodes(step)}

    def clicked(self, click: Click) -> Edit | None:
        values = {str(node): float(self.result.values[node]) for node in self.result.shape.inputs}
        if click.target not in values:
            return None
        values[click.target] = self.settings.low if values[click.target] == 1 else 1.0
        return Edit(settings={"inputs": list(values.values())}, go_to=-1)

    def _verdicts(self) -> Change:
        shape = self.result.shape
        verdicts = {
            "Forward-pass": shape.forward_pass and "yes",
            "Layered": shape.layers and f"yes, n = {shape.layers:,}",
            "Strongly connected": shape.strongly_connected and "yes",
        }
        rows: list[list[Cell]] = [
            [name, (yes, "positive strong") if yes else ("no", "negative strong")] for name, yes in verdicts.items()
        ]
        return cells([], rows)

    def _nodes(self, step: Step) -> Change:
        shown, rows = window(len(step.values), step.node or 0), []
        for i in shown:
            node, value = self.result.nodes[i], step.values[i]
            kind, net = function_name(node.transfer.name) if len(node.sources) else "input", ""
            if len(node.sources) and (
                step.before is not None or (self.result.stop == "done" and not math.isnan(value))
            ):
                net = number(node.fire(step.values if step.before is None else step.before).net, 3)
            rows.append([shorten(node.name, 10), kind, net, "" if math.isnan(value) else number(value, 3)])
        lit = [i == step.node or (step.before is not None and step.before[i] != step.values[i]) for i in shown]
        focus = None if step.node is None else (step.node - shown.start, 0)
        table = cells(["node", "f", "net", "y"], rows, ["lit" if on else "" for on in lit], focus)
        total = len(step.values)
        return table | {"caption": f"Nodes {shown.start + 1:,} to {shown.stop:,} of {total:,}." * (total > len(shown))}
