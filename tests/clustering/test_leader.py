from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import simulator
from simulator import InputError, Table, replay


def leader(rows, **options):
    return simulator.leader(Table.of([f"x{i}" for i in range(len(rows[0]))], rows), **options)


def by_hand(rows, radius):
    leaders, clusters = [], []
    for row in rows:
        d = [sum((a - b) ** 2 for a, b in zip(row, other, strict=True)) for other in leaders]
        if d and min(d) <= radius**2:
            clusters.append(d.index(min(d)) + 1)
        else:
            leaders.append(row)
            clusters.append(len(leaders))
    return clusters


def test_a_whole_trace():
    trace = leader([(0, 0), (3, 0), (2, 0)], radius=2)
    assert [step.line for step in trace] == ["start", "measure", "lead", "measure", "lead", "measure", "join", "done"]
    assert (trace[5].distances.tolist(), trace[5].nearest, trace[6].cluster) == ([2, 1], 1, 1)
    assert trace.result.as_dict() == {"clusters": [1, 2, 2], "leaders": [1, 2]}


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    st.lists(st.tuples(st.integers(0, 8), st.integers(0, 8)), min_size=1, max_size=15),
    st.integers(0, 5),
    st.sampled_from([0, 10_000, 10**10]),
)
def test_tenths_fall_as_exact_fractions_do_however_far_from_the_origin(points, radius, origin):
    trace = leader([[(origin + v) / 10 for v in point] for point in points], radius=radius / 10)
    expected = by_hand([[Fraction(v, 10) for v in point] for point in points], Fraction(radius, 10))
    assert trace.result.clusters.tolist() == expected
    assert [step.cluster + 1 for step in trace if step.line in ("join", "lead")] == expected


def test_a_shuffle_is_reported_in_file_order(monkeypatch):
    monkeypatch.setattr(replay, "MOST_WORK", 30)  # several stretches
    rows = [(v,) for v in range(10)]
    result = leader(rows, radius=1, order="random", seed=3).result
    assert sorted(result.order) == list(range(10)) != result.order.tolist()
    assert result.clusters[result.order].tolist() == by_hand([rows[i] for i in result.order], 1)


def test_a_last_column_of_words_is_no_input():
    assert leader([(0, "a"), (0, "b")], radius=0).result.clusters.tolist() == [1, 1]
    assert leader([(0, 1), (0, 2)], radius=0).result.clusters.tolist() == [1, 2]


def test_a_new_case_is_scaled_like_the_rows_and_never_leads():
    result = leader([(0,), (100,)], radius=0.5, scale=True).result
    assert [result.predict({"x0": x}) for x in (25, 50, 80)] == [1, None, 2]


def test_overflow_is_refused():
    with pytest.raises(InputError, match="overflow"):
        leader([(1e200,), (-1e200,)])
