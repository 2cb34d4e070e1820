"""The snapshots of a question put to a network. Each way of working has its own kind."""

from dataclasses import dataclass
from typing import NamedTuple

from simulator.bayesian.factors import Factor, Probability
from simulator.bayesian.junction import Beliefs
from simulator.bayesian.network import States
from simulator.numeric import Floats
from simulator.trace import Snapshot


@dataclass(frozen=True, slots=True, eq=False)
class Update(Snapshot):
    """`line` is table, prior, observe or posterior."""

    before: Beliefs
    after: Beliefs
    moved: tuple[tuple[int, int], ...] = ()  # (variable, state) of the beliefs that changed, most first
    variable: int | None = None  # the one whose table is met, or which was just observed
    rows: Factor | None = None  # the prior of each row of that table


@dataclass(frozen=True, slots=True, eq=False)
class Rule(Snapshot):
    """`line` is prior, likelihood, multiply, total or divide. Each factor has an entry per rival hypothesis."""

    variable: int
    state: int  # the hypothesis H
    prior: Factor  # P(H)
    likelihood: Factor  # P(e | H)
    joint: Factor  # P(e | H) P(H)
    total: Probability  # P(e)
    posterior: Floats  # P(H | e)


@dataclass(frozen=True, slots=True, eq=False)
class Joint(Snapshot):
    """`line` is assign, factor or product."""

    assignment: States
    terms: tuple[float, ...]  # P(x | its parents) for each variable, parents first
    done: int = 0  # how many of them are in the product so far
    before: Probability = 1.0
    product: Probability = 1.0


@dataclass(frozen=True, slots=True, eq=False)
class Summing(Snapshot):
    """`line` is ask, entry or add."""

    joint: Factor  # the joint entries that agree with the evidence, the query's variables varying slowest
    sums: Factor  # P(query, e)
    entries: range = range(0)  # the one just multiplied out, or the ones just added
    group: int = 0  # the entry of `sums` that they belong to


class Numbered(NamedTuple):
    number: int
    factor: Factor


@dataclass(frozen=True, slots=True, eq=False)
class Eliminating(Snapshot):
    """`line` is ask, factor, multiply, sum or combine."""

    held: tuple[Numbered, ...]  # the factors in hand after this step
    gone: tuple[int, ...]  # the variables that do not matter, or have been summed out
    variable: int | None = None
    inputs: tuple[Numbered, ...] = ()


@dataclass(frozen=True, slots=True, eq=False)
class Normalising(Snapshot):
    """The end of a query, however its sums were made. `line` is normalise."""

    sums: Factor  # P(query, e)
    total: Probability  # P(e)
    posterior: Floats  # P(query | e), in the order of `sums`

    @classmethod
    def of(cls, sums: Factor) -> "Normalising":
        posterior = sums.normalised()
        posterior.setflags(write=False)
        return cls("normalise", sums, sums.summed_to(())[0], posterior)


Step = Update | Rule | Joint | Summing | Eliminating | Normalising
