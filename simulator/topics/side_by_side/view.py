"""The tree, the rules and the tree's decision table side by side, with one disagreement lit in each."""

from functools import cached_property

from simulator.data.errors import InputError, counted
from simulator.panels.formula import answer, tex
from simulator.panels.panel import Change, Column
from simulator.panels.pseudocode import Line, pseudocode
from simulator.panels.table import Cell, TablePanel, cells, window
from simulator.panels.text import Sentence, percent, say, shorten
from simulator.panels.view import Click, Edit, View, Working
from simulator.symbolic.comparison import MOST_CASES, Comparison, Step
from simulator.symbolic.rule_table import RuleTable
from simulator.topics.common.rows import RowsPanel
from simulator.topics.common.rule_text import as_cell, numbered, some
from simulator.topics.decision_table.sheet import Sheet
from simulator.topics.id3.drawing import TreeDrawing
from simulator.topics.id3.wording import branch_text
from simulator.topics.side_by_side import Settings

PSEUDOCODE = (
    Line("ask both about every case", "overview"),
    Line("  no rule fires", "gap"),
    Line("  the rules conflict", "conflict"),
    Line("  the rules name another class", "differ"),
    Line("count the disagreements", "done"),
    Line("ask both about a new case", "classify"),
)
_CASES_IN_VIEW = 8


class TopicView(View[Step, Comparison, Settings]):
    @cached_property
    def rows(self) -> RowsPanel:
        return RowsPanel(self.result.data)

    @cached_property
    def drawing(self) -> TreeDrawing:
        return TreeDrawing(self.result.tree, None, self.rows.colours)

    @cached_property
    def table(self) -> RuleTable | InputError:
        try:
            return RuleTable.read(self.result.tree.as_table())
        except InputError as too_large:
            return too_large

    def working(self, step: Step) -> Working:
        result = self.result
        count, cases = len(result.disagreements), len(result.cases)
        if step.case and step.node:
            return Working(self._verdicts(step.case, result.data.classes[step.node.majority], step.firing))
        if step.line == "overview":
            which = "cases that their tests tell apart" if result.possible <= MOST_CASES else "cases drawn at random"
            sentence = say(
                "ID3's tree has {leaves} and AQ has {rules}. The table is the tree in another form. "
                "Of the {cases} {which}, the tree and the rules *disagree on {count}*.",
                leaves=counted(result.tree.leaves, "leaf", "leaves"),
                rules=counted(len(result.rules.rules), "rule"),
                cases=f"{cases:,}",
                which=which,
                count=f"{count:,}",
            )
        else:
            sentence = say(
                "On the training rows the tree gets *{a}* right and the rules *{b}*.",
                a=percent(result.tree.accuracy),
                b=percent(result.rules.accuracy),
            ).then(self._on_test_rows())
        share = tex(r"\text{disagreement} = \frac{#n}{#all} = #p", n=count, all=cases, p=answer(percent(count / cases)))
        return Working(sentence, (share,))

    def columns(self) -> list[Column]:
        return [
            Column(35, [self.drawing.panel("tree")]),
            Column(29, [TablePanel("rules", "AQ's rules"), pseudocode(*PSEUDOCODE, grow=0)]),
            Column(
                36,
                [
                    TablePanel("table", "The tree as a decision table", grow=1.9),
                    TablePanel("cases", "Where they disagree", True),
                ],
            ),
        ]

    def changes(self, step: Step, index: int) -> dict[str, Change]:
        tree = self.drawing.path_to(step.node)
        return {"tree": tree, "rules": self._rules(step), "cases": self._cases(step), "table": self._table(step)}

    def clicked(self, click: Click) -> Edit | None:
        return Edit(go_to=int(click.target)) if click.target.isdecimal() else None

    def _verdicts(self, case: dict[str, str], by_tree: str, firing: tuple[int, ...]) -> Sentence:
        values = [f"{shorten(name, 20)}: {self._value(name, value)}" for name, value in case.items()]
        opening = say(
            "{case}. The tree says *{c}*,",
            case=some(values, 10, "; ") or "Any case",
            c=shorten(by_tree, 30),
        )
        classes, numbers = self.result.classes(firing), [*self.result.rules.numbered]
        if not classes:
            return opening.then(say("but no rule fires: a *gap*."))
        rules = numbered("rule", [numbers[k] + 1 for k in firing])
        if classes == [by_tree]:
            return opening.then(say("as {do} {r}.", do="do" if len(firing) > 1 else "does", r=rules))
        template = "but by {r} the class is *{c}*." if len(classes) == 1 else "but {r} fire, a *conflict* between {c}."
        return opening.then(say(template, r=rules, c=" and ".join(classes[:4])))

    def _on_test_rows(self) -> Sentence:
        a, b = self.result.tree.test_accuracy, self.result.rules.test_accuracy
        if a is None or b is None:
            return say("Only new rows could show which is better.")
        return say("On the test rows the tree gets *{a}* and the rules *{b}*.", a=percent(a), b=percent(b))

    def _rules(self, step: Step) -> Change:
        data, rules = self.result.data, [*self.result.rules.numbered.items()]
        shown = sorted({*window(len(rules), step.firing[0] if step.firing else 0), *step.firing[:10]})
        body: list[list[Cell]] = [
            [(str(k + 1), "muted"), self._class(rule.then), as_cell(rule.tests, data)]
            for k, rule in map(rules.__getitem__, shown)
        ]
        styles = ["lit" if k in step.firing else "dim" * bool(step.case) for k in shown]
        focus = (styles.index("lit") if step.firing else 0, 0)
        caption = f"{len(shown)} of {len(rules):,} rules." * (len(shown) < len(rules))
        return cells(["", "Class", "If"], body, styles, focus) | {"caption": caption}

    def _cases(self, step: Step) -> Change:
        count, place = len(self.result.disagreements), step.place or 0
        shown = window(count, place, _CASES_IN_VIEW)
        names = [self.result.data.attributes[kinds.column].name for kinds in self.result.kinds[:12]]
        body: list[list[Cell]] = []
        for other in (self.trace[k + 1] for k in shown):
            if other.case is not None and other.node:
                verdict = self.result.classes(other.firing)[0] if other.line == "differ" else other.line
                values = [self._value(name, other.case[name]) for name in names]
                body.append([*values, self._class(other.node.majority), (shorten(verdict, 12), "strong")])
        header = [*(shorten(name, 12) for name in names), "Tree", "Rules"]
        styles, clicks = ["lit" * (k == step.place) for k in shown], [str(k + 1) for k in shown]
        caption = f"{shown.start + 1:,} to {shown.stop:,} of {count:,}." * (len(shown) < count) if count else "Nowhere."
        return cells(header, body, styles, (place - shown.start, len(names)), clicks) | {"caption": caption}

    def _table(self, step: Step) -> Change:
        if isinstance(self.table, InputError):
            return {"caption": str(self.table)}
        met = [] if step.entry is None else [step.entry]
        rules, leaves = len(self.table.rules), self.result.tree.leaves
        change = Sheet(self.table, met or range(rules), met).upright()
        spare = f"A rule for each leaf; from {leaves + 1} on, for values without a branch. " * (rules > leaves)
        return change | {"caption": (spare + change["caption"]).strip()}

    def _value(self, attribute: str, label: str) -> str:
        numeric = any(a.numeric and a.name == attribute for a in self.result.data.attributes)
        return branch_text(label, True) if numeric else shorten(label, 20)

    def _class(self, code: int) -> Cell:
        return shorten(self.result.data.classes[code], 16), f"strong {self.rows.colour(code)}"
