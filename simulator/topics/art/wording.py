"""What each step of the Carpenter-Grossberg net says."""

import numpy as np

from simulator.clustering.art import Categories, Step
from simulator.clustering.resonance import NO_NODE
from simulator.data.errors import counted
from simulator.numeric import Bools, Floats
from simulator.panels.formula import Formula, answer, equals, join, tex
from simulator.panels.pseudocode import Line
from simulator.panels.text import Sentence, say, shorten
from simulator.panels.view import Working
from simulator.topics.art import Settings
from simulator.topics.common.distances import all_equal, vector

_MOST_WRITTEN = 4  # longer vectors are left to the pictures
_MOST_LISTED = 9


def pseudocode_lines(settings: Settings) -> tuple[Line, ...]:
    b = "Lt/(L − 1 + |t|)" if settings.choice else "t/(0.5 + |t|)"
    return (
        Line("weights b lead up, and t back down", "structure", 0),
        Line("unused nodes: t = 1, b = 1/(1 + N)", "start", 1),
        Line("for each x, score the nodes: Σ bᵢxᵢ", "score", 2),
        Line("  test the best: |t ∧ x| / |x| ≥ ρ", "test", 2),
        Line("  no: disable it, and test the next", "reset", 2),
        Line(f"  yes: t ← t ∧ x, b ← {b}", "learn", 2),
        Line("  if none is left, x has no cluster", "full", 2),
        Line("each used node is a cluster", "done", 2),
        Line("a new case: search, but do not learn", "classify", 3),
    )


class Wording:
    def __init__(self, result: Categories, settings: Settings) -> None:
        self.result, self.settings, self.size = result, settings, result.patterns.size

    def explain(self, step: Step) -> Working:
        match step.phase:
            case "structure":
                return self._structure()
            case "start":
                sentence = say("An *unused node* expects every bit, so it passes any test, but its small b scores low.")
                b = tex(r"b_i = \frac{1}{1 + N} = \frac{1}{1 + #n}", n=self.size)
                return Working(sentence, (tex("t_i = 1"), _coming_to(b, float(step.nodes.b(0)[0]))))
            case "score":
                return Working(self._scored(step), (self._score(step, step.node),))
            case "test":
                return Working(self._tested(step), (self._test(step),))
            case "reset":
                return self._reset(step)
            case "learn":
                return self._learn(step)
            case "full":
                return Working(
                    say("Every node has failed and none is unused, so {x} gets *no cluster*.", x=self._name(step))
                )
            case "verdict":
                return self._verdict(step)
        return Working(self._done(), (self._clusters(),))

    def _name(self, step: Step) -> str:
        return "the new case" if step.row is None else f"pattern {self.result.patterns.names[step.row]}"

    def _structure(self) -> Working:
        sentence = say(
            "Each output node weighs {n} with *bottom-up* weights b, and feeds its *exemplar* t back for comparison.",
            n=counted(self.size, "input bit"),
        )
        test = tex(r"\frac{|t \wedge x|}{|x|} \ge \rho = #rho", rho=self.settings.vigilance)
        return Working(sentence, (tex(r"\text{score} = \sum_i b_i x_i"), test))

    def _scored(self, step: Step) -> Sentence:
        assert step.scores is not None
        opening = "Pass {p:,}: present" if self.settings.passes > 1 and step.row is not None else "Present"
        ending = ", as the first of those that tie." if (step.scores == step.scores.max()).sum() > 1 else "."
        return say(
            opening + " *{x}*, and score the nodes. The best is *{node}*" + ending,
            p=step.done // len(self.result.patterns) + 1,
            x=self._name(step),
            node=_node(step, step.node),
        )

    def _score(self, step: Step, node: int | None) -> Formula:
        assert node is not None
        assert step.scores is not None
        assert step.overlaps is not None
        b = (
            self._share(int(step.nodes.t(node).sum()))
            if node < step.nodes.used
            else tex(r"\frac{1}{1 + #n}", n=self.size)
        )
        score = tex(r"\text{score}_{#j} = \sum_i b_i x_i = #k \cdot #b", j=node + 1, k=int(step.overlaps[node]), b=b)
        return _coming_to(score, float(step.scores[node]))

    def _share(self, ones: int) -> Formula:
        """b for each of the ones of an exemplar."""
        template = r"\frac{#l}{#l - 1 + #t}" if self.settings.choice else r"\frac{1}{0.5 + #t}"
        return tex(template, l=self.settings.choice or 0, t=ones)

    def _tested(self, step: Step) -> Sentence:
        assert step.x is not None
        assert step.overlaps is not None
        return say(
            "With {n} on in {x}, the exemplar of {node} shares {k:,}: it *{verdict}* the vigilance test.",
            node=_node(step, step.node),
            k=int(step.overlaps[step.node]),
            n=counted(int(step.x.sum()), "bit"),
            x=self._name(step),
            verdict="passes" if step.passes else "fails",
        )

    def _test(self, step: Step) -> Formula:
        assert step.x is not None
        assert step.overlaps is not None
        share = tex(r"\frac{|t \wedge x|}{|x|} = \frac{#k}{#n}", k=int(step.overlaps[step.node]), n=int(step.x.sum()))
        template = r"#match \ge \rho = #rho" if step.passes else r"#match < \rho = #rho"
        return tex(template, match=_coming_to(share, step.match), rho=self.settings.vigilance)

    def _reset(self, step: Step) -> Working:
        sentence = say("*Reset*: {node} is disabled for this pattern.", node=_node(step, step.node))
        if step.next is None:
            return Working(sentence.then(say("No other node is left.")), (self._test(step),))
        sentence = sentence.then(say("The best of the rest is *{node}*.", node=_node(step, step.next)))
        return Working(sentence, (self._score(step, step.next),))

    def _learn(self, step: Step) -> Working:
        assert step.x is not None
        assert step.node is not None
        assert step.before is not None
        old, t, b = step.before.t(step.node), step.nodes.t(step.node), step.nodes.b(step.node)
        lost = int(old.sum() - t.sum())
        if step.node == step.before.used:
            template = "*Cluster {j:,} begins*, with {x} as its exemplar."
        elif lost:
            template = (
                "*Cluster {j:,}* takes {x}. Its exemplar keeps only the ones that they share, and *loses {lost:,}*."
            )
        else:
            template = "*Cluster {j:,}* takes {x}, which has all the ones of its exemplar, so nothing changes."
        sentence = say(template, j=step.node + 1, x=self._name(step), lost=lost)
        if self.size > _MOST_WRITTEN:
            erosion = tex(r"t \leftarrow t \wedge x, \; {|t|} = #n", n=answer(int(t.sum())))
            share = tex(r"b_i \leftarrow #share", share=self._share(int(t.sum())))
            share = tex(r"#b \text{ where } t_i = 1, \text{ else } 0", b=_coming_to(share, float(b.max())))
            return Working(sentence, (erosion, share))
        weights = tex(r"b \leftarrow t \cdot #share", share=self._share(int(t.sum())))
        erosion = tex(r"t \leftarrow #old \wedge #x = #t", old=_vector(old), x=_vector(step.x), t=answer(_vector(t)))
        return Working(
            sentence, (erosion, tex("#rule #sign #b", rule=weights, sign=all_equal(b), b=answer(_vector(b))))
        )

    def _verdict(self, step: Step) -> Working:
        if step.node is None:
            return Working(say("The new case is in *no cluster*: it fails the test of every node."))
        if step.node == step.nodes.used:
            return Working(say("The new case is in *no cluster*: it would start a new one, but nothing is learned."))
        sentence = say("The new case belongs to *cluster {j:,}*. Nothing is learned.", j=step.node + 1)
        return Working(sentence, (self._test(step),))

    def _done(self) -> Sentence:
        result, rows = self.result, len(self.result.patterns)
        sentence = say(
            "*Finished*: {n} made *{k}*, with {resets}.",
            n=counted(rows, "pattern"),
            k=counted(result.count, "cluster"),
            resets=counted(int(result.resets.sum()), "reset"),
        )
        if left := int((result.winners[-rows:] == NO_NODE).sum()):
            sentence = sentence.then(say("No node was left for {n}.", n=counted(left, "pattern")))
        is_stable = result.changes[-1] < len(result.winners) - rows
        ending = (
            "The last pass changed no exemplar: the net is stable." if is_stable else "A further pass may regroup them."
        )
        return sentence.then(say(ending))

    def _clusters(self) -> Formula:
        names, clusters = self.result.patterns.names, self.result.clusters
        shown = sorted({*range(min(len(names), _MOST_LISTED)), len(names) - 1})
        pairs = (tex(r"#x \to #j", x=shorten(names[k], 8), j=answer(clusters[k] or "none")) for k in shown)
        return join(r", \quad", pairs, _MOST_LISTED)


def _node(step: Step, node: int | None) -> str:
    assert node is not None
    return f"the unused node {node + 1:,}" if node == step.nodes.used else f"node {node + 1:,}"


def _coming_to(formula: Formula, value: float) -> Formula:
    return tex("#formula #sign #value", formula=formula, sign=equals(value), value=answer(value))


def _vector(values: Bools | Floats) -> Formula:
    return vector(values.astype(np.float64))
