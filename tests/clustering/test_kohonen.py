import itertools
import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import simulator
from simulator import InputError, Table
from simulator.clustering.lattice import fit, u_matrix
from simulator.topics.kohonen import examples


def kohonen(points, **options):
    return simulator.kohonen(Table.of([f"x{i}" for i in range(len(points[0]))], points), **options)


def by_hand(x, w, steps, gain, radius, gaussian):
    w = w.copy()
    nodes = list(itertools.product(*map(range, w.shape[:2])))
    for s in range(steps):
        row, h, r = x[s % len(x)], gain * (1 - s / steps), radius - (radius + 1) * s // steps
        winner = min(nodes, key=lambda node, row=row: math.dist(row, w[node]))
        for node in nodes:
            inside = max(abs(node[0] - winner[0]), abs(node[1] - winner[1])) <= r
            share = math.exp(-(math.dist(node, winner) ** 2) / (2 * r * r)) if gaussian and r else inside
            w[node] += h * share * (row - w[node])
    return w


@settings(max_examples=40, deadline=None, derandomize=True)
@given(*[st.integers(1, 4)] * 3, st.integers(1, 25), st.integers(0, 5), st.booleans())
def test_the_rule_in_plain_python(rows, cols, inputs, steps, radius, gaussian):
    random = np.random.default_rng(steps)
    x, start = random.random((5, inputs)), random.random((rows, cols, inputs))
    options = {"rows": rows, "cols": cols, "steps": steps, "radius": radius, "weights": start.ravel().tolist()}
    trace = kohonen(x.tolist(), order="file", neighbourhood="gaussian" if gaussian else "square", **options)
    np.testing.assert_allclose(trace.result.weights, by_hand(x, start, steps, 0.5, radius, gaussian))
    for step in trace[3::2]:
        np.testing.assert_allclose(step.weights, step.before + step.pull[..., None] * (step.x - step.before))


def test_a_gain_that_halves_after_each_pass():
    start = [0.2, 0.6, 0.5, 0.9, 0.8, 0.4, 0.7, 0.3]
    options = {"rows": 1, "cols": 2, "radius": 0, "gain": 0.6, "decay": 0.5, "steps": 8, "order": "file"}
    trace = simulator.kohonen(examples.four_rows(), weights=start, **options)
    np.testing.assert_allclose(trace[2].distances, [[1.86, 0.98]])
    np.testing.assert_allclose(trace[9].weights, [[[0.032, 0.096, 0.68, 0.984], [0.968, 0.304, 0.112, 0.048]]])
    assert [step.gain for step in trace if step.line == "update"] == [0.6] * 4 + [0.3] * 4


@pytest.mark.parametrize("origin", [0, 1000, 10**6])
def test_a_tie_hidden_by_rounding_goes_to_the_first_node(origin):
    for weights in ([origin + 0.1, origin + 0.3], [origin + 0.3, origin + 0.1]):
        assert kohonen([(origin + 0.2,)], rows=1, cols=2, steps=1, weights=weights)[2].winner == (0, 0)


def test_errors_hits_labels_and_the_u_matrix_of_a_folded_chain():
    w = np.array([[[0.0], [10.0], [1.0]]])
    found = fit(w, np.array([[0.25], [0.0], [0.25], [9.0]]))
    assert (found.quantization_error, found.topographic_error, found.hits.tolist()) == (0.375, 0.75, [3, 1, 0])
    assert found.labels(np.array([0, 2, 2, 1])).tolist() == [2, 1, -1]
    assert u_matrix(w).tolist() == [[10, 9.5, 9]]


def test_a_million_steps_are_small_and_rebuilt_exactly():
    trace = simulator.kohonen(examples.colours(), rows=20, cols=20, steps=1_000_000)
    assert trace.nbytes < 64 * 2**20
    # Checkpoints come from the first run, and the step before each from a replay.
    for s in (1_000_000, 5_000, 765_000):
        assert np.array_equal(trace[2 * s + 1].weights, trace[2 * s + 2].weights)
    assert trace.result.history.quantization[-1] == trace.result.quantization_error


def test_random_rows_are_even_and_follow_the_seed():
    def drawn(seed):
        return [step.row for step in kohonen([(0,), (1,), (2,)], rows=1, cols=1, steps=600, seed=seed)[3::2]]

    assert drawn(1) == drawn(1) != drawn(2)
    assert np.bincount(drawn(1)).tolist() == pytest.approx([200] * 3, abs=40)


def test_a_map_of_vowels_recognises_their_mean_formants():
    result = simulator.kohonen(examples.vowels(), rows=7, cols=7, scale=True).result
    for word, formants in {"heed": (267, 2294, 2937), "heard": (489, 1360, 1709), "who'd": (307, 876, 2239)}.items():
        row, col = result.predict(dict(zip(("F1", "F2", "F3"), formants, strict=True)))
        assert result.data.classes[result.labels[7 * (row - 1) + col - 1]] == word


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"rows": 201, "cols": 200}, "40,200 nodes"),
        ({"steps": 10**9}, "fewer --steps"),
        ({"weights": [1, 2]}, "needs 100"),
        ({"gain": 50}, "overflow"),
        ({"classify": {"x0": 1e200}}, "overflow"),
    ],
)
def test_refusals(options, words):
    with pytest.raises(InputError, match=words):
        kohonen([(0,), (1,)], **options)
