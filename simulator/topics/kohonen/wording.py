"""What each step of a Kohonen map says."""

import numpy as np

from simulator.clustering.kohonen import KohonenMap, Step
from simulator.data.errors import counted
from simulator.panels.formula import Formula, answer, equals, tex
from simulator.panels.pseudocode import Line
from simulator.panels.text import Sentence, percent, say
from simulator.panels.view import Working
from simulator.topics.common.distances import all_equal, squares, vector
from simulator.topics.kohonen import Settings


def pseudocode_lines(settings: Settings) -> tuple[Line, ...]:
    update = (
        "  all: w ← w + h g (x − w)" if settings.neighbourhood == "gaussian" else "  within r of it: w ← w + h(x − w)"
    )
    return (
        Line("a grid of nodes, each with weights w", "structure", 0),
        Line("choose the weights, gain h, radius r", "start", 1),
        Line("for each x, as h falls" if settings.fixed_radius else "for each x, as h and r fall"),
        Line("  the least Σ(xᵢ − wᵢ)² wins", "winner", 2),
        Line(update, "update", 2),
        Line("measure how well the map fits", "done", 2),
        Line("map a new case to its winner", "classify", 3),
    )


class Wording:
    def __init__(self, result: KohonenMap, settings: Settings) -> None:
        self.result, self.settings, self.rule = result, settings, result.rule

    def explain(self, step: Step) -> Working:
        match step.line:
            case "structure":
                return self._structure()
            case "start":
                return self._start()
            case "winner":
                return Working(self._winner(step), self._distance(step))
            case "update":
                return self._update(step)
            case "classify":
                return Working(self._verdict(step), self._distance(step))
        return self._done()

    def node(self, place: tuple[int, int]) -> str:
        is_chain = 1 in self.result.weights.shape[:2]
        return f"node {sum(place) + 1}" if is_chain else f"node ({place[0] + 1}, {place[1] + 1})"

    def _structure(self) -> Working:
        rows, cols, inputs = self.result.weights.shape
        shape = f"chain of {counted(rows * cols, 'node')}" if 1 in (rows, cols) else f"grid of {rows} × {cols} nodes"
        sentence = say(
            "A *{shape}*. Each node has {n}, so it is a point among the data. No teacher says where it should go.",
            shape=shape,
            n=counted(inputs, "weight"),
        )
        return Working(sentence, (tex(r"d = \sum_i (x_i - w_i)^2"), tex(r"w \leftarrow w + h(x - w)")))

    def _start(self) -> Working:
        rule = self.rule
        sentence = say(
            "Start from {w}, with the gain h = {h} and the radius r = {r}. Steps s count from 0.",
            w="the given weights" if self.settings.weights else "random weights near the data's mean",
            h=rule.gain,
            r=rule.radius,
        )
        return Working(sentence, self._schedule(tex("s"), tex(r"(\text{passes done})")))

    def _schedule(self, s: Formula | int, passes: Formula | int) -> tuple[Formula, Formula]:
        rule = self.rule
        gain = r"h = #h \cdot {#f}^{#passes}" if rule.decay else r"h = #h (1 - #s / #all)"
        radius = r"r = #r - \lfloor #parts \cdot #s / #all \rfloor" if rule.shrinks else "r = #r"
        return (
            tex(gain, h=rule.gain, f=rule.decay, passes=passes, s=s, all=rule.steps),
            tex(radius, r=rule.radius, parts=rule.radius + 1, s=s, all=rule.steps),
        )

    def _winner(self, step: Step) -> Sentence:
        assert step.row is not None
        assert step.winner is not None
        return say(
            "Example {s:,} is row {row:,}. Measure its squared distance d to every node: *{node}* wins.",
            s=step.s + 1,
            row=int(self.result.data.rows[step.row]) + 1,
            node=self.node(step.winner),
        )

    def _distance(self, step: Step) -> tuple[Formula, ...]:
        assert step.x is not None
        assert step.distances is not None
        d, terms = float(step.distances[step.winner]), squares(step.x, step.weights[step.winner])
        return (tex(r"d = \sum_i (x_i - w_i)^2 = #terms #sign #d", terms=terms, sign=equals(d), d=answer(d)),)

    def _update(self, step: Step) -> Working:
        assert step.x is not None
        assert step.winner is not None
        assert step.pull is not None
        assert step.before is not None
        others = max(int(np.count_nonzero(step.pull)) - 1, 0)
        if not others:
            template = "The radius is {r}. Only *{node}* moves, by the share h of its way to x."
        elif self.rule.gaussian:
            template = "*{node}* moves towards x by the share h, and a node k away on the grid by h·g, "
            template += "with g = exp(−k²/2r²) and r = {r}."
        else:
            template = "*{node}* and its {others} within the radius {r} move towards x, each by the share h of its way."
        node = self.node(step.winner)
        node = node.capitalize() if others else node
        sentence = say(template, node=node, others=counted(others, "neighbour"), r=step.radius)
        gain = self._schedule(step.s, step.s // len(self.result.data))[0]
        move = "#h (#x - #w)" if len(step.x) <= 2 else "h(#x - w)"
        old, new = vector(step.before[step.winner]), step.weights[step.winner]
        rule = tex(rf"w \leftarrow #w + {move}", w=old, h=step.gain, x=vector(step.x))
        return Working(
            sentence,
            (
                tex("#gain #sign #h", gain=gain, sign=equals(step.gain), h=step.gain),
                tex("#rule #sign #new", rule=rule, sign=all_equal(new), new=answer(vector(new))),
            ),
        )

    def _done(self) -> Working:
        result = self.result
        sentence = say(
            "*Finished* after {s}. On average a row is *{q}* from its winner, and for *{t}* of rows the two "
            "best nodes do not touch.",
            s=counted(self.rule.steps, "example"),
            q=result.quantization_error,
            t=percent(result.topographic_error),
        )
        measures = {
            r"\text{quantisation error} = \text{mean } \sqrt{d}": result.quantization_error,
            r"\text{topographic error}": result.topographic_error,
        }
        if result.data.classes:
            measures[r"\text{share named rightly}"] = result.accuracy
        formulas = (tex(f"{name} #sign #value", sign=equals(x), value=answer(x)) for name, x in measures.items())
        return Working(sentence, tuple(formulas))

    def _verdict(self, step: Step) -> Sentence:
        assert step.winner is not None
        result = self.result
        node = int(np.ravel_multi_index(step.winner, result.fit.shape))
        sentence = say("The new case maps to *{node}*.", node=self.node(step.winner))
        if not (hits := int(result.fit.hits[node])):
            return sentence.then(say("No row of the data lands there."))
        sentence = sentence.then(say("That node wins {n} of the data.", n=counted(hits, "row")))
        if not result.data.classes:
            return sentence
        return sentence.then(say("Its commonest class is *{c}*.", c=result.data.classes[result.labels[node]]))
