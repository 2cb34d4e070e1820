"""Back-propagation's questions: the forward pass, each δ, and the new weights."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from simulator.data.table import Table
from simulator.nets.backprop import Backprop, Layer, Step
from simulator.panels.text import number
from simulator.panels.view import Edit
from simulator.topics.backprop import Settings
from simulator.topics.backprop.names import node_names
from simulator.topics.common.asking import BY_HAND, Exercises, Question, Value, listed, one_of, products, tenths, term
from simulator.topics.common.node_questions import NO_GAIN, THRESHOLD_SIGN, THRESHOLD_WAY, WRONG_WAY, net_value
from simulator.topics.common.problems import MOST_COLUMNS, stated

UPDATED_FIRST = "A weight was updated before its δ was used. Send δ back through the old weights, and only then adapt."
NO_SLOPE = "The sigmoid's slope y(1 − y) is left out."
_NODES = 2  # that are asked about in each layer


class TopicQuestions(Exercises[Step, Backprop, Settings]):
    mistakes = (THRESHOLD_SIGN, NO_SLOPE, UPDATED_FIRST, THRESHOLD_WAY)

    @staticmethod
    def draw(random: np.random.Generator) -> Edit:
        row = [one_of(random, -1, 0.5, 1, 2), one_of(random, -1, 0.5, 1, 2), one_of(random, 0, 1)]
        # Small weights to the output would leave the hidden nodes' δ too small to show.
        weights = tenths(random, 4) + tenths(random, 2, least=5)
        start = {"weights": weights, "thresholds": tenths(random, 3, most=5), "gain": one_of(random, 0.5, 2)}
        return Edit(
            Table.of(["x1", "x2", "d"], [row], "problem"), start | {"outputs": ["d"], "hidden": [2], "epochs": 1}
        )

    def worthwhile(self) -> bool:
        """Every δ shows in four decimals, and it matters whether the output's weights move first."""
        step = self.trace[2]
        moves = self.result.net.layers[-1].weights / step.net.layers[-1].weights - 1
        return abs(moves).max() > 0.05 and all(abs(layer.delta).min() > 0.005 for layer in step.signals)

    def given(self) -> Iterator[str | Table]:
        step, rule, symbol = self.trace[2], self.result.rule, self.settings.offset(0)[0]
        assert step.d is not None
        yield (
            f"Do one step of back-propagation for the inputs {listed(step.signals[0].x[:MOST_COLUMNS])} and the "
            f"desired output d = {listed(step.d[:MOST_COLUMNS])}. Keep four decimals."
        )
        yield (
            f"Each node answers y = 1/(1 + exp(−net)), with net = Σ wᵢxᵢ {'+ b' if self.settings.bias else '− t'}. "
            f"The gain is h = {number(rule.gain)}, and {symbol} "
            f"{'learns too' if rule.learns_thresholds else 'is fixed'}."
        )
        for k, (weights, thresholds) in enumerate(step.net.layers[:BY_HAND]):
            nodes = zip(self.names[k + 1], weights[:, : MOST_COLUMNS - 2], thresholds, strict=True)
            header = ["Node", *(f"w from {name}" for name in self.names[k][: MOST_COLUMNS - 2]), symbol]
            yield stated(header, ([name, *w, self.settings.offset(t)[1]] for name, w, t in nodes))

    def beyond(self, step: Step) -> bool:
        return step.line == "epoch" or (step.row is not None and step.row != self.trace[2].row)

    @cached_property
    def names(self) -> list[list[str]]:
        return node_names(self.result)

    def ask(self, step: Step) -> Question | None:
        if step.row is None:
            return None
        k, sizes = step.layer, step.net.sizes
        terms = {"forward": sizes[k], "hidden-delta": sizes[min(k + 2, len(sizes) - 1)]}.get(step.line, 0)
        if terms > BY_HAND:
            return None
        title, lead, values = {
            "forward": ("Forward", self._forward_lead, self._forward),
            "output-delta": ("Back", self._output_lead, self._output_delta),
            "hidden-delta": ("Back", self._hidden_lead, self._hidden_delta),
            "adapt": ("Adapt", self._adapt_lead, self._adapt),
        }[step.line]
        nodes = list(enumerate(self.names[k + 1][:_NODES]))
        leads = " ".join(f"{name} {lead(step, j)}." for j, name in nodes)
        if step.line == "adapt":
            leads += f" h = {number(self.settings.gain)}."
        fields = [value for j, name in nodes for value in values(step, j, name)]
        state = (step.before or step.net.layers[k]).weights[:_NODES].tobytes()
        on_paper = sizes.max() <= _NODES and step.line == ("forward" if k else "hidden-delta")
        return Question(title, leads, fields, joins=on_paper, state=state)

    def _node(self, layer: Layer, j: int, inputs: int) -> str:
        symbol, value = self.settings.offset(float(layer.thresholds[j]))
        return f"weights {listed(layer.weights[j, :inputs])} and {symbol} = {number(value)}"

    def _forward_lead(self, step: Step, j: int) -> str:
        return f"gets {listed(step.signals[step.layer].x)}, with {self._node(step.net.layers[step.layer], j, BY_HAND)}"

    def _forward(self, step: Step, j: int, name: str) -> Iterator[Value]:
        signals, (weights, thresholds) = step.signals[step.layer], step.net.layers[step.layer]
        net, y = float(signals.net[j]), float(signals.y[j])
        yield net_value(f"net of {name}", signals.x, weights[j], float(thresholds[j]), net, self.settings.bias)
        slips = {"The sign in the power is lost: y = 1/(1 + exp(−net)).": 1 - y}
        yield Value(f"y of {name}", y, "y = 1/(1 + exp(−net)).", slips, working=f"1/(1 + exp({number(-net)}))")

    def _output_lead(self, step: Step, j: int) -> str:
        assert step.d is not None
        return f"answered y = {number(step.signals[-1].y[j])} where d = {number(step.d[j])} is wanted"

    def _output_delta(self, step: Step, j: int, name: str) -> Iterator[Value]:
        signals = step.signals[-1]
        y, blame, delta = float(signals.y[j]), float(signals.blame[j]), float(signals.delta[j])
        slips = {NO_SLOPE: blame, "The error is d − y, not y − d.": -delta}
        working = f"{number(y)}·{number(1 - y)}·{term(blame)}"
        yield Value(f"δ of {name}", delta, "At an output, δ = y(1 − y)(d − y).", slips, working=working)

    def _hidden_lead(self, step: Step, j: int) -> str:
        k = step.layer
        weights, deltas = step.net.layers[k + 1].weights[:, j], step.signals[k + 1].delta
        return f"has y = {number(step.signals[k].y[j])}, and gets back δ = {listed(deltas)} along w = {listed(weights)}"

    def _hidden_delta(self, step: Step, j: int, name: str) -> Iterator[Value]:
        k, signals = step.layer, step.signals[step.layer]
        y, blame, delta = float(signals.y[j]), float(signals.blame[j]), float(signals.delta[j])
        above, weights = step.signals[k + 1].delta, step.net.layers[k + 1].weights[:, j]
        early = y * (1 - y) * (blame + self.settings.gain * y * float(above @ above))
        hint = "Inside the net, δ = y(1 − y) Σ δw, over the nodes that this one feeds."
        working = f"{number(y)}·{number(1 - y)}·({products(above, weights)})"
        yield Value(f"δ of {name}", delta, hint, {UPDATED_FIRST: early, NO_SLOPE: blame}, working=working, carried=5e-5)

    def _adapt_lead(self, step: Step, j: int) -> str:
        assert step.before is not None
        signals = step.signals[step.layer]
        lead = f"has δ = {number(signals.delta[j])}, {'first ' * (len(signals.x) > _NODES)}inputs "
        lead += f"{listed(signals.x[:_NODES])}, {self._node(step.before, j, _NODES)}"
        if last := step.last_change:
            lead += f", whose last changes were {self._node(last, j, _NODES).removeprefix('weights ')}"
        return lead

    def _adapt(self, step: Step, j: int, name: str) -> Iterator[Value]:
        assert step.before is not None
        signals, after, h = step.signals[step.layer], step.net.layers[step.layer], self.settings.gain
        push = f"{number(h)}·{term(signals.delta[j])}"
        more = " Add α times the last change too." * bool(self.settings.momentum)

        def moved(label: str, old: float, new: float, hint: str, backwards: str, change: str) -> Value:
            slips = {backwards: 2 * old - new, NO_GAIN: old + (new - old) / h}
            working = "" if more or old == new else f"{number(old)} {change}"
            return Value(label, new, hint + more, slips, working=working, carried=2e-4, before=old)

        for i, source in enumerate(self.names[step.layer][:_NODES]):
            old, new = float(step.before.weights[j, i]), float(after.weights[j, i])
            hint = "Add hδx to the weight, where x is what comes in along it."
            yield moved(f"new w {source}→{name}", old, new, hint, WRONG_WAY, f"+ {push}·{term(signals.x[i])}")
        (symbol, old), (_, new) = (self.settings.offset(float(layer.thresholds[j])) for layer in (step.before, after))
        sign = "+" if self.settings.bias else "−"
        hint = f"Here {symbol} is fixed." if self.settings.fixed_thresholds else f"{symbol} ← {symbol} {sign} hδ."
        yield moved(f"new {symbol} of {name}", old, new, hint, THRESHOLD_WAY, f"{sign} {push}")
