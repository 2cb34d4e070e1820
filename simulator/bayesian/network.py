"""A Bayesian network. Variables and states are numbered by their place, from 0."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from graphlib import CycleError, TopologicalSorter

import numpy as np

from simulator.data.errors import InputError, listing, quoted
from simulator.data.limits import Limit
from simulator.numeric import NOISE, Bools, Floats, read_only

VARIABLES = Limit(5_000, "variables")
PARENTS = Limit(30, "parents")
TABLE_ENTRIES = Limit(2**24, "entries in its tables")
ROW_TOLERANCE = 0.001

States = Mapping[int, int]  # a state for each of some variables


@dataclass(frozen=True, eq=False)
class Variable:
    name: str
    states: tuple[str, ...]
    parents: tuple[str, ...]
    table: Floats  # P(state | parents), with an axis for each parent and a last one for the state

    @property
    def rows(self) -> Floats:
        """A row for each combination of the parents' states, the last parent varying fastest."""
        return self.table.reshape(-1, len(self.states))

    @property
    def sound_rows(self) -> Bools:
        """Which rows are probabilities that sum to 1, or nearly."""
        return np.asarray((abs(self.sums - 1) <= ROW_TOLERANCE + NOISE) & (self.rows >= 0).all(axis=1))

    @property
    def sums(self) -> Floats:
        with np.errstate(all="ignore"):
            return np.asarray(self.rows.sum(axis=1))


@dataclass(frozen=True, eq=False)
class Network:
    """Its structure is always sound. Its rows may be anything until `checked`, so that an editor can hold them."""

    variables: tuple[Variable, ...]

    def __post_init__(self) -> None:
        check_names({variable.name: variable.states for variable in self.variables}, self.names)
        TABLE_ENTRIES.check(sum(read_only(variable.table).size for variable in self.variables), "The network")
        _ = self.order

    def __len__(self) -> int:
        return len(self.variables)

    def __getitem__(self, index: int) -> Variable:
        return self.variables[index]

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(variable.name for variable in self.variables)

    @cached_property
    def sizes(self) -> tuple[int, ...]:
        return tuple(len(variable.states) for variable in self.variables)

    @cached_property
    def families(self) -> tuple[tuple[int, ...], ...]:
        """Each variable's parents and then itself: the axes of its table."""
        index = {name: i for i, name in enumerate(self.names)}
        return tuple(tuple(index[name] for name in (*v.parents, v.name)) for v in self.variables)

    @cached_property
    def arcs(self) -> tuple[tuple[int, int], ...]:
        return tuple((parent, child) for *parents, child in self.families for parent in parents)

    @cached_property
    def order(self) -> tuple[int, ...]:
        """Parents before their children."""
        try:
            return tuple(TopologicalSorter({v: parents for *parents, v in self.families}).static_order())
        except CycleError as cycle:
            way = " → ".join(quoted(self.names[v]) for v in cycle.args[1])
            raise InputError(f"The arcs {way} make a cycle. A Bayesian network has none: leave one out.") from None

    @property
    def nbytes(self) -> int:
        return sum(variable.table.nbytes + 500 for variable in self.variables)

    def find(self, name: str) -> int:
        return _place(name, self.names, "The network has no variable", "variables")

    def states(self, named: Mapping[str, str]) -> dict[int, int]:
        states: dict[int, int] = {}
        for v, word in zip(map(self.find, named), named.values(), strict=True):
            state = find_state(self.names[v], self[v].states, word)
            if states.setdefault(v, state) != state:
                raise InputError(f"The variable {quoted(self.names[v])} cannot be in two states at once.")
        return states

    def named(self, states: States) -> dict[str, str]:
        return {self.names[v]: self[v].states[state] for v, state in states.items()}

    def given(self, v: int, row: int) -> dict[int, int]:
        """The parents' states in a row of this variable's table."""
        return dict(zip(self.families[v], map(int, np.unravel_index(row, self[v].table.shape[:-1])), strict=False))

    def cell(self, v: int, states: States) -> tuple[int, int]:
        """The row and column of this variable's table that these states pick."""
        flat = np.ravel_multi_index([states[u] for u in self.families[v]], self[v].table.shape)
        return divmod(int(flat), self.sizes[v])

    def ancestors(self, variables: Iterable[int]) -> set[int]:
        """These variables, their parents, and so on."""
        found = set(variables)
        for v in reversed(self.order):
            if v in found:
                found.update(self.families[v])
        return found

    def checked(self) -> "Network":
        """With the rows that nearly sum to 1 normalised. Any other row is refused."""
        return Network(tuple(self._checked(v) for v in range(len(self))))

    def _checked(self, v: int) -> Variable:
        rows, sums, good = self[v].rows, self[v].sums, self[v].sound_rows
        if not good.all():
            row = int(good.argmin())
            labels = ", ".join(f"{name} = {state}" for name, state in self.named(self.given(v, row)).items())
            fault = f"has the probability {rows[row].min():g}" if rows[row].min() < 0 else f"sums to {sums[row]:.6g}"
            raise InputError(
                f"In the table of {quoted(self.names[v])}, the row{labels and f' for {labels}'} {fault}. "
                "A row needs numbers from 0 to 1 that sum to 1."
            )
        # Dividing by a sum that is 1 but for rounding would only spoil the numbers as they were typed.
        divisors = np.where(abs(sums - 1) > NOISE, sums, 1)
        return replace(self[v], table=(rows / divisors[:, None]).reshape(self[v].table.shape))


def check_names(states: Mapping[str, Sequence[str]], names: Sequence[str]) -> None:
    """`states` are by variable, and `names` are all the variables, with any repeats."""
    VARIABLES.check(len(names), "The network")
    _check_distinct(names, "The network", "variable")
    for name, its_states in states.items():
        _check_distinct(its_states, f"The variable {quoted(name)}", "state")


def find_state(variable: str, states: Sequence[str], state: str) -> int:
    return _place(state, states, f"The variable {quoted(variable)} has no state", "states")


def _check_distinct(names: Sequence[str], owner: str, kind: str) -> None:
    if not names:
        raise InputError(f"{owner} needs at least one {kind}.")
    if not all(names):
        raise InputError(f"{owner} has a {kind} without a name.")
    if len(set(names)) < len(names):
        name, count = Counter(names).most_common(1)[0]
        raise InputError(f"{owner} cannot have {count} {kind}s named {quoted(name)}. Give each its own name.")


def _place(wanted: str, names: Sequence[str], lacking: str, kinds: str) -> int:
    """By the exact name, or else in any letter case if that leaves no doubt."""
    if wanted in names:
        return names.index(wanted)
    alike = [i for i, name in enumerate(names) if name.casefold() == wanted.casefold()]
    if len(alike) != 1:
        raise InputError(f"{lacking} {quoted(wanted)}. Its {kinds} are {listing(names)}.")
    return alike[0]
