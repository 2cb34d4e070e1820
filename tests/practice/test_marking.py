"""Reading answers, and what a student is told. The right values are hand calculations."""

import pytest

from simulator.data.source import Source
from simulator.practice.answers import is_right
from simulator.practice.attempt import attempted
from simulator.practice.problems import lecture_problem
from simulator.practice.quiz import Reply, marked
from simulator.runs import run_of
from simulator.scenario import Scenario
from simulator.topics.common.asking import Value
from tests.helpers import run_text

ROOT = ["0.940", "0.694", "0.911", "0.788", "0.892"]
ONE_MISTAKE = "x1,x2,class\n2,1,+\n0,0,-\n"  # net = 0.1·2 − 0.5·1 − 0.2 = −0.5, where d = 1
START = {"weights": [0.1, -0.5], "threshold": 0.2, "gain": 0.5}


@pytest.mark.parametrize(
    ("right", "accepted", "refused"),
    [
        (0.69354, ["0.694", "0,694", ".69", "0.693", "69.4%", "6.94e-1", " 0.6935 "], ["0.71", "0.68", "-0.694", "69"]),
        (0.94029, ["0.94", "0.941"], ["0.95", "0.9", "1"]),
        (5 / 14, ["5/14", "10 / 28", "0.36", "0.35"], ["4/14", "1/3", "0.37", "5/0"]),
        (0.144, ["0.144", "0.14", "18/125"], ["0.15", "0.145"]),
        (-0.017163, ["−0.017", "-0,0172"], ["0.017", "-0.02", "0"]),
        (1.3219, ["1.32", "1.322"], ["1.3", "1"]),
        (85, ["85", "85.0", "170/2"], ["85.1", "84.99"]),
        (0.1 + 0.2 - 0.3, ["0", "-0", "0.000"], ["0.001", ""]),
        (2.5e-20, ["2.5e-20"], ["2.5e-19"]),
        (1, [], ["one", "1e999", "nan", "inf", "1/", "/1", "%", "1/1/1", "1e-999", "٢"]),
    ],
)
def test_sensible_rounding(right, accepted, refused):
    value = Value("v", right, "")
    assert [typed for typed in accepted + refused if is_right(value, typed)] == accepted


def test_rounding_cannot_hide_a_small_change():
    weight = Value("new w", 0.9029, "", before=0.9)
    assert [typed for typed in ("0.9029", "0.903", "0.9", "0.90") if is_right(weight, typed)] == ["0.9029", "0.903"]


@pytest.mark.parametrize(
    ("answers", "verdict", "place", "words"),
    [
        (["0.652", "1", "1", "1", "1"], "wrong", 0, "natural logarithm"),
        (["0.94", "0.247", "1", "1", "1"], "wrong", 1, "gain"),
        (["0.94", "1.942"], "wrong", 1, "branch weights"),
        (["0.94", "0.694", "0.5"], "wrong", 2, "H(x, Temperature): not right."),
        (["0.94", " "], "open", 1, "next"),
        (["0.9"], "open", 0, "more digits"),
        (["about 1"], "open", 0, "cannot read"),
    ],
)
def test_the_first_wrong_value_is_named_with_its_cause(answers, verdict, place, words):
    attempt = attempted(run_of(lecture_problem()), [answers])
    assert (attempt.solved, attempt.mark.verdict, attempt.mark.place) == ([], verdict, place)
    assert words in attempt.mark.message


def test_a_later_part_waits_for_an_earlier_one():
    run = run_of(lecture_problem())
    assert len(attempted(run, [ROOT, [["Outlook"]]]).solved) == 2
    assert len(attempted(run, [ROOT, [["Windy"]], ["0.971", "0.4", "0", "0.951"]]).solved) == 1


def test_the_tree_grows_from_a_tied_choice():
    run = run_text("id3", "a,b,class\nn,n,0\nn,y,1\ny,n,1\ny,y,0\n", categorical=["class"])
    for first, second in ("ab", "ba"):
        attempt = attempted(run, [["1", "1", "1"], [[first]]])
        assert [field["label"] for field in attempt.posed()["fields"]] == ["E(x)", f"H(x, {second})"]


@pytest.mark.parametrize(
    ("answers", "convention", "words"),
    [
        (["-0.5", "0", "1.1", "0", "-0.3"], {"levels": "binary"}, "“Outputs” to binary"),
        (["-0.5", "-1", "2.1", "0.5", "0.8"], {"bias": True}, "bias"),
        (["-0.5", "-1", "2.1", "0.5", "0.2"], {"fixed_thresholds": True}, "“Fixed threshold” to on"),
    ],
)
def test_an_answer_under_another_convention_is_told_so(answers, convention, words):
    usual = run_text("perceptron", ONE_MISTAKE, **START)
    told = attempted(usual, [answers]).mark
    assert (told.verdict, told.convention) == ("open", convention)
    assert words in told.message

    theirs = run_text("perceptron", ONE_MISTAKE, **START, **convention)
    assert attempted(theirs, [answers]).mark.verdict == "right"
    ours = ["-0.5", "-1", "2.1", "0.5", "-0.8"]
    assert attempted(usual, [ours]).mark.verdict == "right"
    assert set(attempted(theirs, [ours]).mark.convention) == set(convention)


def test_a_convention_that_is_a_number():
    run = run_of(Scenario("art", Source("p.csv", b"name,a,b,c\nA,1,1,0\n"), {}))
    assert attempted(run, [[["1", "2"], "1/2.5"]]).mark.verdict == "right"
    assert attempted(run, [[["1", "2"], "2/3"]]).mark.convention == {"choice": 2}


def test_the_quiz_marks_only_a_reply_to_this_run():
    run = run_of(lecture_problem())
    reply = Reply(number=7, run=run.scenario.key, step=5, answers=[["Outlook"]])
    assert marked(run, reply) == {"number": 7, "verdict": "right", "message": "Right.", "place": None}
    for other in ({"run": "earlier"}, {"step": 21}, {"step": 22}):
        assert marked(run, reply.model_copy(update=other)) is None
