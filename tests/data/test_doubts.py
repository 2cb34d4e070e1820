import pytest

from simulator import Table
from simulator.data.dataset import Roles, prepare

WORDS = ["sun", "rain", "fog"] * 4


def doubts(cells, classes=WORDS):
    table = Table.of(["a", "b", "k"], zip(cells, WORDS, classes, strict=True))
    return " ".join(doubt.text for doubt in prepare(table, Roles(), symbolic=True).doubts)


@pytest.mark.parametrize(
    ("cells", "classes", "said"),
    [
        ([f"day{i}" for i in range(12)], WORDS, '"a": different in every row'),
        (range(101, 113), WORDS, '"a": different in every row'),
        ([f"{i}%" for i in range(12)], WORDS, '"a": read as categories, because cells such as "0%"'),
        ([f"{i}.5 kg" for i in range(12)], WORDS, "not plain numbers"),
        ([f"(3.{i})" for i in range(12)], WORDS, "not plain numbers"),
        (["High.", "High", "Low"] * 4, WORDS, '"a" has both "High." and "High"'),
        (["light rain", "light-rain"] * 6, WORDS, "has both"),
        (WORDS, ["1", "+1", "-1"] * 4, '"k" has both "1" and "+1"'),
        (WORDS, [f"id{i}" for i in range(12)], 'The class "k" is different in every row'),
        (WORDS, ["checked"] * 12, "is the same in every row"),
        (WORDS, [f"{i % 11}.5" for i in range(12)], "11 different numbers"),
    ],
)
def test_a_doubtful_column_is_pointed_out(cells, classes, said):
    assert said in doubts(cells, classes)


@pytest.mark.parametrize("cells", [WORDS, ["A+", "A-", "A"] * 4, ["2", "3", "5more"] * 4, ["<=50K", ">50K"] * 6])
def test_an_ordinary_column_is_not(cells):
    assert doubts(cells) == ""
