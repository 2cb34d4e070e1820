"""Random small networks, and their probabilities by brute force."""

import itertools
import math

import numpy as np
from hypothesis import strategies as st

from simulator.bayesian.network import Network, Variable


def network_of(*variables):
    """From (name, states, parents, table) tuples."""
    return Network(tuple(Variable(n, tuple(s), tuple(p), np.array(t, float)) for n, s, p, t in variables))


@st.composite
def networks(draw):
    """With one to three states a variable, some zeros, and children that may stand before their parents."""
    random = np.random.default_rng(draw(st.integers(0, 10**6)))
    sizes = random.choice([1, 2, 2, 2, 3, 3], draw(st.integers(1, 7)))
    variables = []
    for v, size in enumerate(sizes):
        parents = random.permutation(v)[: random.integers(4)]
        table = random.random([*sizes[parents], size])
        table[(table < 0.15) & (table < table.max(axis=-1, keepdims=True))] = 0
        variables.append((f"v{v}", "abc"[:size], [f"v{p}" for p in parents], table / table.sum(-1, keepdims=True)))
    return network_of(*(variables[v] for v in random.permutation(len(sizes))))


def probability(network, states):
    """Of some states, by variable name: the sum of every joint entry that agrees with them."""
    choices = [[states[v.name]] if v.name in states else v.states for v in network.variables]
    by_name = {v.name: v for v in network.variables}

    def entry(world):
        index = {name: by_name[name].states.index(state) for name, state in zip(by_name, world, strict=True)}
        return math.prod(v.table[tuple(index[name] for name in (*v.parents, v.name))] for v in network.variables)

    return sum(map(entry, itertools.product(*choices)))


def content(network):
    return [(v.name, v.states, v.parents, v.table.tolist()) for v in network.variables]
