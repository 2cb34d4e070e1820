"""How far a sheet of answers gets through a problem."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from pydantic import BaseModel

from simulator.panels.view import Edit
from simulator.practice.answers import Answer
from simulator.practice.marking import Mark, mark
from simulator.practice.problems import Part, as_exercise, parts
from simulator.runs import Run, run_of


class Sheet(BaseModel):
    """A student's answers to each part so far, as the browser reports them."""

    problem: str
    number: int
    answers: list[list[str | list[str]]]


class Attempt(NamedTuple):
    run: Run  # with any tied choices that the student has made
    solved: list[Part]
    left: list[Part]
    mark: Mark | None  # of the last part that was looked at

    def posed(self) -> dict[str, Any] | None:
        """The next part, as one question."""
        if not self.left:
            return None
        question, done = self.left[0][0].question, len(self.solved)
        title = f"Part {done + 1} of {done + len(self.left)}: {question.title}"
        return replace(question, title=title, fields=[blank.field for blank in self.left[0]]).posed()


def attempted(run: Run, sheet: Sequence[Sequence[Answer]]) -> Attempt:
    every, done, verdict = parts(as_exercise(run.questions)), 0, None
    while done < min(len(sheet), len(every)):
        verdict = mark(run, every[done], sheet[done])
        if verdict.verdict != "right":
            break
        if verdict.follow:
            run = run_of(run.scenario.edited(Edit(settings=verdict.follow)))
            every = parts(as_exercise(run.questions))
        done += 1
    return Attempt(run, every[:done], every[done:], verdict)
