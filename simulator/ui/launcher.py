"""Starts Streamlit on our app."""

from streamlit.web import cli

from simulator.paths import SITE


def launch(port: int | None, address: str | None, browser: bool) -> None:
    # Streamlit's own `run` reads the configuration beside app.py, which App.run() would miss.
    arguments = ["run", str(SITE / "app.py"), f"--server.headless={not browser}"]
    arguments += [f"--server.port={port}"] * (port is not None)
    arguments += [f"--server.address={address}"] * (address is not None)
    cli.main(arguments, prog_name="streamlit")
