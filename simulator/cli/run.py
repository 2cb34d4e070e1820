"""`learnsim run`: the worked steps as text, or the result as JSON."""

import json
from collections.abc import Iterator
from typing import Any

import click

from simulator.api import call
from simulator.cli.topics import ForEachTopic
from simulator.topics import get_topic
from simulator.topics.settings import Settings
from simulator.topics.topic import Topic
from simulator.trace import Trace

MOST_STEPS = 200  # a longer run is summed up by its opening steps and key moments


def _run(
    topic: Topic, file: str | None, values: dict[str, Any], as_json: bool, all_steps: bool, save: str | None = None
) -> None:
    trace, settings = call(topic, file, values)
    if save is not None:
        trace.result.save(save)
    if as_json:
        click.echo(json.dumps(trace.result.as_dict(), allow_nan=False))
        return
    for line in _report(topic, trace, settings, all_steps):
        click.echo(line)


def _report(topic: Topic, trace: Trace[Any, Any], settings: Settings, all_steps: bool) -> Iterator[str]:
    yield from trace.notes
    yield ""
    view, previous = topic.view(trace, settings), -1
    for index in range(len(trace)) if all_steps or len(trace) <= MOST_STEPS else _summary(trace):
        if index > previous + 1:
            yield f"     … {index - previous - 1:,} more; --all-steps prints them …"
        working, previous = view.working(trace[index]), index
        yield f"{index + 1:>3}. {working.sentence}"
        yield from (f"       {formula.text}" for formula in working.formulas)
    yield "\nResult"
    for key, value in trace.result.as_dict().items():
        if value is not None:
            text = json.dumps(value, ensure_ascii=False)
            yield f"  {key}: {text if len(text) <= 2000 else text[:200] + ' … (--json prints it all)'}"


def _summary(trace: Trace[Any, Any]) -> list[int]:
    moments = trace.moments[:: len(trace.moments) // 30 + 1]
    return sorted({*range(10), *(moment.step for moment in [*moments, *trace.moments[-2:]]), len(trace) - 1})


class _Run(ForEachTopic):
    """Offers --save where the settings have `saves`, its help. It is no setting, so that no link can name a path."""

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        command = super().get_command(ctx, cmd_name)
        if help := getattr(get_topic(cmd_name).settings, "saves", None):
            command.params.append(click.Option(["--save"], metavar="FILE", help=help))
        return command


run = _Run(
    "run",
    "Print a topic's worked steps and result. Without FILE, run its first example.",
    _run,
    [
        click.Option(["--json", "as_json"], is_flag=True, help="Print only the result, as JSON."),
        click.Option(["--all-steps"], is_flag=True, help="Print every step, however many there are."),
    ],
)
