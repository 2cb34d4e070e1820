"""`learnsim export` and `learnsim site`."""

from pathlib import Path
from typing import Any

import click

from simulator.api import inputs
from simulator.cli.topics import ForEachTopic, Refusal
from simulator.topics import all_topics
from simulator.topics.topic import Topic


def _export(topic: Topic, file: str | None, values: dict[str, Any], out: Path, most_steps: int | None) -> None:
    # These load the panels, which `--help` should not wait for.
    from simulator.export.formats import FORMATS
    from simulator.runs import run_of
    from simulator.scenario import Scenario

    if (form := FORMATS.get(out.suffix.lower())) is None:
        raise Refusal(f"Cannot tell what to write from the name {out}. End it with one of {', '.join(FORMATS)}.")
    read = [file, *(values.get(option.name) for option in topic.settings.options() if option.kind == "file")]
    scenario = Scenario(topic.name, *inputs(topic, file, values))
    if out.exists() and any(out.samefile(path) for path in read if path):
        raise Refusal(f"{out} is the input, which the export would replace. Choose another name.")
    text, note = form.write(run_of(scenario), most_steps)
    write_file(out, text.encode())
    click.echo(f"Wrote {out}." + (f" {note} --most-steps allows more." if note else ""))


def write_file(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    except OSError as problem:
        raise Refusal(f"Cannot write {path}: {problem.strerror}.") from None


export = ForEachTopic(
    "export",
    "Write a run to a file: an offline player (.html), the worked solution (.md, .tex), the steps (.csv), "
    "the result (.json) or Python that repeats it (.py).",
    _export,
    [
        click.Option(
            ["-o", "--out"],
            type=click.Path(dir_okay=False, path_type=Path),
            required=True,
            help="The file to write. Its extension says what it holds.",
        ),
        click.Option(["--most-steps"], type=click.IntRange(10), metavar="N", help="Hold up to N steps of a long run."),
    ],
)


@click.command()
@click.option("-o", "--out", type=click.Path(file_okay=False, path_type=Path), required=True, help="The folder.")
def site(out: Path) -> None:
    """Write every topic's examples as a static site, for any web host."""
    from simulator.export.site import site_files

    for name, content in site_files(all_topics()):
        write_file(out / name, content)
    click.echo(f"Wrote the site. It begins at {out / 'index.html'}.")
