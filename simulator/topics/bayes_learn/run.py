import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from simulator.bayesian.learning import Learned, learn
from simulator.data.dataset import Dataset
from simulator.data.errors import InputError, listing, quoted
from simulator.data.reader import Data
from simulator.topics.bayes_learn import ARROW, Settings
from simulator.trace import Snapshot, Trace


def run(data: Data, settings: Settings) -> Trace[Snapshot, Learned]:
    dataset = settings.dataset(data, symbolic=True)
    kind = settings.structure or ("drawn" if settings.arc else "naive")
    structure = [_arc(text, dataset) for text in settings.arc] if kind == "drawn" else kind
    trace = learn(dataset, structure, settings.smoothing, settings.bins, settings.evidence, settings.classify)
    unused: Sequence[str] = [f"The drawn arcs are not used: the structure is {kind}."] * (kind != "drawn")
    return replace(trace, notes=[*trace.notes, *unused]) if settings.arc else trace


def _arc(text: str, data: Dataset) -> tuple[str, str]:
    names = [column.name for column in (*data.attributes, data.target) if column]
    # A column's own name may have an arrow in it, so each one is tried.
    for arrow in re.finditer(f"{ARROW}|→", text):
        with suppress(InputError):
            tail, head = (data.table.find(end.strip()).name for end in (text[: arrow.start()], text[arrow.end() :]))
            if tail in names and head in names:
                return tail, head
    raise InputError(
        f"--arc cannot be {quoted(text)}: write it as FROM{ARROW}TO, with two of {listing(names)}.",
        {"Forget the drawn arcs": {"arc": None}},
    )
