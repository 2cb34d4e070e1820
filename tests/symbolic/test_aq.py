from itertools import pairwise, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import simulator
from simulator import InputError, Table
from tests.helpers import AWKWARD

quick = settings(max_examples=60, deadline=None, derandomize=True)
WORDS, NUMBERS = ["a", "b", "c", "?"], ["-1.5", "0.25", "10", "12", "?"]


def table(text):
    names, *rows = (line.split(",") for line in text.split())
    return Table.of(names, rows)


def tables(*columns, unique=False):
    row = st.tuples(*map(st.sampled_from, columns), st.sampled_from("xyz"))
    rows = st.lists(row, min_size=1, max_size=14, unique_by=(lambda row: row[:-1]) if unique else None)
    return rows.map(lambda rows: Table.of([*"ABCD"[: len(columns)], "Class"], rows))


def meets(cell, test):
    """A test as the JSON result spells it, judged without the code under test."""
    checks = {">": lambda v: float(cell) > float(v), "<=": lambda v: float(cell) <= float(v)}
    parts = (part.rpartition(" ") for part in test.split(", "))
    return all(
        cell != "?" and checks[sign](value) if sign in checks else (cell == value) == (not sign)
        for sign, _, value in parts
    )


def lecture_aq(rows, maxstar):
    """The printed algorithm on sets of (column, value), with no shortcuts."""

    def covers(r, e):
        return all(e[a] == v for a, v in r)

    found = []
    for c in dict.fromkeys(row[-1] for row in rows):
        pos, rules = [row for row in rows if row[-1] == c], []

        def rank(r, pos=pos):
            return -sum(covers(r, e) for e in pos), len(r), sorted(r)

        for seed in pos:
            if any(covers(r, seed) for r in rules):
                continue
            star = {frozenset()}
            for e in (row for row in rows if row[-1] != c and row[:-1] != seed[:-1]):
                new = [(a, v) for a, v in enumerate(seed[:-1]) if e[a] != v]
                star = {r for r in star if not covers(r, e)} | {r | {q} for r in star if covers(r, e) for q in new}
                while len(star) > maxstar:
                    star.remove(max(star, key=rank))
            best = min(star, key=rank)
            rules = [r for r in rules if not best < r] + [best]
        found += [{"if": {"ABCD"[a]: v for a, v in r}, "then": c} for r in rules]
    return found


def test_the_first_star_of_the_weather_by_hand():
    trace = simulator.aq()
    assert [step.line for step in trace[:8]] == ["class", "seed", "extend", "pass", "extend", "pass", "best", "rule"]
    assert (trace[2].negative, trace[4].negative) == (2, 8)
    assert trace[3].passed == 0b1011000  # rows 4, 5 and 7
    assert [([t.column for t in r.tests], r.positives) for r in trace[4].star] == [([0, 2], 3), ([0, 1], 2)]


@quick
@given(tables(WORDS, WORDS, WORDS[:2], WORDS[:3]), st.integers(1, 6))
def test_the_rules_are_those_of_the_printed_algorithm(data, maxstar):
    assert simulator.aq(data, maxstar=maxstar).result.as_dict()["rules"] == lecture_aq(data.rows(), maxstar)


@quick
@given(tables(WORDS, NUMBERS, NUMBERS, unique=True), st.integers(1, 4), st.sampled_from(["equal", "unequal"]))
def test_consistent_rows_meet_rules_of_their_own_class_only(data, maxstar, tests):
    trace = simulator.aq(data, maxstar=maxstar, tests=tests)
    result = trace.result.as_dict()
    for row in data.rows():
        case = dict(zip(data.names, row, strict=True))
        fired = {r["then"] for r in result["rules"] if all(meets(case[a], test) for a, test in r["if"].items())}
        assert fired == {case["Class"]}
    assert (result["accuracy"], result["contradictions"]) == (1, [])
    assert all(len(step.star) <= maxstar or after.line == "trim" for step, after in pairwise(trace))


def test_numbers_get_bounds_at_midpoints():
    rules = simulator.aq(table("x,c 1.9,a 3,b 4.5,b 5,c")).result.as_dict()["rules"]
    assert [rule["if"]["x"] for rule in rules] == ["<= 2.45", "> 2.45, <= 4", "> 3.2, <= 4.75", "> 4.75"]


def test_unequal_tests_name_the_negatives_values():
    rules = simulator.aq(table("A,c p,+ q,- r,- s,+"), tests="unequal").result.as_dict()["rules"]
    assert [rule["if"]["A"] for rule in rules] == ["!= q, != r", "!= p, != s"]


def test_gaps_and_conflicts_count_as_wrong():
    test = table("A,c a,+ b,- new,-")
    result = simulator.aq(table("A,c a,+ a,- b,- a,- c,+"), test=test).result
    assert result.contradictions == [(1, 2), (1, 4)]
    assert [result.classes({"A": value}) for value in ("a", "b", "new")] == [["+", "-"], ["-"], []]
    assert (result.predict({"A": "a"}), result.accuracy, result.test_accuracy) == (None, 2 / 5, 1 / 3)


def test_chosen_seeds_go_first():
    assert [search.seed + 1 for search in simulator.aq(seeds="14,13").result.searches][:3] == [14, 1, 13]
    with pytest.raises(InputError, match="row 15 is not"):
        simulator.aq(seeds=[15])


@quick
@given(tables(WORDS, NUMBERS, ["1", "01", "1.0", "Red", "red"]), st.sampled_from(["id3", "equal", "unequal"]))
def test_a_converted_table_decides_as_its_source(data, method):
    options = {"categorical": "C", "case": "keep"}
    learned = (
        simulator.id3(data, **options) if method == "id3" else simulator.aq(data, tests=method, **options)
    ).result
    outcome, b = simulator.decision_table(learned.as_table()).result, learned.data.attributes[1]
    numbers = ["-7", "-1.5", "0.25", "5.125", "11", "99"] + ["?"] * bool(b.missing.any())
    for values in product([*WORDS, "new"], numbers, [*data.columns[2].cells[:3], "other"]):
        case = dict(zip("ABC", values, strict=True))
        asked = {input.name: case[input.name] for input in outcome.table.inputs if not input.plain}
        assert outcome.decide(asked) == ([learned.predict(case)] if method == "id3" else learned.classes(case))
    if method == "id3":
        assert (outcome.audit.gaps, outcome.audit.conflicts) == (0, [])


@pytest.mark.parametrize("text", [*AWKWARD, 'say "hi"', "a<=b", "1,200", "12", "no!", "1e999"])
def test_any_name_survives_the_conversion(text):
    tree = simulator.id3(Table.of([text, "Class"], [[text, "yes"], ["plain", "no"]]), categorical=[text]).result
    outcome = simulator.decision_table(tree.as_table()).result
    assert [outcome.decide({text: value}) for value in (text, "plain")] == [["yes"], ["no"]]


@quick
@given(tables(WORDS[:3], WORDS[:3], WORDS[:2]), st.integers(1, 3))
def test_the_comparison_finds_every_disagreement(data, maxstar):
    result = simulator.side_by_side(data, maxstar=maxstar).result
    names = [result.data.attributes[kinds.column].name for kinds in result.kinds]
    cases = [dict(zip(names, v, strict=True)) for v in product(*(dict.fromkeys(data.find(n).cells) for n in names))]
    asked = ({"case": c, "tree": result.tree.predict(c), "rules": result.rules.classes(c)} for c in cases)
    assert result.as_dict()["disagreements"] == [one for one in asked if one["rules"] != [one["tree"]]]


def test_numbers_are_compared_between_their_bounds():
    result = simulator.side_by_side(table("x,c 10,a 20,a 30,b")).result
    # The tree cuts at 25. AQ puts both bounds midway between 10 and 30, which already excludes 20.
    assert result.as_dict()["disagreements"] == [{"case": {"x": "> 20, <= 25"}, "tree": "a", "rules": ["b"]}]
