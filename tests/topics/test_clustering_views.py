import json
from xml.etree.ElementTree import fromstring

import numpy as np
import pytest

from simulator.panels.chart import thinned
from simulator.panels.view import Click
from simulator.runs import run_of
from simulator.scenario import Scenario
from simulator.topics.art import examples as patterns
from simulator.topics.kohonen import EXAMPLES as MAPS
from tests.helpers import AWKWARD, every_example, run_text, worked


def example(title):
    return run_of(Scenario.of(*every_example(title.partition(":")[0])[title]))


def test_leader_in_words(snapshot):
    assert worked("leader", classify={"x1": 0, "x2": 9}) == snapshot


def test_art_in_words(snapshot):
    assert worked("art", patterns.three_inputs(), vigilance=0.6, nodes=2, classify="101") == snapshot


def test_kohonen_in_words(snapshot):
    assert worked("kohonen", MAPS[1].source, **MAPS[1].settings) == snapshot


_NAMED = "\n".join([f"{AWKWARD[0]},{AWKWARD[3]},c", *(f"{i},{i % 3},{name}" for i, name in enumerate(AWKWARD))])
_POINTS = [
    "x\n1",
    "x,y\n1,1\n1,1",
    "x,y,z\n1,2,3",
    "x,c\n1,a\n2,b",
    "w,x\nred,1\nblue,2",
    "x,y\n1e-30,1e30\n0,0",
    _NAMED,
]
_MAPS = [{"rows": 1, "cols": 1}, {"rows": 13, "cols": 1, "neighbourhood": "gaussian"}, {"rows": 40, "cols": 30}]
ODD = [
    *(("leader", text, {"radius": radius}) for text in _POINTS for radius in (0, 1)),
    *(("kohonen", text, {"steps": 3, **shape}) for text in _POINTS for shape in _MAPS),
    ("art", "x\n1", {"classify": "1"}),
    ("art", "x,y\n1,0\n0,1", {"nodes": 1, "classify": "01", "choice": 2, "passes": 5}),
    ("art", "name,x,y\n" + "\n".join(f"{name},1,{i % 2}" for i, name in enumerate(AWKWARD)), {}),
    ("art", "\n".join(",".join(f"{i:09b}") for i in range(1, 300)), {"vigilance": 1}),
]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("topic", "text", "settings"), ODD, ids=range(len(ODD)))
def test_odd_input_is_drawn(topic, text, settings):
    run = run_text(topic, text, **settings)
    for panel in (panel for column in json.loads(run.scene)["columns"] for panel in column["panels"]):
        assert "<img" not in panel.get("svg", "") + str(panel.get("layout"))
        assert all(np.ptp(panel["layout"][axis]["range"]) > 0 for axis in ("xaxis", "yaxis") if "layout" in panel)
    for frame in json.loads(run.frames(thinned(len(run.trace), 40).tolist())):
        assert all(fromstring(formula) is not None for formula in frame["formulas"])
        assert len(json.dumps(frame)) < 100_000


@pytest.mark.parametrize("topic", ["leader", "kohonen"])
def test_a_click_adds_a_point_or_removes_one(topic):
    view = run_text(topic, "x,y\n0,0\n4,4").view
    added, removed = (view.clicked(Click(panel="plot", x=x, y=4, pixel=(0.01, 0.01))) for x in (1, 4))
    assert (added.data.rows()[-1], removed.data.rows()) == (("1", "4"), [("0", "0")])


def test_each_shuffle_runs_with_the_clusters_that_its_bar_promised():
    run = example("leader: Order matters")
    bars = run.view.frame(0)["panels"]["orders"]["bars"]
    for bar in bars:
        shuffled = run_of(run.scenario.edited(run.view.clicked(Click(panel="orders", target=bar["click"]))))
        assert bar["text"] == f"{len(shuffled.trace.result.leaders)} clusters"
    assert len({bar["text"] for bar in bars}) > 1


def test_a_click_on_the_sweep_runs_that_vigilance():
    run = example("art: Noise multiplies clusters")
    curve = run.view.columns()[2].panels[0].series["clusters"]
    edited = run.scenario.edited(run.view.clicked(Click(panel="sweep", x=0.51)))
    assert run_of(edited).trace.result.count == curve["y"][curve["x"].index(0.5)]
    assert run.trace.result.count >= 6


def test_the_failing_maps_fail_as_their_notes_say():
    w = example("kohonen: A twisted map").trace.result.weights
    down, across = w[1:, :-1] - w[:-1, :-1], w[:-1, 1:] - w[:-1, :-1]
    face_up = down[..., 0] * across[..., 1] > down[..., 1] * across[..., 0]
    assert 0.3 < face_up.mean() < 0.7
    merged = example("kohonen: A radius that never shrinks").trace.result.weights
    assert len(np.unique(merged.reshape(-1, 2).round(6), axis=0)) == 9
