"""Commands that take a topic, a file and that topic's options."""

from collections.abc import Callable, Sequence
from typing import Any

import click

from simulator.data.errors import InputError
from simulator.topics import all_topics, get_topic, topic_names
from simulator.topics.settings import Option
from simulator.topics.topic import Topic

_METAVARS = {"integer": "N", "number": "X", "list": "A,B,...", "pairs": "NAME=VALUE", "file": "FILE"}


class Refusal(click.ClickException):
    exit_code = 2


class Overview(click.Group):
    """Its help ends with every topic and the names of its options."""

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Topics (`learnsim run TOPIC --help` explains the options)"):
            for topic in all_topics():
                formatter.write_dl([(topic.name, topic.summary)])
                flags = [option.flag for option in topic.settings.options()]
                for first in range(0, len(flags), 5):
                    formatter.write(f"      {' '.join(flags[first : first + 5])}\n")


class ForEachTopic(click.Group):
    """A subcommand per topic, which calls `action(topic, file, settings, **its own options)`."""

    def __init__(self, name: str, help: str, action: Callable[..., None], own: Sequence[click.Option]) -> None:
        super().__init__(name, help=help, subcommand_metavar="TOPIC [FILE] [OPTIONS]")
        self._action, self._own = action, own

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [topic.name for topic in all_topics()]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in topic_names():
            raise click.UsageError(f"There is no topic {cmd_name!r}. The topics are {', '.join(topic_names())}.")
        return self._command(get_topic(cmd_name))

    def _command(self, topic: Topic) -> click.Command:
        options = topic.settings.options()

        def callback(file: str | None = None, **values: Any) -> None:
            given = {option.name: values.pop(option.name) for option in options}
            try:
                self._action(topic, file, {k: v for k, v in given.items() if v not in (None, ())}, **values)
            except InputError as problem:
                raise Refusal(str(problem)) from None

        file = [click.Argument(["file"], required=False)] * topic.takes_file
        parameters = [*file, *self._own, *map(_click_option, options)]
        return click.Command(topic.name, callback=callback, params=parameters, help=topic.summary)


def _click_option(option: Option) -> click.Option:
    """Values pass through as text, so that the command is validated as the page and Python are."""
    shown = ",".join(map(str, option.default)) if isinstance(option.default, tuple) else option.default
    help = option.help + (f" [default: {shown}]" if shown not in (None, "", False) else "")
    if option.kind == "switch":
        return click.Option([f"{option.flag}/--no-{option.flag[2:]}", option.name], default=None, help=help)
    metavar = "|".join(option.choices) if option.kind == "choice" else _METAVARS.get(option.kind, "TEXT")
    repeated = option.kind in ("repeated", "pairs")
    return click.Option([option.flag, option.name], metavar=metavar, multiple=repeated, help=help)
