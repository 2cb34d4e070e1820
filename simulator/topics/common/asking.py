"""What a topic can ask about its steps. The same questions serve the quiz, the exercises and the worksheets.

A right answer is always read from a snapshot. Only the slips, the results of usual mistakes, are worked out here.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from itertools import takewhile
from typing import Any, ClassVar, Generic, TypeVar

import numpy as np

from simulator.data.table import Table
from simulator.panels.text import number
from simulator.panels.view import Edit, Options
from simulator.trace import R, S, Trace

BY_HAND = 8  # the most terms in a sum that anyone is asked to work out
MOST_OPTIONS = 16
NONE = "none"
_MOST_STEPS = 600  # that are searched for an exercise's questions

T = TypeVar("T")
Blanks = list[
    tuple[str, list[str]]
]  # on paper: rows of labelled blanks, each with its heading; no labels leave a space


@dataclass(frozen=True)
class Value:
    """A number to type."""

    label: str
    right: float
    hint: str
    slips: Mapping[str, float] = field(default_factory=dict)  # by their cause
    _: KW_ONLY
    working: str = ""  # the sum that comes to it
    carried: float = 0  # the error that rounding its terms may bring in
    before: float | None = None  # what it was, if the question is about its change

    @property
    def most_error(self) -> float:
        """Rounding must not hide a change that shows in four decimals."""
        return math.inf if self.before is None else max(abs(self.right - self.before) / 4, 2e-4)


@dataclass(frozen=True)
class Choice:
    """One option to pick, or several."""

    label: str
    options: Sequence[str]
    right: Sequence[str]
    hint: str
    slips: Mapping[str, Sequence[str]] = field(default_factory=dict)
    _: KW_ONLY
    tied: Collection[str] = ()  # any of these may stand for another
    several: bool = False
    follow: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # settings that go on from a tied option


Field = Value | Choice


@dataclass(frozen=True)
class Question:
    """Asked before its step is shown."""

    title: str
    lead: str  # what is known at this point, which may include earlier answers
    fields: Sequence[Field]
    _: KW_ONLY
    joins: bool = False  # in an exercise it needs no lead, and is answered together with the question before
    hides: tuple[str, ...] = ()  # panels that would give the answer away
    state: bytes = b""  # the numbers that it starts from, if conventions word the lead differently

    def posed(self) -> dict[str, Any]:
        """For the player, without the answers."""
        fields = [
            {"label": f.label, "hint": f.hint}
            | ({"options": f.options, "several": f.several} if isinstance(f, Choice) else {})
            for f in self.fields
        ]
        return {"title": self.title, "lead": self.lead, "fields": fields, "hides": self.hides}


class Questions(ABC, Generic[S, R, Options]):
    """A topic's `TopicQuestions`. Keep `ask` cheap: every frame calls it."""

    rivals: ClassVar[tuple[dict[str, Any], ...]] = ()  # usual values of the textbook settings that are numbers

    def __init__(self, trace: Trace[S, R], settings: Options) -> None:
        self.trace, self.result, self.settings = trace, trace.result, settings

    @abstractmethod
    def ask(self, step: S) -> Question | None: ...


class Exercises(Questions[S, R, Options]):
    """The questions of a topic that also sets whole problems."""

    mistakes: ClassVar[tuple[str, ...]]  # the causes that every drawn problem can tell apart

    @staticmethod
    @abstractmethod
    def draw(random: np.random.Generator) -> Edit:
        """Data and settings with tidy numbers, which may yet turn out dull."""

    @abstractmethod
    def worthwhile(self) -> bool:
        """Whether a drawn problem is neither trivial nor too long."""

    @abstractmethod
    def given(self) -> Iterable[str | Table]:
        """The problem, as it is set."""

    def beyond(self, step: S) -> bool:
        """Whether the exercise ends before this step."""
        return step.line == "classify"

    def asked(self) -> Iterator[tuple[int, Question]]:
        for index, step in enumerate(self.trace[:_MOST_STEPS]):
            if self.beyond(step):
                return
            if question := self.ask(step):
                yield index, question

    def last_step(self, after: int) -> int:
        """The end of the exercise, with the steps that follow its last question."""
        later = range(after + 1, min(len(self.trace), _MOST_STEPS))
        return max(takewhile(lambda index: not self.beyond(self.trace[index]), later), default=after)

    def blanks(self) -> Blanks:
        """Paper shows them all at once, so a topic overrides this if later questions betray earlier answers."""
        rows: Blanks = []
        for _, question in self.asked():
            if not (question.joins and rows):
                rows.append((question.title, []))
            rows[-1][1].extend(map(_on_paper, question.fields))
        return rows

    def drawing(self) -> Iterator[str]:
        """For the key: in lines of text, whatever paper asks to have drawn."""
        return iter(())


def _on_paper(asked: Field) -> str:
    return (
        f"{asked.label} ({' / '.join(asked.options)})"
        if isinstance(asked, Choice) and not asked.several
        else asked.label
    )


def some_of(
    label: str, options: Sequence[str], right: Sequence[str], hint: str, slips: Mapping[str, Sequence[str]] = {}
) -> Choice:
    """A choice of any number of options. None of them is an answer too, unlike a blank."""
    wrong = {cause: chosen or [NONE] for cause, chosen in slips.items()}
    return Choice(label, [*options, NONE], right or [NONE], hint, wrong, several=True)


def listed(values: Iterable[float]) -> str:
    texts = list(map(number, values))
    return texts[0] if len(texts) == 1 else f"({', '.join(texts)})"


def term(value: float) -> str:
    """A number that may follow an operator."""
    return f"({number(value)})" if value < 0 else number(value)


def products(a: Iterable[float], b: Iterable[float]) -> str:
    return " + ".join(f"{term(x)}·{term(y)}" for x, y in zip(a, b, strict=True))


def one_of(random: np.random.Generator, *options: T) -> T:
    return options[random.integers(len(options))]


def tenths(random: np.random.Generator, count: int, least: int = 1, most: int = 9) -> list[float]:
    """Of either sign, and never 0."""
    return [one_of(random, -1, 1) * int(n) / 10 for n in random.integers(least, most + 1, count)]
