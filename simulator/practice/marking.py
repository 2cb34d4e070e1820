"""Marking: the first wrong answer, its cause, and the convention under which it would be right."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, repeat
from typing import Any, Literal, NamedTuple

from simulator.data.errors import InputError, quoted
from simulator.export.values import setting_worded
from simulator.panels.view import Edit
from simulator.practice.answers import Answer, cause_of, is_coarse, is_right, picked, read, solution, written
from simulator.runs import Run
from simulator.scenario import Scenario
from simulator.topics import get_topic
from simulator.topics.common.asking import Choice, Field, Question, Questions, Value
from simulator.topics.settings import Option
from simulator.topics.topic import Topic

_QUICK_STEPS, _QUICK_BYTES = 200_000, 4 * 2**20  # a larger run is not repeated under other conventions


class Blank(NamedTuple):
    """One field of the question at a step."""

    step: int
    question: Question
    place: int

    @property
    def field(self) -> Field:
        return self.question.fields[self.place]


class Mark(NamedTuple):
    # An answer is left open if it is missing, unreadable, only too coarse, or right under another convention.
    verdict: Literal["right", "wrong", "open"]
    message: str
    place: int | None = None  # of the first answer that is not right
    field: Field | None = None  # that one's
    convention: Mapping[str, Any] = {}  # the setting under which it would be right
    follow: Mapping[str, Any] = {}  # the settings that go on from a tied choice

    def shown(self) -> dict[str, Any]:
        """For the form, which gives the answer away only after the hint."""
        answer = {"answer": written(self.field.right), "solution": solution(self.field)} if self.field else {}
        return {"verdict": self.verdict, "message": self.message, "place": self.place} | answer


def blanks_of(step: int, question: Question) -> list[Blank]:
    return [Blank(step, question, place) for place in range(len(question.fields))]


def mark(run: Run, blanks: Sequence[Blank], answers: Sequence[Answer]) -> Mark:
    # Answers that were typed under another convention may be too few.
    pairs = list(zip(blanks, chain(answers, repeat("")), strict=False))
    for place, (blank, answer) in enumerate(pairs):
        if not is_right(blank.field, answer):
            fault = _fault(run, blank, answer)
            message = f"{blank.field.label.removesuffix('?')}: {fault.message}"
            return fault._replace(message=message, place=place, field=blank.field)
    for blank, answer in pairs:
        if isinstance(field := blank.field, Choice) and picked(answer) != set(field.right):
            follow = field.follow.get(min(picked(answer)), {})
            return Mark("right", f"Right. It ties with the run's own choice, {'; '.join(field.right)}.", follow=follow)
    return Mark("right", "Right.")


def _fault(run: Run, blank: Blank, answer: Answer) -> Mark:
    field, typed = blank.field, read(str(answer))
    if not picked(answer):
        return Mark("open", "this is next.")
    if isinstance(field, Value) and typed is None:
        return Mark("open", f"cannot read {quoted(answer)}. Write a number, as in 0.25, 0,25 or 1/4.")
    cause = cause_of(field, answer)
    if convention := _convention(run, blank, answer):
        option, value = convention
        shown = {True: "on", False: "off"}[value] if isinstance(value, bool) else setting_worded(option, value)
        advice = f"It is right under another convention: in “Match my textbook”, set “{option.look.label}” to {shown}."
        return Mark(
            "open", f"not with these settings. {f'{cause} ' * bool(cause)}{advice}", convention={option.name: value}
        )
    if not cause and isinstance(field, Value) and typed and is_coarse(field, typed):
        return Mark("open", "close, but give more digits.")
    return Mark("wrong", f"not right. {cause or ''}".strip())


def conventions(topic: Topic) -> list[Option]:
    """The textbook settings that hold for any data."""
    return [o for o in topic.settings.options() if o.look.place == "textbook" and not o.look.of_data]


def questions_of(scenario: Scenario) -> Questions[Any, Any, Any]:
    """Without the cost of a view, or a place in the cache."""
    topic = get_topic(scenario.topic)
    settings = topic.settings.parse(scenario.settings)
    return topic.questions(topic.run(scenario.data, settings), settings)


def _convention(run: Run, blank: Blank, answer: Answer) -> tuple[Option, Any] | None:
    if len(run.trace) > _QUICK_STEPS or run.trace.nbytes > _QUICK_BYTES:
        return None
    ours = blank.question
    for option, value in _alternatives(run):
        with suppress(InputError):
            other = questions_of(run.scenario.edited(Edit(settings={option.name: value})))
            theirs = other.ask(other.trace[blank.step]) if blank.step < len(other.trace) else None
            # Once two runs have parted, an answer that fits the other does so by chance.
            if theirs and _start(theirs) == _start(ours) and is_right(theirs.fields[blank.place], answer):
                return option, value
    return None


def _start(question: Question) -> tuple[object, ...]:
    return question.title, question.state or question.lead, list(map(type, question.fields))


def _alternatives(run: Run) -> Iterator[tuple[Option, Any]]:
    for option in conventions(get_topic(run.scenario.topic)):
        usual = [rival[option.name] for rival in run.questions.rivals if option.name in rival]
        values = (False, True) if option.kind == "switch" else option.choices or (option.default, *usual)
        yield from ((option, value) for value in values if value != getattr(run.view.settings, option.name))
