"""The Carpenter-Grossberg net's questions: the scores, pass or reset, and what the winner learns."""

from collections.abc import Iterator

import numpy as np

from simulator.clustering.art import Categories, Step
from simulator.data.table import Table
from simulator.numeric import Bools
from simulator.panels.text import number
from simulator.panels.view import Edit
from simulator.topics.art import Settings
from simulator.topics.common.asking import BY_HAND, Blanks, Choice, Exercises, Field, Question, Value, listed, one_of
from simulator.topics.common.problems import bit_patterns, stated_vectors

TOP_DOWN = "That is |t ∧ x|. The score uses the bottom-up weights b, not the exemplar t."
BY_EXEMPLAR = "That divides by |t|. The vigilance test divides by |x|, the ones in the pattern."
UNION = "That is t OR x. An exemplar keeps only the bits that it shares with the pattern."
OLD_SIZE = "That uses the old exemplar's |t|. Count its ones after it has learned."
_NODES = 4  # whose scores are asked for


class TopicQuestions(Exercises[Step, Categories, Settings]):
    mistakes = (TOP_DOWN, BY_EXEMPLAR, UNION)
    rivals = ({"choice": 2.0},)

    @staticmethod
    def draw(random: np.random.Generator) -> Edit:
        return Edit(bit_patterns(random, "ABC", 6, 0), {"vigilance": one_of(random, 0.6, 0.7, 0.8)})

    def worthwhile(self) -> bool:
        """One pattern is turned away and one joins a cluster, and no two scores are close."""
        result = self.result
        if result.count != 2 or result.resets.sum() != 1 or result.patterns.bits.sum(axis=1).min() < 2:
            return False
        return all((np.diff(np.sort(step.scores)) > 0.02).all() for step in self.trace if step.scores is not None)

    def given(self) -> Iterator[str | Table]:
        patterns, choice = self.result.patterns, self.settings.choice
        b = f"{number(choice)}t/({number(choice - 1)} + |t|)" if choice else "t/(0.5 + |t|)"
        yield (
            "Present these patterns once, in order, to a Carpenter-Grossberg net with the vigilance "
            f"ρ = {number(self.settings.vigilance)}. An unused node has every t = 1 and every "
            f"b = 1/{1 + patterns.size}. A node that has learned has b = {b}."
        )
        yield stated_vectors("Pattern", patterns.names, "x", patterns.bits[:200].astype(float))

    def blanks(self) -> Blanks:
        search = ["the scores", "each match |t ∧ x| / |x|"]
        learning = ["the node that learns", "bits that are on in its new t", "b at those bits"]
        names = self.result.patterns.names
        return [(f"Pattern {name}", labels) for i, name in enumerate(names) for labels in (search, learning)[i == 0 :]]

    def beyond(self, step: Step) -> bool:
        return step.done >= len(self.result.patterns)

    def ask(self, step: Step) -> Question | None:
        if step.row is None or step.x is None or step.node is None:
            return None
        title = f"Pattern {self.result.patterns.names[step.row]}"
        if step.phase == "score" and step.nodes.used:
            return self._score(title, step, step.x, step.node)
        if step.phase == "test" and step.node < step.nodes.used:
            return self._test(title, step, step.x, step.node)
        return self._learn(title, step, step.x, step.node) if step.phase == "learn" else None

    def _score(self, title: str, step: Step, x: Bools, best: int) -> Question:
        assert step.scores is not None
        assert step.overlaps is not None
        nodes = np.sort(np.argsort(-step.scores, kind="stable")[:_NODES]).tolist()
        leads, fields = [f"x = {listed(x.astype(int))}."] if len(x) <= BY_HAND else [], list[Field]()
        for j in nodes:
            b, shared = float(step.nodes.b(j).max()), int(step.overlaps[j])
            t = f"t = {listed(step.nodes.t(j).astype(int))}" if len(x) <= BY_HAND else f"|t ∧ x| = {shared}"
            leads.append(f"Node {j + 1}{' (unused)' * (j == step.nodes.used)} has {t} and b = {number(b)}·t.")
            hint = "Add up the node's weights b at the bits that are on in x."
            score, working = float(step.scores[j]), f"{shared}·{number(b)}"
            fields.append(Value(f"score {j + 1}", score, hint, {TOP_DOWN: shared}, working=working))
        tied = [f"node {j + 1}" for j in nodes if step.scores[j] == step.scores[best]]
        names = [f"node {j + 1}" for j in nodes]
        fields.append(Choice("First to be tested", names, [f"node {best + 1}"], "The highest score wins.", tied=tied))
        return Question(title, " ".join(leads), fields, state=x.tobytes() + step.nodes.net.t[nodes].tobytes())

    def _test(self, title: str, step: Step, x: Bools, j: int) -> Question:
        t = step.nodes.t(j)
        shared, rho = int((t & x).sum()), number(self.settings.vigilance)
        slips = {BY_EXEMPLAR: shared / int(t.sum())}
        hint = "Count the ones that t and x share, and divide by the ones in x."
        match = Value("The match", step.match, hint, slips, working=f"{shared}/{x.sum()}")
        hint = "The node passes if the match is at least ρ."
        verdict = Choice("Pass or reset?", ["pass", "reset"], ["pass" if step.passes else "reset"], hint)
        return Question(title, f"Test node {j + 1} with ρ = {rho}: {_pair(t, x)}.", [match, verdict])

    def _learn(self, title: str, step: Step, x: Bools, j: int) -> Question:
        assert step.before is not None
        old, new, rule = step.before.t(j), step.nodes.t(j), self.result.rule
        hint = "t ← t ∧ x: a bit stays on only if it is on in both."
        kept: Field = Value("Ones in the new t", int(new.sum()), hint, {UNION: int((old | x).sum())})
        if len(x) <= BY_HAND:
            bits = _on(np.ones_like(x))
            kept = Choice("Bits that are on in the new t", bits, _on(new), hint, {UNION: _on(old | x)}, several=True)
        top, offset = number(rule.unit / rule.slope), number(rule.offset / rule.slope)
        slips = {OLD_SIZE: rule.unit / (rule.offset + rule.slope * int(old.sum()))}
        hint, working = f"b = {top}/({offset} + |t|), with the new t.", f"{top}/({offset} + {new.sum()})"
        b = Value("b at those bits", float(step.nodes.b(j).max()), hint, slips, working=working)
        return Question(title, f"Node {j + 1} learns: {_pair(old, x)}.", [kept, b])


def _pair(t: Bools, x: Bools) -> str:
    if len(x) <= BY_HAND:
        return f"t = {listed(t.astype(int))} and x = {listed(x.astype(int))}"
    return f"t has {t.sum()} ones and x has {x.sum()}, of which {(x & ~t).sum()} are not in t"


def _on(bits: Bools) -> list[str]:
    return [str(i + 1) for i in np.flatnonzero(bits)]
