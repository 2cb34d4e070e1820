"""The kinds of file that a run can become, by extension."""

from collections.abc import Callable
from typing import NamedTuple

from simulator.export import html, solution, steps
from simulator.export.latex import latex
from simulator.export.markdown import markdown
from simulator.export.model import model_json
from simulator.export.script import script
from simulator.export.selection import select
from simulator.runs import Run
from simulator.topics import get_topic


class Exported(NamedTuple):
    text: str
    note: str = ""  # which steps it holds, if not all


class Format(NamedTuple):
    label: str
    mime: str
    write: Callable[[Run, int | None], Exported]  # given the most steps to hold, or None for the usual number


def _html(run: Run, most: int | None) -> Exported:
    topic = get_topic(run.scenario.topic)
    chosen = select(run.trace, most) if most else html.playable(run.view)
    return Exported(html.player_page(topic, run.view, chosen, html.page_heading(topic) + html.given(run)), chosen.note)


def _markdown(run: Run, most: int | None) -> Exported:
    chosen = select(run.trace, most or solution.MOST_STEPS)
    return Exported(markdown(solution.outline(run, chosen)), chosen.note)


def _latex(run: Run, most: int | None) -> Exported:
    chosen = select(run.trace, most or solution.MOST_STEPS)
    return Exported(latex(solution.outline(run, chosen)), chosen.note)


def _csv(run: Run, most: int | None) -> Exported:
    chosen = select(run.trace, most or steps.MOST_STEPS)
    return Exported(steps.steps_table(run, chosen), chosen.note)


def _json(run: Run, most: int | None) -> Exported:
    return Exported(model_json(run.trace.result))


def _python(run: Run, most: int | None) -> Exported:
    return Exported(script(run.scenario))


FORMATS = {
    ".html": Format("The player, to use offline", "text/html", _html),
    ".md": Format("The worked solution in Markdown", "text/markdown", _markdown),
    ".tex": Format("The worked solution in LaTeX", "application/x-tex", _latex),
    ".csv": Format("The steps as a table", "text/csv", _csv),
    ".json": Format("The learned model and result", "application/json", _json),
    ".py": Format("Python that repeats the run", "text/x-python", _python),
}
