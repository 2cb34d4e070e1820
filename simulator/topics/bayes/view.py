"""The panels of a question: the network with its beliefs, and the numbers of the working."""

from dataclasses import replace
from functools import cached_property

from simulator.bayesian.junction import infer, priors
from simulator.bayesian.network import Network, States
from simulator.bayesian.questions import Answer
from simulator.bayesian.steps import Eliminating, Joint, Normalising, Rule, Step, Summing, Update
from simulator.caches import Cache
from simulator.panels.diagram import Diagram, restyled
from simulator.panels.layout import MOST_NODES
from simulator.panels.panel import Change, Column, Key, Panel
from simulator.panels.pseudocode import pseudocode
from simulator.panels.table import TablePanel, cells, window
from simulator.panels.view import Click, Edit, View, Working
from simulator.topics.bayes import Settings
from simulator.topics.bayes.drawing import MOST_ARCS, PRIOR, NetworkDrawing, Parts, clicked_state
from simulator.topics.bayes.notation import chance
from simulator.topics.bayes.tables import Tables
from simulator.topics.bayes.wording import PSEUDOCODE, Wording


class TopicView(View[Step, Answer, Settings]):
    @cached_property
    def drawn(self) -> tuple[NetworkDrawing, Diagram]:
        network = self.result.network
        whole = len(network) <= MOST_NODES and len(network.arcs) <= MOST_ARCS
        return _drawn(network, 0 if whole or not self.settings.query else network.find(self.settings.query[0]))

    def working(self, step: Step) -> Working:
        words, evidence = Wording(self.result.network), self.result.beliefs.evidence
        match step:
            case Update():
                return words.update(step)
            case Rule():
                return words.rule(step, evidence)
            case Joint():
                return words.joint(step)
            case Summing():
                return words.summing(step, evidence)
            case Eliminating():
                return words.eliminating(step, self.result.question.query, evidence)
            case Normalising():
                return words.normalising(step, evidence)

    def columns(self) -> list[Column]:
        way, last = self.result.question.way, self.result.last
        drawing, diagram = self.drawn
        diagram = replace(diagram, caption="Click a state to observe it, and again to retract it.")
        if isinstance(last, Joint):
            parts, legend = drawing.chosen(last.assignment, "✓"), (Key("the assignment", "negative"), PRIOR)
            diagram = replace(diagram, parts=parts, legend=legend, caption="Click a state to choose it.")
        elif way != "beliefs":
            # The bars that are asked about keep their priors until the working reaches them.
            diagram = replace(diagram, parts=drawing.bars(self.result.beliefs, but=self.result.question.query))
        numbers, code = TablePanel("numbers", "Numbers", pin_last=True), pseudocode(*PSEUDOCODE[way], grow=0)
        lists = {"elimination": "Factors in hand", "joint": "The product"}
        if way not in lists:
            width = 68 if way == "beliefs" else 55
            return [Column(width, [diagram]), Column(100 - width, [numbers, code])]
        beside: list[Panel] = [TablePanel("list", lists[way]), code]
        return [Column(41, [diagram]), Column(33, [numbers]), Column(26, beside)]

    def changes(self, step: Step, index: int) -> dict[str, Change]:
        network, drawing, tables = self.result.network, self.drawn[0], Tables(self.result.network)
        query = self.result.question.query
        asked, focus = drawing.marked("path", query), query[0] if query else None
        parts: Parts
        panels: dict[str, Change] = {}
        match step:
            case Update():
                parts, focus = drawing.bars(step.after) if step.after.evidence else {}, step.variable
                if focus is not None:
                    parts |= drawing.family(focus) if step.line == "table" else drawing.marked("current", [focus])
                panels["numbers"] = tables.update(step)
            case Rule():
                parts, focus = drawing.marked("current", [step.variable]), step.variable
                panels["numbers"] = tables.rule(step)
            case Joint():
                focus = network.order[max(step.done - 1, 0)]
                parts = drawing.family(focus) if step.line == "factor" else {}
                panels["numbers"] = tables.conditional(focus, *network.cell(focus, step.assignment))
                panels["list"] = _terms(step, tables)
            case Summing():
                parts, panels["numbers"] = asked, tables.summing(step)
            case Eliminating():
                parts = asked | drawing.marked("dim", step.gone)
                if step.variable is not None:
                    parts, focus = parts | drawing.marked("current", [step.variable]), step.variable
                panels["numbers"] = tables.eliminating(step) if step.held else self._first_table(tables)
                panels["list"] = tables.held(step)
            case Normalising():
                parts, panels["numbers"] = drawing.marked("current", query), tables.normalising(step)
                if isinstance(before := self.trace[index - 1], Eliminating):
                    panels["list"] = tables.held(before)
        if step.line in ("divide", "normalise"):
            for v in query:
                parts |= drawing.belief(v, self.result.beliefs.posteriors[v])
        return {"network": restyled(parts, drawing.focus(focus)) | self._caption(step, tables), **panels}

    def clicked(self, click: Click) -> Edit | None:
        network, last = self.result.network, self.result.last
        if (chosen := clicked_state(network, click.target)) is None:
            return None
        v, state = chosen
        if isinstance(last, Joint):
            return Edit(settings={"assignment": network.named({**last.assignment, v: state})})
        if isinstance(last, Rule) and click.panel == "numbers":
            return Edit(settings={"hypothesis": network.named({v: state}), "show": "bayes-rule"})
        evidence = toggled(network, self.result.beliefs.evidence, v, state)
        return Edit(settings={"evidence": evidence}, go_to=-1)

    def _caption(self, step: Step, tables: Tables) -> Change:
        if not isinstance(step, Update | Joint) and step is not self.result.last and self.result.question.query:
            return {"caption": "Click a state to observe it. The answer's bars move last."}
        seen, evidence = step.after.evidence if isinstance(step, Update) else None, self.result.beliefs.evidence
        if seen is None or len(seen) == len(evidence):
            return {}
        return {
            "caption": f"Evidence still to come: {tables.told({v: s for v, s in evidence.items() if v not in seen})}."
        }

    def _first_table(self, tables: Tables) -> Change:
        following = self.trace[1]
        v = following.variable if isinstance(following, Eliminating) else None
        return tables.conditional(v or 0, None)


def toggled(network: Network, evidence: States, v: int, state: int) -> dict[str, str] | None:
    """The evidence after a click on a state, as a setting. A click that would make it impossible is refused."""
    others = {u: s for u, s in evidence.items() if u != v}
    if evidence.get(v) != state:
        others[v] = state
        infer(network, others)
    return network.named(others) or None


@Cache(megabytes=64, nbytes=lambda drawn: drawn[0].network.nbytes + 2 * len(drawn[1].svg))
def _drawn(network: Network, around: int) -> tuple[NetworkDrawing, Diagram]:
    """Evidence changes only the frames, so a click never waits for a layout."""
    drawing = NetworkDrawing(network, priors(network), network.arcs, around)
    return drawing, drawing.panel("network", shape=1.5)


def _terms(step: Joint, tables: Tables) -> Change:
    current = max(step.done - 1, 0)
    shown = window(len(step.terms), current)
    variables = [tables.network.order[i] for i in shown]
    rows = [
        [tables.told({v: step.assignment[v]}), chance(step.terms[i]) if i < step.done else "?"]
        for i, v in zip(shown, variables, strict=True)
    ]
    styles = ["lit" * (i == current and step.line == "factor") for i in shown]
    return cells(["", "Factor"], rows, styles, (current - shown.start, 0))
