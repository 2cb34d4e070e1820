import json
from base64 import b64decode
from xml.etree.ElementTree import fromstring

import numpy as np
import pytest

from simulator import Table
from simulator.panels.chart import thinned
from simulator.panels.view import Click
from simulator.runs import run_of
from simulator.scenario import Scenario
from tests.helpers import AWKWARD, every_example, run_text, worked

EXAMPLES = {title.removeprefix("backprop: "): Scenario.of(*pair) for title, pair in every_example("backprop").items()}


def frames(run, steps):
    return json.loads(run.frames(steps))


def shares(raster):
    return np.frombuffer(b64decode(raster["data"]), np.uint8).reshape(raster["rows"], -1) / 255


def test_a_whole_trace_with_momentum(snapshot):
    table = Table.of(["a", "b", "d"], [[1, 0, 1], [0, 1, 0]])
    start = {"hidden": 1, "weights": "0.1,0.1,0.1", "thresholds": "-0.1,-0.1", "gain": 0.3, "momentum": 0.9}
    assert worked("backprop", table, epochs=1, classify={"a": 1, "b": 1}, **start) == snapshot


def test_the_page_shows_mazurs_numbers_to_his_last_digit():
    shown = run_of(EXAMPLES["Mazur's worked example"]).frames(range(8))
    forward = ["0.3775", "0.593269992", "0.596884378", "1.105905967", "0.75136507", "0.772928465", "0.298371109"]
    weights = ["0.35891648", "0.408666186", "0.51130127", "0.561370121", "0.149780716", "0.19956143", "0.24975114"]
    assert [number for number in [*forward, "0.138498562", "0.036350306", *weights] if number not in shown] == []


def test_the_examples_do_what_their_notes_say():
    results = {title: run_of(scenario).trace.result for title, scenario in EXAMPLES.items()}
    assert all(results[title].accuracy > 0.9 for title in ("XOR", "A ring", "Two spirals", "Iris"))
    unlucky, equal = results["Stuck: an unlucky start"], results["Stuck: equal starting weights"]
    assert np.isclose(unlucky.net.answers(unlucky.samples.x), 0.5, atol=0.05).sum() == 2
    assert equal.accuracy < 1
    assert equal.weights[0][0].tolist() == equal.weights[0][1].tolist()


def test_the_surface_and_thumbnails_lie_as_the_axes_do():
    # H1 is on at the right and H2 at the top; the output needs both.
    start = {"hidden": 2, "weights": "20,0,0,20,20,20", "thresholds": "10,10,30", "epochs": 1}
    panels = frames(run_text("backprop", "x,y,d\n0,0,0\n1,1,1\n", **start), [1])[0]["panels"]
    rasters = [panels["plot"]["backdrop"], *(grid["raster"] for grid in panels["hidden"]["grids"])]
    corners = [shares(raster)[np.ix_([0, -1], [0, -1])].round().tolist() for raster in rasters]
    assert corners == [[[0, 1], [0, 0]], [[0, 1], [0, 1]], [[1, 1], [0, 0]]]


@pytest.mark.parametrize(
    ("inputs", "hidden", "classes", "kind"),
    [(1, "0", 1, "diagram"), (2, "10,10", 2, "diagram"), (3, "1,1,1,1,1,1", 3, "pixels"), (200, "90", 40, "pixels")],
)
def test_any_net_gets_a_picture_that_fits(inputs, hidden, classes, kind):
    text = "".join(f"{f'{row},' * inputs}class {row}\n" for row in range(classes))
    run = run_text("backprop", text, header=False, hidden=hidden, epochs=1, momentum=0.5, bias=True)
    assert json.loads(run.scene)["columns"][1]["panels"][0]["kind"] == kind
    steps = [*range(min(len(run.trace), 24)), len(run.trace) - 1]
    assert max(len(run.frames([step])) for step in steps) < 40_000


@pytest.mark.parametrize("name", AWKWARD)
def test_names_stay_text(name):
    run = run_text("backprop", f"{name},b,class\n1,2,{name}\n2,1,other\n", header=True, hidden=1, epochs=1)
    drawing = fromstring(json.loads(run.scene)["columns"][1]["panels"][0]["svg"])
    assert name in [title.text for title in drawing.iter("title")]
    shown = frames(run, thinned(len(run.trace)).tolist())
    assert any(
        name[:20] in "".join(fromstring(f).itertext()).replace("\u00a0", " ") for s in shown for f in s["formulas"]
    )


def test_a_click_adds_a_point_unless_the_targets_are_numbers():
    text, click = "x,y,d\n0,0,0\n1,1,1\n", Click(panel="plot", x=0.5, y=0.25, tool=1, pixel=(0.004, 0.004))
    assert run_text("backprop", text).view.clicked(click).data.rows()[2] == ("0.5", "0.25", "1")
    assert run_text("backprop", text, outputs=["d"]).view.clicked(click) is None


@pytest.mark.parametrize(
    ("rows", "advised"),
    [("0,1\n1,0", False), ("0.01,5\n0.02,7", True), ("300,400\n500,100", True), ("1,0\n2,0", False)],
)
def test_scaling_is_advised_for_large_or_very_different_columns(rows, advised):
    text = "a,b,d\n" + "".join(f"{row},{d}\n" for d, row in enumerate(rows.split()))
    assert ("Try --scale" in run_text("backprop", text).trace.notes[-1]) == advised
    assert "Try --scale" not in run_text("backprop", text, scale=True).trace.notes[-1]
