"""What the readers of both formats share: from declared variables and tables to a network."""

import math
from collections.abc import Sequence

import numpy as np

from simulator.bayesian.network import PARENTS, TABLE_ENTRIES, Network, Variable, check_names
from simulator.data.errors import InputError, listing, quoted
from simulator.data.numerals import is_number
from simulator.numeric import Floats


class Declared:
    def __init__(self, variables: Sequence[tuple[str, Sequence[str]]]) -> None:
        self.states = {name: tuple(states) for name, states in variables}
        check_names(self.states, [name for name, _ in variables])
        self._defined: dict[str, Variable] = {}
        self._entries = 0

    def table(self, child: str, parents: Sequence[str]) -> Floats:
        """A new table for this variable, for the reader to fill."""
        family, subject = [*parents, child], f"The table of {quoted(child)}"
        if unknown := [name for name in family if name not in self.states]:
            raise InputError(f"{subject} names {listing(unknown)}, but the variables are {listing(self.states)}.")
        if child in self._defined:
            raise InputError(f"{subject} is given twice.")
        if len(set(parents)) < len(parents):
            raise InputError(f"{subject} names a parent twice: {listing(parents)}.")
        PARENTS.check(len(parents), subject)
        shape = [len(self.states[name]) for name in family]
        self._entries += math.prod(shape)
        TABLE_ENTRIES.check(self._entries, f"With the table of {quoted(child)}, the network")
        self._defined[child] = Variable(child, self.states[child], tuple(parents), np.full(shape, np.nan))
        return self._defined[child].table

    def network(self) -> Network:
        if lacking := [name for name in self.states if name not in self._defined]:
            raise InputError(f"There is no table for {listing(lacking)}. Every variable needs one.")
        return Network(tuple(self._defined[name] for name in self.states))


def probabilities(text: str, count: int, place: str) -> Floats:
    """So many numbers, between commas or spaces."""
    words = text.replace(",", " ").replace("−", "-").split()
    if wrong := [word for word in words if not is_number(word)]:
        raise InputError(f"{place} has {quoted(wrong[0])}, which is not a number.")
    if len(words) != count:
        raise InputError(f"{place} needs {count:,} probabilities, written as in 0.25, but has {len(words):,}.")
    return np.array(words, np.float64)
