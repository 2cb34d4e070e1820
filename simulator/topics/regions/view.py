"""A region's panels: the plane, and the net as it is built and probed."""

from functools import cached_property

from simulator.nets.network import arcs_of
from simulator.nets.regions import Regions, Step
from simulator.panels.diagram import Graph, restyled
from simulator.panels.net import Parts, add_unit, arc_look, unit_value, weighted
from simulator.panels.panel import Change, Column, Panel
from simulator.panels.pseudocode import pseudocode
from simulator.panels.table import TablePanel, cells, window
from simulator.panels.text import number
from simulator.panels.view import Click, Edit, View, Working
from simulator.topics.regions import Settings
from simulator.topics.regions.sketch import Sketch
from simulator.topics.regions.wording import LINES, explain, label

MOST_DRAWN_NODES = 32  # more are only listed


class TopicView(View[Step, Regions, Settings]):
    @cached_property
    def sketch(self) -> Sketch:
        return Sketch(self.result)

    @cached_property
    def outputs(self) -> list[float]:
        """Every node's, for the probe."""
        return [*self.result.probe, *(step.firing.output for step in self.trace if step.firing)]

    def working(self, step: Step) -> Working:
        return explain(step, self.result, self.settings)

    def columns(self) -> list[Column]:
        plane, table, lines = self.sketch.panel("plane"), TablePanel("nodes", "The nodes"), pseudocode(*LINES, grow=0)
        if len(self.result.nodes) > MOST_DRAWN_NODES:
            return [Column(55, [plane]), Column(45, [table, lines])]
        return [Column(39, [plane]), Column(34, [self._net()]), Column(27, [table, lines])]

    def changes(self, step: Step, index: int) -> dict[str, Change]:
        known = self.outputs[: {"probe": 2, "fire": (step.node or 0) + 1, "answer": None}.get(step.line, 0)]
        current = len(self.result.nodes) - 1 if step.line == "answer" else step.node
        changes = {"plane": self.sketch.change(step), "nodes": self._listed(current, known)}
        if len(self.result.nodes) <= MOST_DRAWN_NODES:
            changes["net"] = self._drawn(step, current, known)
        return changes

    def clicked(self, click: Click) -> Edit | None:
        return self.sketch.clicked(click) if click.panel == "plane" else None

    def _net(self) -> Panel:
        nodes, layers = self.result.nodes, [range(2), *self.result.layers]
        graph = Graph("LR", (max(240 // max(map(len, layers)) - 16, 22), 290 // len(layers)), dot="splines=line")
        for i, node in enumerate(nodes):
            side = "left" if i < 2 else "right" if i == len(nodes) - 1 else "above"
            add_unit(graph, str(i), label(node), 17, side, since=max(i - 1, 0))  # step k builds node k + 1
        for tail, head, weight in arcs_of(nodes):
            look = arc_look(weight, 3)
            graph.arc(f"{tail}-{head}", (str(tail), str(head)), "", 0.4, "dir=none", since=head - 1, **look)
        for layer in layers:
            graph.rank(list(map(str, layer)))
        return graph.diagram("net", "The net", caption="Every node is a hard limiter. Dashed is a negative weight.")

    def _drawn(self, step: Step, current: int | None, known: list[float]) -> Change:
        nodes = self.result.nodes
        parts: Parts = {}
        for i, value in enumerate(known):
            parts |= unit_value(str(i), value) | ({str(i): {"state": "path"}} if i > 1 and value == 1 else {})
        for tail, head, weight in arcs_of(nodes) if step.node else ():
            id = f"{tail}-{head}"
            parts |= weighted(id, weight, 3) if head == step.node else {id: {"state": "dim"}}
        return restyled(parts | ({str(current): {"state": "current"}} if current else {}), str(current))

    def _listed(self, current: int | None, known: list[float]) -> Change:
        built = self.result.nodes[2 : None if known else (current or 0) + 1]
        row = current - 2 if current else 0
        shown, rows = window(len(built), row), []
        for i in shown:
            weights = built[i].weights.tolist()
            written = ", ".join(number(w, 3) for w in weights) if len(weights) < 4 else "all 1"
            offset = number(self.settings.offset(built[i].threshold)[1], 3)
            rows.append([label(built[i]), written, offset, number(known[i + 2]) if i + 2 < len(known) else ""])
        header = ["node", "weights", self.settings.offset(0)[0], "output"]
        return cells(
            header, rows, ["lit" * (i + 2 == current) for i in shown], (row - shown.start, 0) if rows else None
        )
