import json

from simulator.panels.view import Click
from simulator.runs import run_of
from simulator.scenario import Scenario
from simulator.topics import get_topic
from tests.helpers import run_text, worked


def test_the_whole_weather_trace(snapshot):
    assert worked("id3", classify={"Outlook": "Rain", "Windy": "True"}) == snapshot


def test_the_frame_that_measures_windy_on_rainy_days(snapshot):
    (frame,) = json.loads(run_of(Scenario.of(get_topic("id3"))).frames([17]))
    lit = [row + 1 for row, style in enumerate(frame["panels"]["rows"]["styles"]) if style != "dim"]
    assert lit == [4, 5, 6, 10, 14]
    assert [bar["text"] for bar in frame["panels"]["bars"]["bars"]] == ["0.951", "0.951", "0.000"]
    assert json.dumps(frame, ensure_ascii=False) == snapshot


def test_a_click_overrules_and_a_click_on_the_best_takes_it_back():
    def click(scenario, step, name):
        edit = run_of(scenario).view.clicked(Click(panel="bars", step=step, target=name))
        assert run_of(scenario.edited(edit)).trace[edit.go_to].split.attribute.name == name
        return scenario.edited(edit)

    overruled = click(Scenario.of(get_topic("id3")), 7, "Windy")
    assert overruled.settings == {"split": ["Sunny=Windy"]}
    assert click(overruled, 10, "Humidity").settings == {"split": []}
    assert click(overruled, 0, "Windy").settings == {"root": "Windy"}


def test_a_huge_tree_is_folded():
    run = run_text("id3", "id,class\n" + "".join(f"r{i},{i % 2}\n" for i in range(1000)))
    tree = json.loads(run.scene)["columns"][1]["panels"][0]
    assert tree["caption"].startswith("1,000 deeper nodes")
    assert json.loads(run.frames([500]))[0]["panels"]["tree"]["focus"] == "n0"
