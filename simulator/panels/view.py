"""A view turns a trace into what the player shows: a scene drawn once, and a frame for each step."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict, PositiveFloat

from simulator.data.reader import Data
from simulator.panels import palette
from simulator.panels.chart import thinned
from simulator.panels.formula import Formula
from simulator.panels.panel import Change, Column
from simulator.panels.text import Sentence
from simulator.trace import R, S, Stride, Trace

Options = TypeVar("Options")
MOST_MOMENTS = 60  # more marks would merge on the slider


class Working(NamedTuple):
    """What a step says: a plain sentence, and formulas with this step's numbers."""

    sentence: Sentence
    formulas: tuple[Formula, ...] = ()


class Click(BaseModel):
    """A click in a panel, as the browser reports it."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)
    panel: str
    step: int = 0
    tool: int = 0  # an index into the panel's tools
    target: str = ""  # the `click` of the bar, row, grid or shape
    x: float = 0
    y: float = 0
    pixel: tuple[PositiveFloat, PositiveFloat] = (1, 1)  # a screen pixel, in the units of a chart's axes


@dataclass(frozen=True)
class Edit:
    """A change to the input. A setting of None returns to its default."""

    data: Data | None = None
    settings: Mapping[str, Any] = field(default_factory=dict)
    go_to: int | None = None  # the step at which the new run opens; negative counts from the end


class View(ABC, Generic[S, R, Options]):
    """Keep `__init__` cheap: the command line makes a view only for its words."""

    def __init__(self, trace: Trace[S, R], settings: Options) -> None:
        self.trace, self.result, self.settings = trace, trace.result, settings

    @abstractmethod
    def working(self, step: S) -> Working: ...

    @abstractmethod
    def columns(self) -> list[Column]: ...

    @abstractmethod
    def changes(self, step: S, index: int) -> dict[str, Change]:
        """How this step differs from the panels as first drawn, by panel id."""

    def clicked(self, click: Click) -> Edit | None:
        return None

    def scene(self) -> dict[str, Any]:
        moments, levels = self.trace.moments, self.trace.levels
        return {
            "steps": len(self.trace),
            "moments": [moments[i]._asdict() for i in thinned(len(moments), MOST_MOMENTS)],
            "levels": {name: at._asdict() if isinstance(at, Stride) else at for name, at in levels.items()},
            "columns": [{"width": c.width, "panels": [panel.spec() for panel in c.panels]} for c in self.columns()],
            "palette": {"colours": palette.COLOURS, "classes": palette.CLASS_COLOURS, "ramps": palette.RAMPS},
        }

    def frame(self, index: int, snapshot: S | None = None) -> dict[str, Any]:
        """A caller that has the step's snapshot spares a replay by passing it."""
        step = snapshot or self.trace[index]
        working = self.working(step)
        return {
            "step": index,
            "line": step.line,
            "sentence": working.sentence.pieces,
            "formulas": [formula.mathml for formula in working.formulas],
            "panels": self.changes(step, index),
        }
