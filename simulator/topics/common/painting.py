"""What the pattern editor does to the patterns and to the probe, or whichever setting is painted beside them."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count
from typing import Any, Literal

import numpy as np
from pydantic import BaseModel, NonNegativeInt

from simulator.data import limits
from simulator.data.errors import InputError
from simulator.data.patterns import Patterns, with_noise
from simulator.numeric import Bools
from simulator.panels.view import Edit
from simulator.topics.common.patterns import PatternSettings

NOISE_SHARE = 0.1


class Action(BaseModel):
    """One thing done to a grid, as the browser reports it."""

    number: NonNegativeInt = 0  # counts the visitor's actions, so that noise differs each time
    kind: Literal["paint", "noise", "half", "clear", "rename", "copy", "delete", "add", "present"]
    pattern: NonNegativeInt | None = None  # None is the painted setting
    cells: list[NonNegativeInt] = []
    on: bool = True
    name: str = ""


@dataclass(frozen=True)
class Painting:
    settings: type[PatternSettings]
    values: Mapping[str, Any]
    patterns: Patterns

    @property
    def probe(self) -> Bools:
        return self.settings.painted_bits(self.patterns, self.values)

    def act(self, action: Action) -> Edit:
        names, rows, at = list(self.patterns.names), list(self.patterns.bits), action.pattern
        if action.kind == "add":
            name = next(name for i in count(len(names) + 1) if (name := str(i)) not in names)
            return self._with_rows([*names, name], [*rows, np.zeros(self.patterns.size, np.bool_)])
        if at is None:
            if action.kind == "copy":
                return self._with_rows([*names, ""], [*rows, self.probe])
            return self._with_probe(_changed(self.probe, action))
        if at >= len(rows):
            raise InputError("That pattern is no longer there.")
        match action.kind:
            case "present":
                return self._with_probe(rows[at])
            case "rename":
                name = action.name.strip()
                if name in names[:at] + names[at + 1 :]:
                    raise InputError("Another pattern has that name.")
                names[at] = name
            case "copy":
                names, rows = [*names, names[at]], [*rows, rows[at]]
            case "delete":
                if len(rows) == 1:
                    raise InputError("The last pattern cannot be deleted. Clear it, or add another first.")
                del names[at], rows[at]
            case _:
                rows[at] = _changed(rows[at], action)
        return self._with_rows(names, rows)

    def resized(self, rows: int, cols: int) -> Edit:
        """Every grid is cut or padded at the right and the bottom."""
        limits.COLUMNS.check(rows * cols + 1, "The table of such grids")
        limits.CELLS.check(rows * cols * len(self.patterns), "The table of such grids")

        def fitted(bits: Bools) -> Bools:
            kept = bits.reshape(-1, *self.patterns.shape)[:, :rows, :cols]
            return np.pad(kept, ((0, 0), (0, rows - kept.shape[1]), (0, cols - kept.shape[2])))

        patterns = Patterns.of(self.patterns.names, fitted(self.patterns.bits), self.patterns.source)
        settings: dict[str, Any] = {"width": cols, "ignore": None}
        if self.values.get(self.settings.painted or ""):
            settings |= self._with_probe(fitted(self.probe).ravel()).settings
        return Edit(patterns.table(self.settings.off), settings)

    def _with_rows(self, names: list[str], rows: list[Bools]) -> Edit:
        """The new table has only names and bits, so nothing is left to ignore."""
        return Edit(self.patterns.with_rows(names, rows).table(self.settings.off), {"ignore": None})

    def _with_probe(self, bits: Bools) -> Edit:
        name = self.settings.painted
        return Edit(settings={name: self.settings.written(bits)} if name else {})


def _changed(bits: Bools, action: Action) -> Bools:
    cells = np.arange(len(bits))
    if action.kind == "noise":
        return with_noise(bits, NOISE_SHARE, np.random.default_rng(action.number))
    if action.kind == "paint":
        return np.where(np.isin(cells, action.cells), action.on, bits)
    return bits & (cells < (len(bits) // 2 if action.kind == "half" else 0))
