"""The points, their leaders, and the circle within which each leader gathers rows."""

import numpy as np

from simulator.clustering.leader import Clustering, Step
from simulator.numeric import Floats, Ints
from simulator.panels.chart import Chart, Series, at, dots, line, redrawn, thinned
from simulator.panels.palette import CLASS_COLOURS, class_colour, class_shape
from simulator.panels.panel import Change
from simulator.panels.plane import MOST_POINTS, Plane
from simulator.panels.view import Click, Edit
from simulator.topics.common.distances import classed_points, drawn
from simulator.topics.common.points import can_click, plot_notes, point_tools, toggle_point

_MOST_LEADERS = 30  # of more, the latest are drawn, without their numbers
_ANGLES = np.linspace(0, 2 * np.pi, 41)
_CIRCLE = np.vstack([np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)]), (np.nan, np.nan)])  # and a break


class Plot:
    """With more than two inputs it shows the two that vary most. Points have their class's colour, if they have one."""

    def __init__(self, result: Clustering, last: Step) -> None:
        self.result, samples = result, result.samples
        self.inputs = np.sort(np.argsort(-samples.x[:5000].std(axis=0), kind="stable")[:2])
        self.points = self._flat(samples.x)
        self.shown = thinned(len(self.points), MOST_POINTS)
        self.turns = np.argsort(result.order)[self.shown]
        self.classes = classed_points(samples, self.points)
        self.colours = 0 if self.classes else min(len(result.leaders), len(CLASS_COLOURS))
        self.is_numbered = len(result.leaders) <= _MOST_LEADERS
        extent = self.points if last.x is None else np.vstack([self.points, self._flat(last.x[None])])
        room = min(result.radius, np.ptp(extent, axis=0).max() or result.radius) * 0.6
        corners = np.array([extent.min(axis=0) - room, extent.max(axis=0) + room])
        self.plane = Plane.around(corners, [*(samples.names[i] for i in self.inputs), ""], margin=0.05)

    def panel(self, id: str) -> Chart:
        samples, size = self.result.samples, 11 if len(self.shown) <= 60 else 6
        labels: Series = {"mode": "markers+text", "textfont": {"color": "paper", "size": 12, "weight": 700}}
        waiting = dots(colour="line", size=size - 3, hoverinfo="x+y", name="waiting") | self._at(self.shown)
        series = {
            "circles": line(colour="line", width=1, dash="dash", name="radius"),
            "spokes": line(colour="line/0.7", width=1),
            **(self.classes or {"waiting": waiting}),
            **{f"cluster {k}": dots((), (), class_colour(k), size, class_shape(k)) for k in range(self.colours)},
            "gap": line(colour="accent", width=2.5),
            "leaders": dots(size=17 if self.is_numbered else 8, shape="square", name="leader", **labels),
            "row": dots(colour="accent", size=size + 17, shape="circle-open", name="this row"),
        }
        notes = plot_notes(samples)
        if len(samples.names) > 2:
            notes.append(f"Shown: the 2 of {len(samples.names):,} inputs that vary most. Distances use them all.")
        notes += [f"The latest {_MOST_LEADERS} leaders are marked."] * (not self.is_numbered)
        layout, tools = self.plane.layout(), point_tools(samples)
        return Chart(id, "The points", series, layout, can_click(samples), caption=" ".join(notes), tools=tools)

    def change(self, step: Step) -> Change:
        placed = self.shown[self.turns < step.placed]
        members = np.setdiff1d(placed, step.leaders) if self.is_numbered else placed
        clusters = self.result.assigned[members]
        leaders = self.points[step.leaders[-_MOST_LEADERS:]]
        numbers = range(len(step.leaders) - len(leaders) + 1, len(step.leaders) + 1)
        series = {
            "circles": drawn((leaders[:, None] + self.result.radius * _CIRCLE).reshape(-1, 2), self.plane),
            "spokes": self._spokes(placed),
            "leaders": at(*leaders.T) | {"text": list(map(str, numbers)) * self.is_numbered},
            **{f"cluster {k}": self._at(members[clusters % self.colours == k]) for k in range(self.colours)},
        }
        if step.x is not None:
            x = self._flat(step.x[None])
            series["row"] = at(*x.T)
            if step.nearest is not None:
                series["gap"] = at(*np.vstack([x, self.points[step.leaders[step.nearest]]]).T)
        return redrawn(series)

    def clicked(self, click: Click) -> Edit | None:
        return toggle_point(self.result.samples, self.plane, click)

    def _flat(self, x: Floats) -> Floats:
        return x[:, self.inputs] if x.shape[1] > 1 else np.column_stack([x, np.zeros(len(x))])

    def _at(self, rows: Ints) -> Series:
        return drawn(self.points[rows], self.plane)

    def _spokes(self, rows: Ints) -> Series:
        """A line from each row to its leader. Each cluster's are one stroke, out and back, which is quick to draw."""
        rows = rows[np.argsort(self.result.assigned[rows], kind="stable")]
        clusters = self.result.assigned[rows]
        hubs = self.points[self.result.leaders[clusters]]
        path = np.stack([self.points[rows], hubs], axis=1).reshape(-1, 2)
        return drawn(np.insert(path, 2 * (np.flatnonzero(np.diff(clusters)) + 1), np.nan, axis=0), self.plane)
