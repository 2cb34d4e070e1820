import pytest

from simulator.data.source import Source
from simulator.runs import run_of
from simulator.scenario import Scenario
from simulator.topics import get_topic
from simulator.topics.common.tables import FileSettings
from simulator.topics.suits import carried, suited


def offered(name, text):
    table = FileSettings.table_of(Source("t.csv", text.encode()), {})
    return {topic.name for topic in suited(get_topic(name), table, {})}


def test_a_table_with_a_class_suits_every_learner_but_its_own():
    names = offered("id3", "sky,k\nsun,yes\nrain,no\n")
    assert {"perceptron", "backprop", "aq", "leader", "kohonen"} <= names
    assert not names & {"id3", "net", "regions", "decision-table", "neuron", "hopfield"}


def test_points_without_a_class_suit_no_classifier():
    names = offered("leader", "x,y\n0.5,1.5\n2,2.5\n")
    assert "kohonen" in names
    assert not names & {"id3", "perceptron"}


def test_a_list_of_arcs_suits_nothing_else():
    assert offered("net", "from,to,weight\na,b,1\n") == set()


@pytest.mark.parametrize("to", ["leader", "aq", "backprop"])
def test_the_class_and_the_reading_go_along(to):
    data, settings = Source("t.csv", b"7;1;2;0\n8;3;4;1\n"), {"header": False, "ignore": ["c1"], "gain": 9}
    data, settings = carried(get_topic("perceptron"), get_topic(to), data, settings)
    assert "gain" not in settings
    notes = " ".join(run_of(Scenario(to, data, settings)).trace.notes)
    assert ': "c2", "c3".' in notes
    assert 'Class: "c4"' in notes
