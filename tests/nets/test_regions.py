from itertools import product

import numpy as np
import pytest
import shapely

import simulator
from simulator.data.errors import InputError
from simulator.data.table import Table
from simulator.runs import run_of
from simulator.scenario import Scenario
from tests.helpers import every_example, run_text


def built(*shapes, **settings):
    rows = [(name, *corner) for name, corners in enumerate(shapes) for corner in corners]
    return simulator.regions(Table.of(["shape", "x", "y"], rows), **settings).result


def test_a_triangle_by_hand():
    nodes = built([(0, 0), (2, 0), (0, 1)]).as_dict()["nodes"]
    assert [(*node["weights"].values(), node["threshold"]) for node in nodes] == [
        (0, 1, 0),
        (-0.5, -1, -1),
        (1, 0, 0),
        (1, 1, 1, 2),
    ]


@pytest.mark.parametrize("seed", range(30))
def test_it_agrees_with_shapely_on_any_outlines(seed):
    """Corners on a small grid give dents, crossings, repeats and corners in line."""
    rng = np.random.default_rng(seed)
    shapes = [rng.integers(0, 7, (rng.integers(3, 10), 2)) / 10 for _ in range(seed % 3 + 1)]
    result = built(*shapes, levels=("bipolar", "binary")[seed % 2])
    points = rng.uniform(-0.1, 0.7, (60, 2))
    expected = np.any([shapely.contains_xy(shapely.Polygon(shape), *points.T) for shape in shapes], axis=0)
    assert [result.contains(point) for point in points] == expected.tolist()


def test_boundaries_and_cuts_are_inside():
    outline = [(0, 0), (6, 0), (6, 6), (3, 3), (0, 6)]
    result = built(np.array(outline) / 10)
    for x, y in product(range(-1, 8), repeat=2):
        assert result.contains((x / 10, y / 10)) == shapely.Polygon(outline).covers(shapely.Point(x, y))


@pytest.mark.parametrize(
    ("shapes", "sizes"),
    [
        ([[(0, 0), (1, 1)]], [1]),
        ([[(0, 0), (0, 1), (1, 1), (1, 0)]], [4, 1]),
        ([[(0, 0), (0.1, 0.1), (0.3, 0.3), (0.3, 0), (0, 0)]], [3, 1]),
        ([[(0, 0), (2, 0), (2, 1), (1, 1), (1, 2), (0, 2)]], [7, 2, 1]),
        ([[(0, 0), (1, 1), (2, 2)], [(5, 5)]], []),
    ],
)
def test_no_more_nodes_than_needed(shapes, sizes):
    assert built(*shapes).as_dict()["sizes"] == sizes


@pytest.mark.parametrize(("title", "layers"), [("XOR: three layers", 3), ("XOR in only two layers", 2)])
def test_xor(title, layers):
    result = run_of(Scenario.of(*every_example("regions")[f"regions: {title}"])).trace.result
    assert len(result.layers) == layers
    assert [result.contains(point) for point in product([0, 1], repeat=2)] == [False, True, True, False]


@pytest.mark.parametrize(
    ("corners", "settings", "cause"),
    [
        ([(0, 0), (1e300, 0)], {}, 'row 2, column "x" is too large'),
        ([(0, 0), (1, "")], {}, 'row 2, column "y" is empty'),
        ([(0, 0)] * 501, {}, "limit is 500"),
        (np.random.default_rng(0).random((100, 2)), {}, "crosses itself"),
        ([(0, 0), (1, 1)], {"probe": [1]}, "a point has two"),
    ],
)
def test_refusals(corners, settings, cause):
    with pytest.raises(InputError, match=cause):
        built(corners, **settings)


def test_a_file_without_corners_is_refused():
    with pytest.raises(InputError, match="no corners"):
        run_text("regions", "shape,x,y\n")
