"""The Hopfield net's questions: the weights, and whether each node flips."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from simulator.data.table import Table
from simulator.nets.hopfield_trace import Memory, Step
from simulator.numeric import Floats
from simulator.panels.text import number, subscript
from simulator.panels.view import Edit
from simulator.topics.common.asking import BY_HAND, Choice, Exercises, Field, Question, Value, listed, products
from simulator.topics.common.problems import bit_patterns, stated_vectors
from simulator.topics.hopfield import Settings

AGREEMENTS = "That counts only the patterns in which the two bits agree. Each one in which they differ takes 1 away."
FEEDS_ITSELF = "That lets the node feed itself. The diagonal wᵢᵢ is 0."
STALE = "That uses the states from the start of the sweep. One at a time, each node sees the changes before it."
_MOST_WEIGHTS = 10
_EVERY = 10  # in a large net, a node that stays is asked about this seldom


class TopicQuestions(Exercises[Step, Memory, Settings]):
    mistakes = (AGREEMENTS, FEEDS_ITSELF, STALE)

    @staticmethod
    def draw(random: np.random.Generator) -> Edit:
        probe = Settings.written(random.integers(2, size=5).astype(np.bool_))
        return Edit(bit_patterns(random, "AB", 5, -1), {"probe": probe})

    def worthwhile(self) -> bool:
        """Two unlike patterns, one of which the first sweep recalls."""
        a, b = self.result.patterns.signs
        return abs(a @ b) == 1 and self.result.outcome == "match" and len(self.result.recall.sweeps) == 2

    def given(self) -> Iterator[str | Table]:
        net, sweep = self.result.net, self.result.recall.sweeps[0]
        if net.given is None:
            yield "Store these patterns in a Hopfield net: wᵢⱼ = Σ xᵢxⱼ over the patterns, and wᵢᵢ = 0."
            yield stated_vectors("Pattern", net.patterns.names, "x", net.patterns.signs)
        else:
            yield "A Hopfield net has these weights."
            yield stated_vectors("Node", map(str, range(1, len(net.given) + 1)), "w", net.given)
        order = (
            "all together" if net.schedule.together else f"one at a time, in the order {listed(sweep.order[:40] + 1)}"
        )
        yield f"Start from the probe x = {listed(sweep.before[:40])}, and update each node once, {order}."
        yield self._rule()

    def beyond(self, step: Step) -> bool:
        return step.line == "sweep"

    def ask(self, step: Step) -> Question | None:
        patterns = self.result.patterns
        if step.line == "store" and self.result.net.given is None and step.stored == len(patterns) <= BY_HAND:
            return self._weights(step) if patterns.size > 1 else None
        if step.node is None or step.state is None:
            return None
        if patterns.size <= BY_HAND or step.new != step.old or step.node % _EVERY == 0:
            return self._update(step, step.node, step.state)
        return None

    def _rule(self) -> str:
        low, at_zero, slope = self.result.net.rule
        if slope:
            return f"A node takes tanh({number(slope)} × its field Σ wᵢⱼxⱼ)."
        zero = "keeps its state" if np.isnan(at_zero) else f"takes {number(at_zero)}"
        return f"A node takes 1 if its field Σ wᵢⱼxⱼ is above 0, takes {number(low)} below 0, and {zero} at 0."

    def _weights(self, step: Step) -> Question:
        patterns = self.result.patterns
        nodes = list(range(patterns.size if patterns.size * (patterns.size - 1) <= 2 * _MOST_WEIGHTS else 3))
        signs, w = patterns.signs[:, nodes], step.weights_among(nodes)
        hint = "Multiply the two bits in each pattern, as +1 or −1, and add the products."
        values = [
            Value(
                f"w{subscript(i + 1)}{subscript(j + 1)}",
                float(w[i, j]),
                hint,
                {AGREEMENTS: int((signs[:, i] == signs[:, j]).sum())},
                working=products(signs[:, i], signs[:, j]),
            )
            for i, j in combinations(nodes, 2)
        ]
        verb = "are" if len(nodes) == patterns.size else "begin"
        return Question("The weights", f"The patterns {verb} {', '.join(map(listed, signs))}.", values)

    def _update(self, step: Step, i: int, after: Floats) -> Question:
        x = np.where(np.arange(len(after)) == i, step.old, after)
        title, fields = f"Sweep {step.sweep:,}", list[Field]()
        if len(x) <= BY_HAND:
            w, start = step.weights[i].astype(float), self.result.recall.sweeps[step.sweep - 1].before
            lead = f"The state is x = {listed(x)}, and node {i + 1} has the weights {listed(w)}."
            slips = {STALE: float(w @ start), FEEDS_ITSELF: step.field + step.stored * step.old}
            hint = "Multiply each other node's present state by its weight to this one, and add."
            fields.append(Value(f"field {i + 1}", step.field, hint, slips, working=products(w, x), carried=0.001))
        else:
            lead = f"Node {i + 1} is at {number(step.old)}, and its field is {number(step.field)}."
        if self.settings.slope:
            fields.append(Value(f"new x{subscript(i + 1)}", step.new, self._rule()))
        else:
            right = "stays" if step.new == step.old else "flips"
            fields.append(Choice(f"Node {i + 1}", ["flips", "stays"], [right], self._rule()))
        return Question(title, lead, fields, state=(x > 0).tobytes())
