"""One student's way through one problem."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from uuid import uuid4

from simulator.panels.view import Edit
from simulator.practice.answers import Answer, written
from simulator.practice.marking import Mark, mark
from simulator.practice.problems import AnyExercises, Part, as_exercise, parts
from simulator.runs import Run, run_of
from simulator.scenario import Scenario


@dataclass
class Attempt:
    scenario: Scenario  # the problem, with any tied choices that the student has made
    done: int = 0  # parts
    verdict: Mark | None = None  # of the last check
    hinted: int | None = None  # the place of the answer whose hint is shown
    mistakes: int = 0
    shown: int = 0  # answers that were given away
    serial: str = field(default_factory=lambda: uuid4().hex)  # tells its widgets from those of an earlier attempt
    _last: Sequence[Answer] = field(default_factory=list)

    @property
    def run(self) -> Run:
        return run_of(self.scenario)

    @property
    def exercise(self) -> AnyExercises:
        return as_exercise(self.run.questions)

    @property
    def parts(self) -> list[Part]:
        return parts(self.exercise)

    def check(self, answers: Sequence[Answer]) -> None:
        self.verdict = verdict = mark(self.run, self.parts[self.done], answers)
        if verdict.wrong is None:
            self.scenario = self.scenario.edited(Edit(settings=verdict.settings))
            self.done += 1
        else:
            self.mistakes += verdict.attempted and answers != self._last and not verdict.settings
        self.hinted = self.hinted if self.hinted == verdict.wrong else None
        self._last = answers

    def hint(self, answers: Sequence[Answer]) -> None:
        """For the first answer that is not right yet."""
        self.check(answers)
        self.hinted = self.verdict and self.verdict.wrong

    def give_away(self) -> Answer:
        """The answer that has just had its hint."""
        assert self.hinted is not None
        right = self.parts[self.done][self.hinted].field.right
        self.shown, self.hinted, self.verdict = self.shown + 1, None, None
        return written(right)
