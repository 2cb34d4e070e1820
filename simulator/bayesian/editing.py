"""Changes to a network. Each makes a new one, and keeps the numbers that still apply."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from simulator.bayesian.network import PARENTS, TABLE_ENTRIES, Network, Variable
from simulator.data.errors import InputError, quoted
from simulator.numeric import Floats


def tidy(name: str) -> str:
    """A typed name as a file would give it back."""
    return unicodedata.normalize("NFC", name.strip())


def new_variable(name: str) -> Variable:
    return Variable(name, ("yes", "no"), (), np.array([0.5, 0.5]))


def add_variable(network: Network, name: str) -> Network:
    return Network((*network.variables, new_variable(name)))


def rename_variable(network: Network, v: int, name: str) -> Network:
    def follow(old: str) -> str:
        return name if old == network.names[v] else old

    return Network(
        tuple(replace(u, name=follow(u.name), parents=(*map(follow, u.parents),)) for u in network.variables)
    )


def delete_variable(network: Network, v: int) -> Network:
    gone, others = network.names[v], (u for u in network.variables if u is not network[v])
    return Network(tuple(_without_parent(u, gone) if gone in u.parents else u for u in others))


def set_parents(network: Network, v: int, parents: Sequence[str]) -> Network:
    """A new parent repeats each row for all of its states. The rows that differed in a lost one are averaged."""
    variable = network[v]
    PARENTS.check(len(parents), f"The variable {quoted(variable.name)}")
    for lost in [parent for parent in variable.parents if parent not in parents]:
        variable = _without_parent(variable, lost)
    for new in [parent for parent in parents if parent not in variable.parents]:
        size = network.sizes[network.find(new)]
        TABLE_ENTRIES.check(variable.table.size * size, "The network")
        variable = replace(
            variable, parents=(*variable.parents, new), table=variable.table[..., None, :].repeat(size, -2)
        )
    return _with(network, {v: variable})


def set_rows(network: Network, v: int, rows: Floats) -> Network:
    return _with(network, {v: replace(network[v], table=np.array(rows).reshape(network[v].table.shape))})


def add_state(network: Network, v: int, name: str) -> Network:
    """The new state has probability 0, and its rows in the children's tables are uniform."""
    changed = {}
    for u, axis in _tables_with(network, v):
        table = np.insert(network[u].table, network.sizes[v], 0 if u == v else 1 / network.sizes[u], axis)
        changed[u] = replace(network[u], table=table)
    return _with(network, changed | {v: replace(changed[v], states=(*network[v].states, name))})


def rename_state(network: Network, v: int, state: int, name: str) -> Network:
    states = network[v].states
    return _with(network, {v: replace(network[v], states=(*states[:state], name, *states[state + 1 :]))})


def delete_state(network: Network, v: int, state: int) -> Network:
    """The other states keep their proportions."""
    states = network[v].states
    if len(states) == 1:
        raise InputError(f"The variable {quoted(network.names[v])} needs at least one state.")
    changed = {
        u: replace(network[u], table=np.delete(network[u].table, state, axis)) for u, axis in _tables_with(network, v)
    }
    own = replace(changed[v], states=(*states[:state], *states[state + 1 :]), table=scaled(changed[v].table))
    return _with(network, changed | {v: own})


def scaled(table: Floats) -> Floats:
    """Each row in its own proportions, summing to 1. A row of zeros becomes uniform."""
    table = table.clip(min=0)
    table = np.where(table.sum(axis=-1, keepdims=True) > 0, table, 1)
    return _as_typed(table / table.sum(axis=-1, keepdims=True))


def _without_parent(variable: Variable, parent: str) -> Variable:
    table = _as_typed(variable.table.mean(axis=variable.parents.index(parent)))
    return replace(variable, parents=tuple(p for p in variable.parents if p != parent), table=table)


def _as_typed(table: Floats) -> Floats:
    """Without rounding noise: 0.3, not 0.30000000000000004."""
    return np.array([float(f"{p:.14g}") for p in table.ravel().tolist()]).reshape(table.shape)


def _tables_with(network: Network, v: int) -> list[tuple[int, int]]:
    """The variables whose tables have an axis for this one, and that axis."""
    return [(family[-1], family.index(v)) for family in network.families if v in family]


def _with(network: Network, changed: dict[int, Variable]) -> Network:
    return Network(tuple(changed.get(v, variable) for v, variable in enumerate(network.variables)))
