"""A Kohonen map's panels: the map itself, this step's distances, the falling gain and radius, and the errors."""

from functools import cached_property

from simulator.clustering.kohonen import KohonenMap, Step
from simulator.panels.bars import Bar, Bars, bars
from simulator.panels.chart import Chart, at, axes, axis, line, redrawn
from simulator.panels.palette import class_colour
from simulator.panels.panel import Change, Column, Key
from simulator.panels.pixels import Pixels, grids
from simulator.panels.pseudocode import pseudocode
from simulator.panels.text import number, shorten
from simulator.panels.view import Click, Edit, View, Working
from simulator.topics.kohonen import Settings
from simulator.topics.kohonen.maps import MOST_PLANES, Maps
from simulator.topics.kohonen.plot import Plot
from simulator.topics.kohonen.wording import Wording, pseudocode_lines


class TopicView(View[Step, KohonenMap, Settings]):
    @cached_property
    def plot(self) -> Plot | None:
        """More than two inputs have no plane to be drawn on."""
        is_flat = len(self.result.samples.names) <= 2
        return Plot(self.result, self.trace[0].weights, self.trace[-1]) if is_flat else None

    @cached_property
    def maps(self) -> Maps:
        return Maps(self.result)

    def working(self, step: Step) -> Working:
        return Wording(self.result, self.settings).explain(step)

    def columns(self) -> list[Column]:
        first = self.plot.panel("plot") if self.plot else self._map()
        return [
            Column(43 if self.plot else 35, [first]),
            Column(28 if self.plot else 36, [self._nodes(), Bars("schedule", "Gain and radius", grow=0)]),
            Column(29, [self._errors(), pseudocode(*pseudocode_lines(self.settings), grow=0)]),
        ]

    def changes(self, step: Step, index: int) -> dict[str, Change]:
        changes = {"schedule": self._schedule(step), "errors": self._errors_so_far(step)}
        maps, working = self.maps, self.maps.working(step)
        if self.plot:
            shown = working if step.pull is not None else working + maps.readings(step)
            return changes | {"plot": self.plot.change(step), "nodes": grids(shown)}
        readings = maps.readings(step)
        return changes | {"map": grids(readings[:1]), "nodes": grids(readings[1:] + maps.planes(step) + working)}

    def clicked(self, click: Click) -> Edit | None:
        return self.plot.clicked(click) if self.plot else None

    def _map(self) -> Pixels:
        legend = [Key(shorten(name, 12), class_colour(code)) for code, name in enumerate(self.result.data.classes[:10])]
        return Pixels("map", "The map", caption="A cell for each node. The winner is outlined.", legend=tuple(legend))

    def _nodes(self) -> Pixels:
        inputs = len(self.result.samples.names)
        if self.plot:
            title, notes = "Node by node", ["A cell for each node. A stronger colour is nearer to x, or more."]
        else:
            title, notes = "U-matrix and component planes", ["Ridges divide clusters. Orange is low, blue high."]
        notes += [f"{MOST_PLANES} of the {inputs:,} planes are shown."] * (inputs > MOST_PLANES)
        notes += ["The chain is folded like lines of text."] * self.maps.is_folded
        notes += ["Every second row and column is drawn."] * (self.maps.stride > 1)
        return Pixels("nodes", title, caption=" ".join(notes))

    def _schedule(self, step: Step) -> Change:
        rule = self.result.rule
        gain = Bar("h", step.gain / rule.gain, number(step.gain), "accent")
        return bars([gain, Bar("r", step.radius / (rule.radius or 1), str(step.radius), "accent")])

    def _errors(self) -> Chart:
        result, history = self.result, self.result.history
        most = float(history.quantization.max()) or 1.0
        series = {
            "quantisation": line(colour="positive", name="quantisation", hoverinfo="x+y"),
            "topographic": line(colour="negative", dash="dot", name="topographic", hoverinfo="x+y", yaxis="y2"),
        }
        left = axis("", (-0.04 * most, 1.04 * most), tickfont={"color": "positive"})
        right = axis("", (-0.04, 1.04), tickfont={"color": "negative"}, tickformat=".0%", tickmode="linear", dtick=0.5)
        layout = axes(axis("", (0, result.rule.steps * 1.02), whole=True), left)
        layout["yaxis2"] = right | {"overlaying": "y", "side": "right", "zeroline": False, "showgrid": False}
        layout["margin"] |= {"l": 36, "r": 40, "b": 20}
        is_sampled = len(result.sample) < len(result.data)
        caption = f"Errors, hits and classes use {len(result.sample):,} rows while learning." * is_sampled
        return Chart("errors", "Errors, by examples seen", series, layout, caption=caption)

    def _errors_so_far(self, step: Step) -> Change:
        done, quantization, topographic = self.result.history
        known = done <= step.s + (step.line == "update")
        return redrawn(
            {"quantisation": at(done[known], quantization[known]), "topographic": at(done[known], topographic[known])}
        )
