"""Back-propagation's panels: the surface and thumbnails, the net and its working, and the error over the epochs."""

from functools import cached_property

from simulator.nets.backprop import Backprop, Step
from simulator.panels.chart import Chart, at, axes, axis, line, redrawn
from simulator.panels.panel import Change, Column
from simulator.panels.pseudocode import pseudocode
from simulator.panels.table import TablePanel
from simulator.panels.view import Click, Edit, View, Working
from simulator.topics.backprop import Settings
from simulator.topics.backprop.drawing import net_picture
from simulator.topics.backprop.sheet import Sheet
from simulator.topics.backprop.surface import Surface
from simulator.topics.backprop.wording import Wording, pseudocode_lines
from simulator.trace import Trace


class TopicView(View[Step, Backprop, Settings]):
    def __init__(self, trace: Trace[Step, Backprop], settings: Settings) -> None:
        super().__init__(trace, settings)
        self.wording, self.sheet = Wording(self.result, settings), Sheet(self.result, settings)
        self.net = net_picture(self.result, settings)
        self.curve = self.result.curve  # measured now, while a page still shows progress and can cancel

    @cached_property
    def surface(self) -> Surface:
        return Surface(self.result)

    def working(self, step: Step) -> Working:
        return self.wording.explain(step)

    def columns(self) -> list[Column]:
        thumbnails = [self.surface.thumbnails("hidden")] if self.surface.hidden else []
        return [
            Column(30, [self.surface.panel("plot", grow=3 if len(self.surface.hidden) <= 8 else 2.2), *thumbnails]),
            Column(43, [self.net.panel("net", grow=1.55), TablePanel("sheet", "The working", pin_last=True)]),
            Column(27, [self._errors(), pseudocode(*pseudocode_lines(self.settings), grow=0)]),
        ]

    def changes(self, step: Step, index: int) -> dict[str, Change]:
        plot, hidden = self.surface.changes(step)
        changes = {"plot": plot, "net": self.net.change(step), "sheet": self.sheet.change(step)}
        return changes | {"errors": self._errors_so_far(step)} | ({"hidden": hidden} if self.surface.hidden else {})

    def clicked(self, click: Click) -> Edit | None:
        return self.surface.clicked(click)

    def _errors(self) -> Chart:
        curve, mode = self.curve, "lines+markers" if self.result.epochs <= 20 else "lines"
        series = {"training": line(colour="accent", mode=mode, hoverinfo="x+y")}
        most = float(curve.training.max()) or 1
        if curve.test is not None:
            series["training"]["name"] = "training"
            series["test"] = line(colour="ink", dash="dot", mode=mode, hoverinfo="x+y", name="test")
            most = max(most, float(curve.test.max()))
        epochs = self.result.epochs
        layout = axes(axis("epoch", (-0.03 * epochs, 1.03 * epochs), whole=True), axis("", (-0.04 * most, 1.08 * most)))
        return Chart("errors", "Error per row", series, layout)

    def _errors_so_far(self, step: Step) -> Change:
        epochs, training, test = self.curve
        done = epochs <= step.epoch - (step.row is not None)
        errors = {"training": training} | ({} if test is None else {"test": test})
        return redrawn({name: at(epochs[done], values[done]) for name, values in errors.items()})
