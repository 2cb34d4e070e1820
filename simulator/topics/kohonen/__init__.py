from typing import Literal

from simulator.topics.common.unsupervised import PointSettings
from simulator.topics.kohonen import examples
from simulator.topics.settings import Look, Number, Numbers, setting
from simulator.topics.topic import Example, Topic


class Settings(PointSettings):
    rows: int = setting(10, "The rows of nodes. One row makes a chain.", Look("Rows of nodes"), ge=1)
    cols: int = setting(10, "The columns of nodes.", Look("Columns of nodes"), ge=1)
    steps: int = setting(5000, "The number S of examples to present.", Look("Examples S", step=1000), ge=1)
    gain: Number = setting(0.5, "The gain h at the start.", Look("Starting gain h", step=0.1), gt=0)
    radius: int | None = setting(
        None,
        "The neighbourhood's radius at the start. By default half the map's longer side.",
        Look("Starting radius r", blank="Half the map"),
        ge=0,
        le=1_000_000,
    )
    neighbourhood: Literal["square", "gaussian"] = setting(
        "square",
        "Square moves all nodes within the radius alike. Gaussian moves every node, the farther ones less.",
        Look("Neighbourhood", "more"),
    )
    order: Literal["random", "file"] = setting(
        "random", "Whether rows are drawn at random or come in turn.", Look("Order of the rows", "more")
    )
    weights: Numbers | None = setting(
        None,
        "The starting weights: node by node, row by row. By default random, near the data's mean.",
        Look("Starting weights", "more", of_data=True, blank="Random"),
    )
    decay: Number | None = setting(
        None,
        "Keep the gain during a pass over the rows, then multiply it by this. By default it falls evenly to 0.",
        Look("Gain factor per pass", "textbook", blank="Falls evenly"),
        gt=0,
        le=1,
    )
    fixed_radius: bool = setting(False, "Keep the radius as it starts.", Look("Fixed radius", "textbook"))


EXAMPLES = (
    Example(
        "A square",
        "A crumpled grid unfolds over the points. To watch it all, play with the step size at 10 examples.",
        examples.square,
        {"rows": 6, "cols": 6, "steps": 2000},
    ),
    Example(
        "By hand: two nodes",
        "Four rows, twice over, small enough to check on paper. After L. Fausett (1994).",
        examples.four_rows,
        {"rows": 1, "cols": 2, "steps": 8, "gain": 0.6, "radius": 0, "decay": 0.5, "order": "file"}
        | {"weights": [0.2, 0.6, 0.5, 0.9, 0.8, 0.4, 0.7, 0.3]},
    ),
    Example(
        "A chain on a ring",
        "One row of nodes bends to follow the ring. Its ends are not neighbours, so they never join.",
        examples.ring,
        {"rows": 1, "cols": 30, "steps": 3000, "radius": 8},
    ),
    Example(
        "Colours",
        "Each node's three weights are a colour. Similar colours end up side by side.",
        examples.colours,
        {"rows": 12, "cols": 12, "steps": 3000},
    ),
    Example(
        "Vowels: a speech recogniser",
        "At the end a new sound comes, and its node names the vowel. The rows are synthetic, scattered "
        "around the mean formants of men in G. E. Peterson and H. L. Barney (1952).",
        examples.vowels,
        {"rows": 7, "cols": 7, "steps": 4000, "scale": True, "classify": {"F1": "400", "F2": "2000", "F3": "2550"}},
    ),
    Example(
        "A twisted map",
        "With so small a radius, distant parts of the grid order themselves in opposite ways, and the twist "
        "never comes out. Start with a radius of 5 to cure it.",
        examples.square,
        {"steps": 4000, "radius": 2, "seed": 88},
    ),
    Example(
        "A radius that never shrinks",
        "Nodes that always move together become one: of 36 nodes, only 9 different ones are left.",
        examples.square,
        {"rows": 6, "cols": 6, "steps": 2000, "radius": 4, "fixed_radius": True},
    ),
    Example(
        "A million examples",
        "Drag the slider anywhere: each step is rebuilt exactly.",
        examples.colours,
        {"rows": 20, "cols": 20, "steps": 1_000_000},
    ),
)

TOPIC = Topic(
    "kohonen",
    "Kohonen map",
    "Pull a grid of nodes over the data, so that similar inputs land side by side.",
    (1, 20),
    Settings,
    EXAMPLES,
)
