"""What each step of leader clustering says."""

import numpy as np

from simulator.clustering.leader import Clustering, Step
from simulator.data.errors import counted
from simulator.panels.formula import Formula, answer, equals, join, tex
from simulator.panels.pseudocode import Line
from simulator.panels.text import say
from simulator.panels.view import Working
from simulator.topics.common.distances import squares, vector

PSEUDOCODE = (
    Line("start with no leaders", "start"),
    Line("for each row x"),
    Line("  measure its distance to each leader", "measure"),
    Line("  if the nearest is within r, join it", "join"),
    Line("  else x becomes a leader", "lead"),
    Line("each leader and its rows are a cluster", "done"),
    Line("a new case takes its nearest within r", "classify"),
)


def explain(step: Step, result: Clustering) -> Working:
    if step.line == "start":
        sentence = say(
            "No teacher names the groups. Rows within the *radius* r = {r} of a leader count as alike.", r=result.radius
        )
        return Working(sentence, (tex(r"d = \sqrt{\sum_i (x_i - \text{leader}_i)^2}"),))
    if step.line == "done":
        return _done(result)
    assert step.x is not None
    row = None if step.row is None else int(result.data.rows[step.row]) + 1
    if step.nearest is None:
        first = "*Row {row:,}* comes first, so there is no leader to measure it against."
        template = first if step.line == "measure" else "Row {row:,} becomes *leader 1*."
        return Working(say(template, row=row), (tex("x = #x", x=vector(step.x)),))
    template, formulas = _compared(step, result)
    return Working(say(template, row=row, near=step.nearest + 1, new=len(step.leaders)), formulas)


def _compared(step: Step, result: Clustering) -> tuple[str, tuple[Formula, ...]]:
    assert step.x is not None
    assert step.distances is not None
    assert step.nearest is not None
    d, terms = float(step.distances[step.nearest]), squares(step.x, result.samples.x[step.leaders[step.nearest]])
    distance = tex(r"d^2 = #terms, \quad d = \sqrt{#sum} #sign #d", terms=terms, sum=d * d, sign=equals(d), d=answer(d))
    within, beyond = (
        tex(f"d #eq #d {sign} r = #r", d=answer(d), r=result.radius, eq=equals(d)) for sign in (r"\le", ">")
    )
    match step.line:
        case "measure":
            return "Measure from *row {row:,}* to each leader. The nearest is *leader {near:,}*.", (distance,)
        case "join":
            return "Row {row:,} is within the radius, so it *joins cluster {near:,}*. The leader stays put.", (within,)
        case "lead":
            return "Even the nearest leader is too far, so row {row:,} becomes *leader {new:,}*.", (beyond,)
    if step.cluster is None:
        return "The new case is in *no cluster*: even leader {near:,}, the nearest, is too far.", (distance, beyond)
    return "The new case belongs to *cluster {near:,}*, whose leader is nearest.", (distance, within)


def _done(result: Clustering) -> Working:
    sentence = say(
        "One pass has put {rows} into *{clusters}*. Another order of the rows may give others.",
        rows=counted(len(result.order), "row"),
        clusters=counted(len(result.leaders), "cluster"),
    )
    sizes = np.bincount(result.assigned).tolist()
    return Working(
        sentence, (tex(r"\text{sizes} = #sizes", sizes=answer(join(",", sizes[:12] + sizes[12:][-1:], 12))),)
    )
