"""Reading what a student typed, and telling whether it is a given answer."""

import math
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from simulator.data.numerals import parse_number
from simulator.numeric import NOISE
from simulator.panels.text import number
from simulator.topics.common.asking import Choice, Field, Value

Answer = str | Sequence[str]  # as typed, or the options that were picked
_CARRIED = 0.005  # the share by which rounding on the way may move a result
_EXACT = 1e-9


class Typed(NamedTuple):
    value: float
    unit: float  # of its last digit; 0 for a fraction


def read(text: str) -> Typed | None:
    """A decimal with a point or a comma, a fraction such as 5/14, or a percentage."""
    text = text.strip()
    scale = 0.01 if text.endswith("%") else 1
    above, slash, below = text.removesuffix("%").partition("/")
    top, bottom = parse_number(above), parse_number(below) if slash else 1.0
    if top is None or not bottom or not math.isfinite(top / bottom):
        return None
    if slash or not top:
        return Typed(scale * top / bottom, 0)
    digits = above.strip().lower().replace(",", ".").lstrip("+-−–").partition("e")[0]
    last = Decimal(repr(top)).adjusted() - len(Decimal(digits).as_tuple().digits) + 1
    return Typed(scale * top, scale * 10.0**last)


def comes_to(typed: Typed, target: float, field: Value) -> bool:
    """Whether it is the target, rounded or cut to enough digits, or off only by rounding on the way."""
    error, size = abs(typed.value - target), abs(target)
    if not math.isfinite(target):
        return False
    if error < NOISE and 0 in (target, typed.value):
        return True
    if math.isclose(target, round(target), rel_tol=_EXACT):
        return error <= _EXACT * size
    # Two significant digits are enough below 1, and three from there on.
    unit = min(typed.unit, 10.0 ** (math.floor(math.log10(size)) - 1 - (size >= 1)))
    tidy = math.isclose(target, float(f"{target:.3g}"), rel_tol=_EXACT)  # then nothing was rounded on the way
    carried = _EXACT * size if tidy else max(_CARRIED * size, field.carried)
    rounded = error <= max(carried, (unit + carried) / 2)
    cut = abs(typed.value) < size and error < unit * (1 - 1e-6)
    return (rounded or cut) and error <= field.most_error


def is_right(field: Field, answer: Answer) -> bool:
    if isinstance(field, Choice):
        chosen, right = picked(answer), set(field.right)
        return len(chosen) == len(right) and chosen ^ right <= set(field.tied)
    return (typed := read(str(answer))) is not None and comes_to(typed, field.right, field)


def cause_of(field: Field, answer: Answer) -> str | None:
    """The usual mistake that leads to this wrong answer."""
    if isinstance(field, Choice):
        return next((cause for cause, slip in field.slips.items() if set(slip) == picked(answer)), None)
    if (typed := read(str(answer))) is None:
        return None
    near = {
        cause: round(abs(slip - typed.value), 9) for cause, slip in field.slips.items() if comes_to(typed, slip, field)
    }
    return min(near, key=near.__getitem__, default=None)


def is_coarse(field: Value, typed: Typed) -> bool:
    """Whether it is the right number with too few digits."""
    return abs(typed.value - field.right) < typed.unit / 2 and typed.unit < 1


def picked(answer: Answer) -> set[str]:
    return {option for option in ([answer] if isinstance(answer, str) else answer) if option.strip()}


def written(answer: float | Sequence[str]) -> Answer:
    """A right answer or a slip, as a careful student would give it."""
    return answer if isinstance(answer, Sequence) else number(answer, 4 if abs(answer) >= 0.01 else 6)


def solution(field: Field) -> str:
    if isinstance(field, Choice):
        also = [option for option in field.options if option in field.tied and option not in field.right]
        ties = f" (or, tied: {'; '.join(also)})" if also and set(field.right) & set(field.tied) else ""
        return f"{field.label}{':' * (field.label[-1] != '?')} {'; '.join(field.right)}{ties}"
    sign = "=" if math.isclose(field.right, round(field.right, 4), rel_tol=_EXACT) else "≈"
    return f"{field.label}{f' = {field.working}' * bool(field.working)} {sign} {written(field.right)}"
