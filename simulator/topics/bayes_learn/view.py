"""The panels of learning a network: the rows that are counted, the network, and the table or moves at hand."""

from functools import cached_property
from itertools import accumulate

import numpy as np

from simulator.bayesian.learning import Classifying, Counting, Learned
from simulator.bayesian.search import Shaping
from simulator.bayesian.steps import Update
from simulator.panels.diagram import restyled
from simulator.panels.panel import Change, Column
from simulator.panels.pseudocode import pseudocode
from simulator.panels.table import TablePanel, cells, window
from simulator.panels.text import number
from simulator.panels.view import Click, Edit, View, Working
from simulator.topics.bayes import wording as questions
from simulator.topics.bayes.drawing import Arc, NetworkDrawing, Parts, clicked_state
from simulator.topics.bayes.notation import chance
from simulator.topics.bayes.tables import Tables
from simulator.topics.bayes.view import toggled
from simulator.topics.bayes_learn import Settings
from simulator.topics.bayes_learn.wording import CLASSIFYING, COUNTING, GIVEN, OBSERVING, SEARCH, Wording
from simulator.topics.common.rows import RowsPanel
from simulator.trace import Snapshot


class TopicView(View[Snapshot, Learned, Settings]):
    @cached_property
    def rows(self) -> RowsPanel:
        return RowsPanel(self.result.binned)

    @cached_property
    def words(self) -> Wording:
        return Wording(self.result)

    @cached_property
    def drawing(self) -> NetworkDrawing:
        network = self.result.network
        added = (arc for step in self.result.shaping if (arc := _added(step)))
        return NetworkDrawing(
            network, self.result.prior, list(dict.fromkeys([*network.arcs, *added])), len(network) - 1
        )

    @cached_property
    def counted(self) -> dict[int, int]:
        """The step at which each variable's table is complete."""
        order = self.result.network.order
        ends = accumulate((len(self.result.counts[v]) for v in order), initial=len(self.result.shaping) - 1)
        return dict(zip(order, list(ends)[1:], strict=True))

    def working(self, step: Snapshot) -> Working:
        match step:
            case Shaping():
                return self.words.shaping(step)
            case Counting():
                return self.words.counting(step)
            case Classifying():
                return self.words.classifying(step)
            case Update():
                return questions.Wording(self.result.network).update(step)
        return self.words.done()

    def columns(self) -> list[Column]:
        lines = (SEARCH if self.settings.structure == "search" else GIVEN) + COUNTING
        lines += OBSERVING * bool(self.settings.evidence) + CLASSIFYING * bool(self.settings.classify)
        return [
            Column(32, [self.rows.panel("rows", "The rows")]),
            Column(38, [self.drawing.panel("network", shape=1.1, since=self.counted)]),
            Column(30, [TablePanel("numbers", "Numbers", pin_last=True), pseudocode(*lines, grow=0)]),
        ]

    def changes(self, step: Snapshot, index: int) -> dict[str, Change]:
        network, drawing, tables = self.result.network, self.drawing, Tables(self.result.network)
        target, focus, arcs = len(network) - 1, None, set(network.arcs)
        rows, column = np.arange(len(self.result.data)), None
        parts: Parts = {}
        match step:
            case Shaping():
                arcs = {(parent, v) for v, parents in enumerate(step.structure) for parent in parents}
                if step.line == "move":
                    _, tail, focus, _ = step.moves[0]
                    parts = drawing.marked("current", [tail, focus], filter(None, [_added(step)]))
                numbers = self._moves(step) if step.moves else self._parameters(step)
            case Counting():
                parts, focus, rows = drawing.family(step.variable), step.variable, step.rows
                column, numbers = None if focus == target else focus, self._table(step, tables)
            case Update():
                parts, numbers = drawing.bars(step.after), tables.update(step)
            case Classifying():
                parts, focus = drawing.chosen(step.case, "✓") | drawing.marked("current", [target]), target
                if step.line == "classify":
                    parts |= drawing.belief(target, step.posterior)
                elif step.label is not None:
                    parts |= drawing.chosen({target: step.label}, "?")
                numbers = self._classes(step)
            case _:
                numbers = self._parameters(self.result.shaping[-1])
        parts |= drawing.marked("hidden", arcs=set(drawing.arcs) - arcs)
        caption = (
            "Click a state to observe it." if index > max(self.counted.values()) else "A counted table gets its bars."
        )
        diagram = restyled(parts, drawing.focus(focus)) | {"caption": caption}
        return {"rows": self.rows.change(rows, column), "network": diagram, "numbers": numbers}

    def clicked(self, click: Click) -> Edit | None:
        network = self.result.network
        if (chosen := clicked_state(network, click.target)) is None:
            return None
        evidence = toggled(network, self.result.beliefs.evidence, *chosen)
        return Edit(settings={"evidence": evidence}, go_to=max(self.counted.values()) + 1 + bool(evidence))

    def _table(self, step: Counting, tables: Tables) -> Change:
        def text(row: int, state: int) -> str:
            return self.words.fraction(step.variable, row, state) if row <= step.row else "?"

        change = tables.conditional(step.variable, step.row, text=text)
        unseen = not self.result.counts[step.variable][: step.row + 1].any(axis=1).all()
        return change | {"caption": change["caption"] + "* Never seen, so uniform." * unseen}

    def _moves(self, step: Shaping) -> Change:
        rows = [[self.words.move(move), number(move.gain, 2)] for move in step.moves]
        styles = ["lit strong"] * (step.line == "move")
        return cells(["Move", "Gain in BIC"], rows, styles) | {"title": "The best moves"}

    def _parameters(self, step: Shaping) -> Change:
        shown = window(len(step.structure), 0)
        rows = [[self.words.heading(v, step.structure[v]), f"{step.families[v].parameters:,}"] for v in shown]
        caption = "The BIC scores a structure. L is the probability of all N rows under its tables."
        return cells(["Table", "k"], rows) | {"title": "Free parameters k", "caption": caption}

    def _classes(self, step: Classifying) -> Change:
        target, current, final = len(self.result.network) - 1, step.label or 0, step.line == "classify"
        shown = window(len(step.scores), current)
        rows = [
            [
                self.words.state(target, c),
                chance(step.scores[c]) if final or c <= current else "?",
                chance(step.posterior[c]) if final else "?",
            ]
            for c in shown
        ]
        styles = ["lit strong" * (c == step.label) for c in shown]
        change = cells([self.words.name(target), "Score", "Probability"], rows, styles, (current - shown.start, 0))
        return change | {"title": "The new case"}


def _added(step: Shaping) -> Arc | None:
    if step.line != "move":
        return None
    kind, tail, head, _ = step.moves[0]
    return {"add": (tail, head), "reverse": (head, tail)}.get(kind)
