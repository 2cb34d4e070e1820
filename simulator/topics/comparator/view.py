"""The comparator's panels: the subnet with this match's values, and the tournament."""

from statistics import fmean

from simulator.nets.comparator import Step, Tournament
from simulator.panels import svg
from simulator.panels.diagram import Diagram, Graph, restyled
from simulator.panels.net import Parts, add_unit, arc_look, unit_value
from simulator.panels.panel import Change, Column, Key, Panel
from simulator.panels.placed import PlacedGraph
from simulator.panels.pseudocode import pseudocode
from simulator.panels.table import TablePanel, cells, window
from simulator.panels.text import number, subscript
from simulator.panels.view import View, Working
from simulator.topics.comparator import Settings
from simulator.topics.comparator.wording import LINES, explain

MOST_DRAWN_INPUTS = 32  # more become a table of the current round
_WEIGHTS = {
    ("x0", "u0"): 1, ("x1", "u0"): -1, ("x0", "u1"): -1, ("x1", "u1"): 1, ("u0", "y0"): 1, ("u1", "y1"): 1,
    ("x0", "z"): 0.5, ("x1", "z"): 0.5, ("u0", "z"): 0.5, ("u1", "z"): 0.5,
}  # fmt: skip
_WORKED_OUT = {"differences": ("u0", "u1"), "maximum": ("z",), "flags": ("y0", "y1")}


class TopicView(View[Step, Tournament, Settings]):
    def working(self, step: Step) -> Working:
        return explain(step, self.result)

    def columns(self) -> list[Column]:
        return [Column(38, [_subnet()]), Column(36, [self._tournament()]), Column(26, [pseudocode(*LINES)])]

    def changes(self, step: Step, index: int) -> dict[str, Change]:
        drawn = len(self.result.values[0]) <= MOST_DRAWN_INPUTS
        return {"subnet": self._flow(step), "tournament": self._bracket(step) if drawn else self._round(step)}

    def _flow(self, step: Step) -> Change:
        parts: Parts = {}
        match = self.result.matches.get((self.result.rounds, 0)) if step.line == "winners" else step.match
        if match is None:
            return restyled(parts)
        values = [*match.x, *match.u, match.z, *match.y][: {"differences": 4, "maximum": 5}.get(step.line)]
        for id, value in zip(("x0", "x1", "u0", "u1", "z", "y0", "y1"), values, strict=False):
            parts |= unit_value(id, value, 3)
        current = _WORKED_OUT.get(step.line) or [f"y{i}" for i in (0, 1) if match.y[i]]
        parts |= {id: {"state": "current"} for id in current}
        return restyled(parts) | {"title": f"The subnet, in round {step.round or self.result.rounds}"}

    def _tournament(self) -> Panel:
        values = self.result.values
        if len(values[0]) > MOST_DRAWN_INPUTS:
            return TablePanel("tournament", "The tournament")
        graph, pitch = PlacedGraph(), max(200 / len(values[0]), 43)
        heights = [pitch * i for i in range(len(values[0]))]
        for r in range(len(values)):
            for i, height in enumerate(heights):
                add_unit(graph, f"{r}/{i}", "" if r else f"#{i + 1}")
                graph.put(f"{r}/{i}", complex(84 * r, height))
            heights = [fmean(heights[i : i + 2]) for i in range(0, len(heights), 2)]
        for r, places in enumerate(values[:-1]):
            for i in range(len(places)):
                dashes = None if (r + 1, i // 2) in self.result.matches else "2 4"
                graph.link(f"from {r}/{i}", (f"{r}/{i}", f"{r + 1}/{i // 2}"), stroke_dasharray=dashes)
        caption = "Each join shows a subnet's z. A thick line is a y that is on."
        return graph.diagram("tournament", "The tournament", caption=caption)

    def _bracket(self, step: Step) -> Change:
        parts: Parts = {}
        for r, places in enumerate(self.result.values):
            for i, value in enumerate(places):
                if _is_known(step, r, i, "differences"):
                    parts |= unit_value(f"{r}/{i}", value)
        for (r, i), match in self.result.matches.items():
            if any(match.y) and _is_known(step, r, i, "differences", "maximum"):
                parts[f"from {r - 1}/{2 * i + int(match.y[1])}"] = svg.attributes(stroke="ink", stroke_width=3)
        if step.line in ("back", "winners"):
            reached = max(step.round - 1, 0)
            for r in range(reached, self.result.rounds + 1):
                for i in self.result.trail[r]:
                    parts[f"{r}/{i}"] = {"state": "current" if r == reached else "path"}
                    if r < self.result.rounds:
                        parts[f"from {r}/{i}"] = {"state": "path"}
            return restyled(parts, f"{reached}/{self.result.trail[reached][0]}")
        if step.round:
            parts[f"{step.round}/{step.index}"] = {"state": "current"}
            for side in range(2 if step.match else 1):
                parts[f"{step.round - 1}/{2 * step.index + side}"] = {"state": "path"}
        return restyled(parts, f"{step.round}/{step.index}")

    def _round(self, step: Step) -> Change:
        values, r = self.result.values, max(step.round, 1)
        current = self.result.trail[1][0] if step.line == "winners" else step.index
        shown, rows = window(len(values[r]), current), []
        for i in shown:
            pair = [*map(number, values[r - 1][2 * i : 2 * i + 2]), ""][:2]
            first, last = i * 2**r + 1, min((i + 1) * 2**r, len(values[0]))
            rows.append([f"{first:,} to {last:,}", *pair, number(values[r][i]) * _is_known(step, r, i, "differences")])
        table = cells(
            ["inputs", "x₀", "x₁", "z"], rows, ["lit" * (i == current) for i in shown], (current - shown.start, 0)
        )
        return table | {"title": f"Round {r} of {self.result.rounds}"}


def _is_known(step: Step, round_: int, index: int, *too_early: str) -> bool:
    """Whether this place has been worked out. On the lines `too_early`, the current one has not."""
    if (round_, index) == (step.round, step.index):
        return step.line not in too_early
    return step.line in ("back", "winners") or round_ == 0 or (round_, index) < (step.round, step.index)


def _subnet() -> Diagram:
    graph = Graph("TB", gaps=(48, 88))
    for letter in "xuy":
        for i, side in enumerate(("left", "right")):
            add_unit(graph, f"{letter}{i}", letter + subscript(i), 22, side, "square" if letter == "y" else "circle")
    add_unit(graph, "z", "z", 22)
    for rank in (("x0", "x1"), ("u0", "u1"), ("y0", "z", "y1")):
        graph.rank(rank)
    for (tail, head), weight in _WEIGHTS.items():
        upright = "weight=20" if weight == 1 else ""
        share = 0.3 if head[0] == "y" else 0.25 if (tail[0], head) == ("x", "z") else 0.75 if weight < 0 else 0.5
        label = "+" * (weight == 1) + number(weight)
        graph.arc(f"{tail}-{head}", (tail, head), label, share, upright, **arc_look(weight, 2))
    legend = (Key("u: threshold logic", "ink", "○"), Key("y: hard limiter", "ink", "□"))
    return graph.diagram("subnet", "The subnet", legend=legend, caption="All thresholds are 0, and z is not clipped.")
