"""The tree as a diagram that grows in place."""

from collections import deque
from collections.abc import Sequence

from simulator.data.errors import counted
from simulator.panels import svg
from simulator.panels.diagram import Diagram, Graph, restyled
from simulator.panels.palette import class_colour
from simulator.panels.panel import Change, Key
from simulator.panels.text import shorten, text_width
from simulator.symbolic.id3 import Step
from simulator.symbolic.tree import Node, Tree
from simulator.topics.id3.wording import branch_text, tally

MOST_NODES = 200  # a larger tree is drawn down to the level that fits
_MOST_COUNTS = 4  # classes; of more, a node gives only its total
_HEIGHT = 54


class TreeDrawing:
    def __init__(self, tree: Tree, steps: Sequence[Step] | None, colours: Sequence[int]) -> None:
        """Without `steps`, the whole tree shows from the start."""
        self.tree, self.colours = tree, colours
        self.ids = {node: f"n{i}" for i, node in enumerate(self._top())}
        self.decided = dict.fromkeys(self.ids, 0) | {
            step.node: index
            for index, step in enumerate(steps or ())
            if step.line in ("split", "leaf", "conflict") and step.node in self.ids
        }

    def panel(self, id: str) -> Diagram:
        graph = Graph(gaps=(10, 44), dot="splines=line ordering=out")
        for node in self.ids:
            self._add(graph, node)
        hidden = len(self.tree.nodes) - len(self.ids)
        caption = f"{hidden:,} deeper nodes are folded into the dashed ones." * (hidden > 0)
        classes = [] if self._named else self._order()[:10]
        legend = (Key(shorten(self.tree.data.classes[c], 18), class_colour(self.colours[c])) for c in classes)
        return graph.diagram(id, "Decision tree", caption=caption, legend=tuple(legend))

    def change(self, step: Step) -> Change:
        return self.path_to(None if step.line == "done" else step.node)

    def path_to(self, end: Node | None) -> Change:
        if end is None:
            return restyled({}, focus=self.ids[self.tree.root])
        path = [self.ids[node] for node in end.lineage if node in self.ids]
        parts = {f"to {id}": {"state": "path"} for id in path[1:]}
        return restyled(parts | {path[-1]: {"state": "current"}}, focus=path[-1])

    def _top(self) -> list[Node]:
        """Nodes level by level, while there is room for all of a node's children."""
        shown, waiting = [self.tree.root], deque([self.tree.root])
        while waiting:
            children = self.tree.children[waiting.popleft()]
            if len(shown) + len(children) <= MOST_NODES:
                shown += children
                waiting += children
        return shown

    def _add(self, graph: Graph, node: Node) -> None:
        tree, id, decided = self.tree, self.ids[node], self.decided[node]
        split, above = tree.nodes[node], node.parent and tree.nodes[node.parent]
        conflict = split is None and node.branch.entropy > 0
        name = split.attribute.name if split else tree.data.classes[node.majority]
        title = shorten(name, 20) + " (conflict)" * conflict
        counts = self._counts(node)
        branch = shorten(branch_text(node.branch.label, bool(above and above.attribute.numeric)), 18)
        width = round(max(48, text_width(title, 14) + 18, text_width(counts, 12) + 12, text_width(branch, 12)))
        folded = any(child not in self.ids for child in tree.children[node])
        since = self.decided[node.parent] if node.parent else 0
        graph.node(
            id,
            (width, _HEIGHT),
            svg.tooltip(f"{name}: {tally(node, tree, 20)}"),
            svg.box(width, _HEIGHT, stroke_dasharray="4 3" if folded else None),
            svg.text("?", y=-14, size=14, style="strong", until=decided),
            svg.text(title, y=-14, size=14, style="strong", since=decided, fill=self._ink(node)),
            *self._shares(node, width - 18),
            svg.text(counts, y=15, size=12, fill="muted"),
            since=since,
        )
        if node.parent:
            ports = "dir=none tailport=s headport=n"
            at = 0.7 if len(tree.children[node.parent]) <= 3 else None
            graph.arc(f"to {id}", (self.ids[node.parent], id), branch, at, ports, since=since)

    def _counts(self, node: Node) -> str:
        """Short class names stand beside their counts; otherwise the legend gives the order."""
        if not self._named and (node.branch.entropy == 0 or len(self.colours) > _MOST_COUNTS):
            return counted(len(node.rows), "row")
        names = [f" {shorten(name, 3)}" * self._named for name in self.tree.data.classes]
        counts = ((node.branch.counts[code], names[code]) for code in self._order())
        return shorten(" · ".join(f"{count:,}{name}" for count, name in counts if count or not name), 26)

    @property
    def _named(self) -> bool:
        classes = self.tree.data.classes
        return len(classes) <= 2 and all(len(name) <= 3 and not name[-1].isdigit() for name in classes)

    def _order(self) -> list[int]:
        return sorted(range(len(self.colours)), key=self.colours.__getitem__)

    def _ink(self, node: Node) -> str | None:
        return None if self.tree.nodes[node] else class_colour(self.colours[node.majority])

    def _shares(self, node: Node, width: float) -> list[svg.Svg]:
        shapes, left = [], -width / 2
        for code in self._order():
            if length := width * int(node.branch.counts[code]) / len(node.rows):
                colour = class_colour(self.colours[code])
                shapes.append(svg.element("rect", x=left, y=-2, width=length, height=6, fill=colour))
                left += length
        return shapes
