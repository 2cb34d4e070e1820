import pytest
from hypothesis import given
from hypothesis import strategies as st

from simulator import InputError, Table
from simulator.data.reader import Format, read_table, write_table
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
        ("%PDF-1.4\n\0\1\2", "not a text file"),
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
