"""A Kohonen map's questions: the distances, the winner, and the new weights."""

import math
from collections.abc import Iterator
from functools import cached_property

import numpy as np

from simulator.clustering.kohonen import KohonenMap, Step
from simulator.data.table import Table
from simulator.numeric import NOISE, Floats
from simulator.panels.text import number, subscript
from simulator.panels.view import Edit
from simulator.topics.common.asking import BY_HAND, Choice, Exercises, Question, Value, listed, one_of, term
from simulator.topics.common.problems import stated_vectors
from simulator.topics.kohonen import Settings
from simulator.topics.kohonen.wording import Wording

ROOTED = "That is the distance itself. Here d is its square, which picks the same winner without a root."
NO_DIFFERENCE = "That adds hx. A node moves by h(x − w), a share of its way to x."
LEFT_BEHIND = "This node is within the radius of the winner, so it moves too."
DRAGGED = "This node is beyond the radius, counted in steps along the map, so it stays."
_NODES = 4  # a larger map is asked about in part
_EXAMPLES = 2  # in an exercise

Place = tuple[int, int]


class TopicQuestions(Exercises[Step, KohonenMap, Settings]):
    mistakes = (ROOTED, NO_DIFFERENCE, LEFT_BEHIND, DRAGGED)
    rivals = ({"decay": 1.0}, {"decay": 0.5})

    @staticmethod
    def draw(random: np.random.Generator) -> Edit:
        rows, weights = random.integers(0, 10, (_EXAMPLES, 2)).tolist(), random.integers(0, 10, 6).tolist()
        settings = {"rows": 1, "cols": 3, "steps": _EXAMPLES, "radius": 1, "order": "file", "weights": weights}
        return Edit(Table.of(["x1", "x2"], rows, "problem"), settings | {"gain": one_of(random, 0.2, 0.4, 0.5, 0.8)})

    def worthwhile(self) -> bool:
        """The winners are clear, and not the same."""
        steps = [step for step in self.trace if step.line == "winner"]
        sizes = [np.sort(step.distances, None) for step in steps if step.distances is not None]
        return steps[0].winner != steps[1].winner and all(0 < d[0] < d[1] - 0.5 for d in sizes)

    def given(self) -> Iterator[str | Table]:
        steps = [step for step in self.trace[: 2 + 2 * _EXAMPLES] if step.line == "winner"]
        rows, cols, inputs = self.result.weights.shape
        shape = f"chain of {rows * cols}" if 1 in (rows, cols) else f"grid of {rows} × {cols}"
        yield f"Train a Kohonen map, a {shape} nodes, from these weights. Distances are squared: d = Σ (xᵢ − wᵢ)²."
        names = (self.node((a, b)) for a, b in np.ndindex(rows, cols))
        yield stated_vectors("Start", names, "w", steps[0].weights.reshape(-1, inputs))
        for step in steps:
            assert step.x is not None
            yield f"Example {step.s + 1} is x = {listed(step.x[:40])}, with {self._schedule(step)}."

    def beyond(self, step: Step) -> bool:
        return step.s >= _EXAMPLES or step.line == "done"

    @cached_property
    def wording(self) -> Wording:
        return Wording(self.result, self.settings)

    def node(self, place: Place) -> str:
        return self.wording.node(place)

    def ask(self, step: Step) -> Question | None:
        if step.row is None or step.x is None or step.winner is None:
            return None
        title, small = f"Example {step.s + 1:,}", len(step.x) <= BY_HAND
        if step.line == "winner":
            return self._winner(title, step, step.x, step.winner) if small else None
        if small:
            return self._update(title, step, step.x, step.winner)
        return self._update(f"{title}, in its first two inputs", step, step.x[:2], step.winner)

    def _schedule(self, step: Step) -> str:
        return f"the gain h = {number(step.gain)} and the radius r = {step.radius}"

    def _lead(self, x: Floats, weights: Floats, places: list[Place]) -> str:
        return f"x = {listed(x)}. The weights are " + ", ".join(
            f"{listed(weights[p][: len(x)])} at {self.node(p)}" for p in places
        )

    def _winner(self, title: str, step: Step, x: Floats, winner: Place) -> Question:
        assert step.distances is not None
        (rows, cols), d = step.distances.shape, step.distances
        others = np.arange(_NODES) * max(d.size // _NODES, 1)  # spread over the map, from the winner on
        places = sorted({divmod(int(k), cols) for k in (winner[0] * cols + winner[1] + others) % (rows * cols)})
        values = [
            Value(
                f"d to {self.node(p)}",
                float(d[p]),
                "Square the difference in each input, and add the squares.",
                {ROOTED: math.sqrt(d[p])},
                working=" + ".join(f"({number(a)} − {term(w)})²" for a, w in zip(x, step.weights[p], strict=True)),
            )
            for p in places * (d.size <= _NODES)
        ]
        tied = [self.node(p) for p in places if d[p] - d[winner] <= NOISE * d[p]]
        hint = "The node whose weights are nearest to x wins."
        choice = Choice("The winner", list(map(self.node, places)), [self.node(winner)], hint, tied=tied)
        return Question(title, self._lead(x, step.weights, places) + ".", [*values, choice])

    def _update(self, title: str, step: Step, x: Floats, winner: Place) -> Question:
        assert step.before is not None
        assert step.pull is not None
        whole = step.before.size <= BY_HAND and not self.result.rule.gaussian
        places = [(a, b) for a, b in np.ndindex(*step.pull.shape)] if whole else [winner]
        values = []
        for p in places:
            for i, to in enumerate(x.tolist()):
                old, new, h = float(step.before[p][i]), float(step.weights[p][i]), step.gain
                slips, working = {DRAGGED: old + h * (to - old)}, ""
                if step.pull[p]:
                    slips = {NO_DIFFERENCE: old + h * to} | ({} if p == winner else {LEFT_BEHIND: old})
                    working = f"{number(old)} + {number(h)}·({number(to)} − {term(old)})"
                hint = "The winner and the nodes within r steps of it take w + h(x − w). The others stay."
                label = f"new w{subscript(i + 1)} of {self.node(p)}"
                values.append(Value(label, new, hint, slips, working=working, carried=2e-4, before=old))
        lead = f"{self._lead(x, step.before, places)}. The winner is {self.node(winner)}, with {self._schedule(step)}."
        return Question(title, lead, values, state=step.before[winner].tobytes())
