"""A Bayesian network's questions: each stage on the way to a posterior."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from simulator.bayesian.files import write_network
from simulator.bayesian.network import Network, Variable
from simulator.bayesian.questions import Answer
from simulator.bayesian.steps import Eliminating, Joint, Normalising, Rule, Step, Summing, Update
from simulator.data.table import Table
from simulator.panels.view import Edit
from simulator.topics.bayes import Settings
from simulator.topics.bayes.notation import Notation, chance
from simulator.topics.common.asking import BY_HAND, Exercises, Question, Value, one_of
from simulator.topics.common.problems import MOST_ROWS, stated

NOT_NORMALISED = "The posterior is not normalised. Divide by P(e), the total over all the rivals."
TRANSPOSED = "That is the likelihood P(e | H). The posterior P(H | e) also depends on the prior."
NO_PRIORS = "The likelihoods are added without their priors. Weigh each by its P(h)."
ONE_RIVAL = "That is the term for H alone. The evidence can also arise when H is false."
_SMALL = 3  # variables, whose likelihoods can be found by hand
_STORIES = (("Flu", "Fever", "Cough"), ("Spam", "Link", "Typos"), ("Fault", "Noise", "Heat"), ("Frost", "Ice", "Delay"))


class TopicQuestions(Exercises[Step, Answer, Settings]):
    mistakes = (NOT_NORMALISED, TRANSPOSED, NO_PRIORS, ONE_RIVAL)

    @staticmethod
    def draw(random: np.random.Generator) -> Edit:
        def variable(name: str, parents: tuple[str, ...], *yes: int) -> Variable:
            table = np.array([[n / 10, (10 - n) / 10] for n in yes])
            return Variable(name, ("yes", "no"), parents, table if parents else table[0])

        cause, *signs = one_of(random, *_STORIES)
        effects = (variable(sign, (cause,), *random.integers((6, 1), (10, 5)).tolist()) for sign in signs)
        network = Network((variable(cause, (), one_of(random, 1, 2, 3, 4)), *effects))
        evidence = {signs[0]: "yes", signs[1]: one_of(random, "yes", "no")}
        return Edit(write_network(network, "problem.bif"), {"hypothesis": {cause: "yes"}, "evidence": evidence})

    def worthwhile(self) -> bool:
        """The evidence makes a difference."""
        return bool(abs(self.result.beliefs.posteriors[0][0] - self.result.prior.posteriors[0][0]) > 0.05)

    def given(self) -> Iterator[str | Table]:
        network, words, last = self.result.network, self.words, self.result.last
        evidence = f"The evidence e is {words.told(self.result.beliefs.evidence) or 'nothing yet'}."
        if isinstance(last, Rule):
            hypothesis = words.told({last.variable: last.state})
            yield f"Find P(H | e) by Bayes' rule. The hypothesis H is {hypothesis}. {evidence}"
        else:
            yield f"Work through this network. {evidence}"
        for v in network.order[:BY_HAND]:
            header = ["Given", *(f"P({words.told({v: s})})" for s in range(network.sizes[v]))]
            rows = enumerate(network[v].rows[:MOST_ROWS].tolist())
            yield stated(header, ([words.told(network.given(v, r)) or "nothing", *map(chance, row)] for r, row in rows))

    @cached_property
    def words(self) -> Notation:
        return Notation(self.result.network)

    def ask(self, step: Step) -> Question | None:
        match step:
            case Rule() if step.prior[step.state] and len(step.prior) <= BY_HAND:
                return self._rule(step)
            case Update(line="table", variable=int(v)) if len(self.result.network.families[v]) == 2:
                return self._prior(step, *self.result.network.families[v])
            case Update(line="observe") if step.moved:
                return self._update(step)
            case Joint(line="factor") if step.done > 1:
                v = self.result.network.order[step.done - 1]
                entry = f"{self.words.entry(v, step.assignment).text} = {chance(step.terms[step.done - 1])}"
                value = Value("The product now", float(step.product), "Multiply by this variable's entry.")
                return Question("The joint", f"The product so far is {chance(step.before)}, and {entry}.", [value])
            case Summing(line="add") if len(step.entries) <= BY_HAND:
                entries = ", ".join(chance(step.joint[i]) for i in step.entries)
                label = f"P({self.words.told(step.sums.states(step.group)) or 'anything'}, e)"
                value = Value(label, float(step.sums[step.group]), "The entries exclude each other, so add them.")
                return Question("Adding up", f"Its joint entries are {entries}.", [value])
            case Eliminating(line="sum"):
                return self._sum_out(step)
            case Normalising() if 1 < len(step.sums) <= BY_HAND:
                sums = (
                    f"{chance(step.sums[i])} for {self.words.told(step.sums.states(i))}" for i in range(len(step.sums))
                )
                label, slips = f"P({self.words.told(step.sums.states(0))} | e)", {NOT_NORMALISED: float(step.sums[0])}
                value = Value(label, float(step.posterior[0]), "Divide its sum by the total of them all.", slips)
                return Question("The posterior", f"The sums are {', '.join(sums)}.", [value])
        return None

    def _rule(self, step: Rule) -> Question | None:
        h, words, small = step.state, self.words, len(self.result.network) <= _SMALL
        likelihood, joint, states = float(step.likelihood[h]), float(step.joint[h]), range(len(step.prior))
        terms = [f"{chance(step.likelihood[s])}·{chance(step.prior[s])}" for s in states]
        lead = f"H is {words.told({step.variable: h})}, and e is {words.told(self.result.beliefs.evidence)}."
        rivals = (
            f"{words.state(step.variable, s)} has the prior {chance(step.prior[s])} and the likelihood "
            f"{chance(step.likelihood[s])}"
            for s in states
        )
        match step.line:
            case "likelihood" if small:
                hint = "Suppose that H is true. Read each observation's probability from its table, and multiply."
                value = Value("P(e | H)", likelihood, hint, working=self._likelihood(step))
                return Question("Bayes' rule", lead, [value])
            case "multiply":
                value = Value("P(e, H)", joint, "Multiply the likelihood by the prior.", working=terms[h])
            case "total":
                slips = {ONE_RIVAL: joint, NO_PRIORS: sum(float(step.likelihood[s]) for s in states)}
                hint = "Work out likelihood times prior for every rival, H too, and add them."
                value = Value("P(e)", float(step.total), hint, slips, working=" + ".join(terms))
            case "divide":
                slips, working = (
                    {NOT_NORMALISED: joint, TRANSPOSED: likelihood},
                    f"{chance(joint)}/{chance(step.total)}",
                )
                value = Value("P(H | e)", float(step.posterior[h]), "Divide P(e, H) by P(e).", slips, working=working)
            case _:
                return None
        return Question("Bayes' rule", f"{lead} Of its rivals, {'; '.join(rivals)}.", [value], joins=small)

    def _likelihood(self, step: Rule) -> str:
        """The entries that multiply to it, if the hypothesis is the one parent of all that is observed."""
        network, evidence = self.result.network, self.result.beliefs.evidence
        if any(network.families[v] != (step.variable, v) for v in evidence):
            return ""
        return "·".join(chance(network[v].table[step.state, state]) for v, state in sorted(evidence.items()))

    def _prior(self, step: Update, parent: int, v: int) -> Question | None:
        priors, entries, words = step.after.posteriors[parent], self.result.network[v].table[:, 0], self.words
        if len(priors) > BY_HAND:
            return None
        event, hint = words.told({v: 0}), "Weigh each entry by the probability of that state of the parent, and add."
        cases = ", and ".join(f"{chance(entries[s])} if {words.told({parent: s})}" for s in range(len(priors)))
        lead = f"{event} has the probability {cases}. Those have the priors {' and '.join(map(chance, priors))}."
        value = Value(f"P({event})", float(step.after.posteriors[v][0]), hint, {NO_PRIORS: float(entries.sum())})
        return Question("A prior", lead, [value], hides=("network",))

    def _update(self, step: Update) -> Question | None:
        assert step.variable is not None
        v, s = step.moved[0]
        prior, posterior = float(step.before.posteriors[v][s]), float(step.after.posteriors[v][s])
        seen = float(step.before.posteriors[step.variable][step.after.evidence[step.variable]])
        if not 1e-4 < prior < 1 - 1e-4:
            return None
        likely, otherwise = seen * posterior / prior, seen * (1 - posterior) / (1 - prior)
        h, e = self.words.told({v: s}), self.words.told({step.variable: step.after.evidence[step.variable]})
        lead = (
            f"The belief in H, {h}, is {chance(prior)}. Now {e} is observed, which has the probability "
            f"{chance(likely)} if H is true, and {chance(otherwise)} if not."
        )
        hint = "Multiply prior by likelihood for H and for not H. Divide the first by their sum."
        value = Value("The new belief in H", posterior, hint, {NOT_NORMALISED: likely * prior, TRANSPOSED: likely})
        return Question("The posterior", lead, [value])

    def _sum_out(self, step: Eliminating) -> Question | None:
        assert step.variable is not None
        v, new, size = step.variable, step.held[-1].factor, self.result.network.sizes[step.variable]
        if size > BY_HAND:
            return None
        first, name = new.states(0), self.words.name(v)
        entries = ", ".join(chance(step.inputs[0].factor.at({**first, v: s})) for s in range(size))
        lead = f"The factor's entries{f' with {self.words.told(first)}' * bool(first)} are {entries}."
        value = Value("The new factor's entry", float(new[0]), f"Add the entries that differ only in {name}.")
        return Question(f"Sum out {name}", lead, [value])
