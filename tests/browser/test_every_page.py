"""What holds on every topic's page. Input arrives by link, so the links are tested along the way."""

from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

from simulator import saved
from simulator.runs import run_of
from simulator.topics import get_topic, topic_names
from tests.browser.driver import Visitor, free_port, serving
from tests.helpers import AWKWARD
from tests.inputs import awkward, degenerate


def on_screen(visitor):
    return visitor.step, visitor.steps, visitor.sentence.text_content(), visitor.formulas.text_content()


@pytest.fixture(scope="module")
def links(browser):
    """For each topic, a link from its Share menu and what was on screen, on a server that has since stopped."""
    made = {}
    with serving() as url:
        for name in topic_names():
            visitor = Visitor(browser, url).open(name)
            visitor.example(get_topic(name).examples[1].title)
            visitor.go_to(visitor.steps * 2 // 3)
            made[name] = visitor.link(), on_screen(visitor)
            visitor.context.close()
    return made


@pytest.mark.parametrize("name", topic_names())
def test_a_link_reopens_the_same_step_on_another_server(links, visitor, name):
    link, shown = links[name]
    assert on_screen(visitor.open(link)) == shown


def test_an_open_page_carries_on_after_a_restart(browser):
    port = free_port()
    with serving(port=port) as url:
        visitor = Visitor(browser, url)
        with visitor.open("id3").new_run():
            visitor.edit_cell(0, 0, "Foggy")
        visitor.go_to(3)
    with ExitStack() as restarted:
        with visitor.reconnecting():
            restarted.enter_context(serving(port=port))
        expect(visitor.player).to_have_attribute("data-step", "3")
        expect(visitor.panel("rows")).to_contain_text("Foggy")
        with visitor.new_run():
            visitor.press("Undo")
        expect(visitor.panel("rows")).not_to_contain_text("Foggy")
        visitor.context.close()


@pytest.mark.parametrize("name", [name for name in topic_names() if awkward(name)])
def test_users_text_stays_text(visitor, name):
    scenario = awkward(name)
    page, seen = visitor.open(f"{name}#{saved.link(scenario)}").page, ""
    # What the awkward texts would turn into, if they were read as HTML, Markdown or a formula.
    markup = page.locator('img[src="x"], strong:text-is("b"), b:text-is("b"), .katex:has(annotation:text-is("x"))')
    for step in sorted({visitor.steps * part // 4 for part in range(4)} | {visitor.steps - 1}):
        visitor.go_to(step)
        seen += visitor.player.text_content()
        expect(markup).to_have_count(0)
    assert AWKWARD[0][:8] in seen or name == "regions"  # which numbers its shapes
    for tab in page.get_by_role("tab").all()[:-1]:
        tab.click()
        expect(page.get_by_role("tabpanel").locator('[data-testid="stElementContainer"]').first).to_be_attached()
        visitor.idle()
        expect(markup).to_have_count(0)
        if (button := page.get_by_role("button", name="Download", exact=True)).count() and name != "bayes":
            with page.expect_download() as download:
                button.first.click()
            text = Path(download.value.path()).read_text("utf-8-sig")
            assert AWKWARD[0] in text
            assert text.count("=1+1") == text.count("'=1+1")


@pytest.mark.parametrize("name", topic_names())
def test_degenerate_input_draws(visitor, name):
    visitor.open(name)
    for scenario in degenerate(name).values():
        with visitor.new_run():
            visitor.page.goto(f"{visitor.url}/{name}#{saved.link(scenario)}")
        assert visitor.steps == len(run_of(scenario).trace)
        for step in (visitor.steps // 2, -1):
            visitor.go_to(step)
            assert not any(word in visitor.player.inner_html() for word in ("NaN", "undefined", "Infinity"))
