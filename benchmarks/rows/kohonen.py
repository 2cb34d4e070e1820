import tracemalloc
from collections.abc import Iterator

import numpy as np
import pandas as pd
from minisom import MiniSom
from sklearn.datasets import load_digits

from benchmarks.measure import Row, side_by_side
from simulator.clustering.kohonen import Rule, kohonen
from simulator.data.dataset import Roles, prepare
from simulator.data.reader import table_from_frame
from simulator.data.samples import Samples, samples
from simulator.replay import CHECKPOINTS


def rows() -> Iterator[Row]:
    x = load_digits().data / 16
    inputs = _samples(x)

    def untrained() -> MiniSom:
        # Its bubble leaves out the nodes at exactly sigma, so sigma 6 falling to 1 is our radius 5 falling to 0.
        schedules = {"decay_function": "linear_decay_to_zero", "sigma_decay_function": "linear_decay_to_one"}
        return MiniSom(20, 20, 64, 6, 0.5, neighborhood_function="bubble", random_seed=0, **schedules)

    def theirs() -> MiniSom:
        peer = untrained()
        peer.train(x, 10_000, random_order=True)
        return peer

    start = untrained().get_weights()

    def ours() -> object:
        return kohonen(inputs, start, Rule(10_000, 0.5, 5), seed=0)

    times = side_by_side(theirs, ours, rounds=5)
    assert ours().result.quantization_error < 1.05 * theirs().quantization_error(x)
    yield Row("Kohonen 20 × 20, 64 inputs, 10,000 steps", "MiniSom, bubble", *times, target=20)
    yield from _million()


def _million() -> Iterator[Row]:
    random, work = np.random.default_rng(0), "Kohonen 20 × 20, 3 inputs, a million steps"
    inputs, start = _samples(random.random((1000, 3))), random.random((20, 20, 3))

    def run() -> object:
        return kohonen(inputs, start, Rule(1_000_000, 0.5, 10), seed=0)

    tracemalloc.start()
    trace = run()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    yield Row(f"{work}: peak memory", "the allowance", 64, peak / 2**20, target=1, unit="MB")

    # The slowest to rebuild lies just before a checkpoint, early on, while the radius is wide.
    slowest = 2 + 2 * (1_000_000 // CHECKPOINTS - 1)

    def rebuild() -> object:
        return trace[slowest], trace[4]  # the second makes the trace forget the first

    yield Row(f"{work}: rebuild the slowest step", "the whole run", *side_by_side(run, rebuild, rounds=3), target=100)


def _samples(x: np.ndarray) -> Samples:
    return samples(prepare(table_from_frame(pd.DataFrame(x)), Roles(), symbolic=False, needs_class=False))
