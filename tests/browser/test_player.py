from playwright.sync_api import expect

from simulator.runs import run_of
from simulator.scenario import Scenario
from simulator.topics import get_topic
from tests.browser.driver import Visitor, serving
from tests.helpers import every_example


def test_a_deep_link_is_a_cold_servers_first_request(browser, tmp_path):
    with serving(cwd=tmp_path) as url:
        visitor = Visitor(browser, url).open("id3")
        assert (visitor.step, visitor.steps, visitor.faults) == (0, 22, [])
        visitor.context.close()


def test_buttons_keys_and_slider(visitor):
    visitor.open("id3")
    for key, step in [("ArrowRight", 1), ("End", 21), ("ArrowLeft", 20), ("PageUp", 18), ("Home", 0), ("PageDown", 5)]:
        visitor.page.keyboard.press(key)
        visitor.at(step)
    for name, step in [("Next step", 6), ("Last step", 21), ("Previous step", 20), ("First step", 0)]:
        visitor.press(name)
        visitor.at(step)
    visitor.go_to(17)
    expect(visitor.sentence).to_contain_text("Windy separates the classes completely")
    expect(visitor.formulas).to_contain_text("0 bits")
    expect(visitor.panel("pseudocode").locator("[aria-current]")).to_have_text("measure H(x, a)")
    expect(visitor.panel("tree").locator(".node:not(.unborn)")).to_have_count(6)
    expect(visitor.panel("rows").locator("td.lit")).to_have_count(5)
    assert visitor.player.bounding_box()["y"] + visitor.player.bounding_box()["height"] < 768


def test_space_plays_and_held_frames_ask_nothing_of_the_server(visitor):
    visitor.open("id3").player.get_by_label("Speed").select_option("Max")
    visitor.sentence.click()
    visitor.page.keyboard.press("Space")
    visitor.at(-1)
    requests = []
    visitor.page.on("request", lambda request: requests.append(request.url))
    visitor.press("First step")
    visitor.press("Play")
    visitor.at(-1)
    assert requests == []


def test_a_million_steps_are_stepped_exactly(visitor):
    title = "Iris: a million steps"
    view = run_of(Scenario.of(*every_example()[f"perceptron: {title}"])).view
    visitor.open("perceptron").example(title)
    visitor.type("Go to", "765,433")
    visitor.at(765_432)
    visitor.press("Next step")
    visitor.at(765_433)
    expect(visitor.sentence).to_have_text(str(view.working(view.trace[765_433]).sentence))
    # Two opening steps, then 301 for each epoch of 150 rows.
    visitor.player.get_by_label("Step size").select_option("Each epoch")
    visitor.press("Next step")
    visitor.at(1 + 301 * 2543)
    visitor.player.get_by_label("Step size").select_option("Each example")
    visitor.press("Next step")
    visitor.at(3 + 301 * 2543)
    box = visitor.player.get_by_role("slider").bounding_box()
    visitor.page.mouse.move(box["x"] + 20, box["y"] + 15)
    visitor.page.mouse.down()
    visitor.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + 15, steps=20)
    visitor.page.mouse.up()
    visitor.at(int(visitor.player.get_by_role("slider").input_value()))


def test_an_edit_that_overtakes_the_players_loading_is_drawn(visitor):
    held = []
    visitor.page.route("**/player/player.js", lambda route: held.append(route))
    visitor.page.goto(f"{visitor.url}/perceptron", wait_until="commit")
    visitor.choose("Example", get_topic("perceptron").examples[1].title)
    expect(visitor.page.get_by_role("button", name="Undo")).to_be_enabled()
    visitor.idle()
    held.pop().continue_()
    second = Scenario.of(get_topic("perceptron"), get_topic("perceptron").examples[1])
    expect(visitor.player).to_have_attribute("data-run", second.key)
