"""What holds for every drawn problem, and for every question on every example."""

import json

import pytest

from simulator.data.errors import InputError
from simulator.panels.chart import thinned
from simulator.practice.answers import is_right, solution, written
from simulator.practice.attempt import attempted
from simulator.practice.marking import mark
from simulator.practice.problems import MOST_PARTS, exercise_topics, identity, parts, problem
from simulator.runs import run_of
from simulator.scenario import Scenario
from simulator.topics import get_topic, topic_names
from simulator.topics.common.asking import Choice
from tests.inputs import awkward, degenerate
from tests.practice.students import STUDENTS, Paper, answers

NUMBERS = range(1, 201)
CONVENTIONS = {
    "perceptron": {"levels": "binary", "at_zero": "low", "bias": True, "fixed_thresholds": True},
    "backprop": {"momentum": 0.9, "bias": True, "fixed_thresholds": True},
    "hopfield": {"levels": "binary", "at_zero": "high"},
    "hamming": {"ceiling": 1, "subtract_half": True},
    "art": {"choice": 2},
    "kohonen": {"decay": 0.5, "fixed_radius": True},
    "aq": {"tests": "unequal"},
}
# Momentum needs a second step, a sum of exactly 0 is rare, and under a ceiling any winner would be right.
UNSEEN = ("momentum", "at_zero", "ceiling")


def assert_answerable(field):
    if isinstance(field, Choice):
        assert len(set(field.options)) == len(field.options)
        assert set(field.right) <= set(field.options)
        assert field.several or len(field.right) == 1
    assert field.hint
    assert is_right(field, written(field.right)), solution(field)


def test_the_topics_with_problems():
    assert {topic.name for topic in exercise_topics()} == set(STUDENTS)


@pytest.mark.parametrize("name", STUDENTS)
def test_every_problem_can_be_solved_on_paper_and_each_mistake_is_diagnosed(name):
    keys, mistakes = set(), STUDENTS[name][1:]
    for number in NUMBERS:
        run = run_of(problem(get_topic(name), number))
        keys.add(run.scenario.key)
        paper, every = Paper(run.questions), parts(run.questions)
        blanks, right = [blank for part in every for blank in part], answers(name, paper)
        assert len(every) < MOST_PARTS
        assert 4 <= len(blanks) == len(right) <= 30
        assert len(set(map(str, right))) >= 3
        assert mark(run, blanks, right).verdict == "right", (number, mark(run, blanks, right).message)
        assert not any("e-" in solution(blank.field) for blank in blanks), number  # rounding noise is no tidy number
        for mistake in mistakes:
            told = mark(run, blanks, answers(name, paper, mistake)).message
            assert [each for each in mistakes if each in told] == [mistake], (number, told)
    assert len(keys) > 0.9 * len(NUMBERS)


@pytest.mark.parametrize("name", CONVENTIONS)
def test_a_problem_keeps_its_data_under_any_convention(name):
    for number in NUMBERS[:20]:
        usual = problem(get_topic(name), number)
        for setting, value in CONVENTIONS[name].items():
            other = problem(get_topic(name), number, {setting: value})
            assert identity(other) == usual.key != other.key
            every = parts(run_of(other).questions)
            assert every
            for blank in (blank for part in every for blank in part):
                assert_answerable(blank.field)


@pytest.mark.parametrize(("name", "setting"), [(n, s) for n in CONVENTIONS for s in CONVENTIONS[n] if s not in UNSEEN])
def test_a_student_with_another_textbook_is_told_which_setting_to_change(name, setting):
    """The first answer that differs is the one that shows the convention."""
    told = []
    for number in NUMBERS[:10]:
        ours = run_of(problem(get_topic(name), number))
        theirs = run_of(problem(get_topic(name), number, {setting: CONVENTIONS[name][setting]}))
        sheet = [[written(blank.field.right) for blank in part] for part in parts(theirs.questions)]
        if (verdict := attempted(ours, sheet).mark).verdict != "right":
            told.append(list(verdict.convention))
    assert all(told)
    assert told.count([setting]) > 0.8 * len(told)  # by chance, an answer may be right under two conventions


def questions_in(run):
    steps = {*range(min(len(run.trace), 120)), *thinned(len(run.trace), 20).tolist()}
    asked = [question for step in sorted(steps) if (question := run.questions.ask(run.trace[step]))]
    panels = {panel["id"] for column in json.loads(run.scene)["columns"] for panel in column["panels"]}
    for question in asked:
        assert question.fields
        assert set(question.hides) <= panels
        for field in question.fields:
            assert_answerable(field)
    if run.scenario.topic in STUDENTS and parts(run.questions):
        assert list(run.questions.given())
    return asked


@pytest.mark.parametrize("name", topic_names())
def test_every_example_has_questions(name):
    topic = get_topic(name)
    assert [e.title for e in topic.examples if not questions_in(run_of(Scenario.of(topic, e)))] == []


@pytest.mark.parametrize("name", topic_names())
def test_questions_on_odd_data_can_be_answered(name):
    for scenario in filter(None, [awkward(name), *degenerate(name).values()]):
        try:
            run = run_of(scenario)
        except InputError:
            continue
        questions_in(run)
