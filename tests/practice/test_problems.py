"""What holds for every drawn problem, and for every question on every example."""

import pytest

from simulator.panels.chart import thinned
from simulator.practice.answers import cause_of, is_right, solution, written
from simulator.practice.marking import questions_of
from simulator.practice.problems import MOST_PARTS, exercise_topics, parts, problem
from simulator.scenario import Scenario
from simulator.topics import get_topic, topic_names
from simulator.topics.asking import Choice

SEEDS = range(200)
SET = ("perceptron", "backprop", "hopfield", "hamming", "art", "kohonen", "bayes", "id3", "aq", "decision-table")


def answerable(field):
    if isinstance(field, Choice):
        assert len(set(field.options)) == len(field.options)
        assert set(field.right) <= set(field.options)
        assert field.several or len(field.right) == 1
    return field.hint and solution(field) and is_right(field, written(field.right))


def test_the_topics_with_problems():
    assert {topic.name for topic in exercise_topics()} == set(SET)


@pytest.mark.parametrize("name", SET)
def test_every_problem_is_solvable_and_tells_the_named_mistakes_apart(name):
    topic, keys = get_topic(name), set()
    for seed in SEEDS:
        keys.add((scenario := problem(topic, seed)).key)
        exercise = questions_of(scenario)
        fields = [blank.field for part in parts(exercise) for blank in part]
        assert len(parts(exercise)) < MOST_PARTS
        assert 4 <= len(fields) <= 30
        assert all(map(answerable, fields))
        assert len({str(field.right) for field in fields}) >= 3
        wrong = [(f, cause, written(slip)) for f in fields for cause, slip in f.slips.items()]
        diagnosed = {cause for f, cause, typed in wrong if not is_right(f, typed) and cause_of(f, typed) == cause}
        assert diagnosed >= set(exercise.mistakes)
        assert all(cause_of(f, typed) for f, _, typed in wrong if not is_right(f, typed))
        assert not any(is_right(f, str(f.right + 1 + abs(f.right))) for f in fields if not isinstance(f, Choice))
    assert len(keys) > 0.9 * len(SEEDS)


@pytest.mark.parametrize("name", topic_names())
def test_every_example_can_be_quizzed(name):
    topic = get_topic(name)
    for example in topic.examples:
        questions = questions_of(Scenario.of(topic, example))
        steps = {*range(min(len(questions.trace), 150)), *thinned(len(questions.trace), 20).tolist()}
        asked = [question for step in sorted(steps) if (question := questions.ask(questions.trace[step]))]
        assert asked or example is not topic.examples[0] or name == "bayes"  # it opens without evidence
        assert all(question.fields and all(map(answerable, question.fields)) for question in asked)
        if name in SET:
            assert list(questions.given())
            assert len(parts(questions)) <= MOST_PARTS
