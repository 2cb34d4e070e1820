"""The views of the nets that are not trained: neuron, net, regions and comparator."""

import json
import math
import re
from itertools import pairwise
from xml.etree.ElementTree import fromstring

import pytest

from simulator.data.reader import write_table
from simulator.data.table import Table
from simulator.panels.chart import thinned
from simulator.panels.view import Click
from simulator.runs import run_of
from simulator.scenario import Scenario
from simulator.topics import get_topic
from simulator.topics.net.arcs import generated
from simulator.topics.regions.sketch import corner_table
from tests.helpers import AWKWARD, worked


def arcs(pairs):
    return Table.of(["from", "to", "weight"], [(*pair, 1) for pair in pairs])


CIRCLE = [(math.cos(k / 16), math.sin(k / 16)) for k in range(100)]
EXTREMES = {
    "one input": ("neuron", None, {"inputs": [0], "weights": [0]}),
    "many inputs": ("neuron", None, {"inputs": [1e150] * 70, "weights": [-1e150] * 70}),
    "one player": ("comparator", None, {"inputs": [4]}),
    "many ties": ("comparator", None, {"inputs": [i % 7 for i in range(101)]}),
    "a lone loop": ("net", arcs(["aa"]), {}),
    "awkward names": ("net", arcs(pairwise(AWKWARD)), {}),
    "a wide net": ("net", generated([60, 50, 3], 1), {}),
    "a long ring": ("net", arcs((i, (i + 1) % 200) for i in range(200)), {}),
    "no corner": ("regions", corner_table({}), {}),
    "one corner": ("regions", corner_table({AWKWARD[0]: [(0, 0)]}), {}),
    "many corners": ("regions", corner_table({"A": CIRCLE, "B": [(5, 5), (6, 7)]}), {}),
}


@pytest.mark.parametrize("name", EXTREMES)
def test_extreme_input_is_drawn(name):
    topic, table, settings = EXTREMES[name]
    run = run_of(Scenario(topic, None if table is None else write_table(table, "t.csv"), settings))
    panels = {panel["id"]: panel for column in json.loads(run.scene)["columns"] for panel in column["panels"]}
    for panel in panels.values():
        assert fromstring(f"<svg>{panel.get('svg', '')}</svg>").find(".//img") is None
    for frame in json.loads(run.frames(thinned(len(run.trace), 60).tolist())):
        assert all(fromstring(formula).find(".//img") is None for formula in frame["formulas"])
        for id, change in frame["panels"].items():
            assert set(change.get("parts", ())) <= set(re.findall('data-id="(.*?)"', panels[id].get("svg", "")))


def test_the_formulas_follow_the_bias():
    settings = {"inputs": [2], "weights": [0.5], "threshold": 0.25}
    assert "= 1 − 0.25 = 0.75" in worked("neuron", **settings)
    assert "= 1 + (−0.25) = 0.75" in worked("neuron", **settings, bias=True)


def clicked(scenario, **click):
    return scenario.edited(run_of(scenario).view.clicked(Click(**click)))


def test_clicking_out_a_region():
    scenario, sizes = Scenario("regions", write_table(corner_table({}), "t.csv"), {}), []
    # A triangle, a second shape, and then a click that removes one of its corners.
    for tool, x, y in [(0, 0, 0), (0, 1, 0), (0, 0, 1), (1, 1, 1), (1, 1.3, 0.9), (1, 1.3, 0.9)]:
        scenario = clicked(scenario, panel="plane", tool=tool, x=x, y=y, pixel=(0.005, 0.005))
        sizes.append(run_of(scenario).trace.result.as_dict()["sizes"])
    assert sizes == [[], [1], [3, 1], [3, 1], [4, 2, 1], [3, 1]]
    assert clicked(scenario, panel="plane", tool=3, x=0.90001, y=0.9).settings == {"probe": [0.9, 0.9]}


def test_the_sample_of_a_region_is_labelled_by_its_net():
    half_plane = run_of(Scenario("regions", write_table(corner_table({"A": [(0, 0), (1, 1)]}), "t.csv"), {}))
    rows = half_plane.view.sketch.sampled().rows()
    assert [inside == "yes" for _, _, inside in rows] == [float(y) >= float(x) for x, y, _ in rows]


def test_clicking_an_input_switches_it():
    assert clicked(Scenario.of(get_topic("net")), panel="net", target="0").settings == {"inputs": [-1, 1]}
