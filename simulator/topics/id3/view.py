"""ID3's panels: the rows at the current node, the tree, and the competing attributes."""

from functools import cached_property

import numpy as np

from simulator.panels.bars import Bar, Bars, bars
from simulator.panels.panel import Change, Column
from simulator.panels.pseudocode import pseudocode
from simulator.panels.table import window
from simulator.panels.text import number, shorten
from simulator.panels.view import Click, Edit, View, Working
from simulator.symbolic.id3 import Step, overruling
from simulator.symbolic.tree import Tree
from simulator.topics.common.rows import RowsPanel
from simulator.topics.id3 import Settings
from simulator.topics.id3.drawing import TreeDrawing
from simulator.topics.id3.wording import PSEUDOCODE, explain


class TopicView(View[Step, Tree, Settings]):
    @cached_property
    def rows(self) -> RowsPanel:
        return RowsPanel(self.result.data)

    @cached_property
    def drawing(self) -> TreeDrawing:
        return TreeDrawing(self.result, self.trace, self.rows.colours)

    def working(self, step: Step) -> Working:
        return explain(step, self.result)

    def columns(self) -> list[Column]:
        return [
            Column(32, [self.rows.panel("rows", "Rows at this node")]),
            Column(42, [self.drawing.panel("tree")]),
            Column(26, [Bars("bars", "Entropy that remains"), pseudocode(*PSEUDOCODE, grow=0)]),
        ]

    def changes(self, step: Step, index: int) -> dict[str, Change]:
        rows = self.rows.change(step.node.rows, step.split.column if step.split else None)
        return {"rows": rows, "tree": self.drawing.change(step), "bars": self._bars(step)}

    def clicked(self, click: Click) -> Edit | None:
        """Split the node on screen on the attribute whose bar was clicked."""
        step = self.trace[click.step]
        chosen = next((a for a in step.candidates if a.attribute.name == click.target), None)
        if chosen is None:
            return None
        split_at = click.step + len(step.candidates) - step.measured + (step.line != "split")
        name = None if chosen is self.trace[split_at].best else click.target
        if step.node.parent is None:
            return Edit(settings={"root": name, "split": None}, go_to=split_at)
        # Choices at this node and below it belong to the subtree that is being replaced.
        elsewhere = {overruling(n, a) for n, a in self.result.nodes.items() if a and step.node not in n.lineage}
        kept = [choice for choice in self.settings.split if choice in elsewhere]
        return Edit(settings={"split": kept + [overruling(step.node, chosen)] * bool(name)}, go_to=split_at)

    def _bars(self, step: Step) -> Change:
        if not step.candidates:
            return self._class_bars(step)
        current = step.candidates.index(step.split) if step.split else 0
        shown = window(len(step.candidates), current)
        items = []
        for index in shown:
            split = step.candidates[index]
            name, known, lit = split.attribute.name, index < step.measured, split is step.split
            share, text = (split.remaining / step.entropy, f"{split.remaining:.3f}") if known else (None, "?")
            items.append(Bar(name, share, text, "accent" if lit else "line", lit, name, f"Split on {name} here"))
        title = f"H that remains (E = {number(step.entropy, 3)})"
        return bars(items, current - shown.start) | {"title": title, "caption": "Click a bar to split on it instead."}

    def _class_bars(self, step: Step) -> Change:
        counts = step.node.branch.counts
        items = [
            Bar(
                shorten(self.result.data.classes[c], 40),
                counts[c] / counts.sum(),
                f"{counts[c]:,}",
                self.rows.colour(c),
            )
            for c in np.argsort(self.rows.colours)[:30].tolist()
        ]
        return bars(items) | {"title": "Rows of each class at this node"}
