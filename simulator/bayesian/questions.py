"""A question put to a network: every belief given the evidence, and one way of working shown step by step."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from os import PathLike
from pathlib import PurePath
from typing import Any, Literal, NamedTuple

import numpy as np

from simulator.bayesian import files
from simulator.bayesian.factors import Scope, product
from simulator.bayesian.junction import Beliefs, infer, priors, row_priors, tables_of
from simulator.bayesian.network import Network, States
from simulator.bayesian.queries import elimination, enumeration
from simulator.bayesian.sampling import check_sample, sample
from simulator.bayesian.steps import Eliminating, Joint, Normalising, Rule, Step, Summing, Update
from simulator.data.errors import InputError, counted
from simulator.data.reader import write_table
from simulator.data.table import Table
from simulator.numeric import NOISE, first_least
from simulator.trace import Moment, Rebuilt, Trace


class Question(NamedTuple):
    way: Literal["beliefs", "bayes-rule", "joint", "enumeration", "elimination"]
    evidence: States
    query: Scope
    hypothesis: States
    assignment: States
    sample: int | None  # rows to draw
    seed: int


@dataclass(frozen=True, eq=False)
class Answer:
    network: Network
    question: Question
    prior: Beliefs
    beliefs: Beliefs
    last: Step

    @property
    def posteriors(self) -> dict[str, dict[str, float]]:
        return posteriors(self.network, self.beliefs)

    @cached_property
    def sample(self) -> Table | None:
        """Rows drawn from the network, without regard to the evidence."""
        return sample(self.network, self.question.sample, self.question.seed) if self.question.sample else None

    def save(self, path: str | PathLike[str]) -> None:
        """Write the network (.bif, .xml) or the sample (.csv)."""
        name = PurePath(path).name
        if not name.lower().endswith(".csv"):
            files.save(files.write_network(self.network, name), path)
        elif self.sample is None:
            raise InputError(f"{name} would hold a sample. Say how many rows to draw, as in --sample 1000.")
        else:
            files.save(write_table(self.sample, name), path)

    def as_dict(self) -> dict[str, Any]:
        named, last = self.network.named, self.last
        found: dict[str, Any] = {
            "posteriors": self.posteriors,
            "evidence_probability": float(self.beliefs.total[0]),
            "log_evidence_probability": self.beliefs.total.log(),
        }
        if isinstance(last, Normalising):
            entries = enumerate(last.posterior.tolist())
            found["query"] = [{"states": named(last.sums.states(i)), "probability": p} for i, p in entries]
        if isinstance(last, Joint):
            found["joint"] = {"states": named(last.assignment), "probability": float(last.product)}
        if self.sample is not None:
            found["sample"] = {column.name: column.cells for column in self.sample.columns}
        return found


def posteriors(network: Network, beliefs: Beliefs) -> dict[str, dict[str, float]]:
    pairs = zip(network.variables, beliefs.posteriors, strict=True)
    return {variable.name: dict(zip(variable.states, p.tolist(), strict=True)) for variable, p in pairs}


def ask(network: Network, question: Question, name: str = "the network") -> Trace[Step, Answer]:
    check_sample(network, question.sample or 0)
    # Effects come first, as they do in a diagnosis. The order changes only the steps on the way.
    evidence = {v: question.evidence[v] for v in reversed(network.order) if v in question.evidence}
    prior = priors(network)
    beliefs = infer(network, evidence) if evidence else prior
    asked = question.query or (*question.hypothesis, *(v for v in range(len(network)) if v not in evidence))[:1]
    query = tuple(v for v in asked if v not in evidence)
    steps: Sequence[Step]
    match question.way:
        case "beliefs":
            steps = updates(network, prior, beliefs)
        case "bayes-rule":
            v = (*asked, 0)[0]
            steps = tuple(bayes_rule(v, question.hypothesis.get(v, 0), prior, beliefs))
        case "joint":
            steps = tuple(joint_probability(network, {**evidence, **question.assignment}))
        case "enumeration":
            steps = tuple(enumeration(network, query, evidence))
        case "elimination":
            steps = tuple(elimination(network, query, evidence))
    kept = steps if isinstance(steps, tuple) else ()
    moments = [Moment(i, label) for i, step in enumerate(kept) if (label := _moment(step, network))]
    moments += [Moment(len(network), "The priors")] * (question.way == "beliefs" and bool(evidence))
    nbytes = network.nbytes + 6 * beliefs.nbytes + sum(map(_nbytes, kept)) + 8 * len(network) * (question.sample or 0)
    notes = [f"Read {name}: {counted(len(network), 'variable')} and {counted(len(network.arcs), 'arc')}."]
    answer = Answer(network, question._replace(query=query), prior, beliefs, steps[-1])
    return Trace(steps, answer, "complete", nbytes, [*moments, Moment(len(steps) - 1, "The answer")], notes=notes)


def updates(network: Network, prior: Beliefs, posterior: Beliefs) -> Sequence[Step]:
    """Meet the tables, then take in the observations. Each costs a whole pass, so it is made only when looked at."""
    observations = list(posterior.evidence.items())

    @lru_cache(maxsize=4)
    def after(count: int) -> Beliefs:
        return {0: prior, len(observations): posterior}.get(count) or infer(network, dict(observations[:count]))

    def step(index: int) -> Step:
        if index < len(network):
            v = network.order[index]
            return Update("table", prior, prior, variable=v, rows=row_priors(network)[v])
        index -= len(network)
        if index == 0:
            return Update("prior", prior, prior)
        if index > len(observations):
            return Update("posterior", prior, posterior, moved(prior, posterior))
        before, now = after(index - 1), after(index)
        return Update("observe", before, now, moved(before, now), observations[index - 1][0])

    return Rebuilt(len(network) + len(observations) + 1 + bool(observations), step)


def moved(before: Beliefs, after: Beliefs) -> tuple[tuple[int, int], ...]:
    """The unobserved variables whose beliefs differ, most first, each with the state that differs most."""
    changes = []
    for v, (old, new) in enumerate(zip(before.posteriors, after.posteriors, strict=True)):
        gaps = [round(abs(gap), 12) for gap in (new - old).tolist()]
        if v not in after.evidence and max(gaps) > NOISE:
            changes.append((-max(gaps), v, gaps.index(max(gaps))))
    return tuple((v, state) for _, v, state in sorted(changes))


def bayes_rule(v: int, state: int, prior: Beliefs, beliefs: Beliefs) -> Iterator[Step]:
    joint = beliefs.joints[v]
    numbers = (prior.joints[v], joint.over(prior.joints[v]), joint, beliefs.total[0], beliefs.posteriors[v])
    for line in ("prior", "likelihood", "multiply", "total", "divide") if beliefs.evidence else ("prior",):
        yield Rule(line, v, state, *numbers)


def joint_probability(network: Network, chosen: States) -> Iterator[Step]:
    """A variable without a chosen state takes its likeliest, given its parents."""
    assignment: dict[int, int] = {}
    for v in network.order:
        row = network[v].table[tuple(assignment[parent] for parent in network.families[v][:-1])]
        assignment[v] = chosen[v] if v in chosen else int(first_least(-np.asarray(row), 1))
    factors = [tables_of(network)[v].given(assignment) for v in network.order]
    terms, whole = tuple(float(factor[0]) for factor in factors), product((), network.sizes, ())
    yield Joint("assign", assignment, terms)
    for done, factor in enumerate(factors, 1):
        before = whole[0]
        whole.absorb(factor)
        yield Joint("factor", assignment, terms, done, before, whole[0])
    yield Joint("product", assignment, terms, len(terms), whole[0], whole[0])


def _moment(step: Step, network: Network) -> str | None:
    if isinstance(step, Eliminating) and step.line == "sum" and step.variable is not None:
        return f"Sum out {network.names[step.variable]}"
    return "Add up the entries" if step.line == "add" else None


def _nbytes(step: Step) -> int:
    if isinstance(step, Eliminating) and step.held:
        return step.held[-1].factor.nbytes + 8 * (len(step.held) + len(step.gone))
    return step.joint.nbytes if isinstance(step, Summing) and step.line == "ask" else 300
