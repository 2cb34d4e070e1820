import itertools
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import simulator
from simulator.bayesian.files import write_network
from simulator.paths import ASSETS
from tests.bayesian.oracle import network_of, networks, probability

ONE_TEST = ASSETS / "examples" / "one-test.bif"


def run(network, **settings):
    return simulator.bayes(write_network(network, "n.bif"), **settings)


@given(networks(), st.data())
def test_every_way_agrees_with_brute_force(network, data):
    some = st.lists(st.sampled_from(network.variables), max_size=3, unique=True)
    evidence = {v.name: data.draw(st.sampled_from(v.states)) for v in data.draw(some)}
    query = [v.name for v in data.draw(some)]
    total = probability(network, evidence)
    if total == 0:
        with pytest.raises(simulator.InputError, match="impossible"):
            run(network, evidence=evidence)
        return
    result = run(network, evidence=evidence).result.as_dict()
    assert result["evidence_probability"] == pytest.approx(total)
    for v in network.variables:
        joint = {s: probability(network, evidence | {v.name: s}) * (evidence.get(v.name, s) == s) for s in v.states}
        assert result["posteriors"][v.name] == pytest.approx({s: p / total for s, p in joint.items()})
    for way in ("enumeration", "elimination"):
        trace = run(network, evidence=evidence, query=query, show=way)
        assert trace[-1].total == pytest.approx(total)
        for entry in trace.result.as_dict()["query"]:
            assert entry["probability"] == pytest.approx(probability(network, evidence | entry["states"]) / total)
    joint = run(network, evidence=evidence, show="joint").result.as_dict()["joint"]
    assert joint["states"].items() >= evidence.items()
    assert joint["probability"] == pytest.approx(probability(network, joint["states"]))


@given(networks())
def test_each_row_of_a_table_is_weighed_by_its_parents_joint_prior(network):
    for step in run(network)[: len(network)]:
        rows = [network.named(network.given(step.variable, r)) for r in range(len(step.rows))]
        assert step.rows.values == pytest.approx([probability(network, row) for row in rows])


@pytest.mark.parametrize("second", ["Test=negative", "TEST=negative"])
def test_two_states_of_one_variable_are_refused(second):
    with pytest.raises(simulator.InputError, match='"Test" can'):
        simulator.bayes(ONE_TEST, evidence=["Test=positive", second])


def test_bayes_rule_by_hand():
    step = simulator.bayes(ONE_TEST, hypothesis={"Disease": "ill"}, evidence={"Test": "positive"})[-1]
    assert (step.prior[0], step.likelihood[0], step.likelihood[1]) == pytest.approx((0.01, 0.9, 0.05))
    assert (step.total, step.posterior[0]) == pytest.approx((0.009 + 0.0495, 2 / 13))


def test_a_second_cause_explains_the_first_away():
    steps = simulator.bayes(ASSETS / "examples" / "wet-lawn.bif", evidence={"Rain": "yes", "Lawn": "wet"})
    wet = 0.2 * (0.099 + 0.81) + 0.8 * (0.08 + 0.009)
    sprinkler = [step.after.posteriors[1][0] for step in steps[3:6]]
    assert sprinkler == pytest.approx([0.1, 0.1 * (0.198 + 0.64) / wet, 0.099 / 0.909])


@pytest.mark.parametrize("way", ["beliefs", "bayes-rule", "enumeration", "elimination"])
def test_hundreds_of_observations_that_first_pull_one_way_and_then_back(way):
    signs = [(f"s{i}", "ab", ["H"], [[0.999, 0.001], [0.001, 0.999]]) for i in range(600)]
    evidence = {f"s{i}": "ab"[i >= 300] for i in range(600)}
    trace = run(network_of(("H", "ab", [], [0.3, 0.7]), *signs), evidence=evidence, show=way)
    assert trace.result.posteriors["H"]["a"] == pytest.approx(0.3)
    assert trace.result.as_dict()["log_evidence_probability"] == pytest.approx(300 * math.log(0.000999))
    assert way == "beliefs" or trace[-1].posterior[0] == pytest.approx(0.3)


def test_a_dense_network_is_refused():
    roots = [(f"r{i}", "ab", [], [0.5, 0.5]) for i in range(28)]
    pairs = itertools.combinations(range(28), 2)
    children = [(f"c{i}-{j}", "ab", [f"r{i}", f"r{j}"], np.full((2, 2, 2), 0.5)) for i, j in pairs]
    with pytest.raises(simulator.InputError, match=r"268,435,456 entries.*too densely"):
        run(network_of(*roots, *children))


def test_too_many_joint_entries_offer_elimination():
    with pytest.raises(simulator.InputError, match="8,192 joint entries") as refusal:
        run(network_of(*((f"r{i}", "ab", [], [0.5, 0.5]) for i in range(13))), show="enumeration")
    assert list(refusal.value.offers.values()) == [{"show": "elimination"}]


@given(networks())
def test_a_sample_has_the_networks_frequencies(network):
    table = run(network, sample=4000).result.sample
    rows = table.rows()
    for row in sorted(set(rows))[:5]:
        expected = probability(network, dict(zip(table.names, row, strict=True)))
        assert expected > 0
        assert rows.count(row) / 4000 == pytest.approx(expected, abs=0.04)
