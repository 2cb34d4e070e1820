"""Traces in a real JupyterLab, which the dependency group `notebook` installs."""

import os
import secrets
import sys
from importlib.util import find_spec
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.driver import serving

CELLS = ["import simulator\nsimulator.id3()", "simulator.perceptron()", "simulator.id3()"]


@pytest.fixture
def notebook(browser, tmp_path):
    """A page on which the cells have been run."""
    if not find_spec("jupyterlab"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("JupyterLab is missing: uv sync --group notebook")
    from nbformat import v4, write

    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    write(v4.new_notebook(cells=list(map(v4.new_code_cell, CELLS)), metadata=kernel), tmp_path / "lecture.ipynb")
    token = secrets.token_hex(16)
    folders = {f"JUPYTER_{kind}_DIR": str(tmp_path / kind) for kind in ("CONFIG", "DATA", "RUNTIME")}
    options = ["--no-browser", "--allow-root", "--expose-app-in-browser", "--LabApp.news_url=None"]
    options += ["--LabApp.extension_manager=readonly", "--ip=127.0.0.1", "--port"]
    environment = os.environ | folders | {"JUPYTER_TOKEN": token}
    command = [sys.executable, "-m", "jupyterlab", *options]
    # Any address under /lab answers, so the driver can tell when it is up.
    with serving(command, prefix="/lab", cwd=tmp_path, env=environment) as url:
        page = browser.new_page(viewport={"width": 1366, "height": 2400})
        faults = []
        page.on("pageerror", lambda error: faults.append(error.stack or str(error)))
        page.goto(f"{url}/tree/lecture.ipynb?token={token}")
        page.get_by_text("| Idle").wait_for(timeout=120_000)
        page.evaluate("() => { jupyterapp.commands.execute('notebook:run-all-cells') }")
        yield page
        page.request.post(urljoin(url, f"/api/shutdown?token={token}"))  # which also ends the kernel
        page.close()
    assert [fault for fault in faults if "data:text/javascript" in fault] == []


def test_players_in_one_notebook_keep_to_themselves(notebook):
    frames = notebook.locator(".jp-OutputArea iframe")
    players = [frames.nth(index).content_frame.locator("[data-player]") for index in range(len(CELLS))]
    for player in players:
        expect(player).to_have_attribute("data-step", "0", timeout=120_000)
    expect(players[1].locator(".plot .point").first).to_be_visible()
    players[1].get_by_label("Next step").click()
    players[2].get_by_label("Next step").click()
    notebook.keyboard.press("ArrowRight")
    for step, player in enumerate(players):
        expect(player).to_have_attribute("data-step", str(step))
        assert player.evaluate("() => document.documentElement.scrollHeight <= innerHeight"), "the frame scrolls"
