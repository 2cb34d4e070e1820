import os

import pytest

from tests.browser.driver import CHROMIUM, Visitor, chromium, serving


@pytest.fixture(scope="session")
def browser():
    if CHROMIUM is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH, and CHROMIUM is not set")
    with chromium() as started:
        yield started


@pytest.fixture(scope="session")
def url(browser):
    with serving() as address:
        yield address


@pytest.fixture
def visitor(browser, url):
    """A new visitor. The test fails on any script error or request to another host."""
    visitor = Visitor(browser, url)
    yield visitor
    visitor.context.close()
    assert visitor.faults == []
