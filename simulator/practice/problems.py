"""Fresh problems from a number, and the parts in which a problem is worked."""

import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

import numpy as np

from simulator.data.errors import InputError
from simulator.panels.view import Edit
from simulator.practice.answers import cause_of, is_right, written
from simulator.practice.marking import Blank, blanks_of, questions_of
from simulator.scenario import Scenario
from simulator.topics import all_topics, get_topic
from simulator.topics.asking import Exercises, Questions
from simulator.topics.topic import Topic

AnyExercises = Exercises[Any, Any, Any]
Part = list[Blank]  # answered together
MOST_PARTS = 12
_DRAWS = 2000


def exercise_topics() -> list[Topic]:
    return [topic for topic in all_topics() if issubclass(topic.questions, Exercises)]


def exercises_of(topic: Topic) -> type[AnyExercises]:
    assert issubclass(topic.questions, Exercises)
    return topic.questions


def as_exercise(questions: Questions[Any, Any, Any]) -> AnyExercises:
    assert isinstance(questions, Exercises)
    return questions


def lecture_problem(topic: Topic) -> Scenario | None:
    title = exercises_of(topic).lecture
    return next((Scenario.of(topic, example) for example in topic.examples if example.title == title), None)


def problem(topic: Topic, number: int, conventions: Mapping[str, Any] = {}) -> Scenario:
    """The same number gives the same data under every convention."""
    return _drawn(topic.name, number).edited(Edit(settings=conventions))


def parts(exercise: AnyExercises) -> list[Part]:
    found: list[Part] = []
    for step, question in exercise.asked():
        if not (question.joins and found):
            if len(found) == MOST_PARTS:
                break
            found.append([])
        found[-1] += blanks_of(step, question)
    return found


@lru_cache(4096)
def _drawn(name: str, number: int) -> Scenario:
    kind, random = exercises_of(get_topic(name)), np.random.default_rng([number, zlib.crc32(name.encode())])
    for _ in range(_DRAWS):
        with suppress(InputError):  # chance may give data that the topic refuses, such as a pattern of zeros
            scenario = Scenario(name, None, {}).edited(kind.draw(random))
            exercise = as_exercise(questions_of(scenario))
            if exercise.worthwhile() and set(kind.mistakes) <= set(_telling(exercise)):
                return scenario
    raise AssertionError(f"{name} draws no worthwhile problem")


def _telling(exercise: AnyExercises) -> Iterator[str]:
    """The mistakes that lead to a wrong answer of their own."""
    for _, question in exercise.asked():
        for field in question.fields:
            for cause, slip in field.slips.items():
                if not is_right(field, written(slip)) and cause_of(field, written(slip)) == cause:
                    yield cause
