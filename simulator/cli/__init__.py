"""The `learnsim` command."""

import io
import sys

import click

from simulator.cli.export import export, site
from simulator.cli.run import run
from simulator.cli.topics import Overview
from simulator.cli.worksheet import worksheet


@click.group(cls=Overview, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="learning-simulator")
@click.pass_context
def main(context: click.Context) -> None:
    """Classic learning algorithms, step by step. Without a command, open the app in the browser."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # Windows writes files and pipes in a code page without δ or −
    if context.invoked_subcommand is None:
        context.invoke(serve)


@main.command()
@click.option("--port", type=click.IntRange(1, 65535), help="By default 8501, or the next one that is free.")
@click.option("--address", help="The address to listen on. By default only this computer can connect.")
@click.option("--no-browser", is_flag=True, help="Do not open the browser.")
def serve(port: int | None, address: str | None, no_browser: bool) -> None:
    """Start the app."""
    from simulator.ui.launcher import launch  # Streamlit is slow to load

    launch(port, address, browser=not no_browser)


main.add_command(run)
main.add_command(export)
main.add_command(site)
main.add_command(worksheet)
