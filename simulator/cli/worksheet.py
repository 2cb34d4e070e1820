"""`learnsim worksheet`."""

from pathlib import Path

import click

from simulator.cli.export import write_file
from simulator.cli.topics import Refusal
from simulator.data.errors import InputError, listing, quoted


@click.command()
@click.argument("names", metavar="TOPIC...", nargs=-1, required=True)
@click.option("--variants", type=click.IntRange(1), default=1, show_default=True, help="How many different sheets.")
@click.option("--seed", type=click.IntRange(0), default=1, show_default=True, help="Another seed gives other problems.")
@click.option("--textbook", metavar="NAME=VALUE", multiple=True, help="A convention, such as levels=binary.")
@click.option("-o", "--out", type=click.Path(file_okay=False, path_type=Path), required=True, help="The folder.")
def worksheet(names: tuple[str, ...], variants: int, seed: int, textbook: tuple[str, ...], out: Path) -> None:
    """Write worksheets with different problems for each student, and a worked answer key."""
    # These load every algorithm, which `--help` should not wait for.
    from simulator.practice.marking import conventions
    from simulator.practice.problems import exercise_topics
    from simulator.practice.worksheets import FILES, variants_of

    topics = {topic.name: topic for topic in exercise_topics()}
    if unknown := [name for name in names if name not in topics]:
        raise Refusal(f"There are no problems on {quoted(unknown[0])}. The topics are {', '.join(topics)}.")
    given = {name.replace("-", "_"): value for name, _, value in (pair.partition("=") for pair in textbook)}
    known = {name: [option.name for option in conventions(topics[name])] for name in names}
    offered = sorted({option for options in known.values() for option in options})
    if unknown := [name for name in given if name not in offered]:
        raise Refusal(f"--textbook: these topics have no {quoted(unknown[0])}. They have {listing(offered) or 'none'}.")
    chosen = {name: {key: given[key] for key in options if key in given} for name, options in known.items()}
    try:
        drawn = variants_of([topics[name] for name in names], variants, seed, chosen)
    except InputError as problem:
        raise Refusal(str(problem)) from None
    for name, printed in FILES.items():
        write_file(out / name, printed(drawn).encode())
    click.echo(f"Wrote {' and '.join(str(out / name) for name in FILES)}. Print them from a browser.")
