"""Starts the app and Chromium, and works a page as a user would. The benchmarks use it too."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

LEARNSIM = [str(Path(sys.executable).with_name("learnsim")), "serve", "--no-browser", "--port"]
CHROMIUM = os.environ.get("CHROMIUM") or next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
expect.set_options(timeout=30_000)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def serving(command=LEARNSIM, port=None, prefix="", **popen):
    """Run a server whose command ends with its port option, and yield its URL."""
    port = port or free_port()
    return running([*command, str(port)], f"http://127.0.0.1:{port}{prefix}", **popen)


@contextmanager
def running(command, url, **popen):
    server = subprocess.Popen(command, stdout=subprocess.DEVNULL, **popen)
    try:
        for _ in range(600):
            try:
                urllib.request.urlopen(f"{url}/_stcore/health", timeout=5).close()
                break
            except OSError:
                assert server.poll() is None, "the server stopped"
                time.sleep(0.1)
        yield url
    finally:
        server.kill()
        server.wait()


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu"])
        yield browser
        browser.close()


class Visitor:
    """One browser tab. `faults` collects script errors and requests to other hosts."""

    def __init__(self, browser, url, size=(1366, 768), dark=False, context=None):
        self.url, self.faults = url, []
        self.context = context or browser.new_context(
            viewport={"width": size[0], "height": size[1]}, color_scheme="dark" if dark else "light"
        )
        self.page = self.context.new_page()
        self.page.set_default_timeout(30_000)
        self.page.on("pageerror", lambda error: self.faults.append(error.stack or str(error)))
        self.page.on("console", self._console)
        self.page.on("request", self._request)
        self.page.on("dialog", lambda dialog: (self.faults.append(dialog.message), dialog.dismiss()))
        self.player = self.page.locator("[data-player]")
        self.sentence = self.player.locator(".sentence")
        self.formulas = self.player.locator(".formulas")
        self.sidebar = self.page.get_by_test_id("stSidebar")
        self.alert = self.page.get_by_test_id("stAlert")

    def open(self, path):
        self.page.goto(f"{self.url}/{path}")
        self.page.wait_for_selector("[data-player][data-step]", timeout=120_000)
        self.idle()
        return self

    def idle(self):
        self.page.wait_for_selector('[data-testid="stApp"][data-test-script-state="notRunning"]')
        expect(self.page.get_by_test_id("stException")).to_have_count(0)

    @property
    def step(self):
        return int(self.player.get_attribute("data-step"))

    @property
    def steps(self):
        return int(self.player.get_attribute("data-steps"))

    def at(self, step):
        expect(self.player).to_have_attribute("data-step", str(step % self.steps))

    def go_to(self, step):
        self.player.get_by_role("slider", name="Step", exact=True).fill(str(step % self.steps))
        self.at(step)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).last.click()

    def panel(self, id):
        return self.player.locator(f'[data-panel="{id}"]')

    @contextmanager
    def new_run(self):
        """Wait until what is done inside has put another run on screen."""
        before = self.player.get_attribute("data-run")
        yield
        expect(self.player).not_to_have_attribute("data-run", before)
        self.idle()

    @contextmanager
    def reconnecting(self):
        """Wait until the page has been drawn over a new connection, down to its Undo button."""
        received = []
        self.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: received.append(frame)))
        yield
        for _ in range(600):
            if any(b"-undo" in frame for frame in received):
                break
            self.page.wait_for_timeout(200)
        self.idle()

    def choose(self, label, option):
        box = self.page.get_by_role("combobox", name=label)
        box.scroll_into_view_if_needed()
        self.page.wait_for_timeout(150)  # a scroll that ends after the click would close the list
        box.click()
        self.page.get_by_role("option", name=option, exact=True).click()

    def example(self, title):
        with self.new_run():
            self.choose("Example", title)

    def type(self, label, text):
        field = self.page.get_by_label(label, exact=True)
        field.fill(text)
        field.press("Enter")

    def upload(self, name, content):
        files = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        self.page.get_by_role("tabpanel").locator("input[type=file]").first.set_input_files(files)

    def edit_cell(self, row, column, text):
        """Rows and columns count from 0. The grid is a canvas, so reach the cell by keys."""
        grid = self.page.get_by_test_id("stDataFrame")
        grid.scroll_into_view_if_needed()
        grid.click(position={"x": grid.bounding_box()["width"] - 30, "y": 48})
        for key in ["Home", *["ArrowRight"] * (column + 1), *["ArrowDown"] * row, "Enter"]:
            self.page.wait_for_timeout(60)
            self.page.keyboard.press(key)
        field = self.page.locator(".gdg-input")
        field.fill(text)
        field.press("Enter")

    def link(self):
        """The link to the step on screen, without its server."""
        self.press("Share")
        field = self.page.get_by_label("Link to this step")
        expect(field).to_have_value(re.compile(f"#step={self.step + 1}&"))
        return field.input_value().removeprefix(f"{self.url}/")

    def _console(self, message):
        # On a deep link Streamlit first looks for its server under the page's own path.
        if message.type == "error" and "/_stcore/" not in message.location["url"]:
            self.faults.append(f"{message.text} ({message.location['url']})")

    def _request(self, request):
        if request.url.startswith("http") and urlsplit(request.url).hostname != "127.0.0.1":
            self.faults.append(f"request to {request.url}")
