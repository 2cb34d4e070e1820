from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import simulator
from simulator import InputError, Table


def exactly(rows, start, gain, epochs, low, at_zero, fixed):
    """The rule in fractions: the state after every row, and why it stopped."""
    *w, t = start
    states, starts = [], [start]
    for _ in range(epochs):
        clean = True
        for *x, label in rows:
            net = sum(a * b for a, b in zip(w, x, strict=True)) - t
            error = (1 if label == "yes" else low) - (at_zero if net == 0 else 1 if net > 0 else low)
            w = [a + gain * error * b for a, b in zip(w, x, strict=True)]
            t -= 0 if fixed else gain * error
            clean &= error == 0
            states.append([*w, t])
        if clean or states[-1] in starts:
            return states, "converged" if clean else "cycle"
        starts.append(states[-1])
    return states, "limit"


tenths = st.integers(-12, 12).map(lambda n: Fraction(n, 10))
tables = st.lists(st.tuples(tenths, tenths, st.sampled_from(["yes", "no"])), min_size=1, max_size=5)


@given(
    tables, st.lists(tenths, min_size=3, max_size=3), st.integers(1, 15), st.booleans(), st.booleans(), st.booleans()
)
def test_floats_follow_exact_arithmetic(rows, start, gain, binary, high, fixed):
    rows, low = [(Fraction(0), Fraction(1), "yes"), *rows], 0 if binary else -1
    states, stop = exactly(rows, start, Fraction(gain, 10), 40, low, 1 if high else low, fixed)
    trace = simulator.perceptron(
        Table.of("abd", [(float(a), float(b), label) for a, b, label in rows]),
        weights=[float(w) for w in start[:2]],
        threshold=float(start[2]),
        gain=gain / 10,
        epochs=40,
        levels="binary" if binary else "bipolar",
        at_zero="high" if high else "low",
        fixed_thresholds=fixed,
    )
    assert (trace.stop, trace.result.epochs) == (stop, len(states) // len(rows))
    ours = [step.state for step in trace if step.line == "adapt"]
    np.testing.assert_allclose(ours, np.array(states, float), atol=1e-9)


@given(st.randoms())
def test_any_order_of_steps_equals_iteration(random):
    trace = simulator.perceptron(weights=[0.1, 0.7], gain=0.3)
    in_order = [(step.line, step.net, step.state.tobytes()) for step in trace]
    for index in random.sample(range(len(trace)), len(trace)):
        assert (trace[index].line, trace[index].net, trace[index].state.tobytes()) == in_order[index]


def test_a_long_run_is_small_and_joins_up_everywhere():
    random = np.random.default_rng(1)
    frame = pd.DataFrame(random.normal(size=(97, 7))).assign(d=random.integers(0, 2, 97))
    trace = simulator.perceptron(frame, epochs=6000)
    assert len(trace) == 2 + 6000 * (2 * 97 + 1)
    assert trace.nbytes < 1_000_000
    for index in random.integers(2, len(trace) - 1, 300):
        later, earlier = trace[index + 1], trace[index]
        assert ((later.before if later.row is not None else later.state) == earlier.state).all()
    assert (trace[-1].state == trace.result.state).all()


def test_a_late_cycle_is_reported_at_its_first_repeat():
    rows = [(0, 0, "no"), (0, 1, "yes"), (1, 0, "yes"), (1, 1, "no")]
    states, _ = exactly(rows, [50_000, 0, 0], 1, 3, -1, 1, False)
    assert states[-1][0] < 50_000  # it drifts down for thousands of epochs, over several checkpoints
    table = Table.of("abd", rows)
    result = simulator.perceptron(table, weights=[50_000, 0], threshold=0, gain=1, epochs=200_000).result
    earlier = simulator.perceptron(table, weights=[50_000, 0], threshold=0, gain=1, epochs=result.epochs - 1)
    assert (result.stop, earlier.stop) == ("cycle", "limit")


def test_scaling_applies_to_new_cases_too():
    table = Table.of(["x", "d"], [(1000, "no"), (1002, "yes")])
    result = simulator.perceptron(table, scale=True).result
    assert result.samples.x.tolist() == [[-1], [1]]
    assert [result.predict({"x": x}) for x in (990, 1010)] == ["no", "yes"]


def test_words_become_one_input_each():
    result = simulator.perceptron(Table.of(["colour", "d"], [("red", 1), ("green", 0)])).result
    assert (result.samples.names, result.accuracy) == (("colour=red", "colour=green"), 1)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"weights": [1]}, "1 number, but the data has 2 inputs"),
        ({"positive": "7"}, 'no class "7"'),
        ({"weights": [1e308, 1e308]}, "overflows"),
        ({"classify": {"x1": 1}}, 'needs a number for "x2"'),
    ],
)
def test_bad_settings_are_named(settings, message):
    with pytest.raises(InputError, match=message):
        simulator.perceptron(**settings)
