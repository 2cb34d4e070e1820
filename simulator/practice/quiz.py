"""Marking an answer that the player sends."""

from typing import Any

from pydantic import BaseModel, NonNegativeInt

from simulator.practice.marking import blanks_of, mark
from simulator.runs import Run


class Reply(BaseModel):
    """An answer, as the browser reports it."""

    number: int
    run: str
    step: NonNegativeInt
    answers: list[str | list[str]]


def marked(run: Run, reply: Reply) -> dict[str, Any] | None:
    """Nothing, if the reply is to a question that this run does not have."""
    if reply.run != run.scenario.key or reply.step >= len(run.trace):
        return None
    if (question := run.questions.ask(run.trace[reply.step])) is None:
        return None
    return mark(run, blanks_of(reply.step, question), reply.answers).shown() | {"number": reply.number}
