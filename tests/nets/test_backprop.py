import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import simulator
from simulator import InputError, Table

XOR = Table.of(["x1", "x2", "d"], [[0, 0, 0], [0, 1, 1], [1, 0, 1], [1, 1, 0]])
MAZUR = Table.of(["i1", "i2", "d1", "d2"], [[0.05, 0.1, 0.01, 0.99]])
HIS_START = {
    "outputs": "d1,d2",
    "hidden": 2,
    "weights": "0.15,0.2,0.25,0.3,0.4,0.45,0.5,0.55",
    "thresholds": "-0.35,-0.35,-0.6,-0.6",
    "fixed_thresholds": True,
}


def flat(parts):
    return np.concatenate([np.ravel(part) for part in parts])


def numbers(net):
    return flat(part for layer in net.layers for part in layer)


def error(layers, x, d):
    for weights, thresholds in layers:
        x = 1 / (1 + np.exp(thresholds - weights @ x))
    return ((d - x) ** 2).sum() / 2


def slopes(net, x, d):
    """∂E/∂ of every weight and threshold, by central differences."""
    layers, found = [[part.copy() for part in layer] for layer in net.layers], []
    for part in (part for layer in layers for part in layer):
        for place in np.ndindex(part.shape):
            value, sides = part[place], []
            for nudge in (1e-6, -1e-6, 0):
                part[place] = value + nudge
                sides.append(error(layers, x, d))
            found.append((sides[0] - sides[1]) / 2e-6)
    return np.array(found)


def test_mazurs_published_numbers():
    trace = simulator.backprop(MAZUR, epochs=1, **HIS_START)
    lines = ["forward", "forward", "output-delta", "hidden-delta", "adapt", "adapt"]
    assert [step.line for step in trace] == ["structure", "start", *lines, "epoch"]
    hidden, output = trace[5].signals
    assert hidden.y == pytest.approx([0.593269992, 0.596884378], abs=5e-10)
    assert output.y == pytest.approx([0.75136507, 0.772928465], abs=5e-10)
    assert (trace[4].error, hidden.blame[0]) == pytest.approx((0.298371109, -0.036350306), abs=5e-10)
    new = [0.149780716, 0.19956143, 0.24975114, 0.29950229, 0.35891648, 0.408666186, 0.51130127, 0.561370121]
    assert flat(trace.result.weights) == pytest.approx(new, abs=5e-9)
    assert flat(trace.result.thresholds).tolist() == [-0.35, -0.35, -0.6, -0.6]
    assert trace[6].net.layers[0].weights.tolist() == [[0.15, 0.2], [0.25, 0.3]], "only the outputs have moved"


@settings(max_examples=25, deadline=None)
@given(st.lists(st.integers(1, 5), min_size=2, max_size=5), st.sampled_from([0, 0.7]), st.integers(0, 999))
def test_every_change_is_the_gain_times_the_slope_plus_momentum(sizes, momentum, seed):
    inputs, *hidden, outputs = sizes
    rows = np.random.default_rng(seed).random((3, inputs + outputs))
    table = Table.of([f"c{i}" for i in range(inputs + outputs)], rows.tolist())
    options = {"hidden": hidden or 0, "outputs": table.names[inputs:], "momentum": momentum, "seed": seed}
    trace = simulator.backprop(table, gain=0.8, epochs=2, order="random", **options)
    net, last = trace[1].net, 0
    for step in (step for step in trace if step.line == "adapt" and step.layer == 0):
        change = numbers(step.net) - numbers(net)
        expected = momentum * last - 0.8 * slopes(net, *np.split(rows[step.row], [inputs]))
        assert change == pytest.approx(expected, abs=1e-8)
        net, last = step.net, change
    assert numbers(net).tolist() == numbers(trace.result.net).tolist()
    assert trace.result.error == pytest.approx(sum(error(net.layers, *np.split(row, [inputs])) for row in rows))


def test_a_step_deep_in_a_run_is_where_a_shorter_run_ends():
    options = {"hidden": "9,7", "order": "random", "momentum": 0.5, "gain": 0.05}
    long = simulator.backprop(XOR, epochs=5000, **options)
    for epochs in (4321, 17, 2500):
        last_adapt = long[epochs * (4 * 9 + 1)]
        short = simulator.backprop(XOR, epochs=epochs, **options).result
        assert numbers(last_adapt.net).tolist() == numbers(short.net).tolist()


def test_random_order_shows_each_row_once_an_epoch_in_every_order():
    trace = simulator.backprop(XOR, hidden=0, epochs=240, order="random")
    orders = np.reshape([step.row for step in trace if step.line == "forward"], (240, 4))
    assert (np.sort(orders) == range(4)).all()
    assert len(np.unique(orders, axis=0)) == 24


@pytest.mark.parametrize(
    ("classes", "options", "outputs", "d"),
    [
        (["no", "yes"], {}, ["yes"], [[0], [1]]),
        (["b", "a"], {}, ["b"], [[1], [0]]),
        (["a", "a"], {}, ["a"], [[1], [1]]),
        (["c", "a", "b"], {}, ["c", "a", "b"], np.eye(3).tolist()),
        (["c", "a", "b"], {"positive": "b"}, ["b"], [[0], [0], [1]]),
    ],
)
def test_the_outputs_that_classes_get(classes, options, outputs, d):
    trace = simulator.backprop(Table.of(["x", "class"], enumerate(classes)), epochs=1, **options)
    assert trace.result.as_dict()["outputs"] == outputs
    assert [step.d.tolist() for step in trace if step.line == "output-delta"] == d


def test_xor_is_learned_and_applied_and_an_unknown_class_is_wrong():
    test = Table.of(["d", "x2", "x1"], [[1, 1, 0], ["other", 0, 0]])
    result = simulator.backprop(XOR, epochs=10_000, test=test).result
    assert (result.accuracy, result.test_accuracy) == (1, 0.5)
    assert [result.predict({"x1": 1, "x2": x2}) for x2 in (0, 1)] == ["1", "0"]
    assert result.curve.test[-1] == result.test_error / 2


def test_with_output_columns_a_last_column_of_words_is_an_input():
    table = Table.of(["d", "x", "colour"], [[0.2, 1, "red"], [0.9, 1, "blue"]])
    result = simulator.backprop(table, outputs="D", test=table, epochs=2000).result
    assert result.samples.names == ("x", "colour=red", "colour=blue")
    assert result.predict({"x": 1, "colour": "blue"}) == {"d": pytest.approx(0.9, abs=0.01)}
    assert (result.accuracy, result.test_error) == (None, result.error)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"hidden": "3,0"}, "a layer of 0 nodes"),
        ({"hidden": "2000,2000"}, "the limit is 1,000,000"),
        ({"hidden": [1] * 51}, "51 hidden layers"),
        ({"hidden": 2, "weights": "1,2,3"}, r"3 numbers, but a 2-2-1 net needs 6: 4 \+ 2"),
        ({"hidden": 2, "thresholds": "1"}, "--thresholds has 1 number"),
        ({"weights": "1", "start_weight": 1}, "not both"),
        ({"outputs": "d", "target": "d"}, "not both"),
        ({"outputs": "d,d"}, "named twice"),
        ({"outputs": "x1,x2,d"}, "no column to learn from"),
        ({"start_weight": 1e308}, "overflows"),
        ({"epochs": 50_000_000}, "learning steps"),
    ],
)
def test_bad_settings_are_refused_by_name(options, message):
    with pytest.raises(InputError, match=message):
        simulator.backprop(XOR, **options)


@pytest.mark.parametrize("d", ["-1", "1.5", "-1e-20"])
def test_a_target_beyond_a_sigmoids_reach_is_refused(d):
    with pytest.raises(InputError, match=r'row 2, column "d": a sigmoid cannot reach'):
        simulator.backprop(Table.of(["x", "d"], [[0, 1], [1, d]]), outputs="d")


def test_inputs_too_far_apart_to_plot_are_refused():
    with pytest.raises(InputError, match="overflow"):
        simulator.backprop(Table.of(["x", "d"], [[1e308, 1], [-1e308, 0]]), hidden=0, start_weight=0.1, epochs=1)


def test_a_sum_that_cancels_by_hand_is_exactly_zero():
    table = simulator.Table.of(("a", "b", "d"), [(1, 1, 1), (0, 0, 0)])
    forward = simulator.backprop(table, hidden=0, weights=[0.1, 0.2], thresholds=[0.3], epochs=1)[2].signals[0]
    assert (forward.net[0], forward.y[0]) == (0, 0.5)
