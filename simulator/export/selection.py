"""Which steps an export holds, when a run has too many."""

from typing import Any, NamedTuple

from simulator.panels.chart import thinned
from simulator.trace import Trace


class Selection(NamedTuple):
    steps: list[int]
    note: str  # says which they are; empty if they are all


def select(trace: Trace[Any, Any], most: int) -> Selection:
    """The opening, where the rule is learnt; the end, where it is applied; and a view of the way between."""
    total = len(trace)
    if total <= most:
        return Selection(list(range(total)), "")
    opening, ending, marked = most // 2, most // 10, most // 5
    moments = [trace.moments[i].step for i in thinned(len(trace.moments), marked)]
    steps = {*range(opening), *moments, *range(total - ending, total)}
    steps.update(thinned(total, most - len(steps)).tolist())
    which = "the" if len(moments) == len(trace.moments) else "some"
    return Selection(
        sorted(steps),
        f"This holds {len(steps):,} of the run's {total:,} steps: the first {opening:,}, the last {ending:,}, "
        f"{which} key moments, and evenly spaced steps between.",
    )
