import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from simulator.data.errors import InputError
from simulator.data.patterns import Patterns, read_patterns, typed_bits
from simulator.data.reader import table_from_frame, write_table
from simulator.data.source import Source
from tests.helpers import AWKWARD

BITS = [[True, False, True], [False, False, True]]


def read(text, **options):
    return read_patterns(Source("t.csv", text.encode()), **options)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("name,x1,x2,x3\nA,1,-1,1\nB,-1,-1,1\n", ("A", "B")),
        ("x1;x2;x3;Name\r\n1,0;0,0;1,0;A\r\n0,0;0,0;1,0;B\r\n", ("A", "B")),
        ("My patterns\nshape\ta\tb\tc\nA\t+\t−\t+\n\nB\t-\t-\t+\n", ("A", "B")),
        ("name,a,b,c,Remarks\nA,1,0,1,checked\nB,0,0,1,\n", ("A", "B")),
        ("A,1,0,1\n2,0,0,1\n", ("A", "2")),
        ("name,1,2,3\n0,+1,-1,+1\n1,-1,-1,+1\n", ("0", "1")),
        ("0,1,2\n1,0,1\n0,0,1\n", ("1", "2")),
        ("101\n001\n", ("1", "2")),
        ("A,101\nB,001\n", ("A", "B")),
        ("name,pattern\nA,+-+\nB,--+\n", ("A", "B")),
        ("+ - +\n- - +\n", ("1", "2")),
        ("a,b,c\nTRUE,FALSE,TRUE\nFALSE,FALSE,TRUE\n", ("1", "2")),
        ("name,a,b,c\nA,1,0,1\nA,0,0,1\n", ("A", "A (2)")),
    ],
)
def test_ways_of_writing_the_same_patterns(text, names):
    patterns = read(text)
    assert (patterns.names, patterns.bits.tolist()) == (names, BITS)


def test_a_column_that_is_not_bits_can_be_left_out():
    text = "name,a,legs,b,c\nA,1,4,0,1\nB,0,2,0,1\n"
    with pytest.raises(InputError) as refusal:
        read(text)
    assert read(text, **refusal.value.offers["Leave that column out"]).bits.tolist() == BITS


def test_a_data_frame():
    assert read_patterns(table_from_frame(pd.DataFrame(BITS))).bits.tolist() == BITS
    assert read_patterns(table_from_frame(pd.DataFrame(np.array(BITS) * 2 - 1))).bits.tolist() == BITS


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x1,x2\n1,2\n", 'row 1, column "x2": "2" is not a bit'),
        ("x1,x2\nl,1\n", 'row 1, column "x1": "l" is not a bit'),
        ("1,x,0\n1,1,0\n", 'row 1, column "c2": "x" is not a bit'),
        ("name,a,b\nA,1,1\nB,,1\n", 'row 2, column "a": an empty cell is not a bit'),
        ("a,b\n1,-1\n0,-1\n", 'row 2, column "a": "0" stands among bits that are off as −1'),
        ("name,a,b\n,-,-\nA,1,-1\nB,-1,-1\n", 'row 1, column "a": "-" stands among'),
        ("101\n00\n", "row 2 has 2 bits, but row 1 has 3"),
        ("name,a,b\n", "has no patterns"),
    ],
)
def test_a_refusal_names_the_cell(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_the_grid_is_nearly_square_unless_told():
    assert read("1," * 34 + "1").shape == (7, 5)
    assert read("1," * 34 + "1", width=7).shape == (5, 7)
    assert read("1,1,1,1").shape == (1, 4)
    with pytest.raises(InputError, match="4 bits do not fill rows of 3"):
        read("1,1,1,1", width=3)


@pytest.mark.parametrize("cells", [["1", "−1", "+"], ["+-+"], ["101"], ["1 -1 1"], ["1-11"]])
def test_typed_bits(cells):
    assert typed_bits(cells, 3, "probe").tolist() == [True, False, True]


@given(arrays(bool, array_shapes(min_dims=3, max_dims=3, max_side=5)), st.sampled_from([-1, 0]), st.data())
def test_a_download_reads_back_the_same(grids, low, data):
    name = st.sampled_from([*AWKWARD, "1", "0", "-", "+", "-1", "name"])
    patterns = Patterns.of(data.draw(st.lists(name, min_size=len(grids), max_size=len(grids))), grids)
    again = read_patterns(Source("again.csv", write_table(patterns.table(low), "t.csv").content))
    assert (again.names, again.shape, again.bits.tolist()) == (patterns.names, patterns.shape, patterns.bits.tolist())


@given(st.text('10-+,;\t\n" Ax.', max_size=30))
def test_any_text_is_read_or_refused(text):
    try:
        patterns = read(text)
    except InputError:
        return
    assert patterns.bits.shape == (len(set(patterns.names)), patterns.size)
