import json

import numpy as np
import pytest

from simulator.data.errors import InputError
from simulator.data.reader import write_table
from simulator.panels.chart import thinned
from simulator.panels.view import Click
from simulator.runs import run_of
from simulator.scenario import Scenario
from simulator.topics.common.painting import Action, Painting
from simulator.topics.hopfield import Settings
from tests.helpers import AWKWARD, every_example, run_text, worked
from tests.patterns import table_of


def test_the_whole_hopfield_trace(snapshot):
    assert worked("hopfield", table_of([[1, 1, 0], [1, 0, 0]]), probe="-++") == snapshot


def test_the_whole_hamming_trace(snapshot):
    assert worked("hamming") == snapshot


@pytest.mark.parametrize(
    ("title", "ending"),
    [
        ("hopfield: Four digits", "A match"),
        ("hopfield: Five nodes, by hand", "A match"),
        ("hopfield: Similar letters are unstable", "A spurious"),
        ("hopfield: A spurious mixture", "A spurious"),
        ("hopfield: Synchronous updates cycle", "A cycle"),
        ("hopfield: Graded nodes", "A match"),
        ("hamming: Ten digits", '"8" wins'),
        ("hamming: A tie", 'A tie between "A" and "C"'),
        ("hamming: A false tie: f stops at 1", "A false tie"),
        ("hamming: Nobody wins: n/2 subtracted", "Nobody wins"),
    ],
)
def test_an_example_ends_as_it_promises(title, ending):
    run = run_of(Scenario.of(*every_example("hopfield", "hamming")[title]))
    assert str(run.view.working(run.trace[-1]).sentence).startswith(ending)


@pytest.mark.parametrize("topic", ["hopfield", "hamming"])
@pytest.mark.parametrize("shape", [(1, 1), (1, 2), (3, 8), (10, 13), (40, 400)])
def test_any_size_draws_in_small_frames(topic, shape):
    table = table_of(np.random.default_rng(0).random(shape) < 0.5, (AWKWARD * 4)[: shape[0]])
    run = run_of(Scenario(topic, write_table(table, "t.csv"), {}))
    assert "<img" not in "".join(p.get("svg", "") for c in json.loads(run.scene)["columns"] for p in c["panels"])
    assert max(len(run.frames([step])) for step in thinned(len(run.trace), 60).tolist()) < 50_000


def test_typed_weights_need_no_patterns():
    assert "No patterns are stored" in worked("hopfield", weights="0,1,1,0", probe="+-")


@pytest.mark.parametrize("topic", ["hopfield", "hamming"])
def test_a_click_flips_a_bit_of_the_probe(topic):
    view = run_text(topic, "1,1,0,0", probe="++--", width=2).view
    assert view.clicked(Click(panel="state", target="probe", x=0, y=1)).settings == {"probe": "1, 1, 1, -1"}


def painting():
    values = {"width": 2, "probe": "++++"}
    return Painting(Settings, values, Settings.patterns_of(table_of([[1, 0, 1, 1], [0, 0, 0, 1]], ["A", "B"]), values))


@pytest.mark.parametrize(
    ("action", "rows"),
    [
        ({"kind": "paint", "pattern": 1, "cells": [0, 3]}, ["A 1 -1 1 1", "B 1 -1 -1 1"]),
        ({"kind": "half", "pattern": 0}, ["A 1 -1 -1 -1", "B -1 -1 -1 1"]),
        ({"kind": "delete", "pattern": 0}, ["B -1 -1 -1 1"]),
        ({"kind": "rename", "pattern": 0, "name": " C "}, ["C 1 -1 1 1", "B -1 -1 -1 1"]),
        ({"kind": "copy"}, ["A 1 -1 1 1", "B -1 -1 -1 1", "3 1 1 1 1"]),
    ],
)
def test_editing_patterns(action, rows):
    assert list(map(" ".join, painting().act(Action(**action)).data.rows())) == rows


def test_resizing_keeps_the_pixels_in_place():
    edit = painting().resized(1, 3)
    assert edit.data.rows()[0] == ("A", "1", "-1", "-1")
    assert edit.settings == {"width": 3, "ignore": None, "probe": "1, 1, -1"}


def test_two_patterns_cannot_share_a_name():
    with pytest.raises(InputError, match="that name"):
        painting().act(Action(kind="rename", pattern=0, name="B"))
