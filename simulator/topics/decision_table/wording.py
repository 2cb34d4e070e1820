"""What each step of using and checking a decision table says."""

from collections.abc import Sequence
from math import log10

from simulator.data.errors import counted
from simulator.panels.formula import Formula, answer, join, tex
from simulator.panels.pseudocode import Line
from simulator.panels.text import Sentence, say, shorten
from simulator.panels.view import Working
from simulator.symbolic.decision_table import Outcome, Step
from simulator.symbolic.rule_table import LETTERS, Marks, RuleTable
from simulator.topics.common.rule_text import numbered, some

PSEUDOCODE = (
    Line("every rule is standing", "start"),
    Line("for each condition:"),
    Line("  strike out the rules that its fact denies", "check"),
    Line("the rules that are satisfied decide", "decide"),
    Line("whatever the facts, look for:"),
    Line("  cases that no rule covers", "gaps"),
    Line("  rules that overlap and disagree", "conflicts"),
    Line("  rules that add nothing", "redundant"),
)


def explain(step: Step, outcome: Outcome) -> Working:
    match step.line:
        case "start":
            return Working(_start(outcome), (_standing(step),))
        case "check":
            return Working(_check(step, outcome), (_standing(step),))
        case "decide":
            chosen = join(r",\;", map(answer, outcome.decisions), 5)
            return Working(verdict(step, outcome), (tex(r"\text{decisions} = \{#d\}", d=chosen),))
        case "gaps":
            return Working(gaps(outcome), (_gap_count(outcome),))
        case "conflicts":
            return Working(conflicts(outcome))
    return Working(redundant(outcome))


def described(table: RuleTable, marks: Marks) -> str:
    parts = [
        f"{shorten(c.text, 30)}: {LETTERS[m]}" for c, m in zip(table.conditions, marks, strict=True) if m is not None
    ]
    return some(parts, 8) or "any case"


def amount(count: int) -> str:
    return f"{count:,}" if count < 10**15 else f"about 10^{log10(count):.0f}"


def verdict(step: Step, outcome: Outcome) -> Sentence:
    decisions, met = outcome.decisions, _rules(outcome.satisfied)
    open_ = [r for r in step.standing if r not in outcome.satisfied and outcome.table.rules[r].decision]
    if not decisions and not open_:
        return say("No rule decides these facts: they fall in a *gap*.")
    if not decisions:
        return say("The facts are *not enough* to satisfy any rule. With more of them, {r} may hold.", r=_rules(open_))
    names = " and ".join(shorten(decision, 40) for decision in decisions[:4])
    if len(decisions) == 1:
        sentence = say("The facts satisfy {r}, so the decision is *{d}*.", r=met, d=names)
    else:
        sentence = say("The facts satisfy {r}, which disagree: a *conflict* between {d}.", r=met, d=names)
    return sentence.then(say("With more facts, {r} may hold too.", r=_rules(open_))) if open_ else sentence


def gaps(outcome: Outcome) -> Sentence:
    audit = outcome.audit
    if audit.gap is None:
        return say("*No gaps*: a rule covers each of the {n} cases that can occur.", n=amount(audit.cases))
    sentence = say(
        "*A gap*: no rule covers {gaps} of the {n} cases that can occur. For example, {case}.",
        gaps=amount(audit.gaps),
        n=amount(audit.cases),
        case=described(outcome.table, audit.gap),
    )
    denied = (c.input for c, mark in zip(outcome.table.conditions, audit.gap, strict=True) if mark is False)
    if any(None in outcome.table.inputs[input].samples for input in denied):
        return sentence.then(say("An input may also have a value that no condition names."))
    return sentence


def conflicts(outcome: Outcome) -> Sentence:
    pairs, table = outcome.audit.conflicts, outcome.table
    if outcome.audit.dispute is None:
        return say("*No conflicts*: rules that share a case agree on it.")
    sentence = say(
        "*{n}*: rules {a} and {b} disagree on {case}.",
        n=counted(len(pairs), "conflict"),
        a=pairs[0][0] + 1,
        b=pairs[0][1] + 1,
        case=described(table, outcome.audit.dispute),
    )
    others = some([f"{a + 1} and {b + 1}" for a, b in pairs[1:8]], 6, "; ")
    return sentence.then(say("Also {others}.", others=others)) if others else sentence


def redundant(outcome: Outcome) -> Sentence:
    audit = outcome.audit
    if not audit.redundant:
        return say("*No redundant rules*: each is the only one to give its decision in some case.")
    sentence = say("*Redundant*: without {r}, every case gets the same decisions.", r=_rules(audit.redundant))
    never = say("The conditions of {r} can never hold together.", r=_rules(audit.impossible))
    return sentence.then(never) if audit.impossible else sentence


def _start(outcome: Outcome) -> Sentence:
    if outcome.two_way:
        how = say("The conditions at the left pick a *row*, and those above pick a *column*. Each cell is a rule.")
    else:
        how = say(
            "Each row is a *rule*: y means that a condition must hold, n that it must not, and – that either will do."
        )
    return how.then(say("Take the facts one condition at a time."))


def _check(step: Step, outcome: Outcome) -> Sentence:
    c = step.condition or 0
    name, said = shorten(outcome.table.conditions[c].text, 60), outcome.answers[c]
    fact = say("*{c}*? {said}.", c=name, said={True: "Yes", False: "No", None: "That is not known"}[said])
    if not step.dropped:
        return fact.then(say("That strikes out no rule."))
    if said is None:
        return fact.then(say("But no possible case is left for {r}.", r=_rules(step.dropped)))
    return fact.then(
        say("That strikes out *{r}*, where the table says {m}.", r=_rules(step.dropped), m=LETTERS[not said])
    )


def _standing(step: Step) -> Formula:
    rules = [r + 1 for r in (step.standing[:14] + step.standing[14:][-1:])]
    return tex(r"\text{standing} = \{#r\}", r=answer(join(r",\;", rules, 14)))


def _gap_count(outcome: Outcome) -> Formula:
    cases, gaps = outcome.audit.cases, outcome.audit.gaps
    template = r"\text{gaps} = \text{cases} - \text{covered} = #cases - #covered = #gaps"
    return tex(template, cases=amount(cases), covered=amount(cases - gaps), gaps=answer(amount(gaps)))


def _rules(rules: Sequence[int]) -> str:
    return numbered("rule", [r + 1 for r in rules])
