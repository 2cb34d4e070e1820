import pytest
from hypothesis import given
from hypothesis import strategies as st

import simulator
from simulator import InputError
from simulator.data.reader import Format, read_table
from simulator.data.source import Source
from tests.data.workbooks import xlsx
from tests.helpers import AWKWARD

BOOK = xlsx(Blank=[], Days=[["sky", "k"], ["sun", "+"], ["rain", "-"]], Points=[["x", "d"], [1, 1], [2.5, -1]])


def read(content, **form):
    return read_table(Source("b.xlsx", content), Format(**form))


def test_cells_read_as_excel_shows_them():
    rows = [
        ["Homework"],
        [],
        [None, "n", "x", "b", "code"],
        [None, 3, 0.1 + 0.2, True, "01"],
        [None, -1, None, False, "NA"],
    ]
    table = read(xlsx(S=rows))
    assert (table.names, table.rows()) == (
        ["n", "x", "b", "code"],
        [("3", "0.3", "TRUE", "01"), ("-1", "", "FALSE", "NA")],
    )


def test_text_with_a_decimal_comma_does_not_rescale_true_numbers():
    assert read(xlsx(S=[["x"], ["0,5"], [1.234]])).rows() == [("0.5",), ("1.234",)]


def test_a_cell_merged_down_holds_for_its_rows():
    rows = [[], [None, "sky", "n"], [None, "sun", 1], [None, None, 2]]
    assert read(xlsx(merged="B3:B4", S=rows)).rows() == [("sun", "1"), ("sun", "2")]


def test_an_error_cell_is_not_a_gap():
    cells = '<row r="1"><c r="A1"><v>1</v></c><c r="B1" t="e"><v>#DIV/0!</v></c></row>'
    assert read(xlsx(S=cells), header=False).rows() == [("1", "#DIV/0!")]


def test_users_text_stays_as_it_is():
    assert read(xlsx(S=[AWKWARD, AWKWARD]), header=True).rows() == [tuple(AWKWARD)]


@pytest.mark.parametrize(("sheet", "names"), [(None, ["sky", "k"]), ("points", ["x", "d"]), ("3", ["x", "d"])])
def test_a_sheet_is_chosen_by_name_or_number(sheet, names):
    table = read(BOOK, sheet=sheet)
    assert table.names == names
    assert '"Blank", "Days", "Points"' in table.form


def test_a_cover_sheet_is_passed_over():
    assert read(xlsx(Cover=[["Homework"], ["Ann"]], Data=[["x", "d"], [1, 1]])).names == ["x", "d"]


def test_the_sheet_setting_spares_a_test_file_with_only_one():
    test = Source("t.xlsx", xlsx(Sheet1=[["x", "d"], [0, 1]]))
    assert simulator.id3(Source("b.xlsx", BOOK), sheet="Points", test=test).result.as_dict()["test_accuracy"] == 1


@pytest.mark.parametrize(
    ("make", "sheet", "message"),
    [
        (lambda: BOOK, "Nights", 'no sheet "Nights".*"Days"'),
        (lambda: BOOK, "Blank", "is empty"),
        (lambda: BOOK[:-40], None, "damaged workbook"),
        (lambda: xlsx(S=" " * 51 * 2**20), None, "Unpacked, b.xlsx has"),
        (lambda: xlsx(S='<row><c r="A1"><v>1</v></c><c r="XFD1048576"><v>1</v></c></row>'), None, "stray cell"),
    ],
)
def test_bad_workbooks_are_explained(make, sheet, message):
    with pytest.raises(InputError, match=message):
        read(make(), sheet=sheet)


@given(st.integers(0, len(BOOK) - 1), st.integers(0, 255))
def test_a_changed_byte_is_harmless_or_our_own_error(at, byte):
    try:
        table = read(BOOK[:at] + bytes([byte]) + BOOK[at + 1 :], sheet="Points", header=True)
    except InputError:
        return
    assert table.rows() == [("1", "1"), ("2.5", "-1")] or "Excel" not in table.form
