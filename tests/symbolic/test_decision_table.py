from itertools import combinations, product
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import simulator
from simulator import InputError, Table
from simulator.data.source import Source
from simulator.symbolic import cubes
from tests.helpers import AWKWARD

quick = settings(max_examples=120, deadline=None, derandomize=True)
# Each condition with its meaning, and values that reach every combination of answers that can occur.
MEANINGS = {
    "Rain": lambda case: case["rain"],
    "Cold": lambda case: case["cold"],
    "income > costs": lambda case: case["income_costs"],
    "age < 10": lambda case: case["age"] < 10,
    "18 <= age": lambda case: case["age"] >= 18,
    "age = 18": lambda case: case["age"] == 18,
    "10 < age ≤ 30": lambda case: 10 < case["age"] <= 30,
    "colour = red": lambda case: case["colour"] == "red",
    "colour != blue": lambda case: case["colour"] != "blue",
}
VALUES = dict.fromkeys(["rain", "cold", "income_costs"], (True, False))
VALUES |= {"age": (5, 10, 12, 18, 20, 31), "colour": ("red", "blue", "green")}
CASES = [dict(zip(VALUES, values, strict=True)) for values in product(*VALUES.values())]


@st.composite
def tables(draw):
    names = draw(st.lists(st.sampled_from(list(MEANINGS)), min_size=1, max_size=7, unique=True))
    row = st.tuples(*[st.sampled_from("yn--")] * len(names), st.sampled_from("AAB?"))
    return Table.of([*names, "Do"], draw(st.lists(row, max_size=8)))


def answers(table, case):
    return tuple("y" if MEANINGS[name](case) else "n" for name in table.names[:-1])


def fits(row, said):
    return row[-1] != "?" and all(cell in ("-", answer) for cell, answer in zip(row, said, strict=False))


def run(text, **settings):
    return simulator.decision_table(Source("t.csv", text.encode()), **settings).result


@quick
@given(tables(), st.sampled_from([1, 8, 2**18]))
def test_the_checks_equal_brute_force(table, few_cases):
    with patch.object(cubes, "_FEW_CASES", few_cases):  # so that small tables are split too
        result = simulator.decision_table(table).result.as_dict()
    rows = dict(enumerate(table.rows(), 1))
    possible = {answers(table, case) for case in CASES}
    covered = {n: {said for said in possible if fits(row, said)} for n, row in rows.items()}
    gaps = possible.difference(*covered.values())
    assert (result["cases"], result["gaps"]) == (len(possible), len(gaps))
    clashes = [[a, b] for a, b in combinations(rows, 2) if covered[a] & covered[b] and rows[a][-1] != rows[b][-1]]
    assert result["conflicts"] == clashes
    if gaps:
        example = [*(result["gap_example"].get(name, "-") for name in table.names[:-1]), "A"]
        assert set() < {said for said in possible if fits(example, said)} <= gaps

    def decided(numbers):
        return {(said, rows[n][-1]) for n in numbers for said in covered[n]}

    needed = {n for n in rows if rows[n][-1] != "?"} - set(result["redundant"])
    assert decided(needed) == decided(rows)
    assert all(decided(needed - {n}) != decided(rows) for n in needed)


@quick
@given(tables(), st.sampled_from(CASES), st.integers(0, 7))
def test_facts_and_the_python_function_decide_as_brute_force(table, case, given_facts):
    said, names = answers(table, case), table.names[:-1]
    trace = simulator.decision_table(table, fact=dict(zip(names[:given_facts], said, strict=False)))
    alike = {other for c in CASES if (other := answers(table, c))[:given_facts] == said[:given_facts]}
    sure = [row[-1] for row in table.rows() if all(fits(row, other) for other in alike)]
    assert trace.result.decisions == list(dict.fromkeys(sure))
    possible = [r for r, row in enumerate(table.rows()) if any(fits((*row[:-1], "A"), other) for other in alike)]
    assert list(trace[-1].standing) == possible
    exec(trace.result.python(), scope := {})
    code = scope["decide"].__code__
    expected = list(dict.fromkeys(row[-1] for row in table.rows() if fits(row, said)))
    assert scope["decide"](*(case[name] for name in code.co_varnames[: code.co_argcount])) == expected


def test_many_conditions_are_counted_without_listing_the_cases():
    rows = [["y" if c % 50 == r else "-" for c in range(100)] + ["go"] for r in range(50)]
    assert simulator.decision_table(Table.of([*map("C{}".format, range(100)), "Do"], rows)).result.audit.gaps == 3**50


def test_a_table_too_tangled_to_count_is_refused(monkeypatch):
    monkeypatch.setattr(cubes, "WORK", cubes.WORK._replace(most=3))
    with pytest.raises(InputError, match="too many ways"):
        simulator.decision_table()


def test_a_value_answers_every_comparison_on_its_input():
    text = "age >= 18,Colour = Red,Do\ny,y,A\nn,-,B\n-,n,C\n"
    assert run(text, fact=["AGE=18", "colour=RED"]).decisions == ["A"]
    assert run(text, fact=["age=17,5", "colour=green"]).decisions == ["B", "C"]
    assert run(text, fact=["age>=18=y", "Colour = Red=y"]).decisions == ["A"]


@pytest.mark.parametrize(
    "text",
    [
        "Rain,Cold,Do\ny,0,umbrella\n0,y,coat\n",
        "sep=;\r\nWhat to take;;\r\nRain;Cold;Do;\r\nYes;–;umbrella;\r\n\r\n;TRUE;coat;\r\n",
        "Rain\tCold\tDo\n Y \t0.0\tumbrella\n-\ty\tcoat",
    ],
)
def test_ordinary_resavings_read_alike(text):
    result = run(text, fact={"Rain": "y", "Cold": True}).as_dict()
    assert (result["decisions"], result["gaps"], result["conflicts"]) == (["umbrella", "coat"], 1, [[1, 2]])


@pytest.mark.parametrize(
    ("text", "settings", "message"),
    [
        ("Rain,Do\n1,A\n0,B\n", {}, 'row 1, column "Rain": "1" is not y, n'),
        ("Rain,Cold,Do\ny,n,A\nn,y,\n", {}, "row 2.*decision is missing"),
        ("y,n,A\nn,y,B\n", {}, "looks like a rule"),
        ("Do\nA\n", {}, "a column for each condition"),
        ('"pay > 1,200",Do\ny,A\n', {}, "1200 or 1.200"),
        ("Rain,Do\ny,A\n", {"fact": "Snow=y"}, 'no such condition.*"Rain"'),
        ("Rain,Do\ny,A\n", {"fact": "Rain=maybe"}, "CONDITION=y"),
        ("age < 10,Do\ny,A\n", {"fact": "age=old"}, "needs a number"),
        ("age < 10,age > 18,Do\ny,-,A\n", {"fact": ["age < 10=y", "age > 18=y"]}, "cannot be true"),
        ("Rain,Do\ny,A\n", {"across": "Rain"}, "at least one condition"),
    ],
)
def test_bad_input_is_refused_by_place_and_cause(text, settings, message):
    with pytest.raises(InputError, match=message):
        run(text, **settings)


def test_users_text_stays_text_in_python():
    names = [*AWKWARD, "class", "decisions", "1st", 'x = "\'); raise SystemExit #"']
    table = Table.of([*names, "Do"], [[*"y" * len(names), '"""\nraise SystemExit']])
    exec(simulator.decision_table(table).result.python(), scope := {})
    assert scope["decide"](*[True] * (len(names) - 1), "'); raise SystemExit #") == ['"""\nraise SystemExit']


def test_the_two_way_form_holds_every_rule_once():
    outcome = run("A,B,Do\ny,y,1st\ny,n,2nd\nn,y,3rd\ny,y,4th\n", across="B")
    form = outcome.two_way
    assert (form.rows, form.columns) == ([(True,), (False,), (True,)], [(True,), (False,)])
    assert form.cells == {(0, 0): 0, (0, 1): 1, (1, 0): 2, (2, 0): 3}
    decisions = {place: outcome.table.rules[r].decision for place, r in form.cells.items()}
    assert [rule for rule in form.rules(form.rows, form.columns, decisions) if rule.decision] == outcome.table.rules


def test_an_edit_keeps_ignored_columns_and_other_rules_as_typed():
    table = run("Rule,Rain,Do\nR1,Yes,A\nR2,0,B\n", ignore="Rule").table
    changed = table.with_rule(table.rules[1]._replace(marks=(False,)), 1)
    assert changed.rows() == [("R1", "Yes", "A"), ("R2", "n", "B")]
    assert table.with_rule(table.rules[0]).rows()[2] == ("", "y", "A")
