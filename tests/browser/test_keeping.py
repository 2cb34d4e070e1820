from playwright.sync_api import expect

from tests.browser.driver import Visitor


def test_work_and_its_undo_survive_a_reload(visitor):
    with visitor.open("id3").new_run():
        visitor.edit_cell(0, 0, "Foggy")
    visitor.example("XOR: no gain at first")
    visitor.go_to(3)
    assert visitor.open("id3").step == 3
    with visitor.new_run():
        visitor.press("Undo")
    expect(visitor.panel("rows")).to_contain_text("Foggy")


def test_a_new_tab_has_the_latest_work_and_an_old_tab_its_own(visitor, browser, url):
    with visitor.open("id3").new_run():
        visitor.edit_cell(0, 0, "Foggy")
    second = Visitor(browser, url, context=visitor.context).open("id3")
    expect(second.panel("rows")).to_contain_text("Foggy")
    second.example("XOR: no gain at first")
    expect(visitor.open("id3").panel("rows")).to_contain_text("Foggy")
    stranger = Visitor(browser, url).open("id3")
    expect(stranger.panel("rows")).not_to_contain_text("Foggy")
    stranger.context.close()
