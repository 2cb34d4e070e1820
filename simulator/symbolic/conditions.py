"""The conditions of a decision table, and the cases that they can tell apart.

A condition is a plain yes-or-no question, or a comparison on a named input. The comparisons on one input cut its
values into a few *states*: `age < 10` and `age >= 18` make three. A case is a state for each input, so a case
that cannot occur cannot be written down. A set of states is an integer with a bit for each.
"""

import operator
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import inf, isfinite
from typing import Any, NamedTuple

from simulator.data.errors import InputError, quoted
from simulator.data.limits import Limit
from simulator.data.numerals import parse_number

RULES = Limit(2_000, "rules")
CONDITIONS = Limit(1_000, "conditions")
INPUTS = Limit(200, "inputs and plain conditions")

Value = float | str | bool | None  # None is any word that no condition names
States = int

_OPERATORS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "==": operator.eq, "!=": operator.ne,
}  # fmt: skip
_SPELLINGS = {"=": "==", "≠": "!=", "<>": "!=", "≤": "<=", "=<": "<=", "≥": ">=", "=>": ">="}
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}
_SIGN = r"(<=|>=|=<|=>|==|!=|<>|[<>=≠≤≥])"
_TERM = r"""("(?:[^"]|"")*+"|(?:[^<>=≠≤≥"!]|!(?!=))++)"""
_COMPARISON = re.compile(rf"{_TERM}\s*+{_SIGN}\s*+{_TERM}(?:\s*+{_SIGN}\s*+{_TERM})?")
_AMBIGUOUS = re.compile(r"[+-]?[1-9][0-9]{0,2},[0-9]{3}")


class Comparison(NamedTuple):
    sign: str  # as Python writes it
    value: Value

    @property
    def orders(self) -> bool:
        return self.sign in _MIRRORED

    def holds(self, value: Value) -> bool:
        return (isinstance(value, float) or not self.orders) and _OPERATORS[self.sign](value, self.value)


class Condition(NamedTuple):
    text: str
    input: int
    comparisons: tuple[Comparison, ...]  # all must hold
    states: States  # those of its input in which it holds

    def holds(self, value: Value) -> bool:
        return all(comparison.holds(value) for comparison in self.comparisons)


@dataclass(frozen=True)
class Input:
    name: str
    samples: tuple[Value, ...]  # a value for each state
    words: tuple[str, ...]  # the ones that its conditions name
    spellings: Mapping[str, str]  # those of the words that were not in quotes, by their `identity`
    ordered: bool  # some condition needs it to be a number

    @property
    def plain(self) -> bool:
        return self.samples[0] is True

    @property
    def everything(self) -> States:
        return (1 << len(self.samples)) - 1

    def read(self, text: str) -> Value:
        """A value as the user gives it."""
        if text in self.words:
            return text
        if (number := _number(text)) is not None:
            return number
        word = self.spellings.get(identity(text))
        if word is None and self.ordered:
            raise InputError(f"{quoted(self.name)} needs a number, not {quoted(text)}.")
        return word


def parse_conditions(texts: Sequence[str]) -> tuple[list[Condition], list[Input]]:
    CONDITIONS.check(len(texts), "The decision table")
    spellings: dict[str, dict[str, str]] = {}  # as first met: of the names under "", and of each input's words
    by_input: dict[tuple[str, bool], list[tuple[int, tuple[Comparison, ...]]]] = {}
    for column, text in enumerate(texts):
        name, comparisons = _parse(text, spellings) or (text, ())
        by_input.setdefault((name, not comparisons), []).append((column, comparisons or (Comparison("==", True),)))
    INPUTS.check(len(by_input), "The decision table")
    conditions, inputs = {}, []
    for index, ((name, plain), members) in enumerate(by_input.items()):
        own = [Condition(texts[column], index, comparisons, 0) for column, comparisons in members]
        every = [comparison for condition in own for comparison in condition.comparisons]
        words = tuple(dict.fromkeys(c.value for c in every if isinstance(c.value, str)))
        ordered = any(comparison.orders for comparison in every)
        values = [True, False] if plain else [*words, *_around(every), *[None] * (not ordered)]
        # Values that give every condition the same answer are one state.
        states = {tuple(condition.holds(value) for condition in own): value for value in values}
        inputs.append(Input(name, tuple(states.values()), words, spellings.get(name, {}), ordered))
        for (column, _), condition, answers in zip(members, own, zip(*states, strict=True), strict=True):
            conditions[column] = condition._replace(states=sum(yes << state for state, yes in enumerate(answers)))
    return [conditions[column] for column in range(len(texts))], inputs


def written(text: str, exactly: bool) -> str:
    """A name or word as a comparison must spell it: in quotes, if it would otherwise be read as something else."""
    bare = text == text.strip() and re.fullmatch(r'[^<>=≠≤≥"!]+', text)
    return text if bare and not exactly and parse_number(text) is None else '"' + text.replace('"', '""') + '"'


def _parse(text: str, spellings: dict[str, dict[str, str]]) -> tuple[str, tuple[Comparison, ...]] | None:
    """The input and the comparisons of `age >= 18`, `18 <= age` or `10 <= age < 18`. Anything else is plain."""
    if not (match := _COMPARISON.fullmatch(text)):
        return None
    left, sign, right, second_sign, last = ((part or "").strip() for part in match.groups())
    sign, second_sign = _SPELLINGS.get(sign, sign), _SPELLINGS.get(second_sign, second_sign)
    if _number(left) is None:
        name, sides = left, [(sign, right)]
    else:
        name, sides = right, [(_MIRRORED.get(sign, sign), left), *[(second_sign, last)] * bool(last)]
    if _number(name) is not None or len(sides) != 1 + bool(last):
        return None

    def spelled(term: str, scope: str) -> str:
        if term.startswith('"'):
            return term[1:-1].replace('""', '"')
        return spellings.setdefault(scope, {}).setdefault(identity(term) if scope else term.casefold(), term)

    name = spelled(name, "")
    comparisons = tuple(Comparison(s, spelled(v, name) if (n := _number(v)) is None else n) for s, v in sides)
    return None if any(c.orders and isinstance(c.value, str) for c in comparisons) else (name, comparisons)


def _number(text: str) -> float | None:
    if _AMBIGUOUS.fullmatch(text):
        both = f"{text.replace(',', '')} or {text.replace(',', '.')}"
        raise InputError(f"{quoted(text)} could have a thousands separator or a decimal comma. Write {both}.")
    number = parse_number(text)
    return number if number is not None and isfinite(number) else None


def _around(comparisons: Sequence[Comparison]) -> list[float]:
    """Each number that is named, and one below, between and above them."""
    named = sorted({c.value for c in comparisons if isinstance(c.value, float)})
    return [*named, *(low / 2 + high / 2 for low, high in pairwise(named)), *[-inf, inf] * bool(named)]


def identity(text: str) -> str:
    """Words that differ only in letter case are one. As in a table of data, shorter codes may really differ."""
    return text.casefold() if sum(map(str.isalpha, text)) >= 3 else text
