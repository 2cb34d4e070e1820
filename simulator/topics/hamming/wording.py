"""What each step of the Hamming net says."""

import numpy as np

from simulator.data.errors import counted
from simulator.nets.hamming_trace import Hamming, Step
from simulator.numeric import Floats
from simulator.panels.formula import Formula, answer, equals, tex
from simulator.panels.pseudocode import Line
from simulator.panels.text import Sentence, say
from simulator.panels.view import Working
from simulator.topics.common.pattern_grids import bit_products, bit_vector, highest
from simulator.topics.common.wording import in_words
from simulator.topics.hamming import Settings


def pseudocode_lines(settings: Settings) -> tuple[Line, ...]:
    lower = (
        Line("wₛᵢ ← bit i of exemplar s, halved", "store", 1),
        Line("present the probe x", "probe", 3),
        Line("  for each bit: weigh it, wₛᵢxᵢ", "bit", 3),
        Line(f"  zₛ ← Σ wₛᵢxᵢ {'−' if settings.subtract_half else '+'} n/2", "score", 3),
    )
    return (
        Line("a node for each score" if settings.scores else "two nodes for each exemplar", "structure", 0),
        *(() if settings.scores else lower),
        Line("yⱼ ← f(zⱼ); while a loser is above 0:", "start", 3),
        Line("  yⱼ ← f(yⱼ − e Σ other yₖ)", "round", 3),
        Line("the node that is left wins", "outcome", 3),
    )


class Wording:
    def __init__(self, result: Hamming, settings: Settings) -> None:
        self.result, self.settings, self.upper = result, settings, result.upper
        self.sign = "-" if settings.subtract_half else "+"

    def explain(self, step: Step) -> Working:
        match step.line:
            case "structure":
                return self._structure()
            case "start":
                sentence = say(
                    "The *upper net* starts from the scores. Each node keeps its value, less e times the rest."
                )
                return Working(sentence, (self._f(), self._outputs(step), tex("e = #e", e=self.upper.rule.inhibition)))
            case "round":
                return self._round(step)
            case "outcome":
                return Working(self._outcome(), (tex("z = #z", z=bit_vector(self.upper.scores)), self._outputs(step)))
        return self._lower(step)

    def _f(self) -> Formula:
        if self.settings.ceiling:
            return tex(r"f(a) = \min(\max(0, a), #top)", top=self.settings.ceiling)
        return tex(r"f(a) = \max(0, a)")

    def _outputs(self, step: Step) -> Formula:
        assert step.outputs is not None
        return tex("y = #y", y=answer(bit_vector(step.outputs)))

    def _structure(self) -> Working:
        m, patterns = len(self.result.names), self.result.patterns
        rule = tex(r"y_j \leftarrow f(y_j - e \sum_{k \ne j} y_k)")
        if patterns is None:
            return Working(say("The upper net has *{m}*. Each inhibits all the others.", m=counted(m, "node")), (rule,))
        sentence = say(
            "The *lower net* scores {m} against {n}. In the *upper net* the scores compete until the best is left.",
            m=counted(m, "exemplar"),
            n=counted(patterns.size, "input"),
        )
        return Working(sentence, (tex(rf"z_s = \sum_i w_{{si}} x_i {self.sign} \frac{{n}}{{2}}"), rule))

    def _lower(self, step: Step) -> Working:
        patterns, x = self.result.patterns, self.result.x
        assert patterns is not None
        assert x is not None
        if step.line == "store":
            sentence = say("Nothing is trained: each lower node's *weights* are its exemplar's bits, halved.")
            first = tex(r"w_{#s} = #w", s=patterns.names[0], w=answer(bit_vector(patterns.signs[0] / 2)))
            return Working(sentence, (tex(r"w_{si} = \frac{x_i^s}{2}"), first))
        if step.scores is None:
            sentence = say("Present the *probe*. Which exemplar differs from it in the fewest bits?")
            return Working(sentence, (tex("x = #x", x=answer(bit_vector(x))),))
        if step.bit is not None:
            agreeing = [patterns.names[s] for s in np.flatnonzero(patterns.signs[:, step.bit] == x[step.bit])]
            sentence = say(
                "*Bit {i:,}* of the probe is {x}. It agrees with {names}.",
                i=step.bit + 1,
                x=float(x[step.bit]),
                names=in_words(agreeing) or "no exemplar",
            )
            gain = rf"w_{{s,#i}} x_{{#i}} {self.sign} \frac{{1}}{{2}} = #yes \text{{ if it agrees, else }} #no"
            offset = self.upper.rule.offset
            so_far = tex(r"z \text{ so far} = #z", z=answer(bit_vector(step.scores)))
            return Working(sentence, (tex(gain, i=step.bit + 1, yes=offset + 0.5, no=offset - 0.5), so_far))
        assert step.exemplar is not None
        name, exemplar = patterns.names[step.exemplar], patterns.signs[step.exemplar]
        distance, z = int((exemplar != x).sum()), float(step.scores[step.exemplar])
        sentence = say(
            "Exemplar *{name}* differs from the probe in {d} of {n}, so its score is *{z}*.",
            name=name,
            d=distance,
            n=counted(len(x), "bit"),
            z=z,
        )
        terms = bit_products(exemplar / 2, x)
        template = rf"z_{{#s}} = #terms {self.sign} \frac{{#n}}{{2}} = #z"
        return Working(sentence, (tex(template, s=name, terms=terms, n=len(x), z=answer(z)),))

    def _round(self, step: Step) -> Working:
        assert step.before is not None
        assert step.outputs is not None
        fallen = [self.result.names[j] for j in np.flatnonzero((step.before > 0) & (step.outputs == 0))]
        news = (" *{fallen}* falls to 0." if len(fallen) == 1 else " *{fallen}* fall to 0.") if fallen else ""
        sentence = say(
            "*Round {r:,}*: all nodes inhibit each other at once, and the weakest lose most." + news,
            r=step.round,
            fallen=in_words(fallen),
        )
        leaders = [self._inhibited(j, step.before, step.outputs) for j in highest(step.before, 2)]
        return Working(sentence, (*leaders, self._outputs(step)))

    def _inhibited(self, j: int, before: Floats, after: Floats) -> Formula:
        own, new = float(before[j]), float(after[j])
        return tex(
            r"y_{#j} \leftarrow f(#own - #e \cdot #rest) #sign #new",
            j=self.result.names[j],
            own=own,
            e=self.upper.rule.inhibition,
            rest=float(before.sum()) - own,
            sign=equals(new),
            new=new,
        )

    def _outcome(self) -> Sentence:
        upper, winners = self.upper, self.result.winners
        if not winners:
            text = "*Nobody wins*: with n/2 subtracted, no score is above 0. Adding it would find {nearest}."
        elif upper.winners != upper.nearest:
            text = "A *false tie* between {tied}: f cut their scores down to its ceiling. The best is really {nearest}."
        elif upper.stop == "limit":
            text = "The *limit* of {rounds} came before the losers fell to 0. The best score is that of {tied}."
        elif len(winners) > 1:
            text = "A *tie* between {tied}. Their scores are equal, so more rounds would only shrink them together."
        elif not upper.scores.any():
            text = "*{tied}* is the only candidate, so it wins even with a score of 0."
        else:
            text = "*{tied}* wins after {rounds}."
            text += " Its exemplar is the *restored* signal." * bool(self.result.patterns)
        nearest = in_words([self.result.names[j] for j in upper.nearest])
        rounds = counted(upper.rounds, "round")
        return say(text, tied=in_words(winners), nearest=nearest, rounds=rounds)
