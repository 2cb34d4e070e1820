"""Sentences that several topics share."""

from simulator.data.dataset import Dataset
from simulator.panels.formula import Formula, answer, tex
from simulator.panels.text import Sentence, percent, say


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
