"""Marking: the first wrong answer, its cause, and the convention under which it would be right."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from simulator.data.errors import InputError, quoted
from simulator.export.values import setting_worded
from simulator.panels.view import Edit
from simulator.practice.answers import Answer, cause_of, is_coarse, is_right, picked, read
from simulator.runs import Run
from simulator.scenario import Scenario
from simulator.topics import get_topic
from simulator.topics.asking import Choice, Field, Question, Questions, Value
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
    wrong: int | None  # the place of the first answer that is not right
    message: str
    attempted: bool = True  # false if that answer is missing, unreadable or only too coarse
    settings: Mapping[str, Any] = {}  # under which it would be right; or, if all is right, that follow a tied choice


def blanks_of(step: int, question: Question) -> list[Blank]:
    return [Blank(step, question, place) for place in range(len(question.fields))]


def mark(run: Run, blanks: Sequence[Blank], answers: Sequence[Answer]) -> Mark:
    for place, (blank, answer) in enumerate(zip(blanks, answers, strict=True)):
        if not is_right(blank.field, answer):
            return _explained(run, blank, answer, place)
    for blank, answer in zip(blanks, answers, strict=True):
        if isinstance(field := blank.field, Choice) and picked(answer) != set(field.right):
            if follow := field.follow.get(min(picked(answer))):
                return Mark(None, f"Right. It ties with {field.right[0]}.", settings=follow)
            return Mark(None, f"Right. It is a tie, and the run goes on with {'; '.join(field.right)}.")
    return Mark(None, "Right.")


def _explained(run: Run, blank: Blank, answer: Answer, place: int) -> Mark:
    field, name = blank.field, blank.field.label.removesuffix("?")
    if not picked(answer.strip() if isinstance(answer, str) else answer):
        return Mark(place, f"{'Right so far. ' * bool(place)}{name}: this needs an answer.", attempted=False)
    typed = read(str(answer))
    if isinstance(field, Value) and typed is None:
        return Mark(place, f"{name}: cannot read {quoted(answer)}. Write a number, as in 0.25, 0,25 or 1/4.", False)
    cause, convention = cause_of(field, answer), _convention(run, blank, answer)
    if convention:
        option, value = convention
        shown = {True: "on", False: "off"}[value] if isinstance(value, bool) else setting_worded(option, value)
        advice = (
            f"That is right under another convention: in “Match my textbook”, set “{option.look.label}” to {shown}."
        )
        return Mark(place, f"{name}: {advice}{f' Otherwise: {cause}' * bool(cause)}", settings={option.name: value})
    if not cause and isinstance(field, Value) and typed and is_coarse(field, typed):
        return Mark(place, f"{name}: close, but give more digits.", attempted=False)
    return Mark(place, f"{name}: not right. {cause or ''}".strip())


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
