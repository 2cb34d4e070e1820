"""Timing inside the browser, from the user's last key or click until the result is painted."""

import time
from collections.abc import Callable

from playwright.sync_api import Browser, Page

from tests.browser.driver import Visitor

_SCRIPT = """
for (const type of ["keydown", "click", "input"])
  addEventListener(type, () => { window.acted = performance.now() }, true);
window.until = (holds) => new Promise((done, fail) => {
  setTimeout(() => fail(new Error(`never drawn: ${holds}`)), 30_000);
  const look = () =>
    holds() ? setTimeout(() => done(performance.now() - (window.acted ?? 0))) : requestAnimationFrame(look);
  requestAnimationFrame(look);
});
window.shown = (name) => document.querySelector("[data-player]")?.dataset[name];
window.says = (step) =>
  ["points", "errors", "node"].every((word) => document.body.textContent.includes(`${word} ${step}.`));
"""


def visit(browser: Browser, url: str) -> Visitor:
    visitor = Visitor(browser, url)
    visitor.page.add_init_script(_SCRIPT)
    return visitor


def timed(page: Page, condition: str, act: Callable[[], None]) -> float:
    page.evaluate(f"() => {{ window.timing = until(() => {condition}) }}")
    act()
    taken: float = page.evaluate("timing") / 1000
    time.sleep(0.3)
    return taken


def timed_edit(visitor: Visitor, act: Callable[[], None]) -> float:
    return timed(visitor.page, f"shown('run') !== '{visitor.player.get_attribute('data-run')}'", act)
