from typing import Literal

from simulator.topics.common.unsupervised import PointSettings
from simulator.topics.settings import Look, Number, setting
from simulator.topics.topic import Example, Topic


class Settings(PointSettings):
    radius: Number = setting(1.0, "How far a row may be from its leader.", Look("Radius", step=0.25), ge=0)
    order: Literal["file", "random"] = setting(
        "file", "Whether the rows come as in the file, or shuffled by the seed.", Look("Order of the rows")
    )


EXAMPLES = (
    Example(
        "Three groups",
        "The first point of each group becomes its leader. Click to add points, and try other radii.",
        "three-groups.csv",
        {"radius": 3},
    ),
    Example(
        "Order matters",
        "These points have no gaps, so whichever come first decide the clusters. Click a shuffle to get others.",
        "no-gaps.csv",
        {"radius": 2},
    ),
    Example(
        "A radius too small",
        "The same three groups fall apart. Nothing in the method says which radius is right.",
        "three-groups.csv",
        {"radius": 1.25},
    ),
    Example(
        "Iris petals",
        "The species only colour the points: clustering never sees them. "
        "Iris data from E. Anderson and R. A. Fisher (1936).",
        "iris.csv",
        {"radius": 1.25, "ignore": ["sepal length", "sepal width"]},
    ),
)

TOPIC = Topic(
    "leader",
    "Leader clustering",
    "Each point joins the nearest leader within reach, or becomes a leader itself.",
    (1, 0),
    Settings,
    EXAMPLES,
)
