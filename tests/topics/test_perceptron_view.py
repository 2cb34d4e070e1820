import json
from itertools import pairwise

import pytest

from simulator.panels.view import Click
from tests.helpers import run_text, worked


def test_the_whole_and_trace(snapshot):
    assert worked("perceptron", classify={"x1": 1, "x2": 1}) == snapshot


def test_a_bias_is_the_threshold_with_its_sign_turned():
    text = worked("perceptron", weights=[0, 0], threshold=-1, gain=0.5, bias=True)
    assert "b = 1\n" in text
    assert "b ← 1 + 0.5 · (−2) = 0" in text


@pytest.mark.parametrize(("inputs", "kind"), [(1, "diagram"), (5, "diagram"), (12, "table"), (1000, "pixels")])
def test_the_weights_get_a_picture_that_fits(inputs, kind):
    run = run_text("perceptron", f"{'2,' * inputs}1\n{'-1,' * inputs}0\n")
    assert json.loads(run.scene)["columns"][1]["panels"][0]["kind"] == kind
    assert len(json.loads(run.frames(range(len(run.trace))))) == len(run.trace)


def test_a_click_adds_a_point_or_removes_the_one_under_it():
    view = run_text("perceptron", "x,y,d\n0,0,no\n1,1,yes\n").view
    added = view.clicked(Click(panel="plot", x=0.5012, y=0.2498, tool=1, pixel=(0.004, 0.004)))
    assert added.data.rows()[2] == ("0.5", "0.25", "yes")
    removed = view.clicked(Click(panel="plot", x=0.01, y=-0.01, pixel=(0.004, 0.004)))
    assert removed.data.rows() == [("1", "1", "yes")]


@pytest.mark.parametrize("weights", [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1)])
def test_the_outline_of_the_shaded_side_runs_along_the_line(weights):
    view = run_text("perceptron", "x,y,d\n-1,-1,no\n1,1,yes\n", weights=weights, threshold=0).view
    side = view.frame(1)["panels"]["plot"]["series"]["side"]
    on_line = [abs(weights[0] * x + weights[1] * y) < 1e-9 for x, y in zip(side["x"], side["y"], strict=True)]
    corners = list(zip(side["x"], side["y"], on_line, strict=True))
    assert any(a != b and a[2] and b[2] for a, b in pairwise(corners))
