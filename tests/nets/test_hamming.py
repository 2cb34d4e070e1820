import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import simulator
from simulator.data.errors import InputError
from simulator.nets.hamming import usual_inhibition
from tests.patterns import patterns_and_probe, table_of


def test_three_signals_by_hand():
    trace = simulator.hamming(inhibition=0.25)
    assert [step.scores.tolist() for step in trace if step.line == "bit"] == [
        [1, 1, 0],
        [1, 2, 0],
        [2, 2, 0],
        [3, 2, 0],
        [4, 3, 0],
    ]
    assert [step.outputs.tolist() for step in trace if step.line == "round"] == [
        [3.25, 2, 0],
        [2.75, 1.1875, 0],
        [2.453125, 0.5, 0],
        [2.328125, 0, 0],
    ]
    assert trace.result.restored.tolist() == [1, 1, 1, -1, -1]
    assert trace.result.predict([1, 1, 1, 1, 1]) == ["A", "C"]


@given(patterns_and_probe(), st.none() | st.floats(0.05, 0.99))
def test_the_winners_are_the_nearest_exemplars(case, share):
    bits, probe = case
    result = simulator.hamming(table_of(bits), probe=probe, inhibition=share and share / max(len(bits) - 1, 1)).result
    distances = (bits != probe).sum(axis=1)
    nearest = distances == distances.min()
    assert list(result.scores.values()) == (len(probe) - distances).tolist()
    assert result.winners == [str(s + 1) for s in np.flatnonzero(nearest)]
    assert ((result.outputs > 0) == nearest).all() or distances.min() == len(probe)


def test_the_two_printed_faults():
    assert simulator.hamming(ceiling=1).result.winners == ["A", "B"]
    assert simulator.hamming(subtract_half=True).result.winners == []
    assert simulator.hamming(subtract_half=True, probe="+++--").stop == "silence"


def test_the_upper_net_alone_and_its_limit():
    assert simulator.hamming(scores="0.2,0.4,0.6,0.8", inhibition=0.2)[2].outputs == pytest.approx(
        [0, 0.08, 0.32, 0.56]
    )
    trace = simulator.hamming(scores=[1, 1.001], inhibition=1e-9, rounds=50)
    assert (trace.stop, trace[-1].round, trace.result.winners) == ("limit", 50, ["2"])


def test_the_usual_inhibition_is_round_and_below_one_over_m():
    assert [usual_inhibition(m) for m in (1, 2, 3, 4, 9, 10, 26, 100)] == [0.9, 0.4, 0.3, 0.2, 0.1, 0.09, 0.03, 0.009]


@pytest.mark.parametrize(
    "settings", [{"inhibition": 0.5}, {"inhibition": 0}, {"scores": "1,-1"}, {"scores": "1e308,1"}]
)
def test_refusals(settings):
    with pytest.raises(InputError, match=next(iter(settings))):
        simulator.hamming(**settings)


def test_the_experiment_agrees_with_the_binomial_law():
    """With 111 and 000 stored, the Hamming net errs when two or three bits flip."""
    contest = simulator.hamming(table_of([[1, 1, 1], [0, 0, 0]]), trials=400).result.contest
    assert contest.hamming_errors == pytest.approx([3 * p**2 * (1 - p) + p**3 for p in contest.noises], abs=0.07)
    assert contest.hopfield_errors[0] == 0
    assert (contest.hamming_connections, contest.hopfield_connections) == (10, 6)
