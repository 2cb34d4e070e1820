"""Snapshot and Trace: what every algorithm returns."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Protocol, TypeVar, overload


@dataclass(frozen=True, slots=True, eq=False)
class Snapshot:
    """One step: the state, and the working that led to it. Arrays in it are read-only."""

    line: str  # the tag of a line of the topic's pseudocode


class Moment(NamedTuple):
    """A step worth jumping to."""

    step: int
    label: str


class Stride(NamedTuple):
    """Evenly spaced steps, too many to list: first, first + stride, ...

    With a `period`, the pattern starts again that many steps after each start, as rows do in each epoch.
    """

    first: int
    stride: int
    period: int | None = None


NEW_CASE = "The new case"  # the moment at which learning ends and its result is applied


class Result(Protocol):
    def as_dict(self) -> dict[str, Any]:
        """What `learnsim run --json` prints."""


S = TypeVar("S", bound=Snapshot)
R = TypeVar("R", bound=Result)


class Rebuilt(Sequence[S]):
    """Steps that are made when asked for, because there are too many to keep."""

    def __init__(self, length: int, rebuild: Callable[[int], S]) -> None:
        self._indices = range(length)
        self._rebuild = rebuild

    def __len__(self) -> int:
        return len(self._indices)

    @overload
    def __getitem__(self, index: int) -> S: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[S]: ...
    def __getitem__(self, index: int | slice) -> S | Sequence[S]:
        if isinstance(index, slice):
            chosen = self._indices[index]
            return Rebuilt(len(chosen), lambda i: self._rebuild(chosen[i]))
        return self._rebuild(self._indices[index])


@dataclass(frozen=True, eq=False, repr=False)
class Trace(Sequence[S], Generic[S, R]):
    """A whole run: a sequence of snapshots, to be read in any order, and its result."""

    steps: Sequence[S]
    result: R
    stop: str  # why the run ended
    nbytes: int  # roughly the memory that the trace holds, its data included
    moments: Sequence[Moment] = ()
    # Coarser step sizes by name, such as "epoch", each with the steps on which it lands.
    levels: Mapping[str, list[int] | Stride] = field(default_factory=dict)
    notes: Sequence[str] = ()  # how the input was read
    player: Callable[[], str] | None = None  # makes the HTML that a notebook shows; set by the topic's function

    def __len__(self) -> int:
        return len(self.steps)

    def __iter__(self) -> Iterator[S]:
        return iter(self.steps)

    @overload
    def __getitem__(self, index: int) -> S: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[S]: ...
    def __getitem__(self, index: int | slice) -> S | Sequence[S]:
        return self.steps[index]

    def _repr_html_(self) -> str | None:
        return self.player() if self.player else None

    def __repr__(self) -> str:
        return f"<Trace of {len(self):,} steps, stop={self.stop!r}>"
