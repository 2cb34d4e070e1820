"""What each step of learning a network says."""

from simulator.bayesian.counts import Score
from simulator.bayesian.learning import Classifying, Counting, Learned
from simulator.bayesian.search import Move, Shaping
from simulator.data.errors import counted
from simulator.panels.formula import Formula, answer, equals, join, num, tex
from simulator.panels.pseudocode import Line
from simulator.panels.text import number, say
from simulator.panels.view import Working
from simulator.topics.bayes.notation import Notation, chance, comes_to, multiplied, prob, value
from simulator.topics.common.wording import score_formulas, scores

GIVEN = (Line("take the arcs as given", "structure"),)
SEARCH = (
    Line("start without arcs", "start"),
    Line("make the move that gains most", "move"),
    Line("stop when no move gains", "stop"),
)
COUNTING = (
    Line("for each row of each table"),
    Line("  count the matching data rows", "count"),
    Line("  if there are none, be uniform", "unseen"),
    Line("the network is complete", "done"),
)
OBSERVING = (Line("update the beliefs by the evidence", "posterior"),)
CLASSIFYING = (Line("score each class for the case", "score"), Line("choose the likeliest", "classify"))
_MOST_FRACTIONS = 4


class Wording(Notation):
    def __init__(self, learned: Learned) -> None:
        super().__init__(learned.network)
        self.learned, self.target = learned, len(learned.network) - 1

    def move(self, move: Move) -> str:
        return f"{move.kind} {self.name(move.tail)} → {self.name(move.head)}"

    def fraction(self, v: int, row: int, state: int) -> str:
        counts, added = self.learned.counts[v][row], self.learned.smoothing
        if not counts.any():
            return f"1/{len(counts)}*"
        return f"{number(counts[state] + added)}/{number(counts.sum() + added * len(counts))}"

    def shaping(self, step: Shaping) -> Working:
        match step.line, step.moves:
            case "start", _:
                sentence = say("Start with *no arcs*. The score, BIC, rewards fit and charges for each free parameter.")
            case "move", (best, *_):
                template = "The best move is to *{move}*. It raises the score by *{gain}*."
                sentence = say(template, move=self.move(best), gain=number(best.gain, 2))
            case "stop", (best, *_):
                template = "*No move gains*: the best, to {move}, would change the score by {gain}. The search stops."
                sentence = say(template, move=self.move(best), gain=number(best.gain, 2))
            case "stop", _:
                sentence = say("*No move gains*, so the search stops.")
            case _ if step.structure == ((self.target,),) * self.target + ((),):
                template = "The *naive* structure: {c} points at every attribute, as if nothing else linked them."
                sentence = say(template, c=self.name(self.target))
            case _:
                template = "The drawn structure has *{arcs}*. Each variable needs a table, given its parents."
                sentence = say(template, arcs=counted(len(self.network.arcs), "arc"))
        return Working(sentence, (self._bic(step.score),))

    def counting(self, step: Counting) -> Working:
        v, given, added = step.variable, self.network.given(step.variable, step.row), self.learned.smoothing
        rows, size = len(step.rows), len(step.counts)
        if step.line == "unseen":
            template = "*No row* has {given}. With nothing to count, every state of {x} gets the same probability."
            uniform = tex(r"#entry = \frac{1}{#n}", entry=self.entry(v, {**given, v: 0}), n=size)
            return Working(say(template, given=self.told(given), x=self.name(v)), (comes_to(uniform, 1 / size),))
        among = "among the *{rows}* with *{given}*" if given else "in all *{rows}*"
        sentence = say(
            f"Count the states of *{{x}}* {among}.", x=self.name(v), rows=counted(rows, "row"), given=self.told(given)
        )
        if added:
            sentence = sentence.then(say("Smoothing adds {a} to each count.", a=added))
        elif not step.counts.all():
            never = self.told({v: int(step.counts.argmin())})
            sentence = sentence.then(say("None has *{never}*, so that gets 0.", never=never))
        share = r"\frac{#count + #added}{#rows + #size \cdot #added}" if added else r"\frac{#count}{#rows}"
        formulas = []
        for s in range(min(size, _MOST_FRACTIONS)):
            entry = prob(self.state(v, s), (tex(r"\ldots") if s else self.event(given)) if given else None)
            ratio = tex(f"#entry = {share}", entry=entry, count=int(step.counts[s]), rows=rows, size=size, added=added)
            formulas.append(comes_to(ratio, step.probabilities[s]))
        return Working(sentence, tuple(formulas))

    def done(self) -> Working:
        learned = self.learned
        sentence = say("The network is *complete*, and can classify by the likeliest {c}.", c=self.name(self.target))
        measured = (learned.accuracy, learned.test_accuracy)
        return Working(sentence.then(scores(*measured)), score_formulas(learned.data, *measured))

    def classifying(self, step: Classifying) -> Working:
        if step.label is None:
            return Working(say("Every class scores 0, so the case has *no class*. Smoothing would prevent that."))
        label, score = {self.target: step.label}, step.scores[step.label]
        if step.line == "classify":
            posterior = step.posterior[step.label]
            template = "The case is classed as *{c}*, with probability *{p}*."
            sentence = say(template, c=self.state(self.target, step.label), p=chance(posterior))
            if unknown := [v for v in range(self.target) if v not in step.case]:
                template = "It has no known value for {x}, which is left open."
                sentence = sentence.then(say(template, x=self.listed(unknown)))
            total = join("+", map(value, step.scores), 6)
            ratio = tex(
                r"#p = \frac{#score}{#total}", p=prob(self.event(label), tex("e")), score=value(score), total=total
            )
            return Working(sentence, (comes_to(ratio, posterior),))
        if not step.terms:
            template = "Score *{c}*: add up the joint entries over the values that the case leaves open."
            return Working(say(template, c=self.told(label)), (comes_to(tex("P(#c, e)", c=self.event(label)), score),))
        template = "Score *{c}*: multiply the case's entries in the tables that name the class. That gives {score}."
        sentence = say(template, c=self.told(label), score=chance(score))
        if zero := [v for v, term in step.terms.items() if not term]:
            sentence = sentence.then(say("A zero for *{x}* rules this class out alone.", x=self.name(zero[0])))
        product = tex("#name = #terms", name="score", terms=multiplied(step.terms.values()))
        return Working(sentence, (comes_to(product, score),))

    def _bic(self, score: Score) -> Formula:
        return tex(
            r"\text{BIC} = \ln(L) - \frac{\ln(N)}{2} \cdot k = #fit - \frac{\ln(#rows)}{2} \cdot #k #equals #bic",
            fit=num(score.likelihood, 2),
            rows=len(self.learned.data),
            k=score.parameters,
            equals=equals(score.bic, 2),
            bic=answer(num(score.bic, 2)),
        )
