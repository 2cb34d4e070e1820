"""Drawing rows at random from a network, parents first."""

import numpy as np

from simulator import progress
from simulator.bayesian.network import Network
from simulator.data import limits
from simulator.data.table import Column, Table


def check_sample(network: Network, rows: int) -> None:
    limits.ROWS.check(rows, "The sample")
    limits.CELLS.check(rows * len(network), "The sample", "Ask for fewer rows.")


def sample(network: Network, rows: int, seed: int) -> Table:
    check_sample(network, rows)
    random, drawn = np.random.default_rng(seed), dict[int, np.ndarray]()
    for v in network.order:
        variable, luck = network[v], random.random(rows)
        given = tuple(drawn[parent] for parent in network.families[v][:-1])
        bounds = variable.table.cumsum(axis=-1)
        bounds /= bounds[..., -1:]  # so that rounding leaves no room for a last state of probability 0
        drawn[v] = sum((luck >= bounds[..., s][given] for s in range(network.sizes[v] - 1)), np.zeros(rows, np.int64))
        progress.report(len(drawn) / len(network))
    columns = (
        Column(variable.name, np.array(variable.states, object)[drawn[v]].tolist(), "categorical")
        for v, variable in enumerate(network.variables)
    )
    return Table(tuple(columns), "sample.csv")
