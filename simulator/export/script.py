"""The Python lines that repeat a run."""

from contextlib import suppress
from typing import Any

from simulator.data.source import Source
from simulator.scenario import Scenario
from simulator.topics import get_topic
from simulator.topics.topic import Topic

_INLINE_BYTES = 100_000  # a larger file of the user's own is named, not copied


def script(scenario: Scenario) -> str:
    topic = get_topic(scenario.topic)
    values: dict[str, Any] = dict(scenario.settings)
    if scenario.data == topic.examples[0].source:
        # Without data the function starts from the first example, whose settings may have to be taken back.
        values = dict.fromkeys(topic.examples[0].settings) | values
    else:
        values = {"data": scenario.data} | values
    files = {name: value for name, value in values.items() if isinstance(value, Source)}
    arguments = "".join(f"\n    {name}={name if name in files else repr(value)}," for name, value in values.items())
    lines = ["import simulator", ""]
    lines += [f"{name} = {_file(file, topic)}" for name, file in files.items()]
    lines += [f"trace = simulator.{topic.identifier}({arguments}{chr(10) * bool(arguments)})"]
    return "\n".join([*lines, "print(trace.result.as_dict())", ""])


def _file(file: Source, topic: Topic) -> str:
    if len(file.content) > _INLINE_BYTES and not file.edited and all(file != e.source for e in topic.examples):
        return repr(file.name)
    lines, encode = list(map(repr, file.content.splitlines(keepends=True))), ""
    with suppress(UnicodeError):
        lines, encode = list(map(repr, file.content.decode().splitlines(keepends=True))), ".encode()"
    content = "\n    ".join(lines or ["''"])
    edited = "\n    edited=True," * file.edited
    return f"simulator.Source(\n    {file.name!r},\n    {content}{encode},{edited}\n)"
