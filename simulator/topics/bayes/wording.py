"""What each step of a question says."""

from simulator.bayesian.factors import Factor
from simulator.bayesian.network import States
from simulator.bayesian.steps import Eliminating, Joint, Normalising, Numbered, Rule, Summing, Update
from simulator.data.errors import counted
from simulator.panels.formula import Formula, answer, join, tex
from simulator.panels.pseudocode import Line
from simulator.panels.text import Sentence, say
from simulator.panels.view import Working
from simulator.topics.bayes.notation import Notation, chance, comes_to, multiplied, prob, value

_NORMALISE = Line("divide by their total, P(e)", "normalise")
PSEUDOCODE = {
    "beliefs": (
        Line("each x has a table P(x | parents)", "table"),
        Line("together they give the priors P(x)", "prior"),
        Line("for each observation, update all beliefs", "observe"),
        Line("the beliefs are now P(x | e)", "posterior"),
    ),
    "bayes-rule": (
        Line("take the prior P(H)", "prior"),
        Line("find the likelihood P(e | H)", "likelihood"),
        Line("multiply: P(e, H)", "multiply"),
        Line("add up all the rivals: P(e)", "total"),
        Line("divide: P(H | e)", "divide"),
    ),
    "joint": (
        Line("give every variable a state", "assign"),
        Line("for each variable x"),
        Line("  multiply by P(x | parents)", "factor"),
        Line("the product is P(x₁, …, xₙ)", "product"),
    ),
    "enumeration": (
        Line("fix the observed states e", "ask"),
        Line("for each answer q"),
        Line("  for each state of the rest"),
        Line("    multiply out the entry", "entry"),
        Line("  add them up: P(q, e)", "add"),
        _NORMALISE,
    ),
    "elimination": (
        Line("drop what cannot matter", "ask"),
        Line("make each table a factor", "factor"),
        Line("for each hidden variable x"),
        Line("  multiply the factors with x", "multiply"),
        Line("  sum x out", "sum"),
        Line("multiply what is left", "combine"),
        _NORMALISE,
    ),
}
_MOST_TABLES = 6  # in one written product
_MOST_ROWS = 4  # in one written sum
_EVIDENCE = tex("e")


class Wording(Notation):
    def update(self, step: Update) -> Working:
        evidence = step.after.evidence
        if step.rows is not None and step.variable is not None:
            return self._meeting(step.variable, step.rows, step.after.posteriors[step.variable][0])
        if not evidence:
            sentence = say(
                "The product of the tables fixes every probability. Before any evidence, each bar is a *prior*."
            )
            return Working(sentence, (self._factorisation(),))
        if step.variable is None:
            sentence = say("The evidence e is *{e}*.", e=self.told(evidence))
        else:
            sentence = say("Observe *{e}*.", e=self.told({step.variable: evidence[step.variable]}))
        total = comes_to(prob(_EVIDENCE), step.after.total[0])
        if not step.moved:
            return Working(sentence.then(say("No other belief changes.")), (total,))
        v, state = step.moved[0]
        old, new = step.before.posteriors[v][state], step.after.posteriors[v][state]
        news = say(
            "The belief in *{h}* moves most: it {goes} from {start}{old} to *{new}*.",
            h=self.told({v: state}),
            goes="rises" if new > old else "falls",
            start="its prior " * (step.variable is None),
            old=chance(old),
            new=chance(new),
        )
        h = self.event({v: state})
        ratio = tex(
            r"#posterior = \frac{P(#h, e)}{P(e)} = \frac{#joint}{#total}",
            posterior=prob(h, _EVIDENCE),
            h=h,
            joint=value(step.after.joints[v][state]),
            total=value(step.after.total[0]),
        )
        return Working(sentence.then(news), (comes_to(ratio, new),))

    def rule(self, step: Rule, evidence: States) -> Working:
        h, told = step.state, self.told({step.variable: step.state})
        prior, likelihood, joint = step.prior[h], step.likelihood[h], step.joint[h]
        match step.line:
            case "prior":
                sentence = say(
                    "The hypothesis H is *{h}*. Before any evidence, its probability is its *prior*.", h=told
                )
                if not evidence:
                    sentence = sentence.then(say("Observe a state to go on."))
                formula = comes_to(tex("P(H) = #p", p=prob(self.event({step.variable: h}))), prior)
            case "likelihood" | "multiply" if not prior:
                sentence = say("H never happens, so it has no likelihood, and no evidence can make it possible.")
                formula = comes_to(tex("P(e, H)"), joint)
            case "likelihood":
                sentence = say(
                    "The evidence e is *{e}*. Its *likelihood* is its probability if H is true.", e=self.told(evidence)
                )
                full = prob(self.event(evidence), self.event({step.variable: h}))
                formula = comes_to(tex(r"P(e \,|\, H) = #p", p=full), likelihood)
            case "multiply":
                sentence = say("Likelihood times prior is the probability that H and e are *both* true.")
                template = r"P(e, H) = P(e \,|\, H) \, P(H) = #terms"
                formula = comes_to(tex(template, terms=multiplied([likelihood, prior])), joint)
            case "total":
                sentence = say(
                    "The evidence can also arise when H is false, so add up *every* state of {x}.",
                    x=self.name(step.variable),
                )
                terms = (multiplied([step.likelihood[s], step.prior[s]]) for s in range(len(step.prior)))
                template = r"P(e) = \sum_h P(e \,|\, h) \, P(h) = #terms"
                formula = comes_to(tex(template, terms=join("+", terms, 5)), step.total)
            case _:
                posterior = step.posterior[h]
                sentence = say(
                    "The evidence takes *{h}* from {a} to *{b}*.", h=told, a=chance(prior), b=chance(posterior)
                )
                template = r"P(H \,|\, e) = \frac{P(e \,|\, H) \, P(H)}{P(e)} = \frac{#joint}{#total}"
                formula = comes_to(tex(template, joint=value(joint), total=value(step.total)), posterior)
        return Working(sentence, (formula,))

    def joint(self, step: Joint) -> Working:
        if step.line == "assign":
            sentence = say(
                "How likely is *{a}*, all at once? Take one number from each table.", a=self.told(step.assignment)
            )
            return Working(sentence, (self._factorisation(),))
        if step.line == "product":
            whole = tex("#joint = #terms", joint=prob(self.event(step.assignment)), terms=multiplied(step.terms))
            return Working(say("The *joint probability* is the product of them all."), (comes_to(whole, step.product),))
        v, term = self.network.order[step.done - 1], step.terms[step.done - 1]
        own = self.told({v: step.assignment[v]})
        if parents := {u: step.assignment[u] for u in self.network.families[v][:-1]}:
            sentence = say(
                "Look up *{own}* in the row for {parents}, and multiply.", own=own, parents=self.told(parents)
            )
        else:
            sentence = say("{x} has no parents, so its table has one row. Look up *{own}*.", x=self.name(v), own=own)
        so_far = tex(r"#words : \; #terms", words="so far", terms=multiplied([step.before, term]))
        return Working(sentence, (comes_to(self.entry(v, step.assignment), term), comes_to(so_far, step.product)))

    def summing(self, step: Summing, evidence: States) -> Working:
        query, joint = step.sums.scope, step.joint
        if step.line == "ask":
            entries = counted(len(joint), "joint entry", "joint entries")
            sentence = self._asking(query, evidence).then(say("There will be *{n}* to work out.", n=entries))
            return Working(sentence, (self._factorisation(),))
        if step.line == "entry":
            network, free = self.network, joint.states(step.entries.start)
            states = {**free, **evidence}
            terms = multiplied(network[v].rows[network.cell(v, states)] for v in network.order)
            formula = tex("#joint = #terms", joint=prob(self.event(states)), terms=terms)
            sentence = say("For *{states}*, multiply one number from each table.", states=self.told(free or evidence))
            return Working(sentence, (comes_to(formula, joint[step.entries.start]),))
        answer = step.sums.states(step.group)
        added = join("+", (value(joint[i]) for i in step.entries))
        formula = tex("#joint = #terms", joint=prob(self.event({**answer, **evidence})), terms=added)
        sentence = say("Add up the entries in which *{q}*.", q=self.told(answer or evidence))
        return Working(sentence, (comes_to(formula, step.sums[step.group]),))

    def eliminating(self, step: Eliminating, query: tuple[int, ...], evidence: States) -> Working:
        if step.line == "ask":
            sentence = self._asking(query, evidence)
            if step.gone:
                template = "Leave out *{gone}*: no path leads from there to those."
                sentence = sentence.then(say(template, gone=self.listed(step.gone)))
            return Working(sentence, (self._factorisation(frozenset(step.gone)),))
        new, v = step.held[-1], step.variable
        if v is not None and step.line == "factor":
            sentence = say("The table of *{x}* becomes a factor.", x=self.name(v))
            if fixed := {u: evidence[u] for u in self.network.families[v] if u in evidence}:
                sentence = sentence.then(say("Only its entries with *{e}* are kept.", e=self.told(fixed)))
            return Working(sentence, (tex("#new = #table", new=self._factor(new), table=self.entry(v, fixed)),))
        first, inputs = new.factor.states(0), join(r"\cdot", map(self._factor, step.inputs), 5)
        if v is not None and step.line == "sum":
            sentence = say("Sum *{x}* out: add the entries that differ only in {x}.", x=self.name(v))
            rule = tex(r"#new = \sum_{#x} #old", new=self._factor(new), x=self.network.names[v], old=inputs)
            terms = join(
                "+", (value(step.inputs[0].factor.at({**first, v: s})) for s in range(self.network.sizes[v])), 5
            )
        else:
            if v is None:
                sentence = say("No hidden variable remains. Multiply the factors that are left.")
            else:
                sentence = say("To get rid of *{x}*, first multiply the factors that have it.", x=self.name(v))
            rule = tex("#new = #old", new=self._factor(new), old=inputs)
            terms = multiplied(f.factor.at(first) for f in step.inputs)
        return Working(
            sentence, (rule, comes_to(tex(r"#row : \; #terms", row="first row", terms=terms), new.factor[0]))
        )

    def normalising(self, step: Normalising, evidence: States) -> Working:
        total = comes_to(
            tex("P(e) = #terms", terms=join("+", (value(step.sums[i]) for i in range(len(step.sums))), 5)), step.total
        )
        if not step.sums.scope:
            return Working(
                say("What is left is the probability of the evidence."), (comes_to(prob(_EVIDENCE), step.total),)
            )
        best = int(step.posterior.round(12).argmax())
        sentence = say("Divide each by their total.")
        for i in dict.fromkeys([0, best]):
            template = "The likeliest answer is *{q}*, at *{p}*." if i == best else "For *{q}* that gives *{p}*."
            sentence = sentence.then(say(template, q=self.told(step.sums.states(i)), p=chance(step.posterior[i])))
        first = prob(self.event(step.sums.states(0)), _EVIDENCE if evidence else None)
        ratio = tex(r"#first = \frac{#joint}{#total}", first=first, joint=value(step.sums[0]), total=value(step.total))
        return Working(sentence, (total, comes_to(ratio, step.posterior[0])))

    def _meeting(self, v: int, rows: Factor, prior: float) -> Working:
        first = prob(self.event({v: 0}))
        if not rows.scope:
            sentence = say("*{x}* has no parents, so its table is a single row: its *prior*.", x=self.name(v))
            whole = (self._factorisation(lit=v),) if len(self.network) <= _MOST_TABLES else ()
            return Working(sentence, (comes_to(first, prior), *whole))
        template = "*{x}* depends on *{parents}*. For its prior, weigh each row of its table by how likely that row is."
        ends = sorted({*range(min(len(rows), _MOST_ROWS)), len(rows) - 1})
        terms = join("+", (multiplied([self.network[v].rows[r, 0], rows[r]]) for r in ends), _MOST_ROWS)
        rule = tex("#entry #rows", entry=self.entry(v, {v: 0}), rows=prob(self.variables(rows.scope)))
        if len(rows.scope) > 2:  # their names, twice over, would crowd out the numbers
            rule = tex("#entry #rows", entry=prob(self.state(v, 0), tex(r"\text{row}")), rows=prob("row"))
        formula = tex(r"#first = \sum #rule = #terms", first=first, rule=rule, terms=terms)
        return Working(say(template, x=self.name(v), parents=self.listed(rows.scope)), (comes_to(formula, prior),))

    def _asking(self, query: tuple[int, ...], evidence: States) -> Sentence:
        if not query:
            return say("All that was asked about is observed, so find how likely *{e}* is.", e=self.told(evidence))
        given = ", given *{e}*" if evidence else ""
        return say(f"Find the probabilities of *{{q}}*{given}.", q=self.listed(query), e=self.told(evidence))

    def _factorisation(self, without: frozenset[int] = frozenset(), lit: int | None = None) -> Formula:
        kept = [v for v in self.network.order if v not in without]
        # The middle of a long product is not shown, so it is not written either.
        ends = kept[:_MOST_TABLES] + kept[_MOST_TABLES:][-1:]
        tables = (answer(self.entry(v, {})) if v == lit else self.entry(v, {}) for v in ends)
        joint = prob(join(",", map(self.name, ends), 3))
        return tex("#joint = #tables", joint=joint, tables=join(r"\cdot", tables, _MOST_TABLES))

    def _factor(self, numbered: Numbered) -> Formula:
        return tex("f_{#n}(#scope)", n=numbered.number, scope=self.variables(numbered.factor.scope))
