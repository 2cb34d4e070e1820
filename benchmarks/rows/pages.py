"""What a user feels, in headless Chromium, beside the same kind of page written in plain Streamlit."""

import os
import statistics
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from playwright.sync_api import Browser

from benchmarks.measure import Row
from benchmarks.stopwatch import timed, timed_edit, visit
from simulator.topics import all_topics
from tests.browser.driver import Visitor, chromium, serving

_FOLDER = Path(__file__).parents[1] / "baseline"  # run from there, so that it keeps Streamlit's defaults
_BASELINE = [sys.executable, "-m", "streamlit", "run", "plain.py", "--server.headless=true"]
_BASELINE += ["--server.address=127.0.0.1", "--browser.gatherUsageStats=false", "--server.port"]
_PEER = "plain Streamlit"
_DISPLAY_RATE = 55

_PLAY = """async () => {
  const press = (name) => document.querySelector(`[aria-label="${name}"]`)?.click();
  const last = Math.min(shown("steps") - 1, 600);
  let [steps, time] = [0, 0];
  while (time < 2500) {
    press("First step");
    await until(() => shown("step") === "0");
    press("Play");
    await until(() => shown("step") > 0);
    const [first, start] = [Number(shown("step")), performance.now()];
    await until(() => shown("step") >= last);
    [steps, time] = [steps + Number(shown("step")) - first, time + performance.now() - start];
  }
  press("Pause");
  return time / steps / 1000;
}"""


def rows() -> Iterator[Row]:
    """LEARNSIM_TOPICS=id3,aq limits the pages that are measured."""
    chosen = os.environ.get("LEARNSIM_TOPICS")
    topics = [topic.name for topic in all_topics() if not chosen or topic.name in chosen.split(",")]
    with chromium() as browser:
        with serving(_BASELINE, cwd=_FOLDER) as url:
            opening = _opening(browser, url, "says(0)")
            page = visit(browser, url).page
            page.goto(url)
            page.wait_for_function("says(0)")
            step = _median(lambda n: timed(page, f"says({n + 1})", page.get_by_role("button", name="Next").click))
            page.close()
        with serving() as url:
            for name in topics:
                ours = _opening(browser, f"{url}/{name}", "shown('step')")
                yield Row(f"Open /{name}", _PEER, opening, ours, target=1)
                visitor = visit(browser, url).open(name)
                visitor.player.get_by_label("Speed").select_option("Max")
                target = min(15, step * _DISPLAY_RATE)
                yield Row(f"Play /{name}, one step", _PEER, step, visitor.page.evaluate(_PLAY), target)
                visitor.context.close()
            yield from _edits(visit(browser, url), step)


def _edits(visitor: Visitor, step: float) -> Iterator[Row]:
    visitor.open("id3")
    cell = _median(lambda n: timed_edit(visitor, lambda: visitor.edit_cell(0, 0, f"Foggy{n}")))
    yield Row("Edit a cell on /id3, until drawn", "one plain step", step, cell, target=1 / 1.5)
    visitor.open("perceptron")
    gain = _median(lambda n: timed_edit(visitor, lambda: visitor.type("Gain h", f"0.{n + 21}")))
    yield Row("Edit a setting on /perceptron, until drawn", "one plain step", step, gain, target=1 / 1.5)
    visitor.example("Iris: a million steps")
    slider = visitor.player.get_by_role("slider")

    def jump(n: int) -> float:
        place = str((n + 1) * 618_034 % 1_000_000)
        visitor.page.keyboard.press("Home")  # ends the last drag
        return timed(visitor.page, f"shown('step') === '{place}'", lambda: slider.fill(place))

    yield Row("Jump within a million steps, until drawn", "one plain step", step, _median(jump), target=1)


def _opening(browser: Browser, url: str, condition: str) -> float:
    """A new visitor, with nothing in the browser's cache."""

    def once(_: int) -> float:
        page = visit(browser, url).page
        page.goto(url, wait_until="commit")
        taken: float = page.evaluate(f"until(() => document.body && {condition})") / 1000
        page.context.close()
        return taken

    return _median(once, rounds=3)


def _median(measure: Callable[[int], float], rounds: int = 11) -> float:
    return statistics.median([measure(n) for n in range(rounds + 1)][1:])
