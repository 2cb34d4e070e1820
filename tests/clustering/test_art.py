from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import simulator
from simulator import InputError, Table, replay


def art(rows, **options):
    return simulator.art(Table.of([f"x{i}" for i in range(len(rows[0]))], rows), **options)


def by_hand(rows, vigilance, nodes, passes, choice):
    """Try, disable and try again, in exact fractions. Returns the nodes tested, the clusters, t and b."""
    t, b, tested, clusters = [], [], [], []
    for x in rows * passes:
        rivals = [*zip(t, b, strict=True), (np.ones_like(x), np.full(len(x), Fraction(1, 1 + len(x))))][:nodes]
        enabled, cluster = list(range(len(rivals))), None
        while enabled and cluster is None:
            j = max(enabled, key=lambda j, rivals=rivals, x=x: rivals[j][1] @ x)
            tested.append(j)
            enabled.remove(j)
            if Fraction(int(rivals[j][0] @ x), int(x.sum())) >= vigilance:
                cluster, kept = j + 1, rivals[j][0] & x
                ones = int(kept.sum())
                t[j : j + 1] = [kept]
                b[j : j + 1] = [kept * (choice / (choice - 1 + ones) if choice else 1 / (Fraction(1, 2) + ones))]
        clusters.append(cluster)
    return tested, clusters[-len(rows) :], np.array(t), np.array(b, float)


@settings(max_examples=80, deadline=None, derandomize=True)
@given(
    st.integers(0, 1000),
    st.sampled_from([1, 3, 5, 10, 64, 70]),
    st.integers(1, 10),
    st.sampled_from([None, 1, 3]),
    st.integers(1, 3),
    st.sampled_from([None, Fraction(2), Fraction(11, 10)]),
)
def test_the_search_in_exact_fractions(seed, size, tenths, nodes, passes, choice):
    rows = [row | (not row.any()) for row in np.random.default_rng(seed).integers(0, 2, (8, size))]
    tested, clusters, t, b = by_hand(rows, Fraction(tenths, 10), nodes, passes, choice)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(replay, "MOST_WORK", 200)  # several stretches
        trace = art(rows, vigilance=tenths / 10, nodes=nodes, passes=passes, choice=choice and float(choice))
    assert trace.result.clusters == clusters
    assert [step.node for step in trace if step.phase == "test"] == tested
    assert all(step.passes == (step.match >= tenths / 10) for step in trace if step.phase == "test")
    np.testing.assert_array_equal(trace.result.exemplars, t)
    np.testing.assert_allclose(trace.result.bottom_up, b)


def test_a_whole_trace():
    trace = art(["110", "111", "001"], vigilance=0.7, nodes=1)
    searches = ["score", "test", "learn"] + ["score", "test", "reset", "full"] * 2
    assert [step.line for step in trace] == ["structure", "start", *searches, "done"]
    assert (trace[2].scores.tolist(), trace[5].scores.tolist(), trace[6].match) == ([0.5], [0.8], 2 / 3)
    assert trace.result.as_dict() == {
        "clusters": [1, None, None],
        "exemplars": [[1, 1, 0]],
        "bottom_up": [[0.4, 0.4, 0]],
    }
    assert trace.levels["pattern"] == [4, 8, 12]


def test_a_new_case_is_not_learned():
    trace = art(["1100", "0011"], classify="1000")
    assert [step.phase for step in trace if step.line == "classify"] == ["score", "test", "verdict"]
    assert [trace.result.predict(case) for case in ([1, 0, 0, 0], "0011", np.ones((2, 2), bool))] == [1, 2, None]
    assert trace[-1].nodes.t(0).tolist() == [1, 1, 0, 0]


@pytest.mark.parametrize(
    ("rows", "options", "words"),
    [
        (["11", "00"], {}, "row 2"),
        (["11"], {"classify": "00"}, "no bit on"),
        (["11"], {"classify": "101"}, "3 bits"),
        (["11"], {"vigilance": 0}, "--vigilance"),
        (["11"], {"passes": 10**7}, "fewer --passes"),
    ],
)
def test_refusals(rows, options, words):
    with pytest.raises(InputError, match=words):
        art(rows, **options)
