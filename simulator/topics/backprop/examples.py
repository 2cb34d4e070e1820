import numpy as np

from simulator.data.table import Table
from simulator.numeric import Floats
from simulator.topics.topic import Example


def _polar(name: str, radius: Floats, angle: Floats, classes: tuple[str, str]) -> Table:
    """Points whose classes take turns."""
    points = np.round([radius * np.cos(angle), radius * np.sin(angle)], 2).T.tolist()
    return Table.of(["x1", "x2", "class"], [[*point, classes[i % 2]] for i, point in enumerate(points)], name)


def _xor() -> Table:
    """The row of zeros comes last, since it moves no input's weight."""
    return Table.of(["x1", "x2", "d"], [[1, 0, 1], [1, 1, 0], [0, 1, 1], [0, 0, 0]], "xor.csv")


def _ring() -> Table:
    random = np.random.default_rng(3)
    radius = np.tile([0.7, 2.2], 80) + random.uniform(-0.55, 0.55, 160)
    return _polar("ring.csv", radius, random.uniform(0, 2 * np.pi, 160), ("core", "ring"))


def _spirals() -> Table:
    way = np.repeat(np.linspace(0.02, 1, 100) ** 0.7, 2)
    radius = 3 * way + np.random.default_rng(3).normal(0, 0.05, 200)
    return _polar("spirals.csv", radius, np.pi * (3.2 * way + np.tile([0, 1], 100)), ("A", "B"))


def _mazur() -> Table:
    return Table.of(["i1", "i2", "d1", "d2"], [[0.05, 0.1, 0.01, 0.99]], "mazur.csv")


EXAMPLES = (
    Example(
        "XOR",
        "Two hidden nodes draw a line each, and the output combines them. Follow one row, then play “Each 10th epoch”.",
        _xor,
        {"hidden": [2], "gain": 1, "epochs": 2000},
    ),
    Example(
        "Mazur's worked example",
        "The net and numbers of Matt Mazur's “A Step by Step Backpropagation Example” (2015), to nine decimals. His "
        "δ has the opposite sign.",
        _mazur,
        {
            "outputs": ["d1", "d2"],
            "hidden": [2],
            "weights": [0.15, 0.2, 0.25, 0.3, 0.4, 0.45, 0.5, 0.55],
            "thresholds": [-0.35, -0.35, -0.6, -0.6],
            "fixed_thresholds": True,
            "bias": True,
            "digits": 9,
            "epochs": 10_000,
        },
    ),
    Example(
        "A ring",
        "Each hidden node learns one soft edge, and together they fence the core in. Try it with two.",
        _ring,
        {"hidden": [4], "gain": 0.3, "epochs": 100, "order": "random", "holdout": 0.25},
    ),
    Example(
        "Two spirals",
        "The first hidden layer draws lines, and the second bends them into curves. It takes many epochs.",
        _spirals,
        {"hidden": [8, 6], "gain": 0.3, "epochs": 1000, "order": "random", "holdout": 0.2},
    ),
    Example(
        "Iris",
        "Three species, with an output each. Iris data from E. Anderson and R. A. Fisher (1936).",
        "iris.csv",
        {"hidden": [4], "gain": 0.3, "epochs": 100, "order": "random", "scale": True, "holdout": 0.3},
    ),
    Example(
        "Stuck: an unlucky start",
        "XOR from other random weights. Two rows end at y = ½, where their corrections cancel. "
        "Try another seed, or a third hidden node.",
        _xor,
        {"hidden": [2], "gain": 1, "epochs": 2000, "seed": 7},
    ),
    Example(
        "Stuck: equal starting weights",
        "Hidden nodes that start alike get the same blame, so they stay alike for ever. They act as one node, and "
        "one cannot learn XOR.",
        _xor,
        {"hidden": [2], "gain": 1, "epochs": 2000, "start_weight": 0.5},
    ),
)
