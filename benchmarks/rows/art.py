from collections.abc import Iterator
from functools import partial

import numpy as np
from artlib import ART1
from artlib.optimized.backends.cpp.ART1 import ART1 as NativeART1

from benchmarks.measure import Row, side_by_side
from simulator.clustering.art import art
from simulator.clustering.resonance import Rule
from simulator.data.patterns import Patterns

VIGILANCE = 0.7


def rows() -> Iterator[Row]:
    # artlib wants each bit beside its complement, and divides the overlap by N, which is then 2|x|.
    half = np.random.default_rng(0).random((2000, 50)) < 0.5
    bits = np.hstack([half, ~half])
    patterns, x = Patterns.of([""] * len(bits), bits[:, None]), bits.astype(np.int16)

    def ours() -> object:
        return art(patterns, Rule.of(VIGILANCE, choice=2))

    def theirs(model: type[ART1]) -> ART1:
        return model(rho=VIGILANCE / 2, L=2.0).fit(x)

    for name, model, target, rounds in (("`ART1`", ART1, 100, 1), ("`ART1` in C++", NativeART1, 2, 7)):
        times = side_by_side(partial(theirs, model), ours, rounds)
        assert abs(theirs(model).n_clusters / ours().result.count - 1) < 0.1
        yield Row("ART1, 2,000 × 100 bits", f"artlib {name}", *times, target=target)
