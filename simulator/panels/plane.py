"""Points on a plane that the user can click, and the lines that divide it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from simulator.numeric import Floats, Ints
from simulator.panels.chart import Series, Span, axes, axis, dots, span_of, thinned
from simulator.panels.palette import class_colour, class_shape
from simulator.panels.view import Click

MOST_POINTS = 600  # more are thinned: they would only hide each other, and slow every frame


@dataclass(frozen=True)
class Plane:
    names: tuple[str, str]
    x: Span
    y: Span
    square: bool  # a unit is as long on both axes, so that angles and distances look right

    @classmethod
    def around(cls, points: Floats, names: Sequence[str], margin: float = 0.15) -> "Plane":
        x, y = span_of(points[:, 0], margin), span_of(points[:, 1], margin)
        return cls((names[0], names[1]), x, y, square=1 / 3 < (x[1] - x[0]) / (y[1] - y[0]) < 3)

    @property
    def size(self) -> Floats:
        return np.array([self.x[1] - self.x[0], self.y[1] - self.y[0]])

    @property
    def centre(self) -> Floats:
        return np.array([np.mean(self.x), np.mean(self.y)])

    def layout(self) -> Series:
        return axes(axis(self.names[0], self.x), axis(self.names[1], self.y), square=self.square)

    def cells(self, side: int) -> Floats:
        """The centres of a side × side grid over the plane, in a raster's order: row by row from the top."""
        shares = (np.arange(side) + 0.5) / side
        x, y = np.meshgrid(self.x[0] + shares * self.size[0], self.y[1] - shares * self.size[1])
        return np.column_stack([x.ravel(), y.ravel()])

    def half(self, weights: Floats, threshold: float, reach: float = 12) -> tuple[Floats, Floats]:
        """The closed polygon where w·x ≥ t, and its edge on w·x = t, within `reach` times the plane's size."""
        corners = self.centre + reach * self.size / 2 * np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]])
        net = corners @ weights - threshold
        polygon, edge = [], []
        for i in range(4):
            if (net[i - 1] >= 0) != (net[i] >= 0):
                edge.append(corners[i - 1] + (corners[i] - corners[i - 1]) * (net[i - 1] / (net[i - 1] - net[i])))
                polygon.append(edge[-1])
            if net[i] >= 0:
                polygon.append(corners[i])
        return np.reshape(polygon + polygon[:1], (-1, 2)), np.reshape(edge, (-1, 2))

    def is_crossed(self, weights: Floats, threshold: float) -> bool:
        """Whether the line w·x = t passes through the picture."""
        return bool(abs(weights @ self.centre - threshold) < np.abs(weights) @ self.size / 2)

    def snapped(self, click: Click) -> tuple[float, float]:
        """Where a click is, with no more digits than a pointer can mean."""
        x, y = (2 - np.floor(np.log10(self.size))).astype(int).tolist()
        return round(click.x, x), round(click.y, y)


def two_inputs(influence: Floats) -> Ints:
    """The two with the most influence, in their own order."""
    return np.sort(np.argsort(-influence, kind="stable")[:2])


def flattened(x: Floats, shown: Ints) -> Floats:
    """Rows as places on the plane of the inputs shown. A lone input lies along the horizontal axis."""
    return x[:, shown] if len(shown) > 1 else np.column_stack([x[:, 0], np.zeros(len(x))])


def class_points(points: Floats, classes: Ints, names: Sequence[str]) -> dict[str, Series]:
    """A series for each class, in its colour and shape."""
    shown = thinned(len(points), MOST_POINTS)
    size = 12 if len(points) <= 30 else 7 if len(points) <= 200 else 5
    series = {}
    for code, name in enumerate(names):
        x, y = points[shown[classes[shown] == code]].T
        style = class_colour(code), size, class_shape(code)
        series[f"class {code}"] = dots(x, y, *style, name=name, hoverinfo="x+y")
    return series


def point_under(click: Click, points: Floats) -> int | None:
    """The drawn point that a click hit, if any."""
    shown = thinned(len(points), MOST_POINTS)
    pixels = np.hypot(*((points[shown] - (click.x, click.y)) / click.pixel).T)
    return int(shown[pixels.argmin()]) if pixels.min() <= 8 else None
