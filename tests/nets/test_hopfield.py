from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

import simulator
from simulator.data.errors import InputError
from simulator.nets.experiments import capacity
from tests.patterns import patterns_and_probe, table_of


def energy(w, x):
    return -sum(w[i][j] * x[i] * x[j] for i in range(len(x)) for j in range(i))


def test_five_nodes_by_hand():
    trace = simulator.hopfield(table_of([[1, 1, 1, 0, 0], [1, 0, 0, 1, 0]]), probe="+-+--")
    assert trace[1].weights[0].tolist() == [0, 1, 1, -1, -1]
    assert trace.result.weights.tolist() == [
        [0, 0, 0, 0, -2],
        [0, 0, 2, -2, 0],
        [0, 2, 0, -2, 0],
        [0, -2, -2, 0, 0],
        [-2, 0, 0, 0, 0],
    ]
    first_sweep = [(step.field, step.new, step.energy) for step in trace if step.line == "update"][:5]
    assert first_sweep == [(2, 1, 0), (4, 1, -8), (4, 1, -8), (-4, -1, -8), (-2, -1, -8)]
    assert trace[-1].overlaps.tolist() == [1, -0.2]
    assert (trace.result.outcome, trace.result.match, trace[-1].sweep) == ("match", "1", 2)
    assert (trace.result.predict([1, 0, 0, 1, 0]), trace.result.predict([0, 0, 0, 1, 1])) == ("2", None)


@given(
    patterns_and_probe(),
    st.sampled_from(["cyclic", "random"]),
    st.sampled_from(["keep", "high", "low"]),
    st.sampled_from(["bipolar", "binary"]),
)
def test_asynchronous_energy_never_rises(case, order, at_zero, levels):
    bits, probe = case
    trace = simulator.hopfield(table_of(bits), probe=probe, order=order, at_zero=at_zero, levels=levels)
    steps = [step for step in trace if step.state is not None]
    w = (2 * bits - 1).T @ (2 * bits - 1)
    assert [step.energy for step in steps] == [energy(w, step.state) for step in steps]
    assert all(later.energy <= earlier.energy for earlier, later in pairwise(steps))
    assert trace.stop == "stable"


@given(patterns_and_probe(), st.sampled_from(["async", "sync"]), st.sampled_from([None, 0.3, 2]))
def test_each_update_follows_from_the_state_on_show(case, update, slope):
    trace = simulator.hopfield(table_of(case[0]), probe=case[1], update=update, slope=slope)
    for step in trace[:60]:
        if step.line == "update":
            assert step.field == pytest.approx(step.weights[step.node] @ step.state, abs=1e-9)
            wanted = np.tanh(slope * step.field) if slope else np.sign(step.field) or step.old
            assert step.new == pytest.approx(wanted)
    assert slope or trace.stop != "limit"


@given(patterns_and_probe(), st.sampled_from(["keep", "high"]), st.sampled_from(["bipolar", "binary"]))
def test_a_pattern_is_unstable_just_when_recall_moves_it(case, at_zero, levels):
    results = [
        simulator.hopfield(table_of(case[0]), probe=row, at_zero=at_zero, levels=levels).result for row in case[0]
    ]
    moved = [str(s + 1) for s, result in enumerate(results) if len(result.recall.sweeps) > 1]
    assert results[0].unstable == moved


@given(arrays(int, (4, 4), elements=st.integers(-3, 3)), arrays(bool, 4))
def test_typed_tenths_cancel_as_whole_numbers_do(upper, probe):
    w = np.triu(upper, 1) + np.triu(upper, 1).T
    whole, tenths = (simulator.hopfield(weights=w / scale, probe=probe).result for scale in (1, 10))
    assert tenths.state.tolist() == whole.state.tolist()
    assert tenths.energy == pytest.approx(energy(w, whole.state) / 10)


@pytest.mark.parametrize("typed", ["0,-0.5,-0.5,0", "0,-0.5; -0.5,0", "[[0, -0.5], [-0.5, 0]]", "0;-0,5;-0,5;0"])
def test_ways_of_typing_a_matrix(typed):
    assert simulator.hopfield(weights=typed, probe="++").result.weights.tolist() == [[0, -0.5], [-0.5, 0]]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"weights": "0,1,2,0"}, "symmetric"),
        ({"weights": "0,1,1,3"}, "diagonal"),
        ({"weights": "0,1,1"}, "3 numbers"),
        ({"weights": "0"}, "1 node, but the patterns have 2 bits"),
        ({"weights": "0,1e308,1e308,0"}, "overflow"),
        ({"order": "1,1"}, "each node from 1 to 2 once"),
        ({"probe": "1,2"}, "bit 2"),
        ({"slope": 1, "levels": "binary"}, "cannot go with"),
    ],
)
def test_refusals(settings, message):
    with pytest.raises(InputError, match=message):
        simulator.hopfield(table_of([[1, 0]]), **settings)


def test_recall_breaks_down_near_the_known_capacity():
    """Amit, Gutfreund and Sompolinsky put it at 0.138 for an endless net; a finite one lasts a little longer."""
    measured = capacity(800, 1)
    recalled = dict(zip(measured.loads, measured.recalled, strict=True))
    assert all(share >= 0.9 for load, share in recalled.items() if load <= 0.12)
    assert all(share <= 0.4 for load, share in recalled.items() if load >= 0.18)
