import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

import simulator
from simulator.data.errors import InputError


def test_a_whole_trace_by_hand():
    trace = simulator.comparator(inputs=[0.3, 0.7, -1])
    match = ["differences", "maximum", "flags"]
    assert [step.line for step in trace] == ["structure", *match, "pass", *match, "back", "back", "winners"]
    assert trace[1].match == ((0.3, 0.7), (0, 0.4), 0.7, (0, 1))
    assert trace[5].match == ((0.7, -1), (1.7, 0), 0.7, (1, 0))


@given(st.lists(st.floats(-1e300, 1e300) | st.integers(-2, 2), min_size=1, max_size=40))
def test_it_equals_max(inputs):
    assert simulator.comparator(inputs=inputs).result.as_dict() == {
        "maximum": max(inputs),
        "winners": [i for i, value in enumerate(inputs, 1) if value == max(inputs)],
        "rounds": math.ceil(math.log2(len(inputs))),
    }


@pytest.mark.parametrize(("inputs", "cause"), [([], "empty"), ([1e308, -1e308], "overflows"), ([0] * 70_000, "limit")])
def test_refusals(inputs, cause):
    with pytest.raises(InputError, match=cause):
        simulator.comparator(inputs=inputs)
