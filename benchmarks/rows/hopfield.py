from collections.abc import Iterator

import numpy as np
from hopfieldnetwork import HopfieldNetwork

from benchmarks.measure import Row, side_by_side
from simulator.data.patterns import Patterns, with_noise
from simulator.nets.hopfield import Hopfield
from simulator.nets.hopfield_trace import hopfield


def rows() -> Iterator[Row]:
    random = np.random.default_rng(0)
    patterns = Patterns.of([""] * 50, random.random((50, 32, 32)) < 0.5)
    probe = with_noise(patterns.bits[0], 0.15, random)

    def theirs() -> object:
        peer = HopfieldNetwork(patterns.size)
        peer.train_pattern(patterns.signs.T)  # all at once, its fastest way
        peer.set_initial_neurons_state(2.0 * probe - 1)
        peer.update_neurons(0, "async", run_max=True)
        return peer.S.tolist()

    def ours() -> object:
        return hopfield(Hopfield(patterns), probe).result.as_dict()["state"]

    assert theirs() == ours() == patterns.signs[0].tolist()
    yield Row(
        "Hopfield, 1,024 nodes, store 50, recall one", "hopfieldnetwork", *side_by_side(theirs, ours, 21), target=5
    )
