"""Time every topic the whole way, from the file, through Python, the command and the page. Name topics to narrow it."""

import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import simulator
from benchmarks.inputs import inputs
from benchmarks.measure import command_seconds
from benchmarks.stopwatch import timed_edit, visit
from simulator import saved
from simulator.caches import forget_all
from simulator.runs import run_of, warm_up
from simulator.scenario import Scenario
from simulator.topics import all_topics, get_topic
from tests.browser.driver import LEARNSIM, Visitor, chromium, serving


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def in_python(scenario: Scenario) -> float:
    function = getattr(simulator, get_topic(scenario.topic).identifier)

    def afresh() -> float:
        forget_all()
        return milliseconds(lambda: function(scenario.data, **scenario.settings))

    return statistics.median(afresh() for _ in range(3))


def by_command(scenario: Scenario) -> str:
    command = [LEARNSIM[0], "run", scenario.topic]
    if scenario.example:
        return f"{command_seconds(command):.1f} ({command_seconds(command, first=True):.1f})"
    for name, value in scenario.settings.items():
        value = [f"{key}={item}" for key, item in value.items()] if isinstance(value, dict) else value
        text = ",".join(map(str, value)) if isinstance(value, list) else value
        command.append(f"--{name}" if value is True else f"--{name}={text}")
    with tempfile.TemporaryDirectory() as folder:
        if scenario.data:
            (file := Path(folder, scenario.data.name)).write_bytes(scenario.data.content)
            command.append(str(file))
        return f"{command_seconds(command):.1f}"


def on_page(visitor: Visitor, scenario: Scenario) -> float:
    """From handing the work to an open page, as a link does, until it is drawn."""
    script = "(work) => { window.acted = performance.now(); location.hash = `work=${work}` }"
    return timed_edit(visitor, lambda: visitor.page.evaluate(script, saved.pack(scenario))) * 1000


def frames(scenario: Scenario) -> str:
    run = run_of(scenario)
    steps = range(0, len(run.trace), len(run.trace) // 20 + 1)
    scene, making = len(run.scene), milliseconds(lambda: run.frames(steps))
    frame = len(run.frames(steps)) / len(steps)
    return f"{len(run.trace):,} | {making / len(steps):.1f} | {scene / 1000:.0f} + {frame / 1000:.0f}"


def main(names: list[str]) -> None:
    warm_up()
    print("| Topic | Input | Python, ms | Command, s | Page, ms | Steps | A frame, ms | Scene + frame, kB |")
    print("|---|---|--:|--:|--:|--:|--:|--:|")
    with chromium() as browser, serving() as url:
        time.sleep(10)  # while the server warms up
        for name in names:
            visitor, cases = visit(browser, url).open(name), dict(inputs(name))
            # The page opens on the first example, so that one is timed last.
            drawn = {label: on_page(visitor, cases[label]) for label in [*list(cases)[1:], "first example"]}
            visitor.context.close()
            for label, scenario in cases.items():
                times = f"{in_python(scenario):,.1f} | {by_command(scenario)} | {drawn[label]:,.0f}"
                print(f"| {name} | {label} | {times} | {frames(scenario)} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or [topic.name for topic in all_topics()])
