from collections.abc import Iterator

import numpy as np
import pandas as pd
from sklearn.linear_model import Perceptron

from benchmarks.measure import Row, side_by_side
from simulator.data.dataset import Roles, prepare
from simulator.data.reader import table_from_frame
from simulator.data.samples import samples
from simulator.nets.perceptron import Rule, perceptron


def rows() -> Iterator[Row]:
    random = np.random.default_rng(0)
    x = random.normal(size=(100_000, 20))
    y = (x @ random.normal(size=20) + random.normal(scale=0.3, size=len(x)) > 0).astype(int)
    inputs = samples(prepare(table_from_frame(pd.DataFrame(x).assign(y=y)), Roles(), symbolic=False))
    peer = Perceptron(max_iter=10, tol=None, shuffle=False)

    def ours() -> object:
        return perceptron(inputs, inputs.data.classes.index("1"), [0.0] * 21, Rule(0.5, -1.0, 1.0, True), 10)

    times = side_by_side(lambda: peer.fit(x, y), ours, rounds=21)
    assert abs(peer.score(x, y) - ours().result.accuracy) < 0.02
    yield Row("Perceptron, 100,000 × 20, 10 epochs", "scikit-learn `Perceptron`", *times, target=2)
