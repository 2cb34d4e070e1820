"""A diagram whose nodes stand where they are told. Graphviz would tangle a ring or a rank that is fully connected."""

from typing import Any

from simulator.panels import svg
from simulator.panels.diagram import Diagram, Graph
from simulator.panels.svg import Svg, Value


class PlacedGraph(Graph):
    """For round nodes. A place is the complex number x + yi, with y downwards."""

    def __init__(self) -> None:
        super().__init__()
        self._places: dict[str, complex] = {}
        self._lines: list[Svg] = []
        self._labels: list[Svg] = []

    def put(self, id: str, place: complex) -> None:
        self._places[id] = place

    def link(self, id: str, ends: tuple[str, str], bend: complex = 0, at: float | None = None, **values: Value) -> None:
        """A line between two nodes that are put. `bend` pulls its middle aside; "<id> label" stands `at` this share."""
        tail, head = (self._places[end] for end in ends)
        pull = (tail + head) / 2 + bend
        start, stop = (self._rim(end, pull) for end in ends)
        path = "M{} Q{} {}".format(*(f"{p.real:.1f},{p.imag:.1f}" for p in (start, pull, stop)))
        self._lines.append(svg.element("path", id=id, style="arc", d=path, **({"stroke": "line"} | values)))
        if at is not None:
            place = start + at * (stop - start)
            self._labels.append(svg.text("", place.real, place.imag, 12, id=f"{id} label", style="label"))

    def diagram(self, id: str, title: str, **options: Any) -> Diagram:
        drawn = [*self._lines, *self._labels]
        for name, node in self._nodes.items():
            drawn.append(node.drawn(name, self._places[name].real, self._places[name].imag))
        reach = max(node.size[0] for node in self._nodes.values()) / 2
        left, right, above, below = (room + reach for room in self._room.values())
        xs, ys = [p.real for p in self._places.values()], [p.imag for p in self._places.values()]
        whole = svg.element("g", *drawn, transform=f"translate({left - min(xs):.0f} {above - min(ys):.0f})")
        return Diagram(id, title, whole, left + max(xs) - min(xs) + right, above + max(ys) - min(ys) + below, **options)

    def _rim(self, id: str, towards: complex) -> complex:
        way = towards - self._places[id]
        return self._places[id] + way / abs(way) * self._nodes[id].size[0] / 2
