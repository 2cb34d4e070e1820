import math

import pytest

import simulator
from simulator.data.errors import InputError


def test_a_whole_trace_by_hand():
    trace = simulator.neuron(inputs=[2, -1], weights=[0.5, 0.25], threshold=0.5, function="threshold-logic")
    assert [(step.line, step.products.tolist(), step.net, step.output) for step in trace] == [
        ("structure", [], None, None),
        ("product", [1], None, None),
        ("product", [1, -0.25], None, None),
        ("net", [1, -0.25], 0.25, None),
        ("output", [1, -0.25], 0.25, 0.25),
        ("compare", [1, -0.25], 0.25, 0.25),
    ]
    expected = {"hard-limiter": 1, "threshold-logic": 0.25, "sigmoid": 1 / (1 + math.exp(-0.25))}
    assert trace.result.outputs == pytest.approx(expected)


@pytest.mark.parametrize(
    ("settings", "output"),
    [
        ({}, 1),
        ({"at_zero": "low"}, -1),
        ({"at_zero": "low", "levels": "binary"}, 0),
        ({"function": "sigmoid"}, 0.5),
        ({"function": "sigmoid", "threshold": 5000}, 0),
        ({"function": "threshold-logic", "threshold": -9}, 1),
        ({"function": "threshold-logic", "threshold": -9, "ceiling": 4}, 4),
    ],
)
def test_the_variants_around_a_sum_that_is_zero_on_paper(settings, output):
    on_the_threshold = {"inputs": [1, 1], "weights": [0.1, 0.2], "threshold": 0.3}
    assert simulator.neuron(**on_the_threshold | settings).result.output == output


@pytest.mark.parametrize(
    ("inputs", "weights", "cause"),
    [([1, 2, 3], [1], "3 numbers"), ([], [], "empty"), ([1e200], [1e200], "overflows"), ([1] * 5001, [1], "limit")],
)
def test_refusals(inputs, weights, cause):
    with pytest.raises(InputError, match=cause):
        simulator.neuron(inputs=inputs, weights=weights)
