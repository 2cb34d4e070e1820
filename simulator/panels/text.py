"""Numbers and sentences for people to read."""

import unicodedata
from typing import NamedTuple

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def number(value: float, decimals: int = 4) -> str:
    """Rounded, without trailing zeros, and never 0 unless it is 0."""
    if value == 0:
        return "0"
    if 10.0 ** (1 - decimals) <= abs(value) < 1e9:
        text = f"{value:.{decimals}f}".rstrip("0").rstrip(".")
    else:
        text = f"{value:.{max(decimals - 1, 2)}g}".replace("e-0", "e-").replace("e+0", "e").replace("e+", "e")
    return text.replace("-", "−")


def percent(share: float) -> str:
    """Never 100% unless it is all."""
    return f"{min(100 * share, 99.9) if share < 1 else 100:.1f}".removesuffix(".0") + "%"


def subscript(index: int) -> str:
    return str(index).translate(_SUBSCRIPTS)


def shorten(text: str, most: int) -> str:
    """Users' text for a label. A lone hyphen, the usual name of a negative class, gets a minus sign's width."""
    if text == "-":
        return "−"
    return text if len(text) <= most else text[: most - 1] + "…"


def text_width(text: str, size: float) -> float:
    """A generous estimate in pixels, so that layouts do not depend on the server's fonts."""

    def ems(letter: str) -> float:
        if unicodedata.east_asian_width(letter) in "WF" or letter in "mwMW@%":
            return 1.0
        return 0.34 if letter in " .,:;'|!iljtfr()-" else 0.72 if letter.isupper() else 0.63

    return size * sum(map(ems, text))


class Sentence(NamedTuple):
    """Text in pieces that are alternately plain and bold."""

    pieces: tuple[str, ...]

    def __str__(self) -> str:
        return "".join(self.pieces)

    def then(self, other: "Sentence") -> "Sentence":
        return Sentence((*self.pieces[:-1], f"{self.pieces[-1]} {other.pieces[0]}", *other.pieces[1:]))


def say(template: str, **values: object) -> Sentence:
    """Fill a template such as "Split on *{name}*.". Only the template's own stars make bold."""
    texts = {name: number(value) if isinstance(value, float) else value for name, value in values.items()}
    return Sentence(tuple(piece.format_map(texts) for piece in template.split("*")))
