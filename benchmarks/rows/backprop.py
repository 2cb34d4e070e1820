import warnings
from collections.abc import Iterator

import numpy as np
import pandas as pd
from sklearn.datasets import load_digits
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier

from benchmarks.measure import Row, side_by_side
from simulator.data.dataset import Roles, prepare
from simulator.data.reader import table_from_frame
from simulator.data.samples import samples
from simulator.data.targets import class_targets
from simulator.nets.backprop import Layer, Net, backprop
from simulator.nets.descent import Rule


def rows() -> Iterator[Row]:
    warnings.simplefilter("ignore", ConvergenceWarning)
    pixels, y = load_digits(return_X_y=True)
    x = pixels / 16
    inputs = samples(prepare(table_from_frame(pd.DataFrame(x).assign(y=y)), Roles(), symbolic=False))
    random = np.random.default_rng(0)
    start = Net.of([Layer(random.uniform(-0.25, 0.25, (m, n)), np.zeros(m)) for n, m in ((64, 32), (32, 10))])

    def ours() -> object:
        return backprop(inputs, class_targets(inputs.data, None), start, Rule(0.5, shuffle=1), 5)

    # Each batch size has a gain that suits it, so that the peer's result is as good as it gets in five epochs.
    for batch, gain, momentum, rounds, target in ((1, 0.1, 0, 3, 100), (200, 1.0, 0.9, 21, 2)):
        rule = {"solver": "sgd", "batch_size": batch, "learning_rate_init": gain, "momentum": momentum, "alpha": 0}
        peer = MLPClassifier((32,), "logistic", max_iter=5, random_state=0, **rule)
        times = side_by_side(lambda peer=peer: peer.fit(x, y), ours, rounds)
        assert ours().result.accuracy > peer.score(x, y) - 0.02
        yield Row("Backprop 64-32-10, 1,797 rows, 5 epochs", f"`MLPClassifier`, batch size {batch}", *times, target)
