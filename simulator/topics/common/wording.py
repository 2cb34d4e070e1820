"""Sentences that several topics share."""

from collections.abc import Sequence

from simulator.data.dataset import Dataset
from simulator.data.errors import listing
from simulator.panels.formula import Formula, answer, tex
from simulator.panels.text import Sentence, percent, say


def in_words(names: Sequence[str], most: int = 5) -> str:
    """Users' names in a sentence: "A", "B" and "C"."""
    if len(names) > most:
        return f"{listing(names[: most - 1], most)} and {len(names) - most + 1:,} more"
    return " and ".join(filter(None, (listing(names[:-1], most), listing(names[-1:]))))


def scores(accuracy: float, test_accuracy: float | None) -> Sentence:
    if test_accuracy is None:
        return say("It gets *{a}* of the training rows right.", a=percent(accuracy))
    return say(
        "It gets *{a}* of the training rows right, and *{b}* of the test rows.",
        a=percent(accuracy),
        b=percent(test_accuracy),
    )


def score_formulas(data: Dataset, accuracy: float, test_accuracy: float | None) -> tuple[Formula, ...]:
    measured = (("accuracy", data, accuracy), ("test accuracy", data.test, test_accuracy))
    template = r"#name = \frac{#right}{#all} = #share"
    return tuple(
        tex(template, name=name, right=round(share * len(rows)), all=len(rows), share=answer(percent(share)))
        for name, rows, share in measured
        if rows is not None and share is not None
    )
