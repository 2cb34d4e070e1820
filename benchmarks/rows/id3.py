from collections.abc import Iterator

import numpy as np
from sklearn.tree import DecisionTreeClassifier

from benchmarks.measure import DATA, Row, side_by_side
from simulator.data.dataset import Roles, prepare
from simulator.data.reader import Format, read_table
from simulator.data.source import Source
from simulator.symbolic.id3 import id3


def rows() -> Iterator[Row]:
    table = read_table(Source.open(DATA / "tables" / "agaricus-lepiota.data"), Format(header=False))
    data = prepare(table, Roles(target="1"), symbolic=True)
    # Codes as numbers are the peer's fastest input: one-hot columns take it several times as long.
    x = np.asfortranarray(np.column_stack([attribute.data for attribute in data.attributes]), np.float32)
    peer = DecisionTreeClassifier(criterion="entropy", random_state=0)
    times = side_by_side(lambda: peer.fit(x, data.y), lambda: id3(data), rounds=31)
    assert peer.score(x, data.y) == id3(data).result.accuracy == 1
    yield Row("ID3, mushroom, already encoded", "scikit-learn entropy tree", *times, target=2)
