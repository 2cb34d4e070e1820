from collections import Counter
from itertools import pairwise
from math import log2

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import simulator
from simulator import InputError, Table


def entropy(rows):
    return -sum(n / len(rows) * log2(n / len(rows)) for n in Counter(row[-1] for row in rows).values())


def partitions(rows, column, numeric):
    """Every way in which one column can split the rows."""
    values = [row[column] for row in rows]
    known = sorted({float(value) for value in values if value != "?"}) if numeric else []
    cuts = [(a + b) / 2 for a, b in pairwise(known)] or known
    labellings = [["?" if v == "?" else f"{'<=' if float(v) <= cut else '>'} {cut:g}" for v in values] for cut in cuts]
    for labels in labellings if numeric else [values]:
        if len(set(labels)) > 1:
            yield {label: [r for r, its in zip(rows, labels, strict=True) if its == label] for label in labels}


def brute_force(rows, numeric):
    options = [
        (round(sum(len(part) * entropy(part) for part in parts.values()) / len(rows), 10), name, parts)
        for column, name in enumerate("ABC")
        for parts in partitions(rows, column, name in numeric)
    ]
    if entropy(rows) == 0 or not options:
        counts = Counter(row[-1] for row in rows)
        return min(counts, key=lambda name: (-counts[name], name))
    _, name, parts = min(options, key=lambda option: option[0])
    return {"attribute": name, "branches": {label: brute_force(part, numeric) for label, part in parts.items()}}


numbers = st.sampled_from(["-2", "0", "1.5", "3", "12", "?"])
tables = st.lists(st.tuples(numbers, st.sampled_from("pq?"), numbers, st.sampled_from("zxy")), min_size=1, max_size=25)


@given(tables, st.sampled_from(["", "A", "AC"]))
def test_the_tree_is_the_one_that_brute_force_finds(rows, numeric):
    kinds = {"numeric": list(numeric), "categorical": [name for name in "AC" if name not in numeric]}
    tree = simulator.id3(Table.of("ABCK", rows), **kinds).result
    assert tree.as_dict()["tree"] == brute_force(rows, numeric)
    right = [tree.predict(dict(zip("ABC", row, strict=False))) == row[-1] for row in rows]
    assert tree.accuracy == pytest.approx(sum(right) / len(rows))


def test_the_weather_table_by_hand():
    trace = simulator.id3()
    assert trace[0].entropy == pytest.approx(0.940, abs=5e-4)
    assert trace[1].remaining_entropy == pytest.approx({"Outlook": 0.694}, abs=5e-4)
    by_hand = {"Outlook": 0.694, "Temperature": 0.911, "Humidity": 0.788, "Windy": 0.892}
    assert trace[5].remaining_entropy == pytest.approx(by_hand, abs=5e-4)
    subtree = ["entropy", *["measure"] * 3, "split", "leaf", "leaf"]
    lines = ["entropy", *["measure"] * 4, "split", *subtree, "leaf", *subtree, "done"]
    assert [step.line for step in trace] == lines
    assert [trace[moment.step].split.attribute.name for moment in trace.moments[:3]] == ["Outlook", "Humidity", "Windy"]


def test_snapshots_cannot_be_changed():
    step = simulator.id3()[1]
    for array in (step.node.rows, step.node.branch.counts, step.split.counts):
        with pytest.raises(ValueError, match="read-only"):
            array[0] = 1


def test_an_overruled_split_grows_the_tree_that_follows():
    tree = simulator.id3(split="Sunny=Temperature").result
    sunny = tree.as_dict()["tree"]["branches"]["Sunny"]
    mild = {"attribute": "Humidity", "branches": {"High": "-", "Normal": "+"}}
    assert sunny == {"attribute": "Temperature", "branches": {"Hot": "-", "Mild": mild, "Cool": "+"}}
    assert (tree.leaves, tree.unforced_leaves) == (7, 5)
    assert simulator.id3(root="windy").result.as_dict()["tree"]["attribute"] == "Windy"


def test_an_impossible_choice_is_refused():
    with pytest.raises(InputError, match="Overcast=Windy"):
        simulator.id3(split="Overcast=Windy")


def test_a_case_walks_down_and_falls_back_on_the_majority():
    trace = simulator.id3(classify={"Outlook": "sunny", "Humidity": "Damp"})
    assert [step.node.path for step in trace if step.line == "classify"] == ["", "Sunny"]
    assert trace.result.predict({"Outlook": "sunny", "Humidity": "Damp"}) == "-"
    assert trace.result.predict({"Outlook": "Rain", "Windy": False}) == "+"


def test_a_number_on_the_cut_goes_left():
    tree = simulator.id3(pd.DataFrame({"length": [1.9, 3.0], "kind": ["a", "b"]})).result
    assert list(tree.as_dict()["tree"]["branches"]) == ["<= 2.45", "> 2.45"]
    assert [tree.predict({"length": x}) for x in (2.45, "2,46")] == ["a", "b"]


def test_held_out_rows_are_not_learned_from():
    table = Table.of(["id", "class"], [(f"row{i}", "yes" if i else "no") for i in range(10)])
    tree = simulator.id3(table, holdout=0.3).result
    held = tree.data.test.rows.tolist()
    assert sorted(held + tree.data.rows.tolist()) == list(range(10))
    assert tree.test_accuracy == pytest.approx(sum(row > 0 for row in held) / 3)


def test_a_tree_past_the_depth_limit_is_refused():
    with pytest.raises(InputError, match="limit is 300"):
        simulator.id3(Table.of(["n", "parity"], [(n, n % 2) for n in range(400)]))


@pytest.mark.parametrize(
    ("training", "test"),
    [
        ("sun,hot,no\nsun,hot,no\nrain,hot,yes\n", "sun,hot,no\n"),
        ("sun,hot,no\nsun,hot,no\nrain,hot,yes\n", "sun,hot,no\nrain,hot,yes\nrain,hot,yes\n"),
        ("sun,hot,no\nsun,hot,no\nrain,hot,yes\n", "c1,c2,c3\nsun,hot,no\n"),
        ("x,k\n2.5,no\n2.5,no\n3.5,yes\n", "k,x\nno,2.5\n"),
    ],
)
def test_a_short_test_file_has_a_header_if_the_training_file_has(tmp_path, training, test):
    for name, text in (("training", training), ("test", test)):
        (tmp_path / name).write_text(text)
    result = simulator.id3(tmp_path / "training", test=tmp_path / "test").result
    assert (len(result.data.test), result.test_accuracy) == (test.count("no") + test.count("yes"), 1)
