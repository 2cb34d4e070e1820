"""A map of one or two inputs, drawn as a net over the data."""

import numpy as np

from simulator.clustering.kohonen import KohonenMap, Step
from simulator.numeric import Floats, Ints
from simulator.panels.chart import Chart, Series, at, dots, line, redrawn, thinned
from simulator.panels.panel import Change, Key
from simulator.panels.plane import MOST_POINTS, Plane
from simulator.panels.view import Click, Edit
from simulator.topics.common.distances import classed_points, drawn
from simulator.topics.common.points import can_click, plot_notes, point_tools, toggle_point

_MOST_NODES = 625  # of a larger map, only some rows and columns are drawn
_MOST_DOTS = 16  # in a larger grid the crossings show the nodes
# Where the winner was, where it is, and x. They are one series, since each costs time in every frame.
_ENDS = {
    "size": [0, 13, 16],
    "symbol": ["circle", "circle", "star"],
    "color": ["accent", "accent", "negative"],
    "opacity": 1,
}
_LEGEND = (Key("input x", "negative", "★"), Key("winner", "accent", "●"))


class Plot:
    """With one input, the height of a node is its number."""

    def __init__(self, result: KohonenMap, start: Floats, last: Step) -> None:
        self.samples, (rows, cols, _) = result.samples, start.shape
        self.points = _padded(self.samples.x)
        side = max(int(_MOST_NODES**0.5), _MOST_NODES // min(rows, cols))
        self.rows, self.cols = thinned(rows, side), thinned(cols, side)
        everything = [self.points, *(self._places(w).reshape(-1, 2) for w in (start, result.weights))]
        everything += [] if last.x is None else [_padded(last.x[None])]
        self.plane = Plane.around(np.vstack(everything), [*self.samples.names, "node"], margin=0.06)
        self.is_thinned = len(self.rows) * len(self.cols) < rows * cols
        self.has_dots = rows * cols <= (100 if 1 in (rows, cols) else _MOST_DOTS)

    def panel(self, id: str) -> Chart:
        shown = self.points[thinned(len(self.points), MOST_POINTS)]
        plain = {
            "data": dots(shown[:, 0], shown[:, 1], "positive/0.45", 10 if len(shown) <= 30 else 5, hoverinfo="x+y")
        }
        mode = "lines+markers" if self.has_dots else "lines"
        series = {
            **(classed_points(self.samples, self.points) or plain),
            "net": line(width=1.2, mode=mode, marker={"color": "ink", "size": 5}),
            "near": line(colour="accent", width=2.5, name="neighbourhood"),
            "move": line(colour="negative", dash="dot", mode="lines+markers", marker=_ENDS),
        }
        caption = " ".join(plot_notes(self.samples) + ["Not every node is drawn."] * self.is_thinned)
        clickable, tools = can_click(self.samples), point_tools(self.samples)
        return Chart(
            id,
            "The map over the data",
            series,
            self.plane.layout(),
            clickable,
            caption=caption,
            tools=tools,
            legend=_LEGEND,
        )

    def change(self, step: Step) -> Change:
        places = self._places(step.weights)
        series = {"net": self._net(places, self.rows, self.cols)}
        if step.x is not None and step.winner is not None:
            x = _padded(step.x[None])[0]
            origin = self._places(step.weights if step.before is None else step.before)[step.winner]
            series["move"] = at(*np.transpose([origin, places[step.winner], x]))
            if step.pull is not None:
                rows, cols = (
                    lines[np.abs(lines - centre) <= step.radius]
                    for lines, centre in zip((self.rows, self.cols), step.winner, strict=True)
                )
                series["near"] = self._net(places, rows, cols)
        return redrawn(series)

    def clicked(self, click: Click) -> Edit | None:
        return toggle_point(self.samples, self.plane, click)

    def _places(self, w: Floats) -> Floats:
        return w if w.shape[2] == 2 else np.dstack([w, np.arange(1, w.size + 1).reshape(w.shape)])

    def _net(self, places: Floats, rows: Ints, cols: Ints) -> Series:
        """One unbroken line, which Plotly draws fastest: to and fro along the rows, then back along the columns."""
        if not (len(rows) and len(cols)):
            return at([], [])
        grid = places[np.ix_(rows, cols)]
        path = _to_and_fro(grid)
        if min(len(rows), len(cols)) > 1:
            from_last_corner = grid[::-1, ::-1] if len(rows) % 2 else grid[::-1]
            path = np.vstack([path, _to_and_fro(from_last_corner.swapaxes(0, 1))])
        return drawn(path, self.plane)


def _to_and_fro(grid: Floats) -> Floats:
    path = grid.copy()
    path[1::2] = grid[1::2, ::-1]
    return path.reshape(-1, 2)


def _padded(x: Floats) -> Floats:
    return x if x.shape[1] == 2 else np.column_stack([x, np.zeros(len(x))])
