"""A diagram: the final graph, laid out once so that nothing jumps as frames show and change its parts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from simulator.panels import svg
from simulator.panels.layout import Plan, Point, Route, lay_out
from simulator.panels.panel import Change, Panel
from simulator.panels.svg import Svg, Value


@dataclass(frozen=True)
class Diagram(Panel):
    kind = "diagram"
    svg: Svg
    width: float
    height: float
    parts: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # as in `restyled`, but for every frame
    names: Mapping[str, str] = field(default_factory=dict)  # ids by name, for a box in which to find a node


def restyled(parts: Mapping[str, Mapping[str, str]], focus: str | None = None) -> Change:
    """New `svg.attributes` by id. Two are special: `text`, and `state` ("current", "path", "dim", "hidden").

    `focus` is the id to keep in sight when the diagram is too large to be legible whole.
    """
    return {"parts": parts, "focus": focus}


class _Node(NamedTuple):
    size: tuple[float, float, str]
    shapes: tuple[Svg, ...]
    values: dict[str, Value]

    def drawn(self, id: str, x: float, y: float) -> Svg:
        place = f"translate({x:.1f} {y:.1f})"
        return svg.element("g", *self.shapes, id=id, style="node", transform=place, **self.values)


class _Arc(NamedTuple):
    tail: str
    head: str
    dot: str
    label: str | None
    label_at: float | None
    values: dict[str, Value]


class Graph:
    """Collects nodes and arcs, has Graphviz place them, and draws them. Sizes are in pixels."""

    def __init__(self, direction: str = "TB", gaps: Point = (14, 44), engine: str = "dot", dot: str = "") -> None:
        """`gaps` are between neighbours and between ranks. `dot` is more graph attributes."""
        self._attributes = f"rankdir={direction} nodesep={gaps[0] / 72:.3f} ranksep={gaps[1] / 72:.3f} {dot}"
        self._engine = engine
        self._nodes: dict[str, _Node] = {}
        self._arcs: dict[str, _Arc] = {}
        self._ranks: list[Sequence[str]] = []
        self._room = dict.fromkeys(("left", "right", "above", "below"), 6.0)

    def node(self, id: str, size: Point, *shapes: Svg, outline: str = "box", **values: Value) -> None:
        """The shapes are drawn around the origin. Arcs end on the `outline`, a Graphviz shape of this size."""
        self._nodes[id] = _Node((*size, outline), shapes, values)

    def arc(
        self,
        id: str,
        ends: tuple[str, str],
        label: str | None = None,
        at: float | None = 0.5,
        dot: str = "",
        **values: Value,
    ) -> None:
        """The label has the id "<id> label", and stands `at` this share of the way, or else above the head.

        `dot` is more attributes of the arc, for Graphviz.
        """
        self._arcs[id] = _Arc(*ends, dot, label, at, values)

    def rank(self, ids: Sequence[str]) -> None:
        """Keep these nodes side by side, in this order."""
        self._ranks.append(ids)

    def pad(self, side: str, room: float) -> None:
        """Leave room on the "left", "right", "above" or "below" for text that stands outside its node."""
        self._room[side] = max(self._room[side], room + 6)

    def diagram(self, id: str, title: str, **options: Any) -> Diagram:
        index = {name: i for i, name in enumerate(self._nodes)}
        placed = lay_out(
            Plan(
                tuple(node.size for node in self._nodes.values()),
                tuple((index[arc.tail], index[arc.head], arc.dot) for arc in self._arcs.values()),
                tuple(tuple(index[name] for name in rank) for rank in self._ranks),
                self._attributes,
                self._engine,
            )
        )
        arcs = list(zip(self._arcs.items(), placed.routes, strict=True))
        drawn = [_arc(name, arc, route) for (name, arc), route in arcs]
        drawn += [_label(name, arc, route) for (name, arc), route in arcs if arc.label is not None]
        drawn += [node.drawn(name, *at) for (name, node), at in zip(self._nodes.items(), placed.centres, strict=True)]
        left, right, above, below = self._room.values()
        whole = svg.element("g", *drawn, transform=f"translate({left:.0f} {above:.0f})")
        return Diagram(id, title, whole, left + placed.width + right, above + placed.height + below, **options)


def _arc(name: str, arc: _Arc, route: Route) -> Svg:
    start, *rest = (f"{x:.1f},{y:.1f}" for x, y in route.spline)
    path = f"M{start}C{' '.join(rest)}"
    if route.tip:
        (x, y), (dx, dy) = route.spline[-1], np.subtract(route.tip, route.spline[-1]) * 0.4
        tip = f"{route.tip[0]:.1f},{route.tip[1]:.1f}"
        path += f"L{tip}M{x - dy:.1f},{y + dx:.1f}L{tip}L{x + dy:.1f},{y - dx:.1f}"
    return svg.element("path", id=name, style="arc", d=path, **({"stroke": "line"} | arc.values))


def _label(name: str, arc: _Arc, route: Route) -> Svg:
    x, y = route.spline[-1]
    x, y = (x, y - 11) if arc.label_at is None else _along(route, arc.label_at)
    lifetime = {end: arc.values.get(end) for end in ("since", "until")}
    return svg.text(arc.label or "", x, y, 12, id=f"{name} label", style="label", **lifetime)


def _along(route: Route, share: float) -> Point:
    # Each cubic piece at 9 points is near enough to measure the way along the arc.
    t = np.linspace(0, 1, 9)[:, None]
    p = np.array(route.spline)
    pieces = (p[i : i + 4] for i in range(0, len(p) - 3, 3))
    points = np.vstack([(1 - t) ** 3 * a + 3 * (1 - t) * t * ((1 - t) * b + t * c) + t**3 * d for a, b, c, d in pieces])
    way = np.append(0, np.hypot(*np.diff(points, axis=0).T).cumsum())
    x, y = (float(np.interp(share * way[-1], way, coordinate)) for coordinate in points.T)
    return x, y
