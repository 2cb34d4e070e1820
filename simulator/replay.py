"""Checkpoints of a long loop, from which any of its steps is rebuilt by running that same loop again."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from simulator import progress
from simulator.numeric import Floats, aligned, read_only

W = TypeVar("W")

CHECKPOINTS = 200  # so that a step is rebuilt in half a percent of the run's time
CHECKPOINT_BYTES = 32 * 2**20
LEAST_WORK = 500_000  # numbers touched between checkpoints; with fewer, the calls cost more than the loop
LEAST_EXAMPLES = 1000  # between checkpoints, since fresh memory for one costs as much as some forty examples
QUICK_WORK = 10_000_000  # numbers touched in a replay that nobody notices; it caps LEAST_EXAMPLES
MOST_WORK = 200_000_000  # numbers touched between reports of progress; with more, cancelling would lag


class Replay(Generic[W]):
    """A loop over numbered examples.

    `advance(state, first, last)` presents the examples first..last-1, changes `state` in place and returns
    the working of the last one. It must depend on nothing but its arguments.
    """

    def __init__(self, start: Floats, advance: Callable[[Floats, int, int], W], examples: int) -> None:
        room = max(1, min(CHECKPOINTS, CHECKPOINT_BYTES // max(start.nbytes, 1)))
        self._advance = advance
        self._examples = examples
        self._work = max(start.size, 16)  # of one example
        least = max(LEAST_WORK // self._work, min(LEAST_EXAMPLES, QUICK_WORK // self._work), 1)
        self._spacing = max(-(-examples // room), least)
        self._checkpoints = [read_only(start.copy())]
        self.kept = [0]  # how many examples were done at each checkpoint
        self._latest = (0, self._checkpoints[0])  # spares the next step in order a replay

    @property
    def nbytes(self) -> int:
        return sum(state.nbytes for state in self._checkpoints)

    def run(self) -> Iterator[tuple[int, Floats, W]]:
        """The first run: yields (examples done, state, working) at each checkpoint, and between distant ones.

        Leave it to stop early.
        """
        done, state = 0, self._checkpoints[0]
        stretch = max(MOST_WORK // self._work, 1)
        while done < self._examples:
            checkpoint = min(len(self._checkpoints) * self._spacing, self._examples)
            first, done, state = done, min(done + stretch, checkpoint), aligned(state)
            working = self._advance(state, first, done)
            if done == checkpoint:
                self._checkpoints.append(state)
                self.kept.append(done)
            progress.report(done / self._examples)
            yield done, read_only(state), working

    def state(self, done: int) -> Floats:
        """The state after this many examples."""
        index = bisect_right(self.kept, done) - 1
        first, state = self.kept[index], self._checkpoints[index]
        latest = self._latest
        if first < latest[0] <= done:
            first, state = latest
        if first < done:
            state = aligned(state)
            self._advance(state, first, done)
            self._latest = (done, read_only(state))
        return state

    def example(self, index: int) -> tuple[Floats, W, Floats]:
        """The state before one example, its working, and the state after it."""
        before = self.state(index)
        after = before.copy()
        return before, self._advance(after, index, index + 1), read_only(after)


def stretches(length: int, work: int) -> Iterator[slice]:
    """A long loop in parts, with progress reported after each. One turn touches up to `work` numbers."""
    size = max(MOST_WORK // work, 1)
    for first in range(0, length, size):
        last = min(first + size, length)
        yield slice(first, last)
        progress.report(last / length)
