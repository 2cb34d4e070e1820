import re

import pytest
from click.testing import CliRunner

from simulator.cli import main
from simulator.practice.worksheets import given_html
from simulator.runs import run_of
from tests.inputs import awkward
from tests.practice.students import STUDENTS


def worksheet(folder, *arguments):
    return CliRunner().invoke(main, ["worksheet", *arguments, "-o", str(folder)])


def printed(folder, *arguments):
    """The sheets and the key, without their style."""
    assert worksheet(folder, *arguments).exit_code == 0
    return [(folder / name).read_text("utf-8").split("</style>")[1] for name in ("worksheets.html", "key.html")]


def problems(html):
    return re.findall('<div class="given">(.*?)</div>', html)


def test_every_student_has_other_problems_and_the_key_has_the_same(tmp_path):
    sheets, key = printed(tmp_path, "bayes", "bayes", "id3", "--variants", "30")
    assert sheets.count("<article>") == key.count("<article>") == 30
    assert len(set(problems(sheets))) == 90
    assert problems(key) == problems(sheets)
    assert printed(tmp_path, "bayes", "bayes", "id3", "--variants", "30", "--seed", "1") == [sheets, key]
    assert problems(printed(tmp_path, "id3", "--seed", "2")[0])[0] not in sheets


def test_only_the_key_has_answers(tmp_path):
    sheets, key = printed(tmp_path, *STUDENTS)
    for html, has, lacks in ((sheets, 'class="blanks"', "<math>"), (key, 'class="solution"', 'class="blank')):
        sections = html.split("<section>")[1:]
        assert len(sections) == len(STUDENTS)
        assert all(has in section and lacks not in section for section in sections)


def test_the_sheets_follow_the_textbook(tmp_path):
    sheets, key = printed(tmp_path, "perceptron", "id3", "--textbook", "bias=true", "--textbook", "levels=binary")
    assert "net = Σ wᵢxᵢ + b. The output y is 1 above 0, 0 below 0" in sheets
    assert "new b = " in key


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["leader"], 'no problems on "leader"'),
        (["id3", "--variants", "501"], "500"),
        (["id3", "--textbook", "levels=binary"], 'no "levels"'),
        (["perceptron", "--textbook", "levels=3"], "--levels cannot be"),
    ],
)
def test_bad_input_writes_nothing(tmp_path, arguments, words):
    result = worksheet(tmp_path / "out", *arguments)
    assert (result.exit_code, (tmp_path / "out").exists()) == (2, False)
    assert words in result.stderr


@pytest.mark.parametrize("name", ["id3", "hamming", "bayes", "decision-table"])
def test_a_students_own_text_stays_text(name):
    html = given_html(run_of(awkward(name)).questions)
    assert "&lt;img" in html
    assert "<img" not in html
