"""Labelled horizontal bars, for comparing a few numbers."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from simulator.panels.panel import Change, Panel


@dataclass(frozen=True)
class Bars(Panel):
    kind = "bars"


class Bar(NamedTuple):
    label: str
    share: float | None  # of the full length; None while it is not known
    text: str
    colour: str = "line"
    strong: bool = False
    click: str | None = None  # makes the bar a button that sends this target
    hint: str = ""


def bars(items: Iterable[Bar], focus: int | None = None) -> Change:
    """`focus` is the bar to scroll into sight."""
    return {"bars": [bar._asdict() for bar in items], "focus": focus}
