import math
from collections.abc import Callable

from simulator.data.table import Table
from simulator.topics.common.neural import Biased, Levels
from simulator.topics.common.tables import FileSettings
from simulator.topics.settings import Look, Numbers, setting
from simulator.topics.topic import Example, Topic

COLUMNS = ("shape", "x", "y")


class Settings(Levels, Biased, FileSettings):
    probe: Numbers | None = setting(
        None,
        "The point to follow through the net, as two numbers. By default one inside the region.",
        Look("Probe point", of_data=True, blank="Inside the region"),
    )


def _drawing(*shapes: list[tuple[float, float]]) -> Callable[[], Table]:
    rows = [(name, *corner) for name, corners in zip("AB", shapes, strict=False) for corner in corners]
    return lambda: Table.of(COLUMNS, rows, "regions.csv")


_ROUND = [
    (round(0.5 + 0.8 * math.cos(k * math.pi / 4), 2), round(0.5 + 0.8 * math.sin(k * math.pi / 4), 2)) for k in range(8)
]

EXAMPLES = (
    Example(
        "A triangle: two layers",
        "Three lines and one AND. Any convex polygon is built like this.",
        _drawing([(-0.2, 0), (1.2, 0), (0.5, 1.4)]),
    ),
    Example(
        "A half-plane: one layer", "One hard limiter is one line, and answers by the side.", _drawing([(0, 1), (1, 0)])
    ),
    Example(
        "XOR: three layers",
        "A triangle around (0, 1), another around (1, 0), and an OR that joins them.",
        _drawing([(-0.3, 0.2), (0.8, 1.3), (-0.3, 1.3)], [(0.2, -0.3), (1.3, -0.3), (1.3, 0.8)]),
        {"probe": [1, 0]},
    ),
    Example(
        "XOR in only two layers",
        "An OR over two half-planes is not convex. Convexity comes from using AND, not from having two layers.",
        _drawing([(0, 0.5), (0.5, 1)], [(1, 0.5), (0.5, 0)]),
        {"probe": [1, 1]},
    ),
    Example(
        "An L: not convex",
        "One AND over its six edges would keep only the corner square. So it is cut in two, and needs an OR.",
        _drawing([(0, 0), (1.2, 0), (1.2, 0.5), (0.5, 0.5), (0.5, 1.2), (0, 1.2)]),
        {"probe": [1, 0.2]},
    ),
    Example(
        "Almost a circle",
        "Lines only approximate a curve. The probe is inside the circle through these corners, yet the net says no.",
        _drawing(_ROUND),
        {"probe": [1.22, 0.8]},
    ),
)

TOPIC = Topic(
    "regions",
    "Regions",
    "Draw a region, and build the net of hard limiters that answers for it.",
    (0, 30),
    Settings,
    EXAMPLES,
)
