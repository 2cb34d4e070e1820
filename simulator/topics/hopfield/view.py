"""The Hopfield net's panels: its state, the memories, the weights and the energy."""

import cmath
from functools import cached_property
from itertools import combinations

import numpy as np

from simulator.nets.hopfield_trace import Memory, Step
from simulator.numeric import Ints
from simulator.panels.bars import Bar, Bars, bars
from simulator.panels.chart import Chart, at, axes, axis, line, redrawn, span_of, thinned
from simulator.panels.diagram import Diagram, restyled
from simulator.panels.net import Parts, add_unit, unit_value, weighted
from simulator.panels.palette import sign_colour
from simulator.panels.panel import Change, Column, Key, Panel
from simulator.panels.pixels import Grid, Pixels, Raster, grids, raster
from simulator.panels.placed import PlacedGraph
from simulator.panels.pseudocode import pseudocode
from simulator.panels.text import number, shorten, subscript
from simulator.panels.view import Click, Edit, View, Working
from simulator.topics.common.pattern_grids import highest, pattern_grid, probe_edit
from simulator.topics.hopfield import Settings
from simulator.topics.hopfield.wording import Wording, pseudocode_lines

MOST_DRAWN_NODES = 8  # as a graph
MOST_WRITTEN_NODES = 12  # with numbers in the matrix
MOST_MAPPED_NODES = 160  # of a larger net, the matrix shows evenly spaced nodes
MOST_MEMORIES = 6


class TopicView(View[Step, Memory, Settings]):
    def working(self, step: Step) -> Working:
        return Wording(self.result, self.settings).explain(step)

    def columns(self) -> list[Column]:
        patterns = self.result.patterns
        state = Pixels("state", "The state", caption="Click a pixel of the probe to flip it.", grow=4)
        memories = Pixels("memories", "The stored patterns", caption="Click one to recall it from noise.", grow=3)
        overlaps = Bars("overlaps", "Overlaps" if self._is_small else "Overlap with each memory", grow=0)
        energy = [self._energy(), pseudocode(*pseudocode_lines(self.settings), grow=0)]
        stored: list[Panel] = [memories] if len(patterns) else []
        measured: list[Panel] = [overlaps] if len(patterns) else []
        if not self._is_small:
            return [Column(38, [state, *stored]), Column(33, [self._matrix(), *measured]), Column(29, energy)]
        return [
            Column(24, [state, *stored]),
            Column(28, [self._graph()]),
            Column(21, [self._matrix(), *measured]),
            Column(27, energy),
        ]

    def changes(self, step: Step, index: int) -> dict[str, Change]:
        changes = {"state": self._state(step), "weights": self._weights(step), "energy": self._descent(step)}
        if len(self.result.patterns):
            changes |= self._memories(step)
        if self._is_small:
            changes["net"] = self._nodes(step)
        return changes

    def clicked(self, click: Click) -> Edit | None:
        return probe_edit(self.result.patterns, self.result.recall.sweeps[0].before > 0, self.settings, click)

    @property
    def _is_small(self) -> bool:
        return self.result.patterns.size <= MOST_DRAWN_NODES

    def _state(self, step: Step) -> Change:
        patterns, low = self.result.patterns, self.settings.low
        if step.line == "store" and not self.settings.weights:
            pattern = pattern_grid(patterns.bits[step.stored - 1], patterns.width, patterns.names[step.stored - 1])
            return grids([pattern]) | {"title": "The pattern to store", "caption": "Ink is +1, and paper is −1."}
        probe = pattern_grid(self.result.recall.sweeps[0].before, patterns.width, "probe", low, click="probe")
        if step.state is None:
            return grids([probe]) | {"title": "The probe that the net will get"}
        marks = [] if step.node is None else [step.node]
        now = pattern_grid(step.state, patterns.width, "now", low, marks=marks, style="lit" * (step.line == "outcome"))
        if self.settings.update == "async":
            return grids([probe, now])
        ahead, style = (step.state, "dim") if step.pending is None else (step.pending, "")
        if step.line == "outcome" and self.result.outcome == "cycle":
            ahead, style = self.result.recall.sweeps[-1].before, "lit"
        return grids([probe, now, pattern_grid(ahead, patterns.width, "next", low, marks=marks, style=style)])

    def _memories(self, step: Step) -> dict[str, Change]:
        patterns, overlaps = self.result.patterns, step.overlaps
        checked = step.line not in ("structure", "store")
        if overlaps is not None:
            shown, which = highest(np.abs(overlaps), MOST_MEMORIES), "nearest"
        elif checked:
            shown, which = highest(self.result.net.wrong_nodes, MOST_MEMORIES), "least stable"
        else:
            first = max(step.stored - MOST_MEMORIES, 0)
            shown, which = list(range(len(patterns))[first : first + MOST_MEMORIES]), "latest"
        lit = {"store": step.stored - 1, "outcome": self.result.recall.match}.get(step.line)
        pictures, rows = [], []
        for s in shown:
            name = shorten(patterns.names[s], 10) + " ⚠" * bool(checked and self.result.net.wrong_nodes[s])
            style = "lit" if s == lit else "dim" if s >= step.stored else ""
            pictures.append(pattern_grid(patterns.bits[s], patterns.width, name, style=style, click=str(s)))
            value = 0.0 if overlaps is None else round(float(overlaps[s]), 2)
            share, text = (None, "no state yet") if overlaps is None else (abs(value), number(value, 3))
            rows.append(Bar(name, share, text, sign_colour(value), strong=s == lit))
        memories = grids(pictures)
        if len(shown) < len(patterns):
            memories["title"] = f"The {len(shown)} {which} of {len(patterns):,} patterns"
        if checked and self.result.net.wrong_nodes.any():
            memories["caption"] = "⚠ is unstable. Click one to recall it from noise."
        return {"memories": memories, "overlaps": bars(rows)}

    @cached_property
    def _mapped(self) -> Ints:
        return thinned(self.result.patterns.size, MOST_MAPPED_NODES)

    @cached_property
    def _largest(self) -> float:
        return float(np.abs(self.trace[-1].weights_among(self._mapped)).max())

    def _map(self, step: Step) -> Raster:
        return raster(step.weights_among(self._mapped), "signed", self._largest)

    def _matrix(self) -> Pixels:
        n = self.result.patterns.size
        return Pixels(
            "weights",
            "The weights w" + f" of {MOST_MAPPED_NODES} of the {n:,} nodes" * (n > MOST_MAPPED_NODES),
            {"finished": self._map(self.trace[-1])},
            legend=tuple(Key(number(w), sign_colour(w)) for w in (self._largest, -self._largest) if w),
        )

    def _weights(self, step: Step) -> Change:
        if step.line == "structure" and self.settings.weights:
            return grids([Grid("finished", style="dim")])
        small = self.result.patterns.size <= MOST_WRITTEN_NODES
        texts = [number(w, 2) for w in step.weights.ravel().tolist()] if small else []
        picture = self._map(step) if step.stored < len(self.result.patterns) else "finished"
        if step.node is None:
            return grids(
                [Grid(picture, "all 0 so far" if step.line == "structure" else "row i, column j", texts=texts)]
            )
        row = int(np.searchsorted(self._mapped, step.node))
        return grids([Grid(picture, f"row {step.node + 1:,}", texts=texts, row=row)])

    def _graph(self) -> Diagram:
        n = self.result.patterns.size
        graph = PlacedGraph()
        for i in range(n):
            place = cmath.rect(105, 2 * cmath.pi * (i / n - 0.25))
            side = "above" if i == 0 else "right" if place.real > -1 else "left"
            add_unit(graph, f"x{i}", f"x{subscript(i + 1)}", side=side)
            graph.put(f"x{i}", place)
        for i, j in combinations(range(n), 2):
            graph.link(f"w{i}-{j}", (f"x{i}", f"x{j}"), at=0.3 if 2 * (j - i) == n > 2 else 0.5)  # diameters cross
        return graph.diagram("net", "The net", caption="Width shows a weight's size; dashed is negative.")

    def _nodes(self, step: Step) -> Change:
        if step.line == "structure":
            return restyled({})
        n, w = self.result.patterns.size, step.weights
        parts: Parts = {}
        for i, j in combinations(range(n), 2):
            arc, involved = f"w{i}-{j}", step.node in (i, j)
            parts |= weighted(arc, float(w[i, j]), self._largest)
            if not involved and (step.node is not None or not w[i, j]):
                parts[arc]["state"] = "dim"
            if not involved and (step.node is not None or not w[i, j] or n > 5):
                del parts[f"{arc} label"]
        storing = step.line == "store" and not self.settings.weights
        values = self.result.patterns.signs[step.stored - 1] if storing else step.state
        for i in range(n):
            parts |= unit_value(f"x{i}", None if values is None else round(values[i], 2), 3)
        if step.node is not None:
            parts[f"x{step.node}"] = {"state": "current"}
        return restyled(parts)

    def _energy(self) -> Chart:
        sweeps = len(self.result.recall.sweeps)
        layout = axes(axis("sweeps", (0, sweeps * 1.02), whole=True), axis("", span_of(self.result.energies)))
        caption = "With graded nodes, E alone need not fall." * bool(self.settings.slope)
        return Chart("energy", "Energy E", {"energy": line(colour="accent")}, layout, caption=caption)

    def _descent(self, step: Step) -> Change:
        if step.state is None:
            return redrawn({})
        done = thinned(step.updates + 1, 120)
        energies = np.append(self.result.energies[done[:-1]], step.energy)
        descent = redrawn({"energy": at(done / self.result.patterns.size, energies)})
        return descent | {"title": f"Energy E: {number(step.energy, 2)}"}
