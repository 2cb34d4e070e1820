"""Learning a network from a table: choose the arcs, then count each conditional probability."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from os import PathLike
from pathlib import PurePath
from typing import Any, Literal

import numpy as np

from simulator.bayesian import files
from simulator.bayesian.bins import Bins
from simulator.bayesian.classifying import NO_CLASS, Scores, class_scores
from simulator.bayesian.counts import Counts, Score, Structure
from simulator.bayesian.factors import Probability, from_log
from simulator.bayesian.junction import Beliefs, ImpossibleEvidence, infer, priors
from simulator.bayesian.network import PARENTS, TABLE_ENTRIES, Network, Variable
from simulator.bayesian.questions import moved, posteriors
from simulator.bayesian.search import Shaping, hill_climb
from simulator.bayesian.steps import Update
from simulator.data.dataset import Dataset
from simulator.data.errors import InputError, listing, quoted
from simulator.numeric import Floats, Ints, read_only
from simulator.trace import NEW_CASE, Moment, Rebuilt, Snapshot, Trace

Arcs = Sequence[tuple[str, str]]


@dataclass(frozen=True, slots=True, eq=False)
class Counting(Snapshot):
    """One row of one table. `line` is count, or unseen if no data row has these parents' states."""

    variable: int
    row: int
    rows: Ints  # the data rows with these parents' states
    counts: Ints  # of each state among them
    probabilities: Floats


@dataclass(frozen=True, slots=True, eq=False)
class Classifying(Snapshot):
    """`line` is score, once for each class, and then classify."""

    case: dict[int, int]  # its values that the network knows
    label: int | None  # the class that is scored or chosen; None if every class is impossible
    terms: dict[int, float]  # the table entries in this class's score, unless a variable had to be summed out
    scores: tuple[Probability, ...]
    posterior: Floats


@dataclass(frozen=True, eq=False)
class Learned:
    data: Dataset
    bins: Bins
    binned: Dataset
    network: Network
    shaping: tuple[Shaping, ...]
    counts: tuple[Ints, ...]  # for each table, in the shape of its rows
    smoothing: float
    prior: Beliefs
    beliefs: Beliefs
    accuracy: float
    test_accuracy: float | None

    @property
    def score(self) -> Score:
        return self.shaping[-1].score

    def scores(self, case: Mapping[str, object]) -> tuple[list[Ints], Scores]:
        codes = [attribute.data for attribute in self.bins.applied(self.data.case(case)).attributes]
        return codes, class_scores(self.network, codes)

    def predict(self, case: Mapping[str, object]) -> str | None:
        """The likeliest class, or None if the case is impossible in every class."""
        label = self.scores(case)[1].classes[0]
        return None if label == NO_CLASS else self.binned.classes[label]

    def save(self, path: str | PathLike[str]) -> None:
        """Write the network as BIF (.bif) or XMLBIF (.xml)."""
        files.save(files.write_network(self.network, PurePath(path).name), path)

    def as_dict(self) -> dict[str, Any]:
        network = self.network
        unseen = {name: int((c.sum(axis=1) == 0).sum()) for name, c in zip(network.names, self.counts, strict=True)}
        return {
            "arcs": [[network.names[tail], network.names[head]] for tail, head in network.arcs],
            "bic": self.score.bic,
            "posteriors": posteriors(network, self.beliefs),
            "evidence_probability": float(self.beliefs.total[0]),
            "unseen_rows": {name: count for name, count in unseen.items() if count},
            "cuts": self.bins.cuts,
            "accuracy": self.accuracy,
            "test_accuracy": self.test_accuracy,
        }


def learn(
    data: Dataset,
    structure: Literal["naive", "search"] | Arcs = "naive",
    smoothing: float = 0,
    bin_count: int = 3,
    evidence: Mapping[str, str] | None = None,
    case: Mapping[str, object] | None = None,
) -> Trace[Snapshot, Learned]:
    bins = Bins(data, bin_count)
    binned = bins.applied(data)
    counts = Counts(binned)
    shaping = tuple(hill_climb(counts)) if structure == "search" else (_given(counts, structure),)
    parents = shaping[-1].structure
    tables = tuple(read_only(counts.table(v, its)) for v, its in enumerate(parents))
    network = Network(
        tuple(_variable(counts, v, its, tables[v] + np.float64(smoothing)) for v, its in enumerate(parents))
    )
    prior, beliefs = priors(network), _beliefs(network, bins, evidence or {}, smoothing)
    accuracies = _accuracy(network, binned), _accuracy(network, binned.test) if binned.test else None
    learned = Learned(data, bins, binned, network, shaping, tables, smoothing, prior, beliefs, *accuracies)

    ending: list[Snapshot] = [Snapshot("done")]
    ending += [Update("posterior", prior, beliefs, moved(prior, beliefs))] if evidence else []
    starts = list(accumulate((len(tables[v]) for v in network.order), initial=len(shaping)))
    moments = [Moment(start, f"Count {network.names[v]}") for v, start in zip(network.order, starts, strict=False)]
    moments.append(Moment(starts[-1], "The network is complete"))
    if case:
        moments.append(Moment(starts[-1] + len(ending), NEW_CASE))
        ending += _classify(learned, case)

    def step(index: int) -> Snapshot:
        if not starts[0] <= index < starts[-1]:
            return shaping[index] if index < starts[0] else ending[index - starts[-1]]
        turn = bisect_right(starts, index) - 1
        v, row = network.order[turn], index - starts[turn]
        matching = np.ones(counts.rows, np.bool_)
        for parent, state in network.given(v, row).items():
            matching &= counts.codes[parent] == state
        rows = read_only(np.flatnonzero(matching))
        return Counting("count" if len(rows) else "unseen", v, row, rows, tables[v][row], network[v].rows[row])

    notes = [*data.notes, *(f"{quoted(name)} is cut into {listing(labels)}." for name, labels in bins.labels.items())]
    nbytes = data.nbytes + 4 * network.nbytes + 60 * len(network) * len(shaping)
    levels = {"table": [start - 1 for start in starts]}
    return Trace(Rebuilt(starts[-1] + len(ending), step), learned, "complete", nbytes, moments, levels, notes)


def _given(counts: Counts, arcs: Literal["naive"] | Arcs) -> Shaping:
    names = counts.names
    pairs = [(names[-1], name) for name in names[:-1]] if isinstance(arcs, str) else arcs
    index, parents = {name: v for v, name in enumerate(names)}, [set[int]() for _ in names]
    for tail, head in pairs:
        parents[index[head]].add(index[tail])
    structure: Structure = tuple(tuple(sorted(its)) for its in parents)
    for name, its in zip(names, structure, strict=True):
        PARENTS.check(len(its), f"The variable {quoted(name)}")
    entries = sum(math.prod(counts.sizes[u] for u in (v, *its)) for v, its in enumerate(structure))
    TABLE_ENTRIES.check(entries, "The network", "Leave out some arcs, or columns with many values.")
    return Shaping("structure", structure, *counts.scores(structure))


def _variable(counts: Counts, v: int, parents: Sequence[int], table: Floats) -> Variable:
    table = np.where(table.sum(axis=1, keepdims=True) > 0, table, 1.0)  # a row that was never seen is uniform
    table = (table / table.sum(axis=1, keepdims=True)).reshape([counts.sizes[u] for u in (*parents, v)])
    return Variable(counts.names[v], counts.states[v], tuple(counts.names[parent] for parent in parents), table)


def _beliefs(network: Network, bins: Bins, evidence: Mapping[str, str], smoothing: float) -> Beliefs:
    retract: dict[str, dict[str, Any]] = {"Retract the evidence": {"evidence": None}}
    try:
        typed = {name: bins.state(network.names[network.find(name)], text) for name, text in evidence.items()}
        return infer(network, network.states(typed)) if typed else priors(network)
    except ImpossibleEvidence as problem:
        offers = {"Add 1 to every count": {"smoothing": smoothing + 1}} | retract
        raise InputError(f"{problem} A count of 0 rules it out, which --smoothing 1 prevents.", offers) from None
    except InputError as problem:
        raise InputError(f"--evidence: {problem}", retract) from None


def _accuracy(network: Network, data: Dataset) -> float:
    classes = class_scores(network, [attribute.data for attribute in data.attributes]).classes
    return float(((classes == data.y) & (classes != NO_CLASS)).mean())


def _classify(learned: Learned, case: Mapping[str, object]) -> Iterator[Classifying]:
    network, (codes, found) = learned.network, learned.scores(case)
    known = {v: int(column[0]) for v, column in enumerate(codes) if column[0] >= 0}
    logs, best = found.logs[0], int(found.classes[0])
    scores = tuple(map(from_log, logs.tolist()))
    posterior = read_only(np.zeros(len(logs)) if best == NO_CLASS else np.exp(logs - np.logaddexp.reduce(logs)))
    used = [] if found.summed[0] else [v for v, counted in found.tables.items() if counted[0]]
    for label in range(len(logs)):
        states = known | {len(network) - 1: label}
        terms = {v: float(network[v].rows[network.cell(v, states)]) for v in used}
        yield Classifying("score", known, label, terms, scores, posterior)
    yield Classifying("classify", known, None if best == NO_CLASS else best, {}, scores, posterior)
