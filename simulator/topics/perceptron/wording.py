"""What each step of the perceptron says."""

from simulator.data.errors import counted
from simulator.nets.perceptron import Perceptron, Step
from simulator.panels.formula import Formula, answer, equals, factor, products, tex, vector
from simulator.panels.pseudocode import Line
from simulator.panels.text import Sentence, say
from simulator.panels.view import Working
from simulator.topics.common.firing import net_rule, side_of, with_offset
from simulator.topics.common.wording import scores
from simulator.topics.perceptron import Settings

_TERMS = 6  # of a long sum or vector, the first few and the last are written out


def pseudocode_lines(settings: Settings) -> tuple[Line, ...]:
    t, net, sign = ("b", "+ b", "+") if settings.bias else ("t", "− t", "−")
    threshold_rule = "" if settings.fixed_thresholds else f",  {t} ← {t} {sign} h(d − y)"
    return (
        Line("one node, with a weight per input", "structure", 0),
        Line(f"choose starting weights w and {t}", "start", 1),
        Line("for each row x, with desired output d"),
        Line(f"  y ← f(Σ wᵢxᵢ {net})", "output", 2),
        Line(f"  wᵢ ← wᵢ + h(d − y)xᵢ{threshold_rule}", "adapt", 2),
        Line("repeat until an epoch has no mistake", "epoch", 2),
        Line("classify a new case by its y", "classify", 3),
    )


class Wording:
    def __init__(self, result: Perceptron, settings: Settings) -> None:
        self.result, self.settings = result, settings

    def explain(self, step: Step) -> Working:
        match step.line:
            case "structure":
                return self._structure()
            case "start":
                return Working(self._start(), self._state(step))
            case "output" | "classify":
                return Working(self._output(step), self._sum(step))
            case "adapt":
                return self._adapt(step)
        return Working(self._epoch(step.epoch), self._state(step))

    def _structure(self) -> Working:
        yes, no = self.result.sides
        sentence = say(
            "One node weighs {n}. It should answer y = 1 for class *{yes}* and y = {low} for class *{no}*.",
            n=counted(len(self.result.weights), "input"),
            yes=yes,
            no=no,
            low=self.settings.low,
        )
        test = r"\ge" if self.settings.at_zero == "high" else ">"
        limiter = r"y = f(\text{net}) = 1 \text{ if net} " + test + r" 0, \text{ else } #low"
        return Working(sentence, (net_rule(self.settings), tex(limiter, low=self.settings.low)))

    def _start(self) -> Sentence:
        origin = "the given weights" if self.settings.weights else "small random weights"
        return say(
            "Start from {w}. Each mistake will move them, with the gain h = {h}.", w=origin, h=self.settings.gain
        )

    def _state(self, step: Step) -> tuple[Formula, ...]:
        symbol, value = self.settings.offset(step.threshold)
        return tex("w = #w", w=answer(vector(step.weights, _TERMS))), tex(f"{symbol} = #t", t=answer(value))

    def _output(self, step: Step) -> Sentence:
        side = side_of(step.net)
        if step.row is None:
            verdict = self.result.sides[step.y != 1]
            return say("For the new case net is {side}, so its class is *{c}*.", side=side, c=verdict)
        return say(
            "Epoch {e:,}, *row {row:,}*: weigh the inputs. net is {side}, so the node answers y = {y}.",
            e=step.epoch,
            row=self._row(step.row),
            side=side,
            y=step.y,
        )

    def _sum(self, step: Step) -> tuple[Formula, ...]:
        assert step.x is not None
        total = with_offset(products(step.weights, step.x, _TERMS), step.threshold, self.settings)
        return (
            tex(
                "#rule = #total #eq #net", rule=net_rule(self.settings), total=total, eq=equals(step.net), net=step.net
            ),
            tex("y = f(#net) = #y", net=step.net, y=answer(step.y)),
        )

    def _adapt(self, step: Step) -> Working:
        assert step.row is not None
        assert step.x is not None
        assert step.before is not None
        values = {"row": self._row(step.row), "d": step.d, "y": step.y}
        if step.y == step.d:
            sentence = say("Row {row:,} wants d = {d} and got y = {y}: *right*, so nothing changes.", **values)
            return Working(sentence, (tex("d - y = #d - #y = #e", d=step.d, y=factor(step.y), e=answer(0)),))
        sentence = say(
            "Row {row:,} wants d = {d} but got y = {y}: a *mistake*, with d − y = {e}. {move}",
            e=step.d - step.y,
            move=_move(step),
            **values,
        )
        push = tex(r"#h \cdot #e", h=self.settings.gain, e=factor(step.d - step.y))
        if len(step.x) <= 4:
            rule = r"w \leftarrow w + h(d - y)x = #w + #push \cdot #x = #new"
        else:
            rule = r"w \leftarrow w + h(d - y)x = w + #push \cdot #x = #new"
        new = answer(vector(step.weights, _TERMS))
        formulas = [tex(rule, w=vector(step.before[:-1], _TERMS), push=push, x=vector(step.x, _TERMS), new=new)]
        if not self.settings.fixed_thresholds:
            old, now = (self.settings.offset(t)[1] for t in (float(step.before[-1]), step.threshold))
            rule = r"b \leftarrow #t + #push = #new" if self.settings.bias else r"t \leftarrow #t - #push = #new"
            formulas.append(tex(rule, t=old, push=push, new=answer(now)))
        return Working(sentence, tuple(formulas))

    def _epoch(self, epoch: int) -> Sentence:
        result = self.result
        mistakes = counted(int(result.mistakes[epoch - 1]), "mistake")
        if epoch < result.epochs:
            return say("Epoch {e:,} had *{m}*, so go through the rows again.", e=epoch, m=mistakes)
        if result.stop == "converged":
            ending = "Epoch {e:,} had no mistake: the perceptron has *converged*, after {updates}."
        elif result.stop == "limit":
            ending = "Epoch {e:,}, the *limit*, still had {m}. That proves nothing: more epochs might succeed."
        elif self.settings.fixed_thresholds:
            ending = "A *cycle*: epoch {e:,} ends where {first} began. With a fixed threshold, a line may still exist."
        else:
            ending = "A *cycle*: epoch {e:,} ends where {first} began, so no line separates these classes."
        first = "it" if result.repeats == epoch else f"epoch {result.repeats or 0:,}"
        sentence = say(ending, e=epoch, m=mistakes, first=first, updates=counted(result.updates, "update"))
        return sentence.then(scores(result.accuracy, result.test_accuracy))

    def _row(self, index: int) -> int:
        return int(self.result.data.rows[index]) + 1


def _move(step: Step) -> str:
    if step.x is not None and not step.x.any():
        return "All its inputs are 0, so the weights stay."
    return "Move the weights towards x." if step.d > step.y else "Move the weights away from x."
