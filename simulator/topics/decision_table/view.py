"""A decision table's panels: the table, the facts, and what is wrong with it."""

from collections.abc import Sequence

from simulator.panels.panel import Change, Column
from simulator.panels.pseudocode import pseudocode
from simulator.panels.table import Cell, TablePanel, cells, window
from simulator.panels.text import shorten
from simulator.panels.view import Click, Edit, View, Working
from simulator.symbolic.decision_table import Outcome, Step
from simulator.symbolic.rule_table import LETTERS, Mark
from simulator.topics.common.rule_text import some
from simulator.topics.decision_table import Settings
from simulator.topics.decision_table.sheet import COLOURS, Sheet
from simulator.topics.decision_table.wording import PSEUDOCODE, amount, explain

_NEXT: dict[Mark, Mark] = {True: False, False: None, None: True}
_ANSWERS: dict[Mark, str] = {True: "yes", False: "no", None: "not known"}
_CHECKS = ("gaps", "conflicts", "redundant")


class TopicView(View[Step, Outcome, Settings]):
    def working(self, step: Step) -> Working:
        return explain(step, self.result)

    def columns(self) -> list[Column]:
        table = TablePanel("table", "The table", pin_last=not self.result.two_way)
        facts = TablePanel("facts", "Facts", pin_last=True)
        return [
            Column(72, [table, TablePanel("checks", "Checks, whatever the facts", grow=0)]),
            Column(28, [facts, pseudocode(*PSEUDOCODE, grow=0)]),
        ]

    def changes(self, step: Step, index: int) -> dict[str, Change]:
        return {"table": self._table(step), "facts": self._facts(step), "checks": self._checks(step)}

    def clicked(self, click: Click) -> Edit | None:
        """A fact, or a mark in the table, goes round: y, n, neither."""
        table = self.result.table
        *rule, c = map(int, click.target.split())
        if c >= len(table.conditions) or any(r >= len(table.rules) for r in rule):
            return None
        if not rule:
            return Edit(settings={"fact": self._facts_with(c, _NEXT[self.result.answers[c]])})
        old = table.rules[rule[0]]
        marks = (*old.marks[:c], _NEXT[old.marks[c]], *old.marks[c + 1 :])
        return Edit(table.with_rule(old._replace(marks=marks), rule[0]))

    def _facts_with(self, c: int, answer: Mark) -> list[str]:
        """The facts with this answer, less those about the same input that stand in its way."""
        table, kept = self.result.table, []
        condition = table.conditions[c]
        room = -1 if answer is None else table.allowed(c, answer)
        for fact in self.settings.fact:
            input, states = table.meaning(fact)
            if input == condition.input:
                if answer is None or not room & states:
                    continue
                room &= states
            kept.append(fact)
        return [*kept, f"{condition.text}={LETTERS[answer]}"] if answer is not None and room else kept

    def _table(self, step: Step) -> Change:
        outcome, audit = self.result, self.result.audit
        lit: dict[str, Sequence[int]] = {
            "decide": outcome.satisfied,
            "conflicts": audit.conflicts[0] if audit.conflicts else (),
            "redundant": audit.redundant,
        }
        standing = range(len(outcome.table.rules)) if step.line in _CHECKS else step.standing
        sheet = Sheet(outcome.table, standing, lit.get(step.line, ()), step.condition, step.dropped)
        if outcome.two_way:
            return sheet.two_way(outcome.two_way)
        label, cases = {"gaps": ("gap", audit.gap), "conflicts": ("both", audit.dispute)}.get(step.line, ("", None))
        change = sheet.one_way((label, cases) if cases else None)
        return change | {"caption": f"Click a y, n or – to change it. {change['caption']}".strip()}

    def _facts(self, step: Step) -> Change:
        conditions, answers = self.result.table.conditions, self.result.answers
        shown = window(len(conditions), step.condition or 0)
        body: list[list[Cell]] = [
            [shorten(conditions[c].text, 28), (_ANSWERS[answers[c]], f"strong {COLOURS[answers[c]]}")] for c in shown
        ]
        styles = ["lit" * (c == step.condition) for c in shown]
        values = [fact for fact in self.settings.fact if self.result.table.find(fact.rpartition("=")[0]) is None]
        given = f"From {some([shorten(' = '.join(fact.split('=', 1)), 30) for fact in values], 4)}. " * bool(values)
        focus = ((step.condition or 0) - shown.start, 0)
        change = cells(["Condition", "Holds"], body, styles, focus, [*map(str, shown)])
        return change | {"caption": f"{given}Click a fact to change it."}

    def _checks(self, step: Step) -> Change:
        audit = self.result.audit
        pairs = some([f"{a + 1} and {b + 1}" for a, b in audit.conflicts[:4]], 3, "; ")
        needless = some([str(r + 1) for r in audit.redundant], 6)
        found = (f"{amount(audit.gaps)} of {amount(audit.cases)} cases" * bool(audit.gaps), pairs, needless)
        line: list[Cell] = [
            (text or "none", ("strong negative" if text else "green") + " lit" * (check == step.line))
            for check, text in zip(_CHECKS, found, strict=True)
        ]
        return cells(["Gaps", "Rules in conflict", "Redundant rules"], [line])
