"""What each step of the Hopfield net says."""

import numpy as np

from simulator.data.errors import counted
from simulator.nets.hopfield_trace import Memory, Step
from simulator.panels.formula import Formula, Slot, answer, equals, factor, tex
from simulator.panels.pseudocode import Line
from simulator.panels.text import Sentence, number, say
from simulator.panels.view import Working
from simulator.topics.common.firing import side_of
from simulator.topics.common.pattern_grids import bit_products, bit_vector
from simulator.topics.common.wording import in_words
from simulator.topics.hopfield import Settings

_FADED = 1e-3  # graded states below this are all but gone


def pseudocode_lines(settings: Settings) -> tuple[Line, ...]:
    together = settings.update == "sync"
    f = "tanh(s Σ wᵢⱼxⱼ)" if settings.slope else "f(Σ wᵢⱼxⱼ)"
    return (
        Line("n nodes, each feeding all the others", "structure", 0),
        Line("take the given weights" if settings.weights else "for each pattern: wᵢⱼ ← wᵢⱼ + xᵢxⱼ", "store", 1),
        Line("test that each pattern is stable", "check", 1),
        Line("set the nodes to the probe", "probe", 3),
        Line(f"  for each node: {'next ' * together}xᵢ ← {f}", "update", 3),
        Line(f"{'switch all; ' * together}repeat until nothing changes", "sweep", 3),
        Line("the state is the answer" if settings.use == "memory" else "name the pattern matched", "outcome", 3),
    )


class Wording:
    def __init__(self, result: Memory, settings: Settings) -> None:
        self.result, self.settings, self.patterns = result, settings, result.patterns

    def explain(self, step: Step) -> Working:
        match step.line:
            case "structure":
                return self._structure()
            case "store":
                return self._store(step)
            case "check":
                return self._check()
            case "update":
                return Working(self._update(step), self._sum(step))
            case "probe":
                sentence = say(
                    "Set the nodes to the *probe*. Each will now follow its *field*: the weighted sum of the others."
                )
            case "sweep":
                sentence = self._sweep(step)
            case _:
                sentence = self._outcome()
        assert step.state is not None
        energy = r"E = -\frac{1}{2} \sum_i \sum_j w_{ij} x_i x_j #sign #e"
        return Working(
            sentence,
            (tex("x = #x", x=bit_vector(step.state)), tex(energy, e=answer(step.energy), sign=equals(step.energy))),
        )

    def _structure(self) -> Working:
        n = self.patterns.size
        sentence = say(
            "The net has *{n}*, one for each bit. Each feeds all the others, and none feeds itself.",
            n=counted(n, "node"),
        )
        count = tex(r"n(n - 1) = #count \text{ connections}", count=n * (n - 1))
        return Working(sentence, (tex(r"w_{ij} = w_{ji}"), tex(r"w_{ii} = 0"), count))

    def _store(self, step: Step) -> Working:
        if self.settings.weights:
            sentence = say(
                "The weights are *given*. A positive one pulls two nodes to agree, a negative one to differ."
            )
            return Working(sentence, (tex(r"w_{1j} = #row", row=bit_vector(step.weights[0])),))
        sentence = say(
            "Store pattern *{name}*: each weight gains 1 if its two bits agree, and loses 1 if they differ.",
            name=self.patterns.names[step.stored - 1],
        )
        formulas = [tex(r"w_{ij} = \sum_s x_i^s x_j^s")]
        if self.patterns.size > 1:
            terms = bit_products(*self.patterns.signs[: step.stored, :2].T)
            weight = answer(float(step.weights_among([0, 1])[0, 1]))
            formulas.append(tex(r"w_{1,2} = #terms = #w", terms=terms, w=weight))
        return Working(sentence, tuple(formulas))

    def _check(self) -> Working:
        m, n, unstable = len(self.patterns), self.patterns.size, self.result.unstable
        if not unstable:
            sentence = say("Try each pattern as a state. No node would change, so every memory is *stable*.")
        else:
            sentence = say(
                "Try each pattern as a state. Some node would change in {names}: *unstable*, so never recalled. {why}",
                names=in_words(unstable),
                why="The rule of 0.15n holds only for random patterns."
                if m <= 0.15 * n and not self.settings.weights
                else "",
            )
        load = tex(r"\frac{m}{n} = \frac{#m}{#n} #sign #load", m=m, n=n, load=answer(m / n), sign=equals(m / n))
        return Working(sentence, (load, tex(r"\text{random patterns fit up to about } 0.15")))

    def _update(self, step: Step) -> Sentence:
        assert step.node is not None
        if step.new == step.old:
            move = "so it stays at {new}."
        elif number(step.new) == number(step.old):
            move = "and it hardly moves from {old}."
        elif step.pending is not None:
            move = "so it will *change* from {old} to {new} when the sweep ends."
        elif self.settings.slope:
            move = "and it moves from {old} to *{new}*."
        else:
            move = "so it *flips* from {old} to {new}. The energy " + ("falls to {e}." if step.field else "stays.")
        values = {"old": step.old, "new": step.new, "e": step.energy, "side": side_of(step.field)}
        return say("Sweep {k}, *node {i:,}*: its field is {side}, " + move, k=step.sweep, i=step.node + 1, **values)

    def _sum(self, step: Step) -> tuple[Formula, ...]:
        assert step.node is not None
        assert step.state is not None
        w, x = np.delete(step.weights[step.node], step.node), np.delete(step.state, step.node)
        terms = bit_products(w, x)
        slots: dict[str, Slot] = {
            "i": step.node + 1,
            "field": step.field,
            "new": answer(step.new),
            "s": self.settings.slope or 0,
        }
        output = r"\tanh(#s \cdot #term)" if self.settings.slope else "f(#field)"
        return (
            tex(
                r"\sum_j w_{#i,j} x_j = #terms #sign #field",
                terms=terms,
                sign=equals(step.field),
                **slots,
            ),
            tex(rf"x_{{#i}} \leftarrow {output} #sign #new", term=factor(step.field), sign=equals(step.new), **slots),
        )

    def _sweep(self, step: Step) -> Sentence:
        recall = self.result.recall
        moved = counted(int(recall.sweeps[step.sweep - 1].moved.sum()), "node")
        if step.sweep < len(recall.sweeps):
            ending = "changed *{moved}*" + " at once" * (self.settings.update == "sync") + ", so go round again."
        else:
            ending = {
                "stable": ("moved no node by a millionth" if self.settings.slope else "changed nothing")
                + ": the net has *settled*.",
                "cycle": "changed {moved} at once, and is *back* where it was two sweeps ago.",
                "limit": "is the *limit*, and it still moved {moved}.",
            }[recall.stop]
        return say("Sweep {k:,} " + ending, k=step.sweep, moved=moved)

    def _outcome(self) -> Sentence:
        result = self.result
        if not len(self.patterns) and result.outcome != "cycle":
            return say("The net ends in this *state*. No patterns are stored, so there is none to compare it with.")
        finding, as_memory = {
            "match": ("A *match*: the state is the stored pattern *{name}*.", "The state itself is the answer."),
            "inverse": (
                "An *inverse*: the state is pattern *{name}* with every bit flipped.",
                "Each memory has such a twin.",
            ),
            "spurious": (
                "A *spurious* state: it is none of the stored patterns.",
                "The memory returns it all the same.",
            ),
            "cycle": ("A *cycle*: two states take turns for ever.", "Only asynchronous updates always settle."),
        }[result.outcome]
        as_classifier = "The class is *{name}*." if result.outcome == "match" else "The classifier answers *no match*."
        sentence = say(f"{finding} {as_memory if self.settings.use == 'memory' else as_classifier}", name=result.match)
        if not self.settings.slope or result.outcome == "cycle":
            return sentence
        faded = np.abs(result.recall.sweeps[-1].after).max() < _FADED
        caveat = "But the slope is so low that the state has *faded* to 0, and its signs mean little."
        return sentence.then(say(caveat if faded else "Graded nodes are read by their signs."))
