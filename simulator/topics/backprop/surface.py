"""The points, what the net answers all over their plane, and what each hidden node responds to."""

from dataclasses import replace
from itertools import chain

import numpy as np

from simulator.data.targets import Targets
from simulator.nets.backprop import Backprop, Net, Step
from simulator.numeric import Floats, Ints
from simulator.panels.chart import Chart, Series, at, dots, redrawn, thinned
from simulator.panels.palette import CLASS_COLOURS, class_colour, class_shape
from simulator.panels.panel import Change, Key
from simulator.panels.pixels import Grid, Pixels, Raster, grids, raster
from simulator.panels.plane import MOST_POINTS, Plane, class_points, flattened, two_inputs
from simulator.panels.text import shorten
from simulator.panels.view import Click, Edit
from simulator.topics.backprop.names import node_names
from simulator.topics.common.points import can_click, point_tools, toggle_point

MOST_THUMBNAILS = 16
_WORK = 3_000_000  # products for one surface, about a millisecond; a larger net gets a coarser one


class Surface:
    """With more than two inputs it shows the two that weigh most in the end, on the plane that fits the rows best."""

    def __init__(self, result: Backprop) -> None:
        self.result, x = result, result.samples.x
        sample = x[thinned(len(x), 1000)]
        influence = np.abs(result.weights[0]).sum(axis=0) * np.ptp(sample, axis=0)
        self.shown = two_inputs(influence)
        everywhere = self._flat(x) if result.test_x is None else np.vstack([self._flat(x), self._flat(result.test_x)])
        names = [*(result.samples.names[i] for i in self.shown), ""]
        self.plane = replace(Plane.around(everywhere, names, margin=0.12), square=False)
        self.side = 2 * int(np.clip((_WORK / len(result.net.state)) ** 0.5 / 2, 4, 24))
        self.places = self._lifted(self.plane.cells(self.side), sample)
        self.hidden = list(chain(*node_names(result)[1:-1]))
        self.clickable = can_click(result.samples) and bool(result.targets.labels)
        self._latest: tuple[Net, Raster, list[Raster]] | None = None  # most steps leave the weights as they are

    def panel(self, id: str, grow: float) -> Chart:
        series = self._points() | {"row": dots(colour="accent", size=20, shape="circle-open")}
        tools = point_tools(self.result.samples) if self.clickable else ()
        legend = (Key("test", "muted", "○"),) * (self.result.test_x is not None)
        layout, caption = self.plane.layout(), self._caption()
        return Chart(
            id, "Output", series, layout, self.clickable, caption=caption, tools=tools, legend=legend, grow=grow
        )

    def thumbnails(self, id: str) -> Pixels:
        some = f"the first {MOST_THUMBNAILS} hidden nodes answer" if len(self.hidden) > MOST_THUMBNAILS else ""
        return Pixels(id, f"What {some or 'each hidden node answers'}")

    def changes(self, step: Step) -> tuple[Change, Change]:
        """For the chart, and for the thumbnails."""
        if step.line == "structure":
            blank = raster(np.zeros((self.side // 2, self.side // 2)), "signed")
            return redrawn({}), grids(Grid(blank, name, "dim") for name in self.hidden[:MOST_THUMBNAILS])
        backdrop, small = self._rasters(step.net)
        series = {"row": at(*self._flat(step.signals[0].x[None]).T)} if step.signals else {}
        first, last = (int(step.net.sizes[1 : k + 1].sum()) for k in (step.layer, step.layer + 1))
        lit = range(first, last if step.signals else 0)
        return redrawn(series, backdrop), grids(
            Grid(r, self.hidden[j], "lit" * (j in lit)) for j, r in enumerate(small)
        )

    def clicked(self, click: Click) -> Edit | None:
        return toggle_point(self.result.samples, self.plane, click) if self.clickable else None

    def _rasters(self, net: Net) -> tuple[Raster, list[Raster]]:
        if (latest := self._latest) and latest[0] is net:
            return latest[1:]
        targets, count = self.result.targets, min(len(self.hidden), MOST_THUMBNAILS)
        y = np.nan_to_num(net.answers(self.places, count), nan=0.5)
        maps = (2 * y[:, : count + 1].T - 1).reshape(-1, self.side, self.side)
        if targets.labels and len(targets.names) > 1:
            backdrop = raster(_folded(targets.decide(y[:, count:])).reshape(self.side, -1), "classes")
        else:
            backdrop = raster(maps[count], "signed")
        small = [raster(values, "signed") for values in maps[:count, ::2, ::2]]
        self._latest = net, backdrop, small
        return backdrop, small

    def _points(self) -> dict[str, Series]:
        targets, test_x = self.result.targets, self.result.test_x
        names = list(targets.labels) or [f"{shorten(targets.names[0], 14)} {side} 0.5" for side in "≥<"]
        if len(names) > len(CLASS_COLOURS):
            names[len(CLASS_COLOURS) - 1 :] = ["the others"]

        def classes(of: Targets) -> Ints:
            return _folded((of.d[:, 0] < 0.5).astype(np.int64) if of.truth is None else of.truth)

        series = class_points(self._flat(self.result.samples.x), classes(targets), names)
        for points in series.values():
            points["marker"] |= {"line": {"width": 1, "color": "paper"}, "size": points["marker"]["size"] + 1}
        if test_x is not None and targets.test:
            shown = thinned(len(test_x), MOST_POINTS // 3)
            places, codes = self._flat(test_x[shown]), classes(targets.test)[shown]
            for code in range(len(names)):
                style = class_colour(code), 6, f"{class_shape(code)}-open"
                x, y = places[codes == code].T
                series[f"test {code}"] = dots(x, y, *style)
                series[f"test {code}"]["marker"]["line"]["width"] = 1.5
        return series

    def _flat(self, x: Floats) -> Floats:
        return flattened(x, self.shown)

    def _lifted(self, places: Floats, sample: Floats) -> Floats:
        """Whole rows for places on the plane: the other inputs are what least squares expects there."""
        flat, size = self._flat(sample), self.plane.size
        centre, mean = flat.mean(axis=0), sample.mean(axis=0)
        slopes = np.linalg.lstsq((flat - centre) / size, sample - mean, rcond=1e-6)[0]
        rows: Floats = mean + (places - centre) / size @ slopes
        rows[:, self.shown] = places[:, : len(self.shown)]
        return rows

    def _caption(self) -> str:
        samples, targets = self.result.samples, self.result.targets
        notes = ["Shade: the largest output." if targets.labels and len(targets.names) > 1 else "Blue: O1 near 1."]
        notes += [f"2 of {len(samples.names):,} inputs; the rest follow their trend."] * (len(samples.names) > 2)
        notes += ["Click to add or remove a point."] * self.clickable
        notes += ["Scaled."] * (samples.scaling is not None)
        notes += [f"{MOST_POINTS} of {len(samples.x):,} rows."] * (len(samples.x) > MOST_POINTS)
        return " ".join(notes)


def _folded(classes: Ints) -> Ints:
    """Classes beyond the palette share its last colour."""
    return np.minimum(classes, len(CLASS_COLOURS) - 1)
