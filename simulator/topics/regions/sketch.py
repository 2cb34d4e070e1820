"""The plane on which shapes are clicked out, and what the net's nodes make of it."""

from collections.abc import Iterable
from string import ascii_uppercase

import numpy as np

from simulator.data.table import Table
from simulator.nets.polygons import Piece
from simulator.nets.regions import Regions, Shapes, Step
from simulator.numeric import Floats, exact_text
from simulator.panels.chart import Chart, Series, at, dots, line, redrawn
from simulator.panels.panel import Change
from simulator.panels.plane import Plane, point_under
from simulator.panels.text import shorten
from simulator.panels.view import Click, Edit
from simulator.topics.regions import COLUMNS

_AXES = ("x₁", "x₂")
_MOST_TOOLS = 6  # shapes that can be drawn by clicking; more are typed
_MOST_LINES = 40  # more would hatch the picture
_GAP = np.full((1, 2), np.nan)


def corner_table(shapes: Shapes) -> Table:
    rows = [(name, *map(exact_text, corner)) for name, corners in shapes.items() for corner in corners]
    return Table.of(COLUMNS, rows, "regions.csv")


class Sketch:
    def __init__(self, result: Regions) -> None:
        self.result = result
        self.corners = np.reshape([corner for corners in result.shapes.values() for corner in corners], (-1, 2))
        self.plane = _plane(self.corners, result.probe)
        self.lines = result.layers[0] if result.layers else range(0)
        self.pieces = [self._outline(piece) for piece in result.pieces]
        self.edges = [self._half(node)[1] for node in self.lines] if len(self.lines) <= _MOST_LINES else []
        # The new shape's tool follows the others, so that it turns into that shape's own after the first click.
        unused = next(name for name in ascii_uppercase if name not in list(result.shapes)[:_MOST_TOOLS])
        self.drawable = [*result.shapes, unused][:_MOST_TOOLS]

    def panel(self, id: str) -> Chart:
        shapes = [np.array([*corners, corners[0]]) for corners in self.result.shapes.values()]
        series = {
            "lines": line(colour="line", width=1, dash="dot"),
            "pieces": line(colour="positive", width=1, dash="dash", fill="toself", fillcolor="positive/0.25")
            | _joined(self.pieces),
            "shapes": line(colour="positive", mode="lines+markers", marker={"size": 8}, hoverinfo="x+y")
            | _joined(shapes),
            "side": line(colour="accent", width=2.5, fill="toself", fillcolor="accent/0.18"),
            "probe": dots(colour="ink", size=14, shape="x", name="probe"),
        }
        draw, new = ("Draw ", "New shape") if len(self.drawable) < 4 else ("", "New")
        tools = [draw + shorten(name, 4) if name in self.result.shapes else new for name in self.drawable]
        caption = "Click corners in order: two make a half-plane, more a polygon. Click a corner to remove it."
        return Chart(id, "The region", series, self.plane.layout(), True, caption=caption, tools=(*tools, "Probe"))

    def change(self, step: Step) -> Change:
        building = step.line in ("pieces", "line", "and", "or")
        series = {} if building else {"probe": at(*np.transpose([self.result.probe]))}
        series["lines"] = _joined(self.edges[: (step.node or 1) - 1] if building else self.edges)
        if step.line in ("line", "and"):
            series["pieces"] = {"fillcolor": "positive/0"}
        if step.node and step.node in self.lines:
            series["side"] = at(*self._half(step.node)[0].T)
        elif step.node is not None and self.result.nodes[step.node].name != "o":
            series["side"] = at(*self.pieces[step.node - self.lines.stop].T)
        return redrawn(series)

    def clicked(self, click: Click) -> Edit:
        if click.tool >= len(self.drawable):
            return Edit(settings={"probe": list(self.plane.snapped(click))}, go_to=-1)
        shapes = {name: list(corners) for name, corners in self.result.shapes.items()}
        if len(self.corners) and (hit := point_under(click, self.corners)) is not None:
            name, index = [(name, i) for name, corners in shapes.items() for i in range(len(corners))][hit]
            del shapes[name][index]
        else:
            shapes.setdefault(self.drawable[click.tool], []).append(self.plane.snapped(click))
        return Edit(corner_table(shapes), go_to=-1)

    def sampled(self, count: int = 400) -> Table:
        """Random points of the picture, each with the net's answer as its class."""
        places = self.plane.centre + self.plane.size * np.random.default_rng(1).uniform(-0.5, 0.5, (count, 2))
        points = [self.plane.snapped(Click(panel="", x=x, y=y)) for x, y in places.tolist()]
        rows = [(*map(exact_text, point), "yes" if self.result.contains(point) else "no") for point in points]
        return Table.of(("x1", "x2", "inside"), rows, "region.csv")

    def _outline(self, piece: Piece) -> Floats:
        """It ends on its first corner."""
        w1, w2, t = map(float, piece.sides[0])
        if len(piece.sides) == 1:
            return self.plane.half(np.array([w1, w2]), t)[0]
        return np.array([*piece.corners, piece.corners[0]], float)

    def _half(self, node: int) -> tuple[Floats, Floats]:
        return self.plane.half(self.result.nodes[node].weights, self.result.nodes[node].threshold)


def _plane(corners: Floats, probe: tuple[float, float]) -> Plane:
    """Near the unit square the view holds still, so that it does not move under the pointer while drawing."""
    points = np.vstack([corners, probe])
    if np.abs(points - 0.5).max() > 3 or (len(corners) > 2 and 0 < np.ptp(corners, axis=0).max() < 0.05):
        return Plane.around(points, _AXES, margin=0.25)
    (left, bottom), (right, top) = (
        np.minimum(points.min(axis=0) - 0.05, -0.5),
        np.maximum(points.max(axis=0) + 0.05, 1.5),
    )
    return Plane(_AXES, (left, right), (bottom, top), square=True)


def _joined(parts: Iterable[Floats]) -> Series:
    """Several lines or polygons as one series."""
    return at(*np.vstack([np.empty((0, 2)), *(points for part in parts for points in (part, _GAP))]).T)
