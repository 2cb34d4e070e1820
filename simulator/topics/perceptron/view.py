"""The perceptron's panels: the line over the points, the node with its weights, and the mistakes per epoch."""

import math
from functools import cached_property

import numpy as np

from simulator.nets.perceptron import Perceptron, Step
from simulator.numeric import Floats
from simulator.panels.chart import Chart, at, axes, axis, line, redrawn, thinned
from simulator.panels.diagram import restyled
from simulator.panels.net import single_node, unit_value, weighted
from simulator.panels.palette import sign_colour
from simulator.panels.panel import Change, Column, Key, Panel
from simulator.panels.pixels import Grid, Pixels, grids, raster
from simulator.panels.pseudocode import pseudocode
from simulator.panels.table import ROWS_IN_VIEW, Cell, TablePanel, cells
from simulator.panels.text import number, shorten
from simulator.panels.view import Click, Edit, View, Working
from simulator.topics.common.firing import offset_note
from simulator.topics.perceptron import Settings
from simulator.topics.perceptron.plot import Plot
from simulator.topics.perceptron.wording import Wording, pseudocode_lines

MOST_DRAWN_INPUTS = 7  # more weights become a table, and more than a table shows become a heat map


class TopicView(View[Step, Perceptron, Settings]):
    @cached_property
    def plot(self) -> Plot:
        return Plot(self.result)

    def working(self, step: Step) -> Working:
        return Wording(self.result, self.settings).explain(step)

    def columns(self) -> list[Column]:
        return [
            Column(41, [self.plot.panel("plot")]),
            Column(30, [self._node()]),
            Column(29, [self._mistakes(), pseudocode(*pseudocode_lines(self.settings), grow=0)]),
        ]

    def changes(self, step: Step, index: int) -> dict[str, Change]:
        done = step.epoch - (step.row is not None)
        epochs = thinned(self.result.epochs, 150)
        epochs = epochs[epochs < done]
        mistakes = redrawn({"mistakes": at(epochs + 1, self.result.mistakes[epochs])})
        return {"plot": self.plot.change(step), "node": self._weights(step), "mistakes": mistakes}

    def clicked(self, click: Click) -> Edit | None:
        return self.plot.clicked(click)

    def _node(self) -> Panel:
        names = self.result.samples.names
        if len(names) > ROWS_IN_VIEW:
            legend = (Key("positive", "positive"), Key("negative", "negative"))
            return Pixels("node", "The weights", caption="A cell per input, row by row.", legend=legend)
        if len(names) > MOST_DRAWN_INPUTS:
            return TablePanel("node", "The weights")
        return single_node("node", names)

    def _weights(self, step: Step) -> Change:
        if len(step.weights) > ROWS_IN_VIEW:
            return self._weights_mapped(step)
        return self._weights_listed(step) if len(step.weights) > MOST_DRAWN_INPUTS else self._weights_drawn(step)

    def _weights_listed(self, step: Step) -> Change:
        rows: list[list[Cell]] = []
        for i, name in enumerate(self.result.samples.names):
            style = sign_colour(step.weights[i]) + " lit" * _moved(step, i)
            x = "" if step.x is None else number(step.x[i])
            rows.append([shorten(name, 28), x, (number(step.weights[i]), style)])
        symbol, offset = self.settings.offset(step.threshold)
        return cells(["input", "x", "w"], rows) | {"caption": f"{symbol} = {number(offset)}"}

    def _weights_drawn(self, step: Step) -> Change:
        if step.line == "structure":
            return restyled({})
        parts = {"sum note": {"text": offset_note(step.threshold, self.settings)}}
        largest = float(np.abs(step.weights).max())
        for i, weight in enumerate(step.weights.tolist()):
            parts |= weighted(f"w{i}", weight, largest) | unit_value(f"x{i}", None if step.x is None else step.x[i])
            if _moved(step, i):
                parts[f"w{i} label"]["state"] = "current"
        if step.x is not None:
            parts |= unit_value("sum", step.net, 3) | unit_value("y", step.y)
        if step.line in ("output", "classify"):
            parts["y"] = {"state": "current"}
        return restyled(parts)

    def _weights_mapped(self, step: Step) -> Change:
        side = math.ceil(math.sqrt(len(step.weights)))

        def grid(values: Floats, name: str) -> Grid:
            largest = float(np.abs(values).max())
            square = np.pad(values, (0, -len(values) % side)).reshape(-1, side)
            return Grid(raster(square, "signed", largest), f"{name}, up to ±{number(largest, 2)}")

        x = np.zeros_like(step.weights) if step.x is None else step.x
        return grids([grid(step.weights, "weights w"), grid(x, "inputs x")])

    def _mistakes(self) -> Chart:
        epochs, most = self.result.epochs, max(int(self.result.mistakes.max()), 1)
        series = line(colour="accent", mode="lines+markers" if epochs <= 40 else "lines", hoverinfo="x+y")
        layout = axes(
            axis("epoch", (0.5 - epochs / 50, epochs * 1.02 + 0.5), whole=True),
            axis("mistakes", (-0.08 * most, 1.1 * most), whole=True),
        )
        return Chart("mistakes", "Mistakes in each epoch", {"mistakes": series}, layout)


def _moved(step: Step, i: int) -> bool:
    return step.line == "adapt" and step.before is not None and bool(step.before[i] != step.weights[i])
