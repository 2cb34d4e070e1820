"""The Hamming net's panels: the signal, the exemplars, both subnets and the competition."""

from functools import cached_property
from itertools import combinations

import numpy as np

from simulator.data.errors import quoted
from simulator.nets.hamming_trace import Hamming, Step
from simulator.numeric import Floats, Ints
from simulator.panels import svg
from simulator.panels.chart import Chart, at, axes, axis, line, redrawn, thinned
from simulator.panels.diagram import Diagram, restyled
from simulator.panels.net import Parts, add_unit, arc_look, unit_value
from simulator.panels.palette import class_colour
from simulator.panels.panel import Change, Column
from simulator.panels.pixels import Grid, Pixels, grids
from simulator.panels.placed import PlacedGraph
from simulator.panels.pseudocode import pseudocode
from simulator.panels.table import window
from simulator.panels.text import number, shorten, subscript
from simulator.panels.view import Click, Edit, View, Working
from simulator.topics.common.pattern_grids import bits_raster, cell_texts, highest, pattern_grid, probe_edit
from simulator.topics.hamming import Settings
from simulator.topics.hamming.wording import Wording, pseudocode_lines

MOST_DRAWN = 6  # inputs, and exemplars, in the diagram
MOST_PICTURED = 10  # two rows, even with long names
MOST_MARKED = 200  # differing pixels
_DASHES = (None, "dash", "dot")
_WEIGHT_LOOKS = {on: svg.attributes(**arc_look(1 if on else -1, 4)) for on in (True, False)}


class TopicView(View[Step, Hamming, Settings]):
    def working(self, step: Step) -> Working:
        return Wording(self.result, self.settings).explain(step)

    def columns(self) -> list[Column]:
        lines = pseudocode(*pseudocode_lines(self.settings), grow=0 if self.result.patterns else 1)
        if self.result.patterns is None:
            return [Column(33, [self._diagram()]), Column(40, [self._chart()]), Column(27, [lines])]
        signal = Pixels("signal", "The signal", caption="Click a pixel of the probe to flip it.", grow=3)
        rasters = {
            str(s): bits_raster(self.result.patterns.signs[s], self.result.patterns.width) for s in self._pictured
        }
        exemplars = Pixels("exemplars", "The exemplars", rasters, caption="Click one to send it with noise.", grow=4)
        return [Column(32, [signal, exemplars]), Column(40, [self._diagram()]), Column(28, [self._chart(), lines])]

    def changes(self, step: Step, index: int) -> dict[str, Change]:
        changes = {"net": self._nodes(step), "outputs": self._curves(step)}
        if self.result.patterns:
            changes |= {"signal": self._signal(step), "exemplars": self._exemplars(step)}
        return changes

    def clicked(self, click: Click) -> Edit | None:
        patterns, x = self.result.patterns, self.result.x
        return None if patterns is None or x is None else probe_edit(patterns, x > 0, self.settings, click)

    @cached_property
    def _drawn(self) -> list[int]:
        return highest(self.result.upper.scores, MOST_DRAWN)

    @cached_property
    def _pictured(self) -> list[int]:
        return highest(self.result.upper.scores, MOST_PICTURED)

    def _lit(self, step: Step) -> list[int]:
        return self.result.upper.winners if step.line == "outcome" else [] if step.exemplar is None else [step.exemplar]

    def _signal(self, step: Step) -> Change:
        patterns, x = self.result.patterns, self.result.x
        assert patterns is not None
        assert x is not None
        marks = [] if step.bit is None else [step.bit]
        if step.exemplar is not None:
            marks = np.flatnonzero(patterns.signs[step.exemplar] != x)[:MOST_MARKED].tolist()
        pictures = [pattern_grid(x, patterns.width, "probe", marks=marks, click="probe")]
        if step.line == "outcome":
            winners = self.result.upper.winners
            for s in winners[:3]:
                label = f"{'restored' if len(winners) == 1 else 'tied'}: {shorten(patterns.names[s], 10)}"
                pictures.append(pattern_grid(patterns.bits[s], patterns.width, label, style="lit"))
        if step.exemplar is None:
            return grids(pictures)
        pictures.append(pattern_grid(patterns.bits[step.exemplar], patterns.width, patterns.names[step.exemplar]))
        return grids(pictures) | {"caption": "The outlined bits differ."}

    def _exemplars(self, step: Step) -> Change:
        patterns, lit = self.result.patterns, self._lit(step)
        assert patterns is not None
        pictures = []
        for s in self._pictured:
            label = shorten(patterns.names[s], 8) + ("" if step.scores is None else f": {number(step.scores[s])}")
            style = "lit" if s in lit else "dim" if step.outputs is not None and not step.outputs[s] else ""
            marks = [] if step.bit is None else [step.bit]
            pictures.append(Grid(str(s), label, style, marks, cell_texts(patterns.signs[s]), click=str(s)))
        title = (
            "The exemplars" if len(pictures) == len(patterns) else f"The {len(pictures)} nearest of {len(patterns):,}"
        )
        return grids(pictures) | {"title": title + " and their scores" * (step.scores is not None)}

    def _diagram(self) -> Diagram:
        names, drawn = self.result.names, self._drawn
        n = self.result.patterns.size if self.result.patterns else 0
        inputs = range(min(n, MOST_DRAWN))
        graph = PlacedGraph()
        for i in inputs:
            add_unit(graph, f"x{i}", f"x{subscript(n)}", radius=15)
            graph.put(f"x{i}", complex(-170, _height(i, len(inputs))))
        for row, s in enumerate(drawn):
            add_unit(graph, f"z{s}", radius=16)
            add_unit(graph, f"y{s}", radius=21, outline="ring")
            graph.put(f"z{s}", complex(0, _height(row, len(drawn))))
            graph.put(f"y{s}", complex(130, _height(row, len(drawn))))
            graph.link(f"up{s}", (f"z{s}", f"y{s}"), at=0.5)
            for i in inputs:
                graph.link(f"w{s}-{i}", (f"x{i}", f"z{s}"))
        for (upper, j), (lower, k) in combinations(enumerate(drawn), 2):
            bend = 30 + 0.45 * (_height(lower, len(drawn)) - _height(upper, len(drawn)))
            graph.link(f"e{j}-{k}", (f"y{j}", f"y{k}"), bend, **arc_look(-1, 6))
        graph.pad("right", 65)
        caption = "Weights are +½ (solid) and −½ (dashed). " * bool(n)
        caption += f"Ringed nodes inhibit each other by e = {number(self.result.upper.rule.inhibition)}."
        caption += f" {len(inputs)} of {n:,} inputs are drawn." * (n > len(inputs))
        caption += f" The best {len(drawn)} of {len(names):,} nodes are drawn." * (len(drawn) < len(names))
        title = "Inputs x → lower net z → upper net y" if n else "Scores z → upper net y"
        return graph.diagram("net", title, caption=caption)

    def _nodes(self, step: Step) -> Change:
        parts = self._inputs(step)
        for s in self._drawn:
            parts[f"up{s} label"] = {"text": quoted(shorten(self.result.names[s], 10))}
            parts |= unit_value(f"z{s}", None if step.scores is None else step.scores[s])
            if step.outputs is not None:
                parts |= unit_value(f"y{s}", step.outputs[s])
                parts[f"y{s}"] = {"state": "current" if s in self._lit(step) else "" if step.outputs[s] else "dim"}
            elif s == step.exemplar:
                parts[f"z{s}"] = {"state": "current"}
        for j, k in combinations(self._drawn, 2):
            if step.line != "structure" and (step.outputs is None or not (step.outputs[j] and step.outputs[k])):
                parts[f"e{j}-{k}"] = {"state": "dim"}
        return restyled(parts)

    def _inputs(self, step: Step) -> Parts:
        """Of many inputs, the diagram shows the few around the current bit."""
        patterns, x = self.result.patterns, self.result.x
        if patterns is None or x is None:
            return {}
        parts: Parts = {}
        first = max(min(window(len(x), step.bit or 0, MOST_DRAWN).start, len(x) - MOST_DRAWN), 0)
        for place, i in enumerate(range(len(x))[first : first + MOST_DRAWN]):
            parts[f"x{place} name"] = {"text": f"x{subscript(i + 1)}"}
            if step.line == "structure":
                continue
            parts |= unit_value(f"x{place}", None if step.line == "store" else x[i])
            if i == step.bit:
                parts[f"x{place}"] = {"state": "current"}
            for s in self._drawn:
                active = step.outputs is None and step.bit in (i, None) and step.exemplar in (s, None)
                parts[f"w{s}-{place}"] = _WEIGHT_LOOKS[bool(patterns.bits[s, i])] | {"state": "" if active else "dim"}
        return parts

    @cached_property
    def _history(self) -> tuple[Ints, Floats]:
        """Some rounds, and the drawn nodes' outputs after each."""
        rounds = thinned(self.result.upper.rounds + 1, 60)
        return rounds, np.array([self.result.upper.outputs(played)[self._drawn] for played in rounds.tolist()])

    def _chart(self) -> Chart:
        rounds, top = max(self.result.upper.rounds, 1), float(self.result.upper.outputs(0).max()) or 1
        mode = "lines+markers" if rounds <= 12 else "lines"
        series = {
            f"y{s}": line(colour=class_colour(k), dash=_DASHES[k % 3], mode=mode, name=self.result.names[s])
            for k, s in enumerate(self._drawn)
        }
        layout = axes(
            axis("round", (-0.04 * rounds, 1.04 * rounds), whole=True), axis("output y", (-0.08 * top, 1.1 * top))
        )
        return Chart("outputs", "The competition", series, layout)

    def _curves(self, step: Step) -> Change:
        if step.outputs is None:
            return redrawn({})
        rounds, outputs = self._history
        past = rounds < step.round
        x, y = np.append(rounds[past], step.round), np.vstack([outputs[past], step.outputs[self._drawn]])
        return redrawn({f"y{s}": at(x, y[:, k]) for k, s in enumerate(self._drawn)})


def _height(row: int, rows: int) -> float:
    return (row - (rows - 1) / 2) * min(260 / max(rows - 1, 1), 100)
