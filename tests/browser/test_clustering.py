from playwright.sync_api import expect

from simulator.runs import run_of
from simulator.scenario import Scenario
from tests.helpers import every_example


def test_a_million_example_map_is_stepped_exactly(visitor):
    title = "A million examples"
    view = run_of(Scenario.of(*every_example("kohonen")[f"kohonen: {title}"])).view
    visitor.open("kohonen").example(title)
    visitor.go_to(1_234_567)
    visitor.press("Previous step")
    visitor.at(1_234_566)
    expect(visitor.sentence).to_have_text(str(view.working(view.trace[1_234_566]).sentence))


def test_a_click_shuffles_the_leaders(visitor):
    visitor.open("leader")
    with visitor.new_run():
        visitor.panel("orders").get_by_role("button", name="Shuffle 4").click()
    expect(visitor.panel("orders").locator(".strong")).to_contain_text("Shuffle 4")
    expect(visitor.panel("orders")).to_contain_text("Shuffle 5")


def test_a_typed_pattern_is_classified(visitor):
    visitor.open("art").example("Three inputs, two classes")
    visitor.page.get_by_role("tabpanel").get_by_text("Table", exact=True).click()
    with visitor.new_run():
        visitor.type("New case", "0, 0, 1")
    expect(visitor.page.get_by_role("tabpanel")).to_contain_text("belongs to cluster 2")
    visitor.press("Follow it in the player")
    expect(visitor.sentence).to_contain_text("Present the new case")
