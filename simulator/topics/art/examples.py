"""The examples' patterns."""

import numpy as np

from simulator.data.patterns import with_noise
from simulator.data.table import Table
from simulator.topics.common.glyphs import glyphs


def letters() -> Table:
    return glyphs("CEFPTI", "letters.csv").table(0)


def three_inputs() -> Table:
    return Table.of(["x1", "x2", "x3"], ["110", "001", "111", "100", "011"], "three-inputs.csv")


def noisy_letters() -> Table:
    clean, random = glyphs("CTH" * 6, "noisy-letters.csv"), np.random.default_rng(0)
    names = [f"{letter}{copy}" for copy in range(1, 7) for letter in "CTH"]
    return clean.with_rows(names, [with_noise(bits, 0.05, random) for bits in clean.bits]).table(0)
