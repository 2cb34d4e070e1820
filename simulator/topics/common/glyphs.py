"""Our own digits (8 × 10 pixels) and capital letters (5 × 7), for examples."""

from functools import cache

import numpy as np

from simulator.data.patterns import Patterns
from simulator.numeric import Bools
from simulator.paths import ASSETS


def glyphs(characters: str, source: str = "glyphs.csv") -> Patterns:
    """Some digits, or some letters. For an example: `lambda: glyphs("CEF", "letters.csv").table()`."""
    return Patterns.of(characters, np.array([_font()[character] for character in characters]), source)


@cache
def _font() -> dict[str, Bools]:
    """The file has blocks of glyphs side by side, each block under a line of their names."""
    font = {}
    for block in (ASSETS / "examples" / "glyphs.txt").read_text("utf-8").split("\n\n"):
        for name, *rows in zip(*map(str.split, block.splitlines()), strict=True):
            font[name] = np.array([[pixel == "#" for pixel in row] for row in rows])
    return font
