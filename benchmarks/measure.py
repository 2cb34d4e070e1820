"""What every benchmark shares."""

import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

# Public data sets, with the folders tables/ and networks/. docs/speed.md says which files are needed.
DATA = Path(os.environ.get("LEARNSIM_DATA", Path(__file__).parents[2] / "shared" / "data"))


class Row(NamedTuple):
    work: str
    peer: str
    theirs: float
    ours: float
    target: float  # the least ratio of their figure to ours
    unit: str = "s"


def side_by_side(theirs: Callable[[], object], ours: Callable[[], object], rounds: int = 9) -> tuple[float, float]:
    """Median times, taken in turns after one warm call each, so that both meet the same load."""
    times: tuple[list[float], list[float]] = ([], [])
    for _ in range(rounds + 1):
        for work, taken in zip((theirs, ours), times, strict=True):
            start = time.perf_counter()
            work()
            taken.append(time.perf_counter() - start)
    return statistics.median(times[0][1:]), statistics.median(times[1][1:])


def command_seconds(command: list[str], first: bool = False) -> float:
    """A whole process. With `first`, it finds no compiled kernels on disk."""
    with tempfile.TemporaryDirectory() as empty:
        environment = os.environ | ({"NUMBA_CACHE_DIR": empty} if first else {})
        start = time.perf_counter()
        subprocess.run(command, env=environment, check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - start
