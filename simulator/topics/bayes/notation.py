"""How probabilities and events are written."""

from collections.abc import Iterable, Sequence
from decimal import Decimal

from simulator.bayesian.factors import Probability
from simulator.bayesian.network import Network, States
from simulator.panels.formula import Formula, answer, join, tex
from simulator.panels.text import shorten

_MOST_NAMES = 6


def chance(p: Probability) -> str:
    """Four significant digits, since probabilities are often small. Never 1 unless it is 1."""
    digits, _, power = f"{p:.4g}".partition("e")
    if power:
        return f"{float(digits):g}e{int(power)}".replace("-", "−")
    return f"{p:.12g}" if digits == "1" else digits


def value(p: Probability) -> Formula:
    digits, _, power = chance(p).partition("e")
    plain = Formula(f"<mn>{digits}</mn>", digits, digits)
    if not power:
        return plain
    whole = tex(r"#digits \times 10^{#power}", digits=plain, power=int(power.replace("−", "-")))
    return Formula(whole.mathml, chance(p), whole.latex)


def comes_to(left: Formula, p: Probability) -> Formula:
    """The left side, then = or ≈, then the step's result."""
    shown = Decimal(chance(p).replace("−", "-"))
    sign = "=" if abs(shown - Decimal(p)) <= shown / 10**9 else r"\approx"
    return tex(f"#left {sign} #p", left=left, p=answer(value(p)))


def multiplied(terms: Iterable[Probability]) -> Formula:
    return join(r"\cdot", map(value, terms), most=9)


def prob(of: Formula | str, given: Formula | None = None) -> Formula:
    return tex("P(#of)", of=of) if given is None else tex(r"P(#of \,|\, #given)", of=of, given=given)


class Notation:
    def __init__(self, network: Network) -> None:
        self.network = network

    def name(self, v: int) -> str:
        return shorten(self.network.names[v], 24)

    def state(self, v: int, state: int) -> str:
        return shorten(self.network[v].states[state], 20)

    def told(self, states: States) -> str:
        return _some([f"{self.name(v)} = {self.state(v, state)}" for v, state in states.items()])

    def listed(self, variables: Iterable[int]) -> str:
        return _some([self.name(v) for v in variables])

    def event(self, states: States) -> Formula:
        return join(",", (self._term(v, states) for v in states), _MOST_NAMES)

    def variables(self, variables: Iterable[int]) -> Formula:
        return join(",", (self._term(v, {}) for v in variables), _MOST_NAMES)

    def entry(self, v: int, states: States) -> Formula:
        """P(x | its parents), with those of them that have a state here in that state."""
        *parents, own = (self._term(u, states) for u in self.network.families[v])
        return prob(own, join(",", parents, _MOST_NAMES) if parents else None)

    def heading(self, v: int, parents: Sequence[int]) -> str:
        return f"P({self.name(v)}{' | ' * bool(parents)}{self.listed(parents)})"

    def _term(self, v: int, states: States) -> Formula | str:
        return tex("#x{=}#state", x=self.name(v), state=self.state(v, states[v])) if v in states else self.name(v)


def _some(texts: list[str]) -> str:
    more = len(texts) - _MOST_NAMES + 1
    return ", ".join(texts) if more < 2 else f"{', '.join(texts[: _MOST_NAMES - 1])} and {more:,} more"
