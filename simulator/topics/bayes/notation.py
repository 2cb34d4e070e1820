"""How probabilities and events are written."""

from collections.abc import Iterable, Sequence
from decimal import Decimal

from simulator.bayesian.factors import Probability
from simulator.bayesian.network import Network, States
from simulator.panels.formula import Formula, answer, join, tex
from simulator.panels.text import shorten

_MOST_NAMES = 5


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
        pairs = (f"{name}={state}" for name, state in self.network.named(states).items())
        return join(",", pairs, _MOST_NAMES)

    def variables(self, variables: Iterable[int]) -> Formula:
        return join(",", (self.network.names[v] for v in variables), _MOST_NAMES)

    def entry(self, v: int, states: States) -> Formula:
        """P(x | its parents), in these states."""
        parents = {u: states[u] for u in self.network.families[v][:-1]}
        return prob(self.event({v: states[v]}), self.event(parents) if parents else None)

    def table(self, v: int) -> Formula:
        parents = self.network.families[v][:-1]
        return prob(self.variables([v]), self.variables(parents) if parents else None)

    def heading(self, v: int, parents: Sequence[int]) -> str:
        return f"P({self.name(v)}{' | ' * bool(parents)}{self.listed(parents)})"


def _some(texts: list[str]) -> str:
    more = len(texts) - _MOST_NAMES + 1
    return ", ".join(texts) if more < 2 else f"{', '.join(texts[: _MOST_NAMES - 1])} and {more:,} more"
