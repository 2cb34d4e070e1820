"""The Hamming net's questions: the matching scores, the winner, and each round of the competition."""

from collections.abc import Iterator

import numpy as np

from simulator.data.table import Table
from simulator.nets.hamming_trace import Hamming, Step
from simulator.numeric import Floats
from simulator.panels.text import number
from simulator.panels.view import Edit
from simulator.topics.common.asking import BY_HAND, MOST_OPTIONS, Choice, Exercises, Question, Value, listed, one_of
from simulator.topics.common.problems import bit_patterns, stated_vectors
from simulator.topics.hamming import Settings

DISTANCE = "That is the Hamming distance, the bits that differ. The score counts the bits that agree."
NO_OFFSET = "The n/2 is left out: z = Σ (bit/2)xᵢ + n/2."
INHIBITS_ITSELF = "That lets the node inhibit itself. Subtract e times the sum of the others only."
NOT_CLIPPED = "f never goes below 0."
_NODES = 4  # that are asked about
_ROUNDS = 2  # in an exercise


class TopicQuestions(Exercises[Step, Hamming, Settings]):
    mistakes = (DISTANCE, NO_OFFSET, INHIBITS_ITSELF, NOT_CLIPPED)

    @staticmethod
    def draw(random: np.random.Generator) -> Edit:
        probe = Settings.written(random.integers(2, size=6).astype(np.bool_))
        return Edit(bit_patterns(random, "ABC", 6, -1), {"probe": probe, "inhibition": one_of(random, 0.2, 0.3)})

    def worthwhile(self) -> bool:
        """The probe is no exemplar, and the competition takes a while."""
        upper = self.result.upper
        return (
            len(set(upper.scores)) == 3 and 0 < upper.scores.min() < upper.scores.max() < 6 and upper.rounds >= _ROUNDS
        )

    def given(self) -> Iterator[str | Table]:
        result, sign = self.result, "−" if self.settings.subtract_half else "+"
        if result.patterns and result.x is not None:
            probe = listed(result.x[:40])
            yield f"A Hamming net holds these exemplars. Score each against the probe x = {probe}."
            yield f"With its n bits, an exemplar scores z = Σ (bit/2)xᵢ {sign} n/2."
            yield stated_vectors("Exemplar", result.names, "x", result.patterns.signs)
        else:
            yield f"The upper net of a Hamming net starts from the scores {listed(result.upper.scores[:40])}."
        yield f"Name the winner, and play {_ROUNDS} rounds of the competition. {self._rule()}"

    def beyond(self, step: Step) -> bool:
        return step.round > _ROUNDS

    def ask(self, step: Step) -> Question | None:
        result, upper = self.result, self.result.upper
        if result.patterns and result.x is not None and step.bit == len(result.x) - 1:
            return self._scores(result.patterns.signs[:_NODES], result.x)
        if step.line == "start" and upper.winners and len(result.names) <= MOST_OPTIONS:
            hint = "Each node holds the others down in proportion to its size, so their order never changes."
            choice = Choice("The winner will be", result.names, result.winners[:1], hint, tied=result.winners)
            return Question("The competition", f"The scores are {listed(upper.scores)}.", [choice])
        if step.before is not None and step.outputs is not None:
            return self._round(step.round, step.before, step.outputs)
        return None

    def _rule(self) -> str:
        top = f", nor above {number(self.settings.ceiling)}" if self.settings.ceiling else ""
        return f"y ← f(y − e Σ others), with e = {number(self.result.upper.rule.inhibition)}; f is never below 0{top}."

    def _scores(self, exemplars: Floats, x: Floats) -> Question:
        n, offset = len(x), self.result.upper.rule.offset * len(x)
        leads, values = [f"The probe is {listed(x)}." if n <= BY_HAND else f"There are {n:,} bits."], []
        for name, bits, z in zip(self.result.names, exemplars, self.result.upper.scores.tolist(), strict=False):
            differ = int((bits != x).sum())
            leads.append(
                f"{name} is {listed(bits)}." if n <= BY_HAND else f"{name} differs from the probe in {differ}."
            )
            hint = "Each bit that agrees adds ½ and each that differs takes ½ away. Then comes the n/2."
            working = f"({n - differ} − {differ})/2 {'+' if offset > 0 else '−'} {n}/2"
            values.append(Value(f"z of {name}", z, hint, {DISTANCE: differ, NO_OFFSET: z - offset}, working=working))
        return Question("The scores", " ".join(leads), values)

    def _round(self, count: int, before: Floats, after: Floats) -> Question:
        e, total, values = self.result.upper.rule.inhibition, float(before.sum()), []
        nodes = np.sort(np.argsort(-before, kind="stable")[:_NODES]).tolist()
        for j in nodes:
            y = float(before[j])
            slips = {INHIBITS_ITSELF: max(y - e * total, 0), NOT_CLIPPED: y - e * (total - y)}
            working = f"f({number(y)} − {number(e)}·{number(total - y)})"
            label = f"y of {self.result.names[j]}"
            values.append(Value(label, float(after[j]), self._rule(), slips, working=working, carried=0.001))
        rest = f", of a total of {number(total)}" * (len(before) > _NODES)
        lead = f"The outputs are {listed(before[nodes])}{rest}, and e = {number(e)}."
        return Question(f"Round {count:,}", lead, values)
