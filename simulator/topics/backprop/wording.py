"""What each step of back-propagation says. The formulas work out a layer's first node; sheet.py has all of them."""

from collections.abc import Callable

import numpy as np

from simulator.data.errors import counted
from simulator.nets.backprop import Backprop, Layer, Step
from simulator.numeric import Floats
from simulator.panels.formula import Formula, Slot, answer, equals, factor, num, products, tex
from simulator.panels.pseudocode import Line
from simulator.panels.text import Sentence, number, say
from simulator.panels.view import Working
from simulator.topics.backprop import Settings
from simulator.topics.backprop.names import node_names
from simulator.topics.common.firing import net_rule
from simulator.topics.common.wording import scores

_TERMS = 4  # of a long sum, the first few and the last are written out


def pseudocode_lines(settings: Settings) -> tuple[Line, ...]:
    t, net, sign = ("b", "+ b", "+") if settings.bias else ("t", "− t", "−")
    rule = "w ← w + hδx" + ("" if settings.fixed_thresholds else f",  {t} ← {t} {sign} hδ")
    return (
        Line("layers of sigmoid nodes", "structure", 0),
        Line(f"choose starting weights w and {t}", "start", 1),
        Line(f"for each row: y ← f(Σ wx {net}), forward", "forward", 2),
        Line("  outputs: δ ← y(1 − y)(d − y)", "output-delta", 2),
        Line("  hidden: δ ← y(1 − y) Σ δw, backward", "hidden-delta", 2),
        Line(f"  {rule}" + " + momentum" * bool(settings.momentum), "adapt", 2),
        Line("repeat for each epoch", "epoch", 2),
        Line("send a new case forward", "classify", 3),
    )


class Wording:
    def __init__(self, result: Backprop, settings: Settings) -> None:
        self.result, self.settings, self.names = result, settings, node_names(result)

    def explain(self, step: Step) -> Working:
        match step.line:
            case "structure":
                return self._structure()
            case "forward":
                return Working(self._forward(step), self._sum(step))
            case "classify":
                return Working(self._classify(step), self._sum(step))
            case "output-delta":
                return self._output_delta(step)
            case "hidden-delta":
                return self._hidden_delta(step)
            case "adapt":
                return self._adapt(step)
        return Working(self._epoch(step) if step.epoch else self._start(), self._errors(step))

    def _structure(self) -> Working:
        targets, (inputs, *hidden, outputs) = self.result.targets, self.result.net.sizes.tolist()
        through = f"{' and '.join(map(str, hidden))} hidden node{'s' * (hidden != [1])}" if hidden else "no hidden node"
        sentence = say(
            "The net has {i}, {h} and {o}.", i=counted(inputs, "input"), h=through, o=counted(outputs, "output")
        )
        if not targets.labels:
            aim = say("It should answer the numbers in *{d}*.", d=", ".join(targets.names[:6]) + ", …" * (outputs > 6))
        elif outputs == 1:
            aim = say(
                "It should answer d = 1 for class *{yes}* and d = 0 for class *{no}*.",
                yes=targets.labels[0],
                no=targets.labels[1],
            )
        else:
            aim = say("Each class has an output, which should be d = 1 for its own rows and 0 for the others.")
        formulas = (net_rule(self.settings), tex(r"y = f(\text{net}) = \frac{1}{1 + e^{-\text{net}}}"), tex(_ERROR))
        return Working(sentence.then(aim), formulas)

    def _start(self) -> Sentence:
        settings = self.settings
        if settings.start_weight is not None:
            origin = f"all weights at {number(settings.start_weight)}"
        else:
            origin = "the given weights" if settings.weights else "small random weights"
        return say("Start from {w}. Each row will move them, with the gain h = {h}.", w=origin, h=settings.gain)

    def _forward(self, step: Step) -> Sentence:
        return say(
            "{where}: go *forward*. {who} its inputs and squashes the sum to between 0 and 1.",
            where=self._where(step),
            who=f"{self._each(step).capitalize()} weighs",
        )

    def _classify(self, step: Step) -> Sentence:
        if step.layer + 1 < len(step.signals):
            return say("The new case goes *forward* through {layer}.", layer=self._layer(step))
        targets, y = self.result.targets, step.signals[-1].y
        if not targets.labels:
            pairs = [f"{name} = {self._text(value)}" for name, value in zip(targets.names[:6], y, strict=False)]
            return say("For the new case the net answers *{y}*.", y=", ".join(pairs) + ", …" * (len(y) > 6))
        label = int(targets.decide(y[None])[0])
        if len(y) > 1:
            reason = f"O{label + 1} is the largest output, at {self._text(y[label])}"
        else:
            reason = f"y = {self._text(y[0])} is {'below' if label else 'at least'} 0.5"
        return say("For the new case {reason}, so its class is *{c}*.", reason=reason, c=targets.labels[label])

    def _sum(self, step: Step) -> tuple[Formula, ...]:
        layer, signals, node = step.net.layers[step.layer], step.signals[step.layer], self._node(step)
        offset = self._factor(self.settings.offset(layer.thresholds[0])[1])
        total = r"\text{net}_{#j} = #terms " + ("+" if self.settings.bias else "-") + " #t #sign #net"
        terms, net = self._products(layer.weights[0], signals.x), self._num(signals.net[0])
        return (
            tex(total, j=node, terms=terms, t=offset, sign=equals(signals.net[0], self.settings.digits), net=net),
            self._worked("y_{#j} = f(#net)", signals.y[0], j=node, net=net),
        )

    def _output_delta(self, step: Step) -> Working:
        assert step.d is not None
        sentence = say(
            "{where} leaves the error E = {e}. An output's *δ* is its miss d − y, times the sigmoid's slope y(1 − y).",
            where=self._where(step),
            e=self._text(step.error),
        )
        rule = r"\delta_{#j} = y(1 - y)(d - y) = #y \cdot (1 - #y) \cdot (#d - #y)"
        y, delta = self._num(step.signals[-1].y[0]), step.signals[-1].delta[0]
        return Working(sentence, (self._worked(rule, delta, j=self._node(step), y=y, d=self._num(step.d[0])),))

    def _hidden_delta(self, step: Step) -> Working:
        sentence = say(
            "{where}: the blame flows *back*. {who} collects the δs of the nodes that it feeds, each times the weight "
            "between them, which has not moved yet.",
            where=self._where(step),
            who=self._each(step).capitalize(),
        )
        signals, above = step.signals[step.layer], step.layer + 1
        terms = self._products(step.signals[above].delta, step.net.layers[above].weights[:, 0])
        rule = r"\delta_{#j} = y(1 - y) \sum \delta w = #y \cdot (1 - #y) \cdot (#terms)"
        y, delta = self._num(signals.y[0]), signals.delta[0]
        return Working(sentence, (self._worked(rule, delta, j=self._node(step), y=y, terms=terms),))

    def _adapt(self, step: Step) -> Working:
        assert step.before is not None
        settings, signals = self.settings, step.signals[step.layer]
        before, after = step.before, step.net.layers[step.layer]
        sentence = say(
            "{where}: *adapt* {layer}. Each weight moves by the gain, times the δ at its end, times the x at its "
            "start{more}.",
            where=self._where(step),
            layer=self._layer(step),
            more=", plus α times its last change" * bool(settings.momentum),
        )
        i = int(np.argmax(signals.x != 0))  # an input of 0 would show nothing
        push = tex(r"#h \cdot #delta", h=self._num(settings.gain), delta=self._factor(signals.delta[0]))

        def update(rule: str, number_in: Callable[[Layer], float]) -> Formula:
            last = step.last_change
            return self._worked(
                rule + r" + #a \cdot #last" * bool(last),
                number_in(after),
                i=self.names[step.layer][i],
                j=self._node(step),
                old=self._num(number_in(before)),
                push=push,
                x=self._factor(signals.x[i]),
                a=self._num(settings.momentum),
                last=self._factor(number_in(last) if last else 0),
            )

        formulas = [update(r"w_{#i \to #j} \leftarrow #old + #push \cdot #x", lambda layer: layer.weights[0, i])]
        if not settings.fixed_thresholds:
            rule = r"b_{#j} \leftarrow #old + #push" if settings.bias else r"t_{#j} \leftarrow #old - #push"
            formulas.append(update(rule, lambda layer: settings.offset(layer.thresholds[0])[1]))
        return Working(sentence, tuple(formulas))

    def _epoch(self, step: Step) -> Sentence:
        assert step.score is not None
        ending = "Epoch {e:,} was the *last*." if step.epoch == self.result.epochs else "*Epoch {e:,}* is done."
        sentence = say(ending, e=step.epoch)
        if step.score.accuracy is None:
            return sentence.then(say("The error is measured again, with the new weights."))
        return sentence.then(scores(step.score.accuracy, step.test_score.accuracy if step.test_score else None))

    def _errors(self, step: Step) -> tuple[Formula, ...]:
        measured = ((_ERROR, step.score), (r"E_{\text{test}}", step.test_score))
        return tuple(
            tex(r"#e \text{ over } #rows", e=self._worked(name, score.error), rows=counted(len(score.y), "row"))
            for name, score in measured
            if score
        )

    def _worked(self, template: str, value: float, /, **slots: Slot) -> Formula:
        """The working, then = or ≈, then this step's answer."""
        sign, result = equals(value, self.settings.digits), answer(self._num(value))
        return tex(template + " #sign #result", sign=sign, result=result, **slots)

    def _products(self, left: Floats, right: Floats) -> Formula:
        return products(left, right, _TERMS, self.settings.digits)

    def _where(self, step: Step) -> str:
        assert step.row is not None
        return f"Epoch {step.epoch:,}, row {self.result.data.rows[step.row] + 1:,}"

    def _layer(self, step: Step) -> str:
        depth = len(step.signals)
        if step.layer == depth - 1:
            return "the output layer"
        return "the hidden layer" if depth == 2 else f"hidden layer {step.layer + 1}"

    def _each(self, step: Step) -> str:
        return f"{'each' if len(step.signals[step.layer].y) > 1 else 'the'} node of {self._layer(step)}"

    def _node(self, step: Step) -> str:
        return self.names[step.layer + 1][0]

    def _text(self, value: float) -> str:
        return number(value, self.settings.digits)

    def _num(self, value: float) -> Formula:
        return num(value, self.settings.digits)

    def _factor(self, value: float) -> Formula:
        return factor(value, self.settings.digits)


_ERROR = r"E = \frac{1}{2} \, \sum (d - y)^2"
