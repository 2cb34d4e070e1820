"""The perceptron's questions: each row's net and y, and the new weights."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from simulator.data.table import Table
from simulator.nets.perceptron import Perceptron, Step
from simulator.numeric import Floats
from simulator.panels.text import number, subscript
from simulator.panels.view import Edit
from simulator.topics.common.asking import BY_HAND, Exercises, Question, Value, listed, one_of, tenths, term
from simulator.topics.common.node_questions import NO_GAIN, THRESHOLD_SIGN, THRESHOLD_WAY, WRONG_WAY, net_value
from simulator.topics.common.problems import MOST_COLUMNS, MOST_ROWS, stated
from simulator.topics.perceptron import Settings

ERROR_OF_ONE = "d − y is taken as 1. With outputs of +1 and −1, a mistake makes it 2 or −2."
NEEDLESS = "This row's answer is right, so d − y = 0 and nothing changes."


class TopicQuestions(Exercises[Step, Perceptron, Settings]):
    mistakes = (ERROR_OF_ONE, THRESHOLD_SIGN, THRESHOLD_WAY)

    @staticmethod
    def draw(random: np.random.Generator) -> Edit:
        points = random.permutation(list(product(range(-2, 4), repeat=2)))[:4].tolist()
        rows = [[*point, c] for point, c in zip(points, random.permutation(list("++--")).tolist(), strict=True)]
        *weights, threshold = tenths(random, 3)
        settings = {"weights": weights, "threshold": threshold, "gain": one_of(random, 0.1, 0.2, 0.5), "epochs": 1}
        return Edit(Table.of(["x1", "x2", "class"], rows, "problem"), settings)

    def worthwhile(self) -> bool:
        return self.result.updates in (2, 3)

    def given(self) -> Iterator[str | Table]:
        rule, samples, bias = self.result.rule, self.result.samples, self.settings.bias
        start = self._state(self.trace[0].state)
        yield f"Train a perceptron for one epoch, taking the rows in order. Start from {start}."
        yield (
            f"net = Σ wᵢxᵢ {'+ b' if bias else '− t'}. The output y is 1 above 0, {number(rule.low)} below 0, and "
            f"{number(rule.at_zero)} at 0. The gain is h = {number(rule.gain)}, and the "
            f"{'bias' if bias else 'threshold'} {'learns too' if rule.learns_threshold else 'is fixed'}."
        )
        d = np.where(samples.data.y == self.result.positive, 1, rule.low)
        rows = np.column_stack(
            [part[:MOST_ROWS] for part in (samples.data.rows + 1, samples.x[:, : MOST_COLUMNS - 2], d)]
        )
        yield stated(["Row", *samples.names[: MOST_COLUMNS - 2], "d"], rows.tolist())

    def beyond(self, step: Step) -> bool:
        return step.line == "epoch"

    def ask(self, step: Step) -> Question | None:
        if step.row is None or step.x is None or step.before is None:
            return None
        title = f"Epoch {step.epoch:,}, row {self.result.data.rows[step.row] + 1:,}"
        x, before, state = step.x, step.before, step.before.tobytes()
        small = len(x) <= BY_HAND
        if small:
            lead = f"x = {listed(x)} and d = {number(step.d)}, with {self._state(before)}"
        else:
            lead = f"x begins {listed(x[:2])} and d = {number(step.d)}, with {self._state(before)}"
            lead += f", net = {number(step.net)}"
        lead += f" and h = {number(self.settings.gain)}."
        if step.line == "adapt":
            weights = [self._weight(step, i, x, before) for i in range(len(x) if small else 2)]
            lead += f" The node answered y = {number(step.y)}."
            return Question(title, lead, [*weights, self._threshold(step, before)], joins=True, state=state)
        y = Value("y", step.y, "Only the sign of net matters.", working=f"f({number(step.net)})")
        nets = [net_value("net", x, step.weights, step.threshold, step.net, self.settings.bias)] if small else []
        return Question(title, lead, [*nets, y], state=state)

    def _state(self, state: Floats) -> str:
        symbol, value = self.settings.offset(float(state[-1]))
        weights = f"= {listed(state[:-1])}" if len(state) <= BY_HAND + 1 else f"beginning {listed(state[:2])}"
        return f"w {weights}, {symbol} = {number(value)}"

    def _weight(self, step: Step, i: int, x: Floats, before: Floats) -> Value:
        old, new, h = float(before[i]), float(step.weights[i]), self.settings.gain
        working = f"{number(old)} + {number(h)}·{term(step.d - step.y)}·{term(x[i])}"
        slips = self._slips(step, old, new, WRONG_WAY, 2 * h * float(x[i]))
        return Value(
            f"new w{subscript(i + 1)}", new, "Add h(d − y)xᵢ to the weight.", slips, working=working, before=old
        )

    def _threshold(self, step: Step, before: Floats) -> Value:
        (symbol, old), (_, new) = self.settings.offset(float(before[-1])), self.settings.offset(step.threshold)
        if self.settings.fixed_thresholds:
            return Value(f"new {symbol}", new, f"Here {symbol} is fixed.")
        sign, h = "+" if self.settings.bias else "−", self.settings.gain
        working = f"{number(old)} {sign} {number(h)}·{term(step.d - step.y)}"
        slips = self._slips(step, old, new, THRESHOLD_WAY, 2 * h * (1 if self.settings.bias else -1))
        return Value(f"new {symbol}", new, f"{symbol} ← {symbol} {sign} h(d − y).", slips, working=working, before=old)

    def _slips(self, step: Step, old: float, new: float, backwards: str, push: float) -> dict[str, float]:
        """`push` is what a mistake on a positive row would add."""
        if step.d == step.y:
            return {NEEDLESS: old + push * step.d}
        change = new - old
        halved = {ERROR_OF_ONE: old + change / 2} if abs(step.d - step.y) == 2 else {}
        return halved | {backwards: old - change, NO_GAIN: old + change / self.settings.gain}
