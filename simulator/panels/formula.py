"""Formulas: a LaTeX template with #slots, as MathML for the player, plain text and LaTeX.

    tex(r"H(x, #a) = #h", a="Windy", h=answer(0.892))

A template is ours and is converted once. What fills a slot is a number, another formula, or text that stays text.
"""

import math
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from html import escape
from itertools import pairwise
from xml.etree.ElementTree import Element, tostring

from defusedxml.ElementTree import fromstring
from latex2mathml.converter import convert

from simulator.numeric import Floats
from simulator.panels.text import number, shorten

_SLOT = re.compile(r"#([a-z]+)")
_MARKED_SLOT = re.compile(r"(?:<mtext>)?@([a-z]+)@(?:</mtext>)?")
_WAITING = re.compile("(\x02[^\x03]*\x03)")  # in plain text, a part whose shape depends on what fills its slots
_ENCLOSED = re.compile(r"\([^()]*\)|\|[^|]*\|")
_LATEX_ESCAPES = str.maketrans(
    {c: rf"\{c}" for c in "#$%&_{}"} | {"\\": r"\textbackslash{}", "~": r"\~{}", "^": r"\^{}"}
)
_SPACED = {*"=+−<>≤≥≠←→≈×·∧∨"}
_LOW = dict(zip("0123456789ijksv,", "₀₁₂₃₄₅₆₇₈₉ᵢⱼₖₛᵥ,", strict=True))


@dataclass(frozen=True, slots=True)
class Formula:
    mathml: str
    text: str
    latex: str


Slot = Formula | str | float
_Pieces = list[str]  # alternately fixed text and the name of a slot
_Shape = Callable[[str], str]


def tex(template: str, **slots: Slot) -> Formula:
    filled = {name: _formula(slot) for name, slot in slots.items()}
    mathml, text, latex = _compile(template)
    return Formula(
        _fill(mathml, lambda name: filled[name].mathml),
        "".join(shape(_fill(part, lambda name: filled[name].text)) for shape, part in text),
        _fill(latex, lambda name: _braced(filled[name])),
    )


def num(value: float, decimals: int = 4) -> Formula:
    text = number(value, decimals)
    digits, _, power = text.replace("−", "-").partition("e")
    return Formula(f"<mn>{text}</mn>", text, rf"{digits}\cdot 10^{{{power}}}" if power else digits)


def factor(value: float, decimals: int = 4) -> Formula:
    """A number that may follow an operator: in brackets if it is negative."""
    return tex("(#n)", n=num(value, decimals)) if value < 0 else num(value, decimals)


def answer(value: Slot) -> Formula:
    """This step's result, in the accent colour."""
    inner = _formula(value)
    return Formula(f'<mrow class="answer">{inner.mathml}</mrow>', inner.text, inner.latex)


def equals(value: float, decimals: int = 4) -> Formula:
    """The sign to put before a result: = if the number shown is exact, ≈ if it is rounded."""
    return _EQUAL if math.isclose(value, round(value, decimals), rel_tol=1e-9) else _ABOUT


_EQUAL, _ABOUT = Formula("<mo>=</mo>", " = ", "="), Formula("<mo>≈</mo>", " ≈ ", r"\approx")


def join(operator: str, terms: Iterable[Slot], most: int = 8) -> Formula:
    """Terms with an operator between them. Beyond `most`, dots stand for the middle ones."""
    parts = [_formula(term) for term in terms]
    if len(parts) > most:
        parts[most - 2 : -1] = [tex(r"\cdots")]
    between = tex(f"#a {operator} #b", a=_PIVOT, b=_PIVOT)
    return Formula(
        "<mrow>" + between.mathml.split("\0")[1].join(part.mathml for part in parts) + "</mrow>",
        between.text.split("\0")[1].join(part.text for part in parts),
        f" {operator} ".join(part.latex for part in parts),
    )


_PIVOT = Formula("\0", "\0", "\0")


def written_out(operator: str, length: int, term: Callable[[int], Slot], most: int) -> Formula:
    """`join` for a list of any length: only the terms near those that show are made."""
    indices = range(length)
    return join(operator, map(term, [*indices[:most], *indices[most:][-1:]]), most)


def vector(values: Floats, most: int) -> Formula:
    return tex("(#items)", items=written_out(",", len(values), lambda i: float(values[i]), most))


def products(left: Floats, right: Floats, most: int, decimals: int = 4) -> Formula:
    """Σ leftᵢ · rightᵢ, with the numbers."""

    def product(i: int) -> Formula:
        return tex(r"#a \cdot #b", a=factor(float(left[i]), decimals), b=factor(float(right[i]), decimals))

    return written_out("+", len(left), product, most) if len(left) else num(0)


def _formula(slot: Slot) -> Formula:
    if isinstance(slot, Formula):
        return slot
    if isinstance(slot, str):
        shown = escape(shorten(slot, 28)).replace(" ", "\u00a0")
        # Not <mtext>: MathML counts that as space, and gives no room to an operator that stands between two.
        return Formula(f'<mi mathvariant="normal">{shown}</mi>', slot, rf"\text{{{slot.translate(_LATEX_ESCAPES)}}}")
    return num(slot)


def _braced(formula: Formula) -> str:
    """Braces keep a slot together after ^ or _, but would take the space from around a sign."""
    return f" {formula.latex} " if formula in (_EQUAL, _ABOUT) else f"{{{formula.latex}}}"


def _fill(pieces: _Pieces, value: Callable[[str], str]) -> str:
    filled = pieces.copy()
    filled[1::2] = map(value, pieces[1::2])
    return "".join(filled)


@lru_cache(maxsize=1024)
def _compile(template: str) -> tuple[_Pieces, list[tuple[_Shape, _Pieces]], _Pieces]:
    """The template as MathML, as parts of plain text, and as LaTeX."""
    row = fromstring(convert(_SLOT.sub(r"\\text{@\1@}", template), xmlns=""))[0]
    _space_signs(row)
    mathml = tostring(row, encoding="unicode")
    parts = [
        (_SHAPES[part[1]], _MARKED_SLOT.split(part[2:-1])) if waits % 2 else (str, _MARKED_SLOT.split(part))
        for waits, part in enumerate(_WAITING.split(_plain(row).strip()))
    ]
    return _MARKED_SLOT.split(mathml), parts, _SLOT.split(template)


def _space_signs(row: Element) -> None:
    """The converter takes a colon for a letter, and every minus for a subtraction."""
    for left, sign in (pair for parent in row.iter() for pair in pairwise(parent)):
        if sign.text == ":":
            sign.tag, sign.attrib = "mo", {"lspace": "0", "rspace": "0.4em"}
        elif sign.text == "−" and left.tag == "mo" and left.text in _SPACED | {"(", ","}:
            sign.set("form", "prefix")


def _plain(element: Element) -> str:
    """MathML on one line of plain text."""
    parts = [_plain(child) for child in element]
    match element.tag:
        case "mo" if element.text in _SPACED:
            return f" {element.text} "
        case "mo" if element.text in (",", ":"):
            return f"{element.text} "
        case "mspace":
            return " "
        case "mfrac":
            return "/".join(_shaped("(", part) for part in parts)
        case "mi" if element.text in ("log", "ln"):
            return f" {element.text}"
        case "msqrt":
            return "√" + _shaped("(", "".join(parts))
        case "msub" | "munder":
            return parts[0] + _shaped("_", parts[1]) + " " * (parts[0] in ("∑", "∏", " log"))
        case "msup" | "mover":
            return parts[0] + _shaped("^", parts[1])
        case "msubsup" | "munderover":
            return parts[0] + _shaped("_", parts[1]) + _shaped("^", parts[2])
    joined = (element.text or "").replace("\u00a0", " ") + "".join(parts)
    return re.sub(" +", " ", re.sub(r"(^|[(=] ?) − ", r"\1−", joined) if parts and element.tag == "mrow" else joined)


def _shaped(mark: str, part: str) -> str:
    """An operand, subscript or power in plain text. One with a slot waits until that is filled."""
    waits = _MARKED_SLOT.search(part) and not _WAITING.search(part)
    return f"\x02{mark}{part}\x03" if waits else _SHAPES[mark](part)


def _grouped(text: str) -> str:
    return f"({text.strip()})" if " " in text.strip() and not _ENCLOSED.fullmatch(text.strip()) else text


def _lowered(text: str) -> str:
    tight = text.replace(", ", ",")
    return "".join(map(_LOW.__getitem__, tight)) if set(tight) <= _LOW.keys() else f"_{_grouped(text)}"


def _raised(text: str) -> str:
    return {"′": "′", "2": "²"}.get(text, f"^{_grouped(text)}")


_SHAPES: dict[str, _Shape] = {"(": _grouped, "_": _lowered, "^": _raised}
