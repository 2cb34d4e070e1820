"""A Kohonen map's panels: the map itself, this step's distances, the falling gain and radius, and the errors."""

from functools import cached_property

from simulator.clustering.kohonen import KohonenMap, Step
from simulator.panels.bars import Bar, Bars, bars
from simulator.panels.chart import Chart, at, axes, axis, line, redrawn
from simulator.panels.palette import class_colour
from simulator.panels.panel import Change, Column, Key, Panel
from simulator.panels.pixels import Grid, Pixels, grids
from simulator.panels.pseudocode import pseudocode
from simulator.panels.table import TablePanel
from simulator.panels.text import number, shorten
from simulator.panels.view import Click, Edit, View, Working
from simulator.topics.kohonen import Settings
from simulator.topics.kohonen.maps import MOST_PLANES, Maps
from simulator.topics.kohonen.plot import Plot
from simulator.topics.kohonen.sheet import has_sheet, sheet
from simulator.topics.kohonen.wording import Wording, pseudocode_lines

_U_MATRIX = "The U-matrix is strong where neighbours differ."
_PLANES = "Each input's plane is orange where its weight is low, blue where high."


class TopicView(View[Step, KohonenMap, Settings]):
    @cached_property
    def plot(self) -> Plot | None:
        """More than two inputs have no plane to be drawn on."""
        is_flat = len(self.result.samples.names) <= 2
        return Plot(self.result, self.trace[0].weights, self.trace[-1]) if is_flat else None

    @cached_property
    def maps(self) -> Maps:
        return Maps(self.result)

    @cached_property
    def words(self) -> Wording:
        return Wording(self.result, self.settings)

    def working(self, step: Step) -> Working:
        return self.words.explain(step)

    def columns(self) -> list[Column]:
        """The largest picture that fits the map, and beside it the next."""
        pictures: list[Panel] = [self.plot.panel("plot")] if self.plot else []
        if has_sheet(self.result):
            pictures.append(TablePanel("sheet", "The weights", pin_last=True))
        first, second, *_ = *(pictures or [self._map()]), Pixels("nodes", "Node by node")
        return [
            Column(43 if self.plot else 35, [first]),
            Column(28 if self.plot else 36, [second, Bars("schedule", "Gain and radius", grow=0)]),
            Column(29, [self._errors(), pseudocode(*pseudocode_lines(self.settings), grow=0)]),
        ]

    def changes(self, step: Step, index: int) -> dict[str, Change]:
        changes = {"schedule": self._schedule(step), "errors": self._errors_so_far(step)}
        if has_sheet(self.result):
            changes["sheet"] = sheet(self.result, step, self.words.node)
        if self.plot:
            changes["plot"] = self.plot.change(step)
            return changes if "sheet" in changes else changes | {"nodes": self._beside_plot(step)}
        readings = self.maps.readings(step)
        if "sheet" in changes:
            return changes | {"nodes": self._nodes(readings + self.maps.planes(step), _U_MATRIX, _PLANES)}
        shown = readings[1:] + self.maps.planes(step) + self.maps.working(step)
        return changes | {"map": grids(readings[:1]), "nodes": self._nodes(shown, _U_MATRIX, _PLANES)}

    def clicked(self, click: Click) -> Edit | None:
        return self.plot.clicked(click) if self.plot else None

    def _map(self) -> Pixels:
        legend = [Key(shorten(name, 12), class_colour(code)) for code, name in enumerate(self.result.data.classes[:10])]
        return Pixels("map", "The map", caption="A cell for each node. The winner is outlined.", legend=tuple(legend))

    def _beside_plot(self, step: Step) -> Change:
        if step.x is None:
            return self._nodes(self.maps.readings(step), "Hits count the rows that each node wins.", _U_MATRIX)
        return self._nodes(self.maps.working(step), "A cell for each node. The nearer to x, the stronger its colour.")

    def _nodes(self, shown: list[Grid], *notes: str) -> Change:
        inputs = len(self.result.samples.names)
        more = [f"{MOST_PLANES} of the {inputs:,} planes are shown."] * (inputs > MOST_PLANES)
        more += ["The chain is folded like lines of text."] * self.maps.is_folded
        more += ["Every second row and column is drawn."] * (self.maps.stride > 1)
        return grids(shown) | {"caption": " ".join([*notes, *more])}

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
