"""A decision table's questions: which rules drop out, the decision, the gaps and the conflicts."""

from collections.abc import Iterable, Iterator
from itertools import combinations

import numpy as np

from simulator.data.table import Table
from simulator.panels.view import Edit
from simulator.symbolic.decision_table import Outcome, Step
from simulator.symbolic.rule_table import LETTERS
from simulator.topics.common.asking import MOST_OPTIONS, Exercises, Question, Value, one_of, some_of
from simulator.topics.common.problems import stated
from simulator.topics.decision_table import Settings

DASH = "A dash means that the condition does not matter, so it never strikes a rule out."
COVERED = "That is the number of cases that some rule covers. A gap is a case that none covers."
COUNTED_TWICE = "A case that two rules share is counted twice. List the cases, and tick each off once."
_MOST_CASES = 32  # that anyone would list
_STORIES = (
    (("Member", "Large order", "Abroad", "Shipping"), ("free", "reduced", "full")),
    (("Fever", "Pain", "Child", "Advice"), ("rest", "call", "visit")),
    (("Dark", "Motion", "Holiday", "Lamp"), ("off", "dim", "bright")),
)
_CHECKS = ("checks",)  # this panel lists the gaps and conflicts from the start
_SAID = {True: "yes", False: "no", None: "not known"}


class TopicQuestions(Exercises[Step, Outcome, Settings]):
    mistakes = (DASH, COVERED, COUNTED_TWICE)

    @staticmethod
    def draw(random: np.random.Generator) -> Edit:
        names, decisions = one_of(random, *_STORIES)
        rules = [[*(one_of(random, *"yynn-") for _ in range(3)), one_of(random, *decisions)] for _ in range(5)]
        facts = [f"{name}={one_of(random, *'yn')}" for name in names[:-1]]
        return Edit(Table.of(names, rules, "problem"), {"fact": facts})

    def worthwhile(self) -> bool:
        result, rules = self.result, self.result.table.rules
        striking = sum(bool(step.dropped) for step in self.trace)
        different = len({rule.marks for rule in rules}) == len(rules)
        return different and striking > 1 and bool(result.decisions and result.audit.gaps and result.audit.conflicts)

    def given(self) -> Iterator[str | Table]:
        table = self.result.table
        facts = "; ".join(
            f"{c.text}: {_SAID[said]}" for c, said in zip(table.conditions, self.result.answers, strict=True)
        )
        yield f"Use this decision table on the facts, one at a time ({facts}). Then check it for gaps and conflicts."
        rows = (
            [str(r), *(LETTERS[mark] for mark in rule.marks), rule.decision or ""]
            for r, rule in enumerate(table.rules, 1)
        )
        yield stated(["Rule", *(c.text for c in table.conditions), table.heading], rows)

    def ask(self, step: Step) -> Question | None:
        table, audit = self.result.table, self.result.audit
        if not 0 < len(table.rules) <= MOST_OPTIONS:
            return None
        if step.condition is not None and (step.standing or step.dropped):
            c, before = step.condition, sorted([*step.standing, *step.dropped])
            dashes = sorted({*step.dropped, *(r for r in before if table.rules[r].marks[c] is None)})
            hint = "A rule drops out if its mark for this condition is the opposite of the fact."
            choice = some_of(
                "Rules that drop out", _numbers(before), _numbers(step.dropped), hint, {DASH: _numbers(dashes)}
            )
            fact = f"{table.conditions[c].text}: {_SAID[self.result.answers[c]]}"
            return Question(fact, "", [choice], hides=_CHECKS)
        if step.line == "decide":
            decisions = sorted({rule.decision for rule in table.rules if rule.decision})
            hint = "Take the decision of every rule whose conditions are all known to hold."
            choice = some_of("Decisions", decisions, self.result.decisions, hint)
            return Question("The outcome", "", [choice], hides=_CHECKS)
        if step.line == "gaps" and audit.cases <= _MOST_CASES:
            sizes = sum(2 ** rule.marks.count(None) for rule in table.rules)
            slips = {COVERED: audit.cases - audit.gaps, COUNTED_TWICE: audit.cases - sizes}
            hint = "List every combination of answers that can occur, and tick off those that each rule covers."
            working = f"{audit.cases} cases − {audit.cases - audit.gaps} covered"
            value = Value("Cases that no rule covers", audit.gaps, hint, slips, working=working)
            return Question("Gaps", f"There are {audit.cases} cases.", [value], hides=_CHECKS)
        if step.line == "conflicts" and len(pairs := list(combinations(range(len(table.rules)), 2))) <= MOST_OPTIONS:
            options, right = ([" and ".join(_numbers(pair)) for pair in some] for some in (pairs, audit.conflicts))
            hint = "Two rules conflict if some case meets both, and their decisions differ."
            choice = some_of("Pairs of rules in conflict", options, right, hint)
            return Question("Conflicts", "", [choice], hides=_CHECKS)
        return None


def _numbers(rules: Iterable[int]) -> list[str]:
    return [str(r + 1) for r in rules]
