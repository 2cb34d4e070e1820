"""The very first start after installing, when no kernel has been compiled yet."""

import sys
from collections.abc import Iterator

from benchmarks.measure import Row, command_seconds


def rows() -> Iterator[Row]:
    taken = command_seconds([sys.executable, "-c", "from simulator.runs import warm_up; warm_up()"], first=True)
    yield Row("Compile and run every example, on the first start", "the allowance", 60, taken, target=1)
