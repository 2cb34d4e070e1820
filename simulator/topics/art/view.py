"""The Carpenter-Grossberg net's panels: the net and its scores, the vigilance test, and the exemplars."""

from functools import cached_property

import numpy as np

from simulator.clustering.art import Categories, Step, categorise
from simulator.panels.bars import Bar, Bars, bars
from simulator.panels.chart import Chart, axes, axis, dots, line
from simulator.panels.panel import Change, Column
from simulator.panels.pixels import Grid, Pixels, grids, raster
from simulator.panels.pseudocode import pseudocode
from simulator.panels.table import window
from simulator.panels.text import number, shorten
from simulator.panels.view import Click, Edit, View, Working
from simulator.topics.art import Settings
from simulator.topics.art.diagram import NetDiagram
from simulator.topics.art.wording import Wording, pseudocode_lines
from simulator.topics.common.pattern_grids import pattern_grid

_MOST_EXEMPLARS = 12
_MOST_NAMED = 7  # with more exemplars there is no room for the names of their patterns
_MOST_BARS = 8
_MOST_MARKS = 100
_SWEPT_PATTERNS, _SWEPT_PASSES = 200, 3  # the net is run again for each vigilance, on at most so many
_VIGILANCES = np.arange(1, 21) / 20


class TopicView(View[Step, Categories, Settings]):
    @cached_property
    def net(self) -> NetDiagram:
        return NetDiagram(self.result)

    def working(self, step: Step) -> Working:
        return Wording(self.result, self.settings).explain(step)

    def columns(self) -> list[Column]:
        test = Pixels("test", "The vigilance test", caption="Blue is in both; pale orange is only in x.", grow=1.1)
        return [
            Column(32, [self.net.panel("net"), Bars("scores", "Bottom-up scores")]),
            Column(39, [test, Bars("match", "Match against vigilance", grow=0), Pixels("exemplars", "Exemplars")]),
            Column(29, [self._sweep(), pseudocode(*pseudocode_lines(self.settings), grow=0)]),
        ]

    def changes(self, step: Step, index: int) -> dict[str, Change]:
        return {
            "net": self.net.change(step),
            "scores": self._scores(step),
            "test": self._test(step),
            "match": self._match(step),
            "exemplars": self._exemplars(step),
        }

    def clicked(self, click: Click) -> Edit | None:
        return Edit(settings={"vigilance": float(_VIGILANCES[np.abs(_VIGILANCES - click.x).argmin()])}, go_to=-1)

    def _scores(self, step: Step) -> Change:
        """In the order in which the nodes are tried."""
        if step.scores is None:
            return self._sizes(step)
        ranking = np.argsort(-step.scores, kind="stable")
        place = min(len(step.disabled) - (step.phase == "reset"), len(ranking) - 1)
        shown, best, items = window(len(ranking), place, _MOST_BARS), float(step.scores.max()) or 1, []
        for j in ranking[shown].tolist():
            name = "unused" if j == (step.before or step.nodes).used else f"node {j + 1:,}"
            score, is_reset = float(step.scores[j]), j in step.disabled
            colour = "faint" if is_reset else "accent" if j == step.node else "line"
            items.append(Bar(name + ", reset" * is_reset, score / best, number(score), colour, j == step.node))
        return bars(items, place - shown.start)

    def _sizes(self, step: Step) -> Change:
        if step.phase != "done":
            return bars([Bar("unused", None, "?")]) | {"caption": "Each pattern gives every node a score."}
        winners = self.result.winners[-len(self.result.patterns) :]
        sizes = np.bincount(winners[winners >= 0], minlength=step.nodes.used)[:_MOST_EXEMPLARS].tolist()
        items = (Bar(f"cluster {j + 1}", size / (max(sizes) or 1), f"{size:,}") for j, size in enumerate(sizes))
        return bars(items) | {"title": "Patterns in each cluster"}

    def _test(self, step: Step) -> Change:
        patterns = self.result.patterns
        if step.x is None:
            shown = zip(patterns.bits[:_MOST_EXEMPLARS], patterns.names, strict=False)
            title = "The patterns" if len(patterns) <= _MOST_EXEMPLARS else f"The first {_MOST_EXEMPLARS} patterns"
            items = (pattern_grid(x, patterns.width, shorten(name, 8), 0) for x, name in shown)
            return grids(items) | {"title": title, "caption": "They are presented in this order."}
        name = "the new case" if step.row is None else shorten(patterns.names[step.row], 12)
        shown_grids = [pattern_grid(step.x, patterns.width, f"x: {name}", 0)]
        if step.node is not None:
            t = (step.before or step.nodes).t(step.node)
            shown_grids.append(pattern_grid(t, patterns.width, f"t of node {step.node + 1:,}", 0))
            overlap = np.where(t, 1, -0.45) * step.x * (step.phase != "score")
            style = "dim" * (step.phase == "score")
            shown_grids.append(Grid(raster(overlap.reshape(patterns.shape), "signed"), "t ∧ x", style))
        return grids(shown_grids)

    def _match(self, step: Step) -> Change:
        match, vigilance = Bar("match", None, "?"), self.settings.vigilance
        if step.node is not None and step.phase != "score":
            verdict, colour = ("≥", "positive") if step.passes else ("<", "negative")
            match = Bar("match", step.match, f"{number(step.match, 3)} {verdict} ρ", colour, strong=True)
        return bars([match, Bar("ρ", vigilance, number(vigilance), "ink")])

    def _exemplars(self, step: Step) -> Change:
        nodes, before, width = step.nodes, step.before or step.nodes, self.result.patterns.width
        shown, items = window(len(nodes), step.node or 0, _MOST_EXEMPLARS), []
        for j in shown:
            style = "dim" if j in step.disabled else "lit" if j == step.node else "dim" * (j == nodes.used)
            lost = np.flatnonzero(before.t(j) != nodes.t(j)).tolist() if j == step.node and j < before.used else []
            label = "unused" if j == nodes.used else self._members(step, j)
            items.append(pattern_grid(nodes.t(j), width, label, 0, style=style, marks=lost[:_MOST_MARKS]))
        title = "Exemplars" if len(shown) == len(nodes) else f"Exemplars {shown.start + 1:,} to {shown.stop:,}"
        is_eroding = any(grid.marks for grid in items)
        return grids(items) | {"title": "Exemplars: the outlined bits are lost" if is_eroding else title}

    def _members(self, step: Step, node: int) -> str:
        """The node's number, and the patterns that it has taken since they last came round."""
        if len(step.nodes) > _MOST_NAMED:
            return str(node + 1)
        names, last = self.result.patterns.names, step.done + (step.phase == "learn")
        first = max(last - len(names), 0)
        taken = np.flatnonzero(self.result.winners[first:last] == node)[:6] + first
        room = 52 // len(step.nodes)
        label = "node " * (room > 16) + f"{node + 1}: " + ", ".join(names[k % len(names)] for k in taken)
        return shorten(label.removesuffix(": "), room)

    def _sweep(self) -> Chart:
        patterns, rule, passes = self.result.patterns, self.result.rule, min(self.settings.passes, _SWEPT_PASSES)
        some = patterns.with_rows(patterns.names[:_SWEPT_PATTERNS], patterns.bits[:_SWEPT_PATTERNS])
        vigilances = np.union1d(_VIGILANCES, rule.vigilance).tolist()
        counts = [categorise(some, rule._replace(vigilance=rho), passes).count for rho in vigilances]
        series = {
            "clusters": line(vigilances, counts, "positive", hoverinfo="x+y"),
            "now": dots([rule.vigilance], [counts[vigilances.index(rule.vigilance)]], "accent", 11),
        }
        layout = axes(axis("", (0.01, 1.04)), axis("", (0, 1.15 * max(counts)), whole=True))
        layout["margin"] |= {"l": 30, "b": 20}
        notes = ["Click to set ρ."] + [f"Of the first {len(some)} patterns."] * (len(some) < len(patterns))
        notes += [f"After {passes} passes."] * (passes < self.settings.passes)
        return Chart("sweep", "Clusters against vigilance ρ", series, layout, clickable=True, caption=" ".join(notes))
