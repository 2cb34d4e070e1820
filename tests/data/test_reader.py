from contextlib import suppress

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from simulator import InputError, Table
from simulator.data import limits
from simulator.data.reader import Format, read_table, table_from_frame, write_table
from simulator.data.source import Source
from tests.helpers import AWKWARD

CLEAN = [("pöök", "1.5", "-1"), ("kask", "-0.25", "1"), ("pöök", "1200", "1")]


def read(text, encoding="utf-8", **form):
    return read_table(Source("t.csv", text.encode(encoding)), Format(**form))


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("puu,x,d\npöök,1.5,-1\nkask,-0.25,1\npöök,1200,1", "utf-8"),
        ("puu;x;d\r\npöök;1,5;−1\r\nkask;−0,25;1\r\npöök;1.200;1\r\n", "utf-8-sig"),
        ("puu\tx\td\npöök\t1.5\t-1\nkask\t-0.25\t1\npöök\t1,200\t1\n", "utf-16"),
        ("sep=;\npuu;x;d\npöök;1,5;-1\nkask;-0,25;1\npöök;1200;1\n", "cp1252"),
        ("Trees,,\n\npuu , x,d,\npo\u0308o\u0308k,\u00a01.5,-1,\n,,\nkask,-0.25,1\npöök,1200,1\n", "utf-8"),
        ("  puu   x d\n pöök 1.5 -1 \nkask -0.25 1\rpöök 1200 1\n", "utf-8"),
    ],
)
def test_ordinary_savings_read_alike(text, encoding):
    table = read(text, encoding)
    assert (table.names, table.rows()) == (["puu", "x", "d"], CLEAN)


def test_arff_declares_kinds():
    table = read("% note\n@RELATION r\n@attribute n numeric\n@attribute 'a b' {1,2}\n@data\n3,1\n?,2\n")
    assert [(c.name, c.kind) for c in table.columns] == [("n", "numeric"), ("a b", "categorical")]
    assert table.rows() == [("3", "1"), ("", "2")]


def test_orange_declares_roles():
    table = read("name\tlegs\tkind\tsize\nstring\td\td\tc\nmeta\t\tclass\t\nant\t6\tinsect\t1\n")
    assert (table.target, table.ignored, table.rows()) == ("kind", ("name",), [("ant", "6", "insect", "1")])


def test_orange_may_declare_roles_in_the_names():
    table = read("cD#kind\tmS#name\tlegs\n1\tant\t6\n")
    assert (table.names, table.target, table.ignored) == (["kind", "name", "legs"], "kind", ("name",))


@pytest.mark.parametrize(
    ("text", "names"),
    [("1,2\n3,4\n", ["c1", "c2"]), ("a,+\na,-\nb,-\n", ["c1", "c2"]), ("A,K\na,+\nb,-\n", ["A", "K"])],
)
def test_the_header_is_recognised(text, names):
    assert read(text).names == names


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("a,b\n1,2\n1,2,3\n", "row 2 .* has 3 cells"),
        ("a,b\n1,2\n1\n", "row 2 .* has 1 cell"),
        ("a,a\n1,2\n", '2 columns named "a"'),
        ("a,k\na,x\nb,x\nb,y\n", "--header or --no-header"),
        ("%PDF-1.4\n\0\1\2", "PDF document.*xlsx"),
        ("\0\1\2\3" * 9, "not a text file"),
        ("@relation r\n@attribute a {x}\n@data\ny\n", "not valid ARFF"),
    ],
)
def test_bad_files_are_explained(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


cells = st.sampled_from([*AWKWARD, "+", "-", "-1", "'=x", "-x", 'a "b", c', "two\nlines", "01", "None"])


@given(st.lists(st.tuples(cells, cells), min_size=1))
def test_a_download_uploads_unchanged(rows):
    written = write_table(Table.of(["=a", "b"], rows), "t.csv")
    for source in (written, Source("t.csv", written.content)):
        table = read_table(source, Format(header=True))
        assert (table.names, table.rows()) == (["=a", "b"], rows)


typed = st.text("ab1#|-`\"',;\t\n%@{[<d c", max_size=5).filter(lambda text: text and text == text.strip())


@given(st.lists(typed, min_size=2, max_size=2, unique=True), st.lists(st.tuples(typed, typed | st.just(""))))
def test_whatever_is_typed_in_the_editor_stays(names, rows):
    table = read_table(write_table(Table.of(names, [*rows, ("w", "w")]), "t.csv"))
    assert (table.names, len(table)) == (names, len(rows) + 1)


def test_a_download_holds_no_formula():
    written = write_table(Table.of("abcd", [("=1+1", "@x", "-1", "+")]), "t.csv")
    assert written.content.decode("utf-8-sig") == "a,b,c,d\n'=1+1,'@x,-1,+\n"


@given(st.text(',;\t "\n\rab1.?-', max_size=40))
def test_any_text_is_a_table_or_our_own_error(text):
    try:
        table = read(text)
    except InputError:
        return
    assert all(len(row) == len(table.names) for row in table.rows())


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("x\n1.5\n2\n", "x 1.5 2"),
        ("body height\n1,5\n2\n2,25\n", "body_height 1.5 2 2.25"),
        ("x y d\n0,5 1,5 -1\n2 0,25 1\n", "x|y|d 0.5|1.5|-1 2|0.25|1"),
        ("0,5 1,5\n2,5 3,5\n", "c1|c2 0.5|1.5 2.5|3.5"),
        ("0,5;1,5\n2,5;3,5\n", "c1|c2 0.5|1.5 2.5|3.5"),
        ("0,5\t1,5\n2,5\t3,5\n", "c1|c2 0.5|1.5 2.5|3.5"),
        ("1,5\n2,5\n", "c1|c2 1|5 2|5"),
        ("day,x\nDay 1,5\nDay 2,6\n", "day|x Day_1|5 Day_2|6"),
        ("x;y\n1 200,5;1\n3 400;2\n", "x|y 1200.5|1 3400|2"),
        ("Homework, week 3\nx\ty\n1\t2\n3\t4\n", "x|y 1|2 3|4"),
        ("Homework, week 3\nx,y,d\n1,2,1\n3,4,1\n", "x|y|d 1|2|1 3|4|1"),
        ("Name:,Ann,\n,,\nA,B,K\np,q,r\n", "A|B|K p|q|r"),
        ("# x,y in cm\nx,y\n1,2\n3,4\n", "x|y 1|2 3|4"),
        ("#,x\n1,2\n3,4\n", "#|x 1|2 3|4"),
        ("1,,\n2,3,4\n5,6,7\n", "c1|c2|c3 1|| 2|3|4 5|6|7"),
        (",x\n0,1.5\n1,2.5\n", "c1|x 0|1.5 1|2.5"),
        ('"a" ,"b"\n"p, q" ,1\n', "a|b p,_q|1"),
        ('size,n\n5" disk,1\n3" disk,2\n', 'size|n 5"_disk|1 3"_disk|2'),
        ("```csv\nx,y\n1,2\n```\n", "x|y 1|2"),
        ("| x | k |\n|---|:---:|\n| 1 | - |\n", "x|k 1|-"),
        ("sepal length  kind\n5.1   a\n4.9   b c\n", "sepal_length|kind 5.1|a 4.9|b_c"),
        ("x\t\ty\n1\t\t2\n3.2500\t4\n", "x|y 1|2 3.2500|4"),
        ("x\ty\tk\n1\t\ta\n3\t4\t\n", "x|y|k 1||a 3|4|"),
        ("My own data\n\nx y k\n1 2 a\n", "x|y|k 1|2|a"),
        ("A,K\n\u200bp,q\n", "A|K p|q"),
        ("x,k\n1,p\nx,k\n2,q\n", "x|k 1|p 2|q"),
        ("a,+\na,+\nb,-\n", "c1|c2 a|+ a|+ b|-"),
        ('"x" "k"\n"1" 2.5 "p"\n"2" 3.5 "q"\n', "c1|x|k 1|2.5|p 2|3.5|q"),
        ("1,2,yes\n", "c1|c2|c3 1|2|yes"),
        ("x,y,k\n1,2,yes\n", "x|y|k 1|2|yes"),
        ("A,B\nd,c\nc,\nm,i\n", "A|B d|c c| m|i"),
        ("@relation r s\n@attribute\tn integer\n@attribute t date 'yyyy'\n@data\n1.5,2020\n", "n|t 1.5|2020"),
    ],
)
def test_files_that_invite_a_misreading(text, lines):
    table = read(text)
    assert " ".join("|".join(row).replace(" ", "_") for row in [table.names, *table.rows()]) == lines


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x\n1,5\n2,5\n", "one number or two"),
        ('a,k\n1,"x\n2,y\n3,z\n', 'line 2: the quote before "x" is never closed'),
        ('a,k\n1,x\n"2,y\n"3,z\n', "line 3: the quote"),
        ('a,k\n1,"x', "line 2: the quote"),
        ("@relation r\n@attribute a {x}\n@data\n5%s\n", "not valid ARFF"),
        ("net\n{\n node_size = (40 40);\n}\n", "Hugin network.*CSV"),
        ('<?xml version="1.0"?>\n<smile version="1.0">', "GeNIe network.*CSV"),
        ("network unknown {\n}\n", "Bayesian network.*CSV"),
        ('[{"a": 1, "b": 2},\n{"a": 3, "b": 4}]', "JSON.*CSV"),
        ("<!DOCTYPE html>\n<p>a,b</p>", "web page.*CSV"),
    ],
)
def test_doubtful_and_foreign_files_are_not_guessed_at(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_reading_stops_soon_after_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "ROWS", limits.Limit(10, "rows"))
    with pytest.raises(InputError, match="too many rows"):
        read("1,2\n" * 2000 + '"never reached')


def test_saved_row_numbers_are_not_learned_from():
    assert read(",x,k\n0,5,a\n1,6,b\n").ignored == ("c1",)


@pytest.mark.parametrize("decimal", [None, "comma"])
def test_an_edit_with_a_decimal_comma_does_not_rescale_the_other_numbers(decimal):
    edited = write_table(Table.of(["x"], [["1.234"], ["0,5"]]), "t.csv")
    assert read_table(edited, Format(decimal=decimal)).rows() == [("1.234",), ("0.5",)]


def test_a_data_frame_reads_like_its_file():
    columns = {
        "small": np.array([0.1, np.nan], np.float32),
        "id": [2**60, 2**60 + 1],
        " text ": ["po\u0308o\u0308k ", None],
        "comma": ["1,5", "−2"],
        "gap": pd.array([1, None], "Int64"),
        "flag": [True, False],
    }
    table = table_from_frame(pd.DataFrame(columns, index=pd.Index(["A", "B"], name="name")))
    assert (table.names[:4], table.ignored) == (["name", "small", "id", "text"], ("name",))
    assert table.rows() == [
        ("A", "0.1", str(2**60), "pöök", "1.5", "1", "True"),
        ("B", "", str(2**60 + 1), "", "-2", "", "False"),
    ]


numbers = st.decimals(-999, 999, places=2).map(str)


@given(
    st.lists(st.tuples(numbers, st.sampled_from(["rain", "sun", "pöök"]), numbers), min_size=2, max_size=8),
    st.sampled_from([(",", "."), (";", ","), ("\t", ","), (" ", ","), ("  ", "."), (" ; ", "."), ("|", ",")]),
    st.sampled_from(["", "Homework\n", "Week 3, day 2\n\n"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_any_ordinary_saving_reads_back(rows, marks, title, newline):
    separator, decimal = marks
    text = title + "".join(separator.join(row).replace(".", decimal) + "\n" for row in [("x", "sky", "y"), *rows])
    table = read(text.replace("\n", newline), "utf-8-sig")
    assert (table.names, table.rows()) == (["x", "sky", "y"], rows)


@given(
    st.lists(st.sampled_from(["@attribute", "a", "real", "{a,b}", "@data", "\n", "\n", "1", ",", "{", "}", "'", "%"]))
)
def test_any_arff_is_a_table_or_our_own_error(words):
    with suppress(InputError):
        table = read("@relation r\n@attribute z real\n" + " ".join(words))
        assert table.names[0] == "z"
