import pytest

from simulator import InputError, Table
from simulator.data.dataset import Roles, prepare


def column(*cells, symbolic=True, **roles):
    table = Table.of(["a", "class"], [(cell, "k") for cell in cells])
    return prepare(table, Roles(**roles), symbolic=symbolic).attributes[0]


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["1", "2", "?"], ("1", "2", "?")),
        (["1", "20", ""], None),
        (["2", "3", "4", "5more", "5more"], ("2", "3", "4", "5more")),
        (["Rain", "RAIN", "nan"], ("Rain", "nan")),
    ],
)
def test_kinds_for_symbolic_topics(cells, values):
    assert column(*cells).values == values


def test_nets_take_digits_as_numbers():
    assert column("1", "2", symbolic=False).data.tolist() == [1, 2]


@pytest.mark.parametrize(
    ("cells", "message", "offer"),
    [
        (["1.5", "2.5", "3.o"], 'row 3, column "a": "3.o" is not a number', {"categorical": ["a"]}),
        (["1,200", "3"], "decimal comma", {"decimal": "comma"}),
        (["AA", "Aa"], "differ only in case", {"case": "keep"}),
        (["1.5", ""], 'row 2, column "a": the value is missing', {"drop_incomplete": True}),
    ],
)
def test_doubts_are_named_with_a_way_out(cells, message, offer):
    with pytest.raises(InputError, match=message) as raised:
        column(*cells, symbolic=False)
    assert offer in raised.value.offers.values()


def test_dropped_rows_keep_the_others_numbers():
    table = Table.of(["x", "d"], [(1, ""), ("?", "a"), (3, "b"), (4, "c")])
    data = prepare(table, Roles(drop_incomplete=True), symbolic=False)
    assert (data.rows.tolist(), data.classes, data.dropped) == ([2, 3], ("b", "c"), 2)


def test_a_test_table_is_matched_by_name_and_value():
    data = prepare(Table.of(["Sky", "Go"], [("Sun", "yes"), ("Rain", "no")]), Roles(), symbolic=True)
    test = data.with_test(Table.of(["go", "sky"], [("no", "RAIN"), ("YES", "Fog")])).test
    assert (test.attributes[0].data.tolist(), test.y.tolist()) == ([1, -1], [1, 0])
