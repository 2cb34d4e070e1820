"""Without a mouse, without sight, without motion, and on a small screen."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from simulator import saved
from simulator.export.formats import FORMATS
from simulator.runs import run_of
from simulator.scenario import Scenario
from simulator.topics import get_topic, topic_names
from tests.browser.driver import Visitor
from tests.helpers import run_text

# Everything else on a page is Streamlit's markup.
OURS = '[data-testid="stBidiComponentIsolated"], [data-testid="stBidiComponentRegular"], [data-player]'


def serious(page, within=OURS):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    assert page.locator(within).count()
    found = page.evaluate("async (ours) => (await axe.run(ours, { resultTypes: ['violations'] })).violations", within)
    return [
        f"{rule['id']}: {node['html'][:160]} {node['failureSummary'][:260]}"
        for rule in found
        for node in rule["nodes"][:3]
        if rule["impact"] in ("serious", "critical")
    ]


@pytest.mark.parametrize("name", topic_names())
def test_axe_finds_nothing_serious_on_a_page(visitor, name):
    visitor.open(name)
    for scheme, ink in [("light", "rgb(31, 35, 48)"), ("dark", "rgb(232, 234, 241)")]:
        visitor.page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        expect(visitor.player).to_have_css("color", ink)
        for step in (visitor.steps // 2, -1):
            visitor.go_to(step)
            assert serious(visitor.page) == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious_on_the_map_or_in_the_menus(visitor, scheme):
    page = visitor.page
    page.emulate_media(color_scheme=scheme)
    page.goto(visitor.url)
    page.get_by_role("link", name="Start with").wait_for()
    assert serious(page) == []
    visitor.open("id3").player.get_by_role("switch", name="Quiz me").click()
    visitor.press("Next step")
    expect(visitor.player).to_contain_class("asking")
    assert serious(page) == []
    visitor.player.get_by_role("switch", name="Quiz me").click()
    visitor.press("Compare")
    expect(visitor.player).to_contain_class("comparing")
    visitor.link()
    assert serious(page) == []


def test_axe_finds_nothing_serious_in_a_question(visitor):
    page = visitor.page
    page.goto(f"{visitor.url}/exercises?topic=Kohonen+map")
    page.get_by_label("d to node 1").fill("-1")
    visitor.press("Hint")
    expect(page.locator(".verdict")).to_contain_text("not right")
    assert serious(page) == []
    visitor.open("decision-table").player.get_by_role("switch", name="Quiz me").click()
    visitor.press("Next step")
    expect(visitor.player).to_contain_class("asking")
    assert serious(page) == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious_in_an_exported_page(visitor, scheme, tmp_path):
    path = tmp_path / "run.html"
    path.write_text(FORMATS[".html"].write(run_of(Scenario.of(get_topic("perceptron"))), 10).text, "utf-8")
    visitor.page.emulate_media(color_scheme=scheme)
    visitor.page.goto(path.as_uri())
    expect(visitor.player).to_have_attribute("data-step", "0")
    assert serious(visitor.page, "html") == []


def tab_to(page, target, key="Tab"):
    """From the player's first button, by Tab alone."""
    page.get_by_role("button", name="First step").focus()
    for _ in range(80):
        page.keyboard.press(key)
        if target.evaluate("element => element === document.activeElement"):
            return
    pytest.fail("Tab does not reach it")


def test_a_point_is_added_and_removed_by_keys(visitor):
    scenario = run_text("perceptron", "x1,x2,d\n0,0,0\n1,1,1\n").scenario
    page = visitor.open(f"perceptron#{saved.link(scenario)}").page
    plot = visitor.player.get_by_role("application")
    tab_to(page, plot)
    expect(plot.locator("output")).to_have_text("(0.5, 0.5)")
    for key in ("Shift+ArrowLeft", "Shift+ArrowUp"):
        page.keyboard.press(key)
    x, y = plot.locator("output").text_content().strip("()").split(", ")
    assert float(x) < 0.5 < float(y)
    with visitor.new_run():
        page.keyboard.press("Enter")
    assert visitor.step == 0
    expect(plot).to_be_focused()
    with visitor.new_run():
        page.keyboard.press("Enter")
    with visitor.new_run():
        visitor.press("Undo")
    rows = saved.follow(visitor.link().partition("#")[2]).scenario.data.content.decode("utf-8-sig").split()
    assert (len(rows), rows[-1].split(",")[:2]) == (4, [x, y])


def test_after_a_click_on_a_plot_the_arrows_still_step(visitor):
    with visitor.open("perceptron").new_run():
        visitor.player.get_by_role("application").click()
    visitor.page.keyboard.press("ArrowRight")
    visitor.at(1)


@pytest.mark.parametrize(
    ("name", "step", "target"),
    [
        ("hopfield", 0, "[role=application]"),
        ("art", 0, "[role=application]"),
        ("regions", 0, "[role=application]"),
        ("bayes", 0, ".diagram [data-click]"),
        ("net", 0, ".diagram [data-click]"),
        ("decision-table", 0, ".table [data-click]"),
        ("id3", 3, ".bars [data-click]:nth-child(2)"),
    ],
)
def test_enter_does_what_a_click_does_and_keeps_the_focus(visitor, name, step, target):
    visitor.open(name).go_to(step)
    target = visitor.player.locator(target).first
    tab_to(visitor.page, target)
    with visitor.new_run():
        visitor.page.keyboard.press("Enter")
    expect(target).to_be_focused()


def test_a_diagram_is_panned_by_keys(visitor):
    tree = visitor.open("id3").panel("tree")
    for _ in range(3):
        tree.get_by_label("Zoom in").press("Enter")
    before = tree.locator("svg > g").bounding_box()["x"]
    visitor.page.keyboard.press("Shift+ArrowRight")
    assert tree.locator("svg > g").bounding_box()["x"] < before
    assert visitor.step == 0


def test_a_wide_table_is_scrolled_by_keys(visitor):
    scenario = run_text("id3", "\n".join(",".join(f"{row}{column}" for column in range(20)) for row in "hab")).scenario
    rows = visitor.open(f"id3#{saved.link(scenario)}").panel("rows").locator(".body")
    rows.press("Shift+ArrowRight")
    expect(rows).not_to_have_js_property("scrollLeft", 0)
    assert visitor.step == 0


def test_the_settings_are_reached_by_tab(visitor):
    example = visitor.open("id3").page.get_by_role("combobox", name="Example")
    example.wait_for()
    tab_to(visitor.page, example, "Shift+Tab")


def test_the_sentence_is_announced_except_during_play(visitor):
    run = run_of(Scenario.of(get_topic("id3")))
    visitor.open("id3").page.keyboard.press("ArrowRight")
    announced = visitor.player.locator('[aria-live="polite"][aria-atomic="true"]')
    expect(announced).to_have_text(str(run.view.working(run.trace[1]).sentence))
    visitor.page.keyboard.press("Space")
    expect(announced).to_have_count(0)


def test_nothing_moves_for_someone_who_asks_for_reduced_motion(visitor):
    moving = """() => [...document.querySelectorAll("*")].map((element) => getComputedStyle(element))
        .filter((style) => /[1-9]/.test(style.transitionDuration + style.animationDuration)).length"""
    assert visitor.open("perceptron").page.evaluate(moving) > 0
    visitor.page.emulate_media(reduced_motion="reduce")
    assert visitor.page.evaluate(moving) == 0


def test_on_a_phone_nothing_sticks_out_and_the_buttons_stay_in_sight(browser, url):
    phone = Visitor(browser, url, size=(390, 844)).open("backprop")
    parts = phone.page.locator(".st-key-heading button, .controls :is(button, select), .card").filter(visible=True)
    assert max(parts.evaluate_all("parts => parts.map((part) => part.getBoundingClientRect().right)")) <= 390
    expect(phone.sentence).to_be_in_viewport(ratio=1)
    phone.player.locator(".card").last.scroll_into_view_if_needed()
    expect(phone.player.get_by_label("Next step")).to_be_in_viewport(ratio=1)
    phone.context.close()


def test_on_a_phone_a_long_formula_wraps(browser, url):
    phone = Visitor(browser, url, size=(390, 844)).open("id3")
    phone.go_to(2)
    expect(phone.formulas).to_contain_text("0.911")  # H of Temperature, at the end of the line
    assert phone.formulas.evaluate("part => part.scrollWidth <= part.clientWidth")
    phone.context.close()
