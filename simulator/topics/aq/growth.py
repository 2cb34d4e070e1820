"""A star's growth as a tree: each element hangs from the one that it extends.

There is a star for every seed, so the diagram is a pool of blank nodes that each frame places and labels.
"""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from simulator.panels import svg
from simulator.panels.diagram import Diagram, restyled
from simulator.panels.layout import Layout, Plan, lay_out
from simulator.panels.panel import Change
from simulator.panels.text import text_width
from simulator.symbolic.aq import RuleSet
from simulator.symbolic.star import Element, Step
from simulator.topics.common.rule_text import halves

MOST_NODES = 48
_LINE, _FONT, _MARGIN = 13, 12, 4
_ROOM = 30  # of the height, for each node of a level
_ARC = "dir=none tailport=e headport=w"


class _Node(NamedTuple):
    place: int
    label: tuple[str, ...]  # its lines
    width: int
    born: int  # steps after the seed


class _Drawn(NamedTuple):
    nodes: dict[Element, _Node]
    layout: Layout
    hidden: int
    trimmed: dict[Element, int]  # and when
    best_at: int


class Growth:
    def __init__(self, result: RuleSet, size: tuple[int, int]) -> None:
        """Each star is fitted into this size."""
        self.result, self.size = result, size
        self.lines = 1 if size[0] > 3 * size[1] else 2  # of a label: a flat panel needs flat nodes
        self.height = _LINE * self.lines + 4
        self._drawn = lru_cache(8)(self._draw)

    def panel(self, id: str, grow: float) -> Diagram:
        blank = {"data_state": "hidden"}
        arcs = [svg.element("path", id=f"a{i}", style="arc", stroke="line", **blank) for i in range(MOST_NODES)]
        middles = [_LINE * (line + (1 - self.lines) / 2) for line in range(self.lines)]
        nodes = [
            svg.element(
                "g",
                svg.element("rect", id=f"b{i}", y=-self.height / 2, height=self.height, rx=6, style="shape"),
                *(svg.text("", 5, y, _FONT, id=f"t{i}-{line}", text_anchor="start") for line, y in enumerate(middles)),
                id=f"n{i}",
                style="node",
                **blank,
            )
            for i in range(MOST_NODES)
        ]
        width, height = (side + 2 * _MARGIN for side in self.size)
        return Diagram(id, "How the star grows", svg.element("g", *arcs, *nodes, id="all"), width, height, grow=grow)

    def change(self, step: Step, index: int) -> Change:
        drawn, search = self._drawn(step.search), self.result.searches[step.search]
        now, layout = index - search.steps.start, drawn.layout
        scale = min(self.size[0] / layout.width, self.size[1] / layout.height, 1.15)
        left, top = (_MARGIN + (room - scale * used) / 2 for room, used in zip(self.size, layout[:2], strict=True))
        parts = {"all": {"transform": f"translate({left:.0f} {top:.0f}) scale({scale:.2f})"}}
        in_star = {element.tests for element in step.star}
        final = now >= drawn.best_at
        for element, node in drawn.nodes.items():
            if node.born > max(now, 0):
                continue
            gone = drawn.trimmed.get(element, now + 1) <= now
            chosen = final and element.tests == search.rule.tests and not gone
            current = chosen or (not final and element.tests in in_star and not gone)
            fresh = chosen or (current and node.born == now)
            state = (
                "current" if fresh else "path" if current else "dim" if gone and drawn.trimmed[element] < now else ""
            )
            parts |= _parts(node, layout, state, struck=gone)
        title = f"The star of rule {step.search + 1}" + f" ({drawn.hidden:,} more not drawn)" * bool(drawn.hidden)
        caption = "Outlined: in the star. Struck: trimmed. (n): positives."
        return restyled(parts) | {
            "title": title,
            "caption": "Every star starts as the rule without tests." if now < 0 else caption,
        }

    def _draw(self, k: int) -> _Drawn:
        steps = self.result.growth(k)
        born = {steps[0].star[0]: 0} | {new: at for at, step in enumerate(steps) for new in step.added}
        trimmed = {old: at for at, step in enumerate(steps) for old in step.trimmed}
        survivors = [r for step in steps if len(step.star) <= len(steps[-1].star) for r in step.star]
        shown = _choose([steps[-1].star[0], *survivors, *born], self.size[1] // _ROOM)
        nodes = {}
        for place, element in enumerate(element for element in born if element in shown):
            name, asked = halves(element.added, self.result.data, 12) if element.added else ("true", "")
            words = name, f"{asked} ({element.positives:,})".strip()
            label = words if self.lines == 2 else (" ".join(words),)
            width = round(max(text_width(line, _FONT) for line in label)) + 9
            nodes[element] = _Node(place, label, width, born[element])
        plan = Plan(
            tuple((node.width, self.height, "box") for node in nodes.values()),
            tuple((nodes[r.parent].place, node.place, _ARC) for r, node in nodes.items() if r.parent),
            (),
            "rankdir=LR nodesep=0.04 ranksep=0.18 splines=line ordering=out",
            "dot",
        )
        return _Drawn(nodes, lay_out(plan), len(born) - len(nodes), trimmed, len(steps) - 1)


def _choose(wanted: list[Element], room: int) -> set[Element]:
    """Elements in this order, each with its ancestors, while their levels have room."""
    shown = set(wanted[0].lineage[:MOST_NODES])
    taken = Counter(range(len(shown)))
    for element in dict.fromkeys(wanted):
        new = {level: r for level, r in enumerate(element.lineage) if r not in shown}
        if len(shown) + len(new) <= MOST_NODES and all(taken[level] < room for level in new):
            shown.update(new.values())
            taken.update(new.keys())
    return shown


def _parts(node: _Node, layout: Layout, state: str, struck: bool) -> dict[str, dict[str, str]]:
    i, (x, y) = node.place, layout.centres[node.place]
    strike = {"text-decoration": "line-through"} if struck else {}
    parts = {
        f"n{i}": {"state": state, "transform": f"translate({x - node.width / 2:.0f} {y:.0f})"},
        f"b{i}": {"width": str(node.width)},
        **{f"t{i}-{line}": {"text": text} | strike for line, text in enumerate(node.label)},
    }
    if i:
        (ax, ay), *_, (bx, by) = layout.routes[i - 1].spline
        parts[f"a{i}"] = {"state": "dim" * (state == "dim"), "d": f"M{ax:.0f} {ay:.0f}L{bx:.0f} {by:.0f}"}
    return parts
