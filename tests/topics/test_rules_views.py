import json
from xml.etree.ElementTree import fromstring

import pytest

from simulator.data.reader import write_table
from simulator.data.table import Table
from simulator.panels.view import Click
from simulator.runs import run_of
from simulator.scenario import Scenario
from simulator.topics import get_topic
from tests.helpers import AWKWARD, run_text, worked


def example(topic, index=0):
    return Scenario.of(get_topic(topic), get_topic(topic).examples[index])


def click(scenario, **details):
    edit = run_of(scenario).view.clicked(Click(**details))
    return scenario.edited(edit) if edit else scenario


@pytest.mark.parametrize("topic", ["aq", "decision-table", "side-by-side"])
def test_the_whole_first_example(topic, snapshot):
    assert worked(topic) == snapshot


def test_a_click_picks_the_seed_and_keeps_the_earlier_ones():
    second = run_of(example("aq")).trace.result.searches[1].steps.start
    assert click(example("aq"), panel="rows", step=second, target="13").settings == {"seeds": [1, 14]}
    assert click(example("aq"), panel="rows", step=second, target="1").settings == {}  # covered already


def test_the_examples_show_what_their_notes_promise():
    short, pruned, contradiction = (run_of(example("aq", index)).trace for index in (1, 2, 3))
    assert len(short.result.searches[3].rule.tests) == 3
    assert "prune" in [step.line for step in pruned]
    assert contradiction.result.contradictions == [(3, 8)]
    audits = [run_of(example("decision-table", index)).trace.result.audit for index in range(4)]
    assert [(a.gaps, a.conflicts, a.redundant) for a in audits] == [
        (0, [], []), (1, [(0, 2)], [4]), (2, [], []), (0, [], []),
    ]  # fmt: skip
    assert all(run_of(example("side-by-side", index)).trace.result.disagreements for index in range(3))


def test_clicks_change_a_mark_and_a_fact():
    changed = run_of(click(example("decision-table"), panel="table", target="0 0")).trace.result
    assert changed.table.rules[0].marks == (None,) * 4
    child = click(click(example("decision-table", 2), panel="facts", target="0"), panel="facts", target="0")
    assert child.settings["fact"] == ["pass=student", "age < 6=y"]
    assert run_of(child).trace.result.decisions == ["free"]


def draws(run):
    for column in json.loads(run.scene)["columns"]:
        assert all(fromstring(panel["svg"]) is not None for panel in column["panels"] if "svg" in panel)
    frames = json.loads(run.frames(range(len(run.trace))))
    return "<img" not in "".join(formula for frame in frames for formula in frame["formulas"])


@pytest.mark.parametrize("topic", ["aq", "side-by-side"])
@pytest.mark.parametrize("text", ["A,c\na,x\n", "A,c\n1.5,x\n?,y\n", "A,c\na,x\na,y\n", "A,B,c\na,?,x\nb,?,x\n"])
def test_degenerate_data_draws(topic, text):
    assert draws(run_text(topic, text, header=True))


@pytest.mark.parametrize("settings", [{}, {"across": ["B"]}])
@pytest.mark.parametrize("text", ["A,B,Do\n", "A,B,Do\n-,-,x\n", "A,B,Do\ny,n,?\n"])
def test_degenerate_tables_draw(text, settings):
    assert draws(run_text("decision-table", text, header=True, **settings))


def test_users_text_stays_text():
    data = write_table(Table.of(AWKWARD[:2], [[text, text] for text in AWKWARD]), "t.csv")
    assert draws(run_of(Scenario("aq", data, {"classify": {AWKWARD[0]: AWKWARD[0]}})))
    assert draws(run_of(Scenario("side-by-side", data, {})))
    rules = write_table(Table.of([*AWKWARD, "Do"], [[*"-" * len(AWKWARD), text] for text in AWKWARD]), "t.csv")
    assert draws(run_of(Scenario("decision-table", rules, {"fact": [f"{text}=y" for text in AWKWARD]})))


@pytest.mark.parametrize(
    ("outlook", "said", "entry"),
    [("Overcast", "The tree says +, as does rule 3.", 2), ("Fog", "The tree says +, but no rule fires: a gap.", 5)],
)
def test_side_by_side_puts_a_new_case_to_all_three_forms(outlook, said, entry):
    case = {"Outlook": outlook, "Temperature": "Hot", "Humidity": "High", "Windy": "True"}
    run = run_of(Scenario("side-by-side", get_topic("id3").examples[0].source, {"classify": case}))
    assert str(run.view.working(run.trace[-1]).sentence).endswith(said)
    assert run.trace[-1].entry == entry


def test_a_conflict_shows_the_cases_that_both_rules_cover():
    run = run_text("decision-table", "A,B,C,Do\ny,-,-,go\n-,n,-,stop\n")
    *_, last = run.view.frame(len(run.trace) - 2)["panels"]["table"]["rows"]
    assert [cell[0] for cell in last] == ["both", "y", "n", "–", "?"]
