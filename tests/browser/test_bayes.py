import re

from playwright.sync_api import expect

from simulator.bayesian.files import write_network
from tests.bayesian.oracle import network_of


def part(visitor, id):
    return visitor.panel("network").locator(f'[data-id="{id}"]')


def state(visitor, target):
    return visitor.panel("network").locator(f'[data-click="{target}"]')


def test_a_click_observes_and_another_retracts(visitor):
    visitor.open("bayes")
    state(visitor, "1 0").click()
    expect(part(visitor, "p0-0")).to_have_text("0.842")  # 0.4 · 0.8 / (0.4 · 0.8 + 0.6 · 0.1)
    expect(part(visitor, "p1-0")).to_have_text("seen")
    state(visitor, "1 0").click()
    expect(part(visitor, "p0-0")).to_have_text("0.400")


def test_a_large_network_is_searched_and_dragged_without_observing(visitor):
    chain = [(f"link {i}", "ab", [f"link {i - 1}"], [[0.9, 0.1], [0.2, 0.8]]) for i in range(1, 200)]
    file = write_network(network_of(("link 0", "ab", [], [0.5, 0.5]), *chain), "chain.bif")
    with visitor.open("bayes").new_run():
        visitor.upload(file.name, file.content)
    visitor.player.get_by_label("Find a node").fill("link 20")
    expect(part(visitor, "n20")).to_be_in_viewport()
    before = state(visitor, "20 0").bounding_box()
    state(visitor, "20 0").hover()
    visitor.page.mouse.down()
    visitor.page.mouse.move(before["x"] + before["width"] / 2 + 40, before["y"] + 45, steps=4)
    visitor.page.mouse.up()
    assert state(visitor, "20 0").bounding_box() != before
    state(visitor, "21 1").click()
    expect(visitor.sentence).to_contain_text("The evidence e is link 21 = b.")
    visitor.press("Show all")
    picture = visitor.panel("network").locator(".body")
    picture.click()
    expect(picture).not_to_have_class(re.compile("far"))
    expect(visitor.sentence).to_contain_text("The evidence e is link 21 = b.")
