"""ID3's questions: each entropy, and which attribute wins."""

import math
from collections.abc import Iterator

import numpy as np

from simulator.data.table import Table
from simulator.panels.text import number
from simulator.panels.view import Edit
from simulator.symbolic.id3 import Step, overruling
from simulator.symbolic.splits import Split, tied
from simulator.symbolic.tree import Tree
from simulator.topics.common.asking import (
    BY_HAND,
    MOST_OPTIONS,
    Blanks,
    Choice,
    Exercises,
    Question,
    Value,
    listed,
    one_of,
)
from simulator.topics.common.problems import labelled_cases, stated_cases
from simulator.topics.id3 import Settings
from simulator.topics.id3.wording import branch_text, tally

NATURAL_LOG = "That is what the natural logarithm gives. Entropy in bits needs log₂, which is ln divided by ln 2."
COMMON_LOG = "That is what log₁₀ gives. Entropy in bits needs log₂, which is log₁₀ divided by log₁₀ 2."
GAIN = "That is the gain, E − H. The question asks for H, the entropy that remains."
UNWEIGHTED = "The branch weights are left out. Weigh each branch's entropy by its share of the rows."
MOST_ENTROPY = "That attribute leaves the most entropy. The greatest gain goes with the least H."
_COUNTABLE = 20  # of more rows, the counts are given


class TopicQuestions(Exercises[Step, Tree, Settings]):
    mistakes = (NATURAL_LOG, GAIN, UNWEIGHTED)

    @staticmethod
    def draw(random: np.random.Generator) -> Edit:
        return Edit(labelled_cases(random, one_of(random, 8, 10)))

    def worthwhile(self) -> bool:
        first, second, *_ = sorted([*(a.remaining for a in self.trace[0].candidates), 1])
        return 2 <= sum(map(bool, self.result.nodes.values())) <= 3 and second - first > 0.02

    def given(self) -> Iterator[str | Table]:
        yield (
            "Calculate the entropy E(x) of these rows and, for each attribute a, the entropy H(x, a) that remains "
            "after a split on it, in bits. Then build the decision tree by choosing each split."
        )
        yield stated_cases(self.result.data)

    def blanks(self) -> Blanks:
        return [*super().blanks()[:2], ("Work out the other nodes in the same way, and draw the tree", [])]

    def drawing(self) -> Iterator[str]:
        yield "The tree"
        for node, split in self.result.nodes.items():
            if node.parent and (above := self.result.nodes[node.parent]):
                leaf = "" if split else f" → {self.result.data.classes[node.majority]}"
                yield "\t" * (len(node.lineage) - 1) + f"{above.attribute.name} = {node.branch.label}{leaf}"

    def ask(self, step: Step) -> Question | None:
        if len(self.result.data.classes) > BY_HAND or not 0 < len(step.candidates) <= MOST_OPTIONS:
            return None
        title = f"The node at {step.node.path}" if step.node.parent else "The root"
        if step.split is None:
            return Question(title, self._rows(step), [self._entropy(step)])
        return self._measure(title, step, step.split) if step.line == "measure" else self._split(title, step)

    def _rows(self, step: Step) -> str:
        rows = step.node.rows
        if len(rows) > _COUNTABLE:
            return f"x has {len(rows):,} rows: {tally(step.node, self.result, BY_HAND)}."
        if step.node.parent is None:
            return f"x is all {len(rows)} rows."
        return f"x is the rows {', '.join(map(str, self.result.data.rows[rows] + 1))}."

    def _entropy(self, step: Step) -> Value:
        hint = "Count the rows of each class. With their shares wⱼ, E = −Σ wⱼ log₂ wⱼ."
        slips = _logs(step.entropy) | {"The minus sign is lost: an entropy is never negative.": -step.entropy}
        return Value("E(x)", step.entropy, hint, slips, working=f"E{listed(step.node.branch.counts)}")

    def _measure(self, title: str, step: Step, split: Split) -> Question | None:
        if len(split.codes) > BY_HAND:
            return None
        branches, h, rows = split.branches, split.remaining, len(step.node.rows)
        cut = "" if split.threshold is None else f" cut at {number(split.threshold)}"
        total = sum(b.entropy for b in branches)
        slips = _logs(h) | {GAIN: step.entropy - h, UNWEIGHTED: total}
        slips["That is the plain mean of the branches. Weigh each by its share of the rows."] = total / len(branches)
        hint = f"Sort the rows by {split.attribute.name}. Add up each group's entropy times its share of the rows."
        working = " + ".join(f"{b.counts.sum()}/{rows}·E{listed(b.counts)}" for b in branches)
        value = Value(f"H(x, {split.attribute.name}{cut})", h, hint, slips, working=working, carried=0.002)
        if rows <= _COUNTABLE:
            return Question(title, self._rows(step), [value], joins=True)
        counts = "; ".join(f"{branch_text(b.label, split.attribute.numeric)}: {listed(b.counts)}" for b in branches)
        return Question(title, f"The branches' rows of each class are {counts}.", [value])

    def _split(self, title: str, step: Step) -> Question | None:
        if step.best is None or step.split is None or len(step.candidates) == 1:
            return None
        h = step.remaining_entropy
        best = {a.attribute.name: a for a in step.candidates if tied(a.remaining, step.best.remaining)}
        if step.split.attribute.name not in best:  # the user has overruled ID3
            return None
        own = self.settings.split
        # The user's own splits, here or below, belong to the subtree that another choice would replace.
        taken = any(s.startswith(step.node.path) for s in own) or (self.settings.root and not step.node.parent)
        choice = Choice(
            "Split on",
            list(h),
            [step.split.attribute.name],
            "The best attribute leaves the least entropy.",
            {MOST_ENTROPY: [max(h, key=h.__getitem__)]},
            tied=best,
            follow={} if taken else {name: {"split": [*own, overruling(step.node, a)]} for name, a in best.items()},
        )
        return Question(title, "H is " + ", ".join(f"{number(h[a], 3)} for {a}" for a in h) + ".", [choice])


def _logs(bits: float) -> dict[str, float]:
    return {NATURAL_LOG: bits * math.log(2), COMMON_LOG: bits * math.log10(2)}
