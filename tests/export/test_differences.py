import pytest

from simulator.data.source import Source
from simulator.export.differences import differences
from simulator.runs import run_of
from simulator.scenario import Scenario
from simulator.topics import get_topic, topic_names
from tests.helpers import run_text

AND = "x1,x2,d\n0,0,0\n0,1,0\n1,0,0\n1,1,1\n"
START = {"weights": [0, 0], "threshold": 0}


def told(pinned, now):
    return list(map(str, differences(pinned, now)))


def test_a_setting_and_its_effect_are_named():
    # From zero, the gain only scales the weights: the same mistakes are made.
    pinned, now = (run_text("perceptron", AND, gain=gain, **START) for gain in (0.5, 1))
    assert told(pinned, now) == ["Input: Gain h 0.5 → 1.", "Result: Threshold 3 → 6. Weights (2, 1) → (4, 2)."]


def test_a_default_that_was_typed_is_no_difference():
    pinned, now = run_text("perceptron", AND, **START), run_text("perceptron", AND, seed="1", **START)
    assert told(pinned, now) == ["Input: the same.", "Result: the same."]


def test_edited_data_is_counted():
    pinned, now = run_text("id3", AND), run_text("id3", AND.replace("0,1,0", "0,1,1") + "2,2,1\n")
    assert told(pinned, now)[0] == "Input: Data 1 line changed, 1 line added."


def test_a_change_far_down_a_long_list_is_named():
    pinned, now = (run_of(Scenario("comparator", None, {"inputs": [0.125] * 11 + [last]})) for last in (1, 2))
    assert told(pinned, now)[0] == "Input: Inputs 1 of 12 changed."


def test_another_test_file_of_the_same_name_is_named():
    pinned, now = (run_text("id3", AND, test=Source("t.csv", (AND + more).encode())) for more in ("", "1,1,0\n"))
    assert told(pinned, now)[0].endswith(" 1 line added.")


@pytest.mark.parametrize("name", topic_names())
def test_any_two_examples_differ_in_few_words(name):
    topic = get_topic(name)
    first, *others = (run_of(Scenario.of(topic, example)) for example in topic.examples)
    for other in others:
        given, result = told(first, other)
        assert given != "Input: the same."
        assert len(given + result) < 1200
