"""The points, and the line that the weights draw between them."""

import numpy as np

from simulator.nets.perceptron import Perceptron, Step
from simulator.numeric import Floats
from simulator.panels.chart import Chart, at, dots, line, redrawn
from simulator.panels.panel import Change
from simulator.panels.plane import Plane, class_points, flattened, two_inputs
from simulator.panels.view import Click, Edit
from simulator.topics.common.points import can_click, plot_notes, point_tools, toggle_point


class Plot:
    """With more than two inputs it shows the two that weigh most in the end, and a slice through the rest."""

    def __init__(self, result: Perceptron) -> None:
        self.result, x, names = result, result.samples.x, result.samples.names
        influence = np.abs(result.weights) * np.ptp(x[:5000], axis=0)
        self.shown = two_inputs(influence)
        self.mean = x.mean(axis=0)
        self.points = self._flat(x)
        self.plane = Plane.around(self.points, [*(names[i] for i in self.shown), ""], margin=0.2)

    def panel(self, id: str) -> Chart:
        result, clickable = self.result, can_click(self.result.samples)
        arrowhead = {"symbol": "arrow", "angleref": "previous", "size": [0, 13], "color": "ink", "opacity": 1}
        series = {
            "side": line(name="net = 0", fill="toself", fillcolor="positive/0.1"),  # its other edges are out of sight
            "before": line(colour="muted", width=1.5, dash="dot", name="before"),
            **class_points(self.points, (result.data.y != result.positive).astype(int), result.sides),
            "arrow": line(mode="lines+markers+text", marker=arrowhead, text=["", "w"], cliponaxis=False),
            "row": dots(colour="accent", size=24, shape="circle-open", name="this row"),
        }
        tools = point_tools(result.samples)
        return Chart(id, "The line", series, self.plane.layout(), clickable, caption=self._caption(), tools=tools)

    def change(self, step: Step) -> Change:
        if step.line == "structure":
            return redrawn({})
        weights, threshold = self._slice(step.state, step.x)
        side = self.plane.half(weights, threshold)[0]
        series = {"side": at(*side.T), "arrow": at(*self._arrow(weights, threshold).T)}
        series["arrow"]["textposition"] = "top center" if weights[1] >= 0 else "bottom center"
        if step.x is not None:
            series["row"] = at(*self._flat(step.x[None]).T)
        if step.line == "adapt" and step.before is not None and step.y != step.d:
            series["before"] = at(*self.plane.half(*self._slice(step.before, step.x))[1].T)
        if self.plane.is_crossed(weights, threshold):
            return redrawn(series)
        answer = "y = 1" if weights @ self.plane.centre > threshold else "y ≠ 1"
        return redrawn(series) | {
            "title": f"The line is off the plot: {answer} here" if weights.any() else "No line: w = 0"
        }

    def clicked(self, click: Click) -> Edit | None:
        return toggle_point(self.result.samples, self.plane, click)

    def _flat(self, x: Floats) -> Floats:
        return flattened(x, self.shown)

    def _slice(self, state: Floats, x: Floats | None) -> tuple[Floats, float]:
        """The line's weights and threshold, with the other inputs held at this row's values or their means."""
        others = np.delete(state[:-1] * (self.mean if x is None else x), self.shown).sum()
        return self._flat(state[None, :-1])[0], float(state[-1] - others)

    def _arrow(self, weights: Floats, threshold: float) -> Floats:
        """From the line, at a right angle on screen, into the positive side."""
        unit = np.full(2, self.plane.size.max()) if self.plane.square else self.plane.size
        normal = weights * unit
        if not (length := float(np.hypot(*normal))):
            return np.empty((0, 2))
        direction = normal / length * unit
        visible = self.plane.half(weights, threshold, reach=1)[1]
        foot = visible.mean(axis=0) if len(visible) else self.plane.centre
        return np.array([foot, foot + 0.14 * direction])

    def _caption(self) -> str:
        samples = self.result.samples
        notes = ["Shaded: y = 1."]
        if (hidden := len(samples.names) - 2) > 0:
            notes.append(
                f"Shown: the 2 of {hidden + 2} inputs that weigh most. The line is a slice with the others "
                "at this row's values (between epochs, their means), so it judges only this row exactly."
            )
        return " ".join(notes + plot_notes(samples))
