"""The algorithm in a few lines, with the current one marked."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from simulator.panels.panel import Panel

STAGES = ("Structure", "Initial weights", "Learning", "Application")  # of using a neural net


class Line(NamedTuple):
    text: str  # leading spaces indent it
    tag: str = ""  # a snapshot marks it if its `line` is one of these words
    stage: int | None = None  # an index into STAGES


@dataclass(frozen=True)
class Pseudocode(Panel):
    kind = "pseudocode"
    lines: tuple[Line, ...]

    def spec(self) -> dict[str, Any]:
        stages = STAGES if any(line.stage is not None for line in self.lines) else ()
        return super().spec() | {"lines": [line._asdict() for line in self.lines], "stages": stages}


def pseudocode(*lines: Line, grow: float = 1) -> Pseudocode:
    return Pseudocode("pseudocode", "Algorithm", lines, grow=grow)
