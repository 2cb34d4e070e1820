from collections.abc import Iterator
from itertools import cycle

import numpy as np
import pyagrum

from benchmarks.measure import DATA, Row, side_by_side
from simulator.bayesian.files import read_network
from simulator.bayesian.junction import infer
from simulator.bayesian.sampling import sample
from simulator.data.source import Source

ROUNDS = 15


def rows() -> Iterator[Row]:
    for name in ("alarm", "hepar2", "andes", "pigs"):
        yield _row(name)


def _row(name: str) -> Row:
    path = DATA / "networks" / f"{name}.bif"
    network, peer = read_network(Source.open(path)), pyagrum.LazyPropagation(pyagrum.loadBN(str(path)))
    # Each round observes three other childless variables, in states that can occur together.
    leaves = sorted(set(range(len(network))) - {tail for tail, _ in network.arcs})
    random = np.random.default_rng(0)
    cases = [
        {network.names[v]: row[v] for v in random.choice(leaves, 3, replace=False)}
        for row in sample(network, ROUNDS + 1, seed=0).rows()
    ]
    for_them, for_us = cycle(cases), cycle(cases)

    def theirs():
        peer.setEvidence(next(for_them))
        peer.makeInference()
        return [peer.posterior(variable) for variable in network.names]

    def ours():
        return infer(network, network.states(next(for_us))).posteriors

    times = side_by_side(theirs, ours, rounds=ROUNDS)
    assert all(np.allclose(a.toarray(), b, atol=1e-5) for a, b in zip(theirs(), ours(), strict=True))
    return Row(f"All posteriors after new evidence, {name}", "pyAgrum LazyPropagation", *times, target=2)
