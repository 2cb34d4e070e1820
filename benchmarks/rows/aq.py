from collections.abc import Iterator

import pandas as pd
from wittgenstein import IREP

from benchmarks.measure import DATA, Row, side_by_side
from simulator import aq


def rows() -> Iterator[Row]:
    frame = pd.read_csv(DATA / "tables" / "agaricus-lepiota.data", header=None, dtype=str).add_prefix("a")
    x, y = frame.drop(columns="a0"), frame["a0"]
    peer = IREP(random_state=0)
    # Both start from the DataFrame. The peer learns rules for one class; AQ learns them for both.
    times = side_by_side(lambda: peer.fit(x, y, pos_class="p"), lambda: aq(frame, target="a0"))
    assert aq(frame, target="a0").result.accuracy == 1
    assert (peer.predict(x) == (y == "p")).mean() > 0.9
    yield Row("AQ, mushroom, from a DataFrame", "wittgenstein IREP", *times, target=2)
