import pytest

from simulator import progress
from simulator.panels.view import Edit
from simulator.runs import find_run, run_of
from simulator.scenario import Scenario
from simulator.topics import get_topic
from tests.helpers import run_text


def test_an_edit_keeps_what_an_arff_file_declared():
    run = run_text(
        "id3", "@relation r\n@attribute n numeric\n@attribute c {10,20}\n@attribute k {a,b}\n@data\n1,10,a\n"
    )
    table = run.trace.result.data.table
    edited = run.scenario.edited(Edit(table.with_rows([*table.rows(), (2, 20, "b")])))
    assert [attribute.numeric for attribute in run_of(edited).trace.result.data.attributes] == [True, False]


def test_new_data_drops_only_the_settings_of_the_old():
    scenario = Scenario.of(get_topic("perceptron"))
    assert scenario.with_new_data(scenario.data).settings == {"gain": 0.1}


def test_equal_scenarios_share_a_run():
    first, second = (
        run_text("id3", "A,K\na,x\n", **order) for order in ({"seed": 2, "target": "K"}, {"target": "K", "seed": 2})
    )
    assert first is second is find_run(first.scenario.key)
    assert find_run("0" * 64) is None


def test_the_order_within_a_setting_tells_scenarios_apart():
    first, second = (Scenario("id3", None, {"classify": dict.fromkeys(names, "x")}) for names in ("ab", "ba"))
    assert first.key != second.key


def test_a_cancelled_run_can_be_asked_for_again():
    def cancel(share):
        raise KeyboardInterrupt

    with progress.listening(cancel), pytest.raises(KeyboardInterrupt):
        run_text("id3", "A,K\np,x\nq,y\n")
    assert run_text("id3", "A,K\np,x\nq,y\n").trace.result.leaves == 2
