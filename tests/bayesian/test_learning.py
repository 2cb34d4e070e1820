import itertools
import math
from collections import Counter

import networkx as nx
import pytest
from hypothesis import given

import simulator
from simulator import InputError, Table
from simulator.bayesian.sampling import sample
from tests.bayesian.oracle import networks, probability

SUNNY = {"Outlook": "Sunny", "Temperature": "Cool", "Humidity": "High", "Windy": "True"}
samples = networks().filter(lambda network: len(network) > 1).map(lambda network: sample(network, 300, seed=0))


def bic(table, arcs):
    total = 0
    for column in table.columns:
        parents = [table.find(tail).cells for tail, head in arcs if head == column.name]
        cells = Counter(zip(column.cells, *parents, strict=True))
        rows = Counter(cell[1:] for cell in cells.elements())
        total += sum(n * math.log(n / rows[cell[1:]]) for cell, n in cells.items())
        total -= math.log(len(table)) / 2 * (len(set(column.cells)) - 1) * math.prod(len(set(p)) for p in parents)
    return total


def test_naive_bayes_by_hand():
    plus, minus = 9 / 14 * 2 / 9 * 3 / 9 * 3 / 9 * 3 / 9, 5 / 14 * 3 / 5 * 1 / 5 * 4 / 5 * 3 / 5
    trace = simulator.bayes_learn(evidence=SUNNY, classify=SUNNY)
    assert trace.result.as_dict()["posteriors"]["Class"]["+"] == pytest.approx(plus / (plus + minus))
    assert trace[-1].scores == pytest.approx((minus, plus))
    assert (trace.result.predict(SUNNY), trace.result.accuracy) == ("-", 13 / 14)


def test_smoothing_is_added_once_for_each_state():
    step = next(step for step in simulator.bayes_learn(smoothing=1) if getattr(step, "variable", None) == 0)
    assert (step.counts.tolist(), step.probabilities.tolist()) == ([3, 0, 2], [4 / 8, 1 / 8, 3 / 8])


def test_an_unseen_row_is_uniform_and_marked():
    trace = simulator.bayes_learn(Table.of("abc", ["xxp", "xyq", "yxr"]), arc=["a->c", "b->c"])
    [unseen] = [step for step in trace if step.line == "unseen"]
    assert (unseen.row, unseen.probabilities.tolist()) == (3, [1 / 3] * 3)
    assert trace.result.as_dict()["unseen_rows"] == {"c": 1}


@given(samples)
def test_the_search_always_makes_the_best_move(table):
    trace = simulator.bayes_learn(table, structure="search")
    shaping, names = trace.result.shaping, trace.result.network.names
    for step, following in itertools.pairwise(shaping):
        arcs = {(names[parent], names[v]) for v, parents in enumerate(step.structure) for parent in parents}
        near = [arcs ^ {arc} for arc in itertools.permutations(names, 2)]
        near += [arcs ^ {arc, arc[::-1]} for arc in arcs]
        acyclic = [other for other in near if nx.is_directed_acyclic_graph(nx.DiGraph(list(other)))]
        assert following.score.bic == pytest.approx(max(bic(table, other) for other in [arcs, *acyclic]))


@given(samples)
def test_a_case_is_classified_as_brute_force_would_even_with_gaps(table):
    case = dict(list(zip(table.names, table.rows()[0], strict=True))[:-1:2])
    trace = simulator.bayes_learn(table, structure="search", smoothing=0.5, classify=case)
    network = trace.result.network
    joint = [probability(network, case | {table.names[-1]: label}) for label in network[-1].states]
    assert trace[-1].posterior == pytest.approx([p / sum(joint) for p in joint])


def test_numbers_are_cut_into_equal_bins_and_a_gap_is_a_state():
    table = Table.of("xc", zip([10, 20, 30, 40, 50, 60, "?"], "aabbccc", strict=True))
    result = simulator.bayes_learn(table, evidence={"x": 25}).result
    assert result.network[0].states == ("<= 25", "> 25 to 45", "> 45", "?")
    assert result.as_dict()["posteriors"]["c"]["a"] == 1
    assert result.predict({"x": 99}) == "c"


def test_a_measurement_that_stands_last_is_cut_too_unless_it_is_named_the_class():
    table = Table.of(["size", "weight"], [["small" if n <= 10 else "large", n] for n in range(1, 21)])
    learned = simulator.bayes_learn(table, bins=2, test=table).result
    assert learned.network[1].states == ("<= 10.5", "> 10.5")
    assert (learned.predict({"size": "large"}), learned.test_accuracy) == ("> 10.5", 1)
    assert simulator.bayes_learn(table, target="weight").result.network.sizes == (2, 20)


def test_a_case_that_every_class_rules_out_has_no_class():
    assert simulator.bayes_learn(Table.of("abc", ["xxp", "yyq"])).result.predict({"a": "x", "b": "y"}) is None


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"arc": ["Windy->Class", "Class->Windy"]}, "cycle"),
        ({"arc": ["Windy->Mood"]}, "Windy->Mood"),
        ({"evidence": {"Outlook": "Overcast", "Class": "-"}}, "impossible.*smoothing"),
        ({"evidence": {"Outlook": "Fog"}}, "Fog.*Sunny"),
    ],
)
def test_bad_settings(settings, words):
    with pytest.raises(InputError, match=words):
        simulator.bayes_learn(**settings)
