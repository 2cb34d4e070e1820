import re
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import BeforeValidator

from simulator.topics.common.glyphs import glyphs
from simulator.topics.common.neural import Levels
from simulator.topics.common.patterns import ProbeSettings
from simulator.topics.settings import Look, Names, Number, Numbers, setting
from simulator.topics.topic import Example, Topic


def _flat(value: Any) -> Any:
    """A matrix may come in rows: nested, in brackets, on lines, or between semicolons."""
    if isinstance(value, list | tuple | np.ndarray):
        return np.asarray(value, object).ravel().tolist()
    rows = [row for line in re.split(r"[;\n\]]", str(value)) if (row := re.findall(r"[^,\s\[]+", line))]
    in_rows = len(rows) == 1 or all(len(row) == len(rows) for row in rows)
    return [item for row in rows for item in row] if in_rows else value


class Settings(Levels, ProbeSettings):
    update: Literal["async", "sync"] = setting(
        "async", "async updates one node at a time; sync updates them all together.", Look("Updates")
    )
    order: Names = setting(
        ("cyclic",),
        "The order of the nodes in a sweep: cyclic (1 to n), random, or a list such as 2,4,3,5,1.",
        Look("Order of the nodes", of_data=True, blank="cyclic, random or 2,4,3,5,1"),
    )
    slope: Number | None = setting(
        None,
        "Makes the nodes graded: each takes tanh(slope × field).",
        Look("Slope of graded nodes", blank="Hard limiter", step=0.01),
        gt=0,
    )
    use: Literal["memory", "classifier"] = setting(
        "memory",
        "A memory answers with its state; a classifier with the name of the pattern matched.",
        Look("Use it as a"),
    )
    at_zero: Literal["keep", "high", "low"] = setting(
        "keep", "What a node does when its field is exactly 0.", Look("State on a zero field", "textbook")
    )
    weights: Annotated[Numbers, BeforeValidator(_flat)] | None = setting(
        None,
        "A symmetric matrix with a zero diagonal, row by row, to use instead of storing the patterns.",
        Look("Weight matrix", "textbook", of_data=True, blank="0, 1; 1, 0"),
    )
    capacity: int | None = setting(
        None,
        "Also measure recall against patterns per node, on random patterns in a net of this many nodes.",
        Look("Nodes in the net", "own", step=100),
        ge=20,
        le=2000,
    )


EXAMPLES = (
    Example(
        "Four digits",
        "A noisy 2 is cleaned up as the energy falls. Set the step size to Each change to skip the quiet nodes.",
        lambda: glyphs("2467", "digits.csv").table(),
    ),
    Example(
        "Five nodes, by hand",
        "Small enough to check every weight and field on paper. One bit of A is wrong.",
        "five-nodes.csv",
        {"probe": "1, -1, 1, -1, -1"},
    ),
    Example(
        "Similar letters are unstable",
        "Only 4 patterns on 35 nodes, below 0.15n. But they share most pixels, so E and B are not kept.",
        lambda: glyphs("EFPB", "letters.csv").table(),
    ),
    Example(
        "A spurious mixture",
        "Each bit of the probe is the majority of three patterns. Nobody stored that state, yet it is stable.",
        "mixture.csv",
        {"probe": "1, 1, 1, 1, 1, -1, 1, -1"},
    ),
    Example(
        "Synchronous updates cycle",
        "Each node copies the others at the same moment, for ever. Set Updates to Async and the net settles.",
        "four-nodes.csv",
        {"probe": "1, -1, 1, -1", "update": "sync"},
    ),
    Example(
        "Graded nodes",
        "With tanh for the hard limiter, pixels pass through grey. Below a slope of about 0.008 they all fade.",
        lambda: glyphs("2467", "digits.csv").table(),
        {"slope": 0.04},
    ),
)

TOPIC = Topic(
    "hopfield",
    "Hopfield net",
    "Store patterns in the weights, and recall one from a damaged copy.",
    (0, 50),
    Settings,
    EXAMPLES,
)
