"""Checkpoints of a long loop, from which any of its steps is rebuilt by running that same loop again."""

from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from simulator import progress
from simulator.numeric import Floats, read_only

W = TypeVar("W")

CHECKPOINTS = 200  # so that a step is rebuilt in half a percent of the run's time
CHECKPOINT_BYTES = 32 * 2**20
LEAST_WORK = 500_000  # numbers touched between checkpoints; with fewer, the calls cost more than the loop


class Replay(Generic[W]):
    """A loop over numbered examples.

    `advance(state, first, last)` presents the examples first..last-1, changes `state` in place and returns
    the working of the last one. It must depend on nothing but its arguments.
    """

    def __init__(self, start: Floats, advance: Callable[[Floats, int, int], W], examples: int) -> None:
        room = max(1, min(CHECKPOINTS, CHECKPOINT_BYTES // max(start.nbytes, 1)))
        self._advance = advance
        self._examples = examples
        self._spacing = max(-(-examples // room), LEAST_WORK // max(start.size, 16), 1)
        self._checkpoints = [read_only(start.copy())]
        self._latest = (0, self._checkpoints[0])  # spares the next step in order a replay

    @property
    def nbytes(self) -> int:
        return sum(state.nbytes for state in self._checkpoints)

    def run(self) -> Iterator[tuple[int, Floats, W]]:
        """The first run: yields (examples done, state, working) at each checkpoint. Leave it to stop early."""
        for first in range(0, self._examples, self._spacing):
            last = min(first + self._spacing, self._examples)
            state = self._checkpoints[-1].copy()
            working = self._advance(state, first, last)
            self._checkpoints.append(read_only(state))
            progress.report(last / self._examples)
            yield last, state, working

    def state(self, done: int) -> Floats:
        """The state after this many examples."""
        index = min(done // self._spacing, len(self._checkpoints) - 1)
        first, state = index * self._spacing, self._checkpoints[index]
        latest = self._latest
        if first < latest[0] <= done:
            first, state = latest
        if first < done:
            state = state.copy()
            self._advance(state, first, done)
            self._latest = (done, read_only(state))
        return state

    def example(self, index: int) -> tuple[Floats, W, Floats]:
        """The state before one example, its working, and the state after it."""
        before = self.state(index)
        after = before.copy()
        return before, self._advance(after, index, index + 1), read_only(after)
