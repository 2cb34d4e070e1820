"""Leader clustering's panels: the points, this row's distances, and what other orders of the rows would give."""

from functools import cached_property

import numpy as np

from simulator.clustering.leader import Clustering, Step, cluster
from simulator.data.errors import counted
from simulator.panels.bars import Bar, Bars, bars
from simulator.panels.palette import class_colour
from simulator.panels.panel import Change, Column
from simulator.panels.pseudocode import pseudocode
from simulator.panels.table import Cell, TablePanel, cells, window
from simulator.panels.text import number, shorten
from simulator.panels.view import Click, Edit, View, Working
from simulator.topics.leader import Settings
from simulator.topics.leader.plot import Plot
from simulator.topics.leader.wording import PSEUDOCODE, explain

_MOST_BARS, _MOST_DISTANCES = 12, 4
_ROWS_IN_VIEW = 15
_SHUFFLES = 4
_QUICK_WORK = 5_000_000  # numbers touched in a run; beyond it, other orders are run only when clicked


class TopicView(View[Step, Clustering, Settings]):
    @cached_property
    def plot(self) -> Plot:
        return Plot(self.result, self.trace[-1])

    def working(self, step: Step) -> Working:
        return explain(step, self.result)

    def columns(self) -> list[Column]:
        rows = TablePanel("rows", "The rows, as they come", pin_last=True, grow=1.25)
        orders = Bars("orders", "The order matters", caption="Click an order to run it.")
        return [
            Column(46, [self.plot.panel("plot")]),
            Column(26, [rows, Bars("distances", "Distance to each leader")]),
            Column(28, [orders, pseudocode(*PSEUDOCODE, grow=0)]),
        ]

    def changes(self, step: Step, index: int) -> dict[str, Change]:
        distances = self._sizes() if step.line == "done" else self._distances(step)
        plot, rows = self.plot.change(step), self._rows(step)
        return {"plot": plot, "rows": rows, "distances": distances, "orders": self._orders}

    def clicked(self, click: Click) -> Edit | None:
        if click.panel == "plot":
            return self.plot.clicked(click)
        order = {"order": "random", "seed": int(click.target)} if click.target.isdecimal() else {"order": None}
        return Edit(settings=order, go_to=-1)

    def _rows(self, step: Step) -> Change:
        result, samples = self.result, self.result.samples
        turn = min(step.placed - (step.line in ("join", "lead")), len(result.order) - 1)
        turns, body = window(len(result.order), turn, _ROWS_IN_VIEW), list[list[Cell]]()
        for t, row in zip(turns, result.order[turns].tolist(), strict=True):
            k = int(result.assigned[row])
            role = f"{k + 1:,}" + ", leads" * bool(result.leaders[k] == row)
            placed = (role, f"strong {self._colour(k, '')}") if t < step.placed else ""
            values = (number(value, 3) for value in samples.x[row, self.plot.inputs].tolist())
            body.append([(f"{result.data.rows[row] + 1:,}", "muted"), *values, placed])
        header = ["", *(shorten(samples.names[i], 12) for i in self.plot.inputs), "Cluster"]
        styles = ["lit" * (t == turn and step.row is not None) for t in turns]
        return cells(header, body, styles, (turn - turns.start, 0))

    def _colour(self, cluster: int, otherwise: str) -> str:
        """Clusters have colours only where classes do not."""
        return class_colour(cluster) if self.plot.colours else otherwise

    def _distances(self, step: Step) -> Change:
        radius, distances = self.result.radius, np.empty(0) if step.distances is None else step.distances
        shown = np.sort(np.argsort(distances, kind="stable")[:_MOST_DISTANCES]).tolist()
        longest = max([radius, *distances[shown]]) or 1
        items = [Bar("radius r", radius / longest, number(radius, 3), "ink")]
        for k in shown:
            colour, d = "accent" if k == step.nearest else "line", float(distances[k])
            items.append(Bar(f"leader {k + 1:,}", d / longest, number(d, 3), colour, k == step.nearest))
        caption = f"The nearest {len(shown)} of {len(distances):,}." * (len(shown) < len(distances))
        return bars(items) | {"caption": caption}

    def _sizes(self) -> Change:
        sizes = np.bincount(self.result.assigned)
        shown = np.sort(np.argsort(-sizes, kind="stable")[:_MOST_BARS]).tolist()
        items = [
            Bar(f"cluster {k + 1:,}", float(sizes[k] / sizes.max()), f"{sizes[k]:,}", self._colour(k, "line"))
            for k in shown
        ]
        caption = f"The largest {len(shown)} of {len(sizes):,}." * (len(shown) < len(sizes))
        return bars(items) | {"title": "Rows in each cluster", "caption": caption}

    @cached_property
    def _orders(self) -> Change:
        """The file's order and a few shuffles, the next one always among them, with the clusters that each gives."""
        result, settings = self.result, self.settings
        current = settings.seed if settings.order == "random" else None
        first = max(settings.seed - _SHUFFLES + 2, min(settings.seed, 1))
        seeds = [None, *range(first, first + _SHUFFLES)]
        is_quick = (result.samples.x.size + 20 * len(result.order)) * len(result.leaders) <= _QUICK_WORK
        counts = {seed: len(cluster(result.samples, result.radius, seed).leaders) for seed in seeds if is_quick}
        counts[current] = len(result.leaders)
        return bars(
            Bar(
                "File order" if seed is None else f"Shuffle {seed}",
                counts[seed] / max(counts.values()) if seed in counts else None,
                counted(counts[seed], "cluster") if seed in counts else "",
                "accent" if seed == current else "line",
                strong=seed == current,
                click="file" if seed is None else str(seed),
            )
            for seed in seeds
        )
