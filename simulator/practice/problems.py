"""Fresh problems from a number, and the parts in which a problem is worked."""

import zlib
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

import numpy as np

from simulator.data.errors import InputError
from simulator.panels.view import Edit
from simulator.practice.answers import cause_of, is_right, written
from simulator.practice.marking import Blank, blanks_of, conventions, questions_of
from simulator.scenario import Scenario
from simulator.topics import all_topics, get_topic
from simulator.topics.common.asking import Exercises, Questions
from simulator.topics.topic import Topic

AnyExercises = Exercises[Any, Any, Any]
Part = list[Blank]  # answered together
MOST_PARTS = 12
LAST_NUMBER = 10**15  # a browser counts exactly up to here
_DRAWS = 2000


def exercise_topics() -> list[Topic]:
    return [topic for topic in all_topics() if issubclass(topic.questions, Exercises)]


def as_exercise(questions: Questions[Any, Any, Any]) -> AnyExercises:
    assert isinstance(questions, Exercises)
    return questions


def lecture_problem() -> Scenario:
    """ID3 on the weather table."""
    return Scenario.of(get_topic("id3"))


def problem(topic: Topic, number: int, textbook: Mapping[str, Any] = {}) -> Scenario:
    """The same number gives the same data under every convention."""
    return _drawn(topic.name, number).edited(Edit(settings=textbook))


def identity(scenario: Scenario) -> str:
    """What a problem is known by, under any convention."""
    usual = dict.fromkeys(option.name for option in conventions(get_topic(scenario.topic)))
    return scenario.edited(Edit(settings=usual)).key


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
    kind, random = get_topic(name).questions, np.random.default_rng([number, zlib.crc32(name.encode())])
    assert issubclass(kind, Exercises)
    for _ in range(_DRAWS):
        with suppress(InputError):  # chance may give data that the topic refuses, such as a pattern of zeros
            scenario = Scenario(name, None, {}).edited(kind.draw(random))
            exercise = as_exercise(questions_of(scenario))
            if exercise.worthwhile() and set(kind.mistakes) <= _telling(exercise):
                return scenario
    raise AssertionError(f"{name} draws no worthwhile problem")


def _telling(exercise: AnyExercises) -> set[str]:
    """The mistakes that are known for what they are at the first answer that they spoil."""
    known: dict[str, bool] = {}
    for field in (field for _, question in exercise.asked() for field in question.fields):
        for cause, slip in field.slips.items():
            if cause not in known and not is_right(field, written(slip)):
                known[cause] = cause_of(field, written(slip)) == cause
    return {cause for cause in known if known[cause]}
