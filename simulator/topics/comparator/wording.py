"""What each step of the comparator says."""

from simulator.data.errors import counted
from simulator.nets.comparator import Match, Step, Tournament
from simulator.panels.formula import answer, factor, join, tex
from simulator.panels.pseudocode import Line
from simulator.panels.text import say, subscript
from simulator.panels.view import Working

LINES = (
    Line("pair the inputs; all weights are fixed", "structure", 0),
    Line("in each round, for each pair x₀, x₁"),
    Line("  u₀ ← r(x₀ − x₁),  u₁ ← r(x₁ − x₀)", "differences", 3),
    Line("  z ← ½(x₀ + x₁ + u₀ + u₁)", "maximum", 3),
    Line("  yᵢ is on if uᵢ > 0", "flags", 3),
    Line("  an odd one out passes through", "pass", 3),
    Line("follow the y that are on, backwards", "back", 3),
    Line("the inputs reached are the winners", "winners", 3),
)


def explain(step: Step, result: Tournament) -> Working:
    match step.line:
        case "structure":
            template = "Each subnet passes on the larger of two values, so finding the largest of {n} takes *{r}*."
            sentence = say(template, n=counted(len(result.values[0]), "input"), r=counted(result.rounds, "round"))
            return Working(sentence, (tex(r"r(a) = \text{max}(0, a)"), tex(r"z = (x_0 + x_1 + u_0 + u_1) / 2")))
        case "back":
            return _back(step, result)
        case "winners":
            who = "it is *input {i:,}*." if len(result.winners) == 1 else "*{n:,} inputs* tie for it."
            sentence = say(
                "The maximum is *{z}*, and " + who, z=result.maximum, i=result.winners[0], n=len(result.winners)
            )
            return Working(sentence, (tex(r"\text{winners} = #w", w=answer(join(",", result.winners))),))
    if step.match is None:
        value = result.values[step.round][step.index]
        return Working(say("Round {r}: *{x}* has no opponent, and passes through.", r=step.round, x=value))
    return _match(step, step.match)


def _match(step: Step, match: Match) -> Working:
    x, u, y = match.x, match.u, match.y
    if step.line == "differences":
        template = "Round {r}: *{a}* meets *{b}*. Each u node keeps its own input's lead, or 0 if it has none."
        rules = "u_0 = r(x_0 - x_1) = r(#a - #b) = #u", "u_1 = r(x_1 - x_0) = r(#a - #b) = #u"
        leads = (tex(rules[i], a=x[i], b=factor(x[1 - i]), u=answer(u[i])) for i in (0, 1))
        return Working(say(template, r=step.round, a=x[0], b=x[1]), tuple(leads))
    if step.line == "maximum":
        rule = r"z = (x_0 + x_1 + u_0 + u_1) / 2 = (#terms) / 2 = #z"
        sentence = say("The mean of the two, plus half the gap between them, is the larger: *z = {z}*.", z=match.z)
        return Working(sentence, (tex(rule, terms=join("+", map(factor, x + u)), z=answer(match.z)),))
    flags = tuple(tex(f"y_{i} = f(u_{i}) = f(#u) = #y", u=u[i], y=answer(y[i])) for i in (0, 1))
    if not any(y):
        return Working(say("Neither u is above 0, so neither y is on: *a tie*. z still passes the value on."), flags)
    return Working(say("Only u{i} is above 0, so *y{i} is on*: it records which side won.", i=_on(match)), flags)


def _back(step: Step, result: Tournament) -> Working:
    if (places := len(result.trail[step.round])) > 1:
        how = "the maximum is in *{n:,} places*. From each, follow the y that is on, or both sides of a tie."
    elif step.match is None:
        how = "the maximum had *no opponent*, so there is one way to go."
    elif any(step.match.y):
        how = "*y{i} is on*, so the maximum came in as x{i}."
    else:
        how = "*neither y is on*, which means a tie, so follow both sides."
    return Working(say("Back through round {r}: " + how, r=step.round, n=places, i=step.match and _on(step.match)))


def _on(match: Match) -> str:
    return subscript(int(match.y[1]))
