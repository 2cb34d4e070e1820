"""The examples' data, made from fixed seeds."""

import numpy as np

from simulator.data.table import Table

# Mean F1, F2 and F3 in hertz of the men in G. E. Peterson and H. L. Barney (1952), "Control methods used in a
# study of the vowels", averaged from their measurements. Each vowel is named by the word that was spoken.
_FORMANTS = {
    "heed": (267, 2294, 2937),
    "hid": (392, 1993, 2569),
    "head": (526, 1854, 2481),
    "had": (664, 1727, 2420),
    "hud": (631, 1192, 2377),
    "hod": (718, 1091, 2442),
    "hawed": (568, 836, 2403),
    "hood": (437, 1023, 2245),
    "who'd": (307, 876, 2239),
    "heard": (489, 1360, 1709),
}


def square() -> Table:
    return Table.of(["x1", "x2"], np.random.default_rng(0).random((300, 2)).round(2).tolist(), "square.csv")


def four_rows() -> Table:
    return Table.of(["x1", "x2", "x3", "x4"], ["1100", "0001", "1000", "0011"], "four-rows.csv")


def ring() -> Table:
    random = np.random.default_rng(0)
    angle, radius = random.uniform(0, 2 * np.pi, 200), random.uniform(0.85, 1.15, 200)
    points = np.column_stack([radius * np.cos(angle), radius * np.sin(angle)])
    return Table.of(["x1", "x2"], points.round(2).tolist(), "ring.csv")


def colours() -> Table:
    return Table.of(
        ["red", "green", "blue"], np.random.default_rng(0).random((300, 3)).round(2).tolist(), "colours.csv"
    )


def vowels() -> Table:
    random = np.random.default_rng(0)
    rows = [
        [*np.rint(random.normal(1, (0.05, 0.05, 0.03)) * means).astype(int).tolist(), word]
        for _ in range(30)
        for word, means in _FORMANTS.items()
    ]
    return Table.of(["F1", "F2", "F3", "vowel"], rows, "synthetic-vowels.csv")
