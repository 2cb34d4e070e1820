"""A table. Each frame brings the cells in view, so its size does not matter."""

from collections.abc import Sequence
from dataclasses import dataclass

from simulator.panels.panel import Change, Panel

ROWS_IN_VIEW = 30

# Text, or text and a style: any of "lit", "dim", "strong", "struck", "wrap" and a palette colour, between spaces.
# A third item makes the cell a button that sends this target.
Cell = str | tuple[str, str] | tuple[str, str, str]


@dataclass(frozen=True)
class TablePanel(Panel):
    kind = "table"
    pin_last: bool = False  # keep the last column in sight when the others scroll


def cells(
    header: Sequence[Cell],
    rows: Sequence[Sequence[Cell]],
    styles: Sequence[str] = (),
    focus: tuple[int, int] | None = None,
    clicks: Sequence[str | None] = (),
) -> Change:
    """`styles` and `clicks` have an entry per row. `focus` is the (row, column) to scroll into sight."""
    return {"header": header, "rows": rows, "styles": styles, "focus": focus, "clicks": clicks}


def window(length: int, around: int, size: int = ROWS_IN_VIEW) -> range:
    """The page of a long list that holds this index. Pages do not move while the index does."""
    first = around // size * size
    return range(first, min(first + size, length))
