"""A class on one server process, on loopback: scripted visitors, and one real browser whose edits are timed."""

import json
import os
import random
import statistics
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count

import numpy as np
import psutil

from benchmarks.measure import Row
from benchmarks.stopwatch import timed_edit, visit
from simulator import saved
from simulator.data.source import Source
from simulator.scenario import Scenario
from tests.browser.driver import Visitor, chromium, serving
from tests.scripted import ScriptedVisitor

VISITORS, PAUSE, ARRIVING, LESSON = 100, 10, 30, 90  # the last three in seconds
_RECONNECTING = 5  # seconds, in place of two minutes, so that the script need not wait


def _cell(share: float) -> str:
    return json.dumps({"edited_rows": {"0": {"0": f"Foggy {share}"}}, "added_rows": [], "deleted_rows": []})


# Each edit is given a new random number, so that no run comes from the cache.
_EDITS: dict[str, Callable[[ScriptedVisitor, float], float]] = {
    "perceptron": lambda visitor, share: visitor.edit("gain", double_value=0.1 + share),
    "backprop": lambda visitor, share: visitor.edit("gain", double_value=0.5 + share),
    "kohonen": lambda visitor, share: visitor.edit("gain", double_value=0.1 + share / 2),
    "art": lambda visitor, share: visitor.edit("vigilance", double_value=share),
    "hopfield": lambda visitor, share: visitor.edit("slope", double_value=1 + share),
    "bayes-learn": lambda visitor, share: visitor.edit("smoothing", double_value=share),
    "id3": lambda visitor, share: visitor.edit("grid-1", string_value=_cell(share)),
    "aq": lambda visitor, share: visitor.edit("grid-1", string_value=_cell(share)),
}


def rows() -> Iterator[Row]:
    environment = os.environ | {"STREAMLIT_SERVER_DISCONNECTED_SESSION_TTL": str(_RECONNECTING)}
    with serving(env=environment) as url, chromium() as browser:
        server = next(child for child in psutil.Process().children() if "serve" in child.cmdline())
        for topic in _EDITS:
            ScriptedVisitor(url, topic).leave()
        time.sleep(_RECONNECTING + 5)
        before = _megabytes(server)
        visitor = visit(browser, url).open("perceptron")
        files = visitor.page.evaluate(
            "performance.getEntriesByType('resource').filter((e) => e.responseStatus === 200).map((e) => e.name)"
        )
        edits = _own_edits(visitor)
        alone = statistics.median(next(edits) for _ in range(15))
        with ThreadPoolExecutor(VISITORS) as pool:
            end = time.monotonic() + ARRIVING + LESSON
            students = [pool.submit(_attend, url, files, number, end) for number in range(VISITORS - 1)]
            time.sleep(ARRIVING)
            among, peak = [], 0.0
            while time.monotonic() < end:
                among.append(next(edits))
                peak = max(peak, _megabytes(server))
            theirs = [taken for student in students for taken in student.result()]
        work = f"Edit among {VISITORS} visitors, 95th percentile"
        yield Row(f"{work}, until drawn", "a lone visitor's median", alone, np.percentile(among, 95), target=1 / 3)
        yield Row(f"{work} of the scripted, until received", "the same", alone, np.percentile(theirs, 95), target=1 / 3)
        yield Row(f"Memory with {VISITORS} visitors", "the limit", 1500, peak, target=1, unit="MB")
        visitor.context.close()
        time.sleep(_RECONNECTING + 5)
        yield Row("Memory after they leave", "before they came", before, _megabytes(server), target=0.9, unit="MB")

        edits = _own_edits(visit(browser, url).open("perceptron"))
        hog = threading.Thread(target=partial(ScriptedVisitor, url, "aq", link=_huge_run()))
        hog.start()
        beside = [next(edits) for _ in iter(hog.is_alive, False)]
        work = "Edit beside someone's huge AQ run, 95th percentile"
        yield Row(work, "a lone visitor's median", alone, np.percentile(beside, 95), target=1 / 3)


def _attend(url: str, files: list[str], number: int, end: float) -> list[float]:
    """Arrive, and edit at a steady pace until the end. Returns the times of the edits."""
    chance, (topic, edit) = random.Random(number), list(_EDITS.items())[number % len(_EDITS)]
    time.sleep(chance.uniform(0, ARRIVING))
    visitor, times = ScriptedVisitor(url, topic, files), []
    for due in np.arange(time.monotonic() + PAUSE, end, PAUSE):
        time.sleep(max(due - time.monotonic(), 0))
        times.append(edit(visitor, chance.random()))
    visitor.leave()
    return times


def _own_edits(visitor: Visitor) -> Iterator[float]:
    for number in count(1001):
        yield timed_edit(visitor, partial(visitor.type, "Gain h", f"0.{number}1"))


def _huge_run() -> str:
    """Noise, on which AQ works for many seconds in plain Python, holding the GIL."""
    rows = np.random.default_rng(0).integers(3, size=(4000, 16))
    text = "\n".join(",".join(map(str, row)) for row in [list("abcdefghijklmnop"), *rows.tolist()])
    return saved.link(Scenario("aq", Source("noise.csv", text.encode()), {}))


def _megabytes(server: psutil.Process) -> float:
    return server.memory_info().rss / 2**20
