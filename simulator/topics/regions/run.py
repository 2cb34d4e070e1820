import numpy as np

from simulator.data.errors import InputError, counted
from simulator.data.limits import Limit
from simulator.data.reader import Data
from simulator.data.records import Records
from simulator.data.source import Source
from simulator.nets.regions import Regions, Shapes, Step, regions
from simulator.topics.regions import COLUMNS, Settings
from simulator.trace import Trace

CORNERS = Limit(500, "corners")
FARTHEST = 1e9  # beyond it, a unit is lost in the rounding noise of a sum


def run(data: Data, settings: Settings) -> Trace[Step, Regions]:
    table = settings.table(data)
    if not len(table) and isinstance(data, Source) and not data.edited:  # only a cleared drawing may be empty
        raise InputError(f"{table.name} has no corners. Add a row with shape, x and y for each.")
    CORNERS.check(len(table), table.name)
    records = Records(table, COLUMNS if len(table.columns) > 2 else COLUMNS[1:], optional=COLUMNS[:1])
    return regions(_shapes(records), settings.low, _probe(settings), records.notes)


def _shapes(records: Records) -> Shapes:
    names = records.words("shape") if "shape" in records.columns else ["A"] * len(records.table)
    points = np.column_stack([records.numbers("x"), records.numbers("y")])
    for row, column in np.argwhere(np.abs(points) > FARTHEST).tolist():
        raise InputError(f"{records.place(row, 'xy'[column])} is too large. The limit is ±{FARTHEST:,.0f}.")
    shapes: dict[str, list[tuple[float, float]]] = {}
    for name, (x, y) in zip(names, points.tolist(), strict=True):
        shapes.setdefault(name, []).append((x, y))
    return shapes


def _probe(settings: Settings) -> tuple[float, float] | None:
    if not settings.probe:
        return None
    offers = {"Choose a probe for me": {"probe": None}}
    if len(settings.probe) != 2:
        raise InputError(f"--probe has {counted(len(settings.probe), 'number')}, but a point has two.", offers)
    if max(map(abs, settings.probe)) > FARTHEST:
        raise InputError(f"--probe is too far away. The limit is ±{FARTHEST:,.0f}.", offers)
    return settings.probe[0], settings.probe[1]
