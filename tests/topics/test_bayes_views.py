import json
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from simulator import InputError
from simulator.bayesian.files import write_network
from simulator.bayesian.sampling import sample
from simulator.data.reader import write_table
from simulator.data.table import Table
from simulator.panels import diagram, layout
from simulator.panels.view import Click
from simulator.runs import run_of
from simulator.scenario import Scenario
from simulator.topics.bayes.notation import chance
from tests.bayesian.oracle import network_of, networks
from tests.helpers import AWKWARD, every_example, worked

WAYS = ("beliefs", "bayes-rule", "joint", "enumeration", "elimination")


def example(title):
    return Scenario.of(*every_example()[title])


def click(scenario, target, panel="network"):
    return scenario.edited(run_of(scenario).view.clicked(Click(panel=panel, target=target)))


def draws(run):
    """Whether the diagram and every formula are well-formed, with no markup of the user's."""
    [svg] = [p["svg"] for column in json.loads(run.scene)["columns"] for p in column["panels"] if "svg" in p]
    frames = json.loads(run.frames(range(len(run.trace))))
    markup = [svg, *(formula for frame in frames for formula in frame["formulas"])]
    return all(fromstring(text).find(".//img") is None for text in markup)


@pytest.mark.parametrize(
    "title",
    ["bayes: One test for one disease", "bayes: Adding up joint entries", "bayes-learn: A count of zero vetoes"],
)
def test_the_worked_steps(title, snapshot):
    scenario = example(title)
    assert worked(scenario.topic, scenario.data, **scenario.settings) == snapshot


def test_a_click_observes_and_a_second_retracts():
    start = example("bayes: Six events")
    assert click(click(start, "5 0"), "0 1").settings["evidence"] == {"x6": "yes", "x1": "no"}
    assert click(click(start, "0 1"), "0 1") == start


def test_a_click_on_an_impossible_state_is_refused():
    ill = click(example("bayes: The chest clinic"), "3 0")
    with pytest.raises(InputError, match="impossible"):
        click(ill, "5 1")


def test_clicks_choose_the_assignment_and_the_hypothesis():
    assert click(example("bayes: A joint probability"), "5 1").settings["assignment"]["x6"] == "no"
    well = click(example("bayes: One test for one disease"), "0 1", "numbers")
    assert run_of(well).trace[-1].state == 1


@settings(max_examples=25)
@given(networks(), st.integers(0, 7), st.sampled_from(WAYS))
def test_any_small_network_draws(network, observed, way):
    table = sample(network, 5, seed=0)
    evidence = dict(list(zip(table.names, table.rows()[0], strict=True))[:observed])
    assert draws(run_of(Scenario("bayes", write_network(network, "n.bif"), {"evidence": evidence, "show": way})))


@pytest.mark.parametrize("way", WAYS)
def test_users_text_stays_text(way):
    a, b = AWKWARD[:2]
    network = network_of((a, AWKWARD, [], [0.1] * 10), (b, [a], [a], [[1]] * 10))
    assert draws(run_of(Scenario("bayes", write_network(network, "n.bif"), {"evidence": {b: a}, "show": way})))


@pytest.mark.parametrize("structure", ["naive", "search", "drawn"])
def test_one_awkward_row_is_enough_to_learn_from(structure):
    data = write_table(Table.of(AWKWARD, [AWKWARD]), "t.csv")
    assert draws(run_of(Scenario("bayes-learn", data, {"structure": structure, "classify": {"t:1": "new"}})))


def test_arcs_that_pass_many_ranks_are_not_ranked(monkeypatch):
    """Graphviz would hold the server for seconds."""
    engines = []
    monkeypatch.setattr(diagram, "lay_out", lambda plan: engines.append(plan.engine) or layout.lay_out(plan))
    for length in (10, 100):
        links = [(f"v{i}", "a", ["v0", f"v{i - 1}"], [[[1]]]) for i in range(2, length)]
        network = network_of(("v0", "a", [], [1]), ("v1", "a", [], [1]), *links)
        assert run_of(Scenario("bayes", write_network(network, "n.bif"), {})).scene
    assert engines == ["dot", "neato"]


def test_the_search_example_finds_the_network_that_it_was_drawn_from():
    titles = ("bayes: Six events", "bayes-learn: Searching for the arcs")
    true, found = (set(run_of(example(title)).trace.result.network.arcs) for title in titles)
    assert found == true


def test_a_probability_keeps_four_digits_and_is_never_rounded_to_certainty():
    assert [chance(p) for p in (0.0, 0.00351314, 2.5e-7, 0.99999, 1.0)] == ["0", "0.003513", "2.5e−7", "0.99999", "1"]
