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


def test_a_file_too_large_for_a_link_is_kept_and_offered_as_a_file(visitor):
    rows = (f"{hash((row, 0.5))},{hash((row, 1.5))},{'ab'[row % 2]}" for row in range(40_000))
    with visitor.open("perceptron").new_run():
        visitor.upload("large.csv", "\n".join(["x,y,k", *rows]).encode())
    visitor.press("Share")
    expect(visitor.page.get_by_text("too large for a link")).to_be_visible()
    expect(visitor.page.get_by_role("button", name="Save as a file")).to_be_visible()
    visitor.page.evaluate("sessionStorage.clear()")  # as when the tab is closed
    expect(visitor.open("perceptron").page.get_by_text("Read large.csv: 40,000 rows")).to_be_visible()


def test_work_goes_on_after_a_dropped_connection(visitor):
    visitor.page.add_init_script(
        "window.WebSocket = class extends WebSocket { constructor(...all) { super(...all); window.socket = this } }"
    )
    with visitor.open("id3").new_run():
        visitor.edit_cell(0, 0, "Foggy")
    visitor.go_to(3)
    with visitor.reconnecting():
        visitor.page.evaluate("socket.close()")
    visitor.at(3)
    expect(visitor.panel("rows")).to_contain_text("Foggy")
    with visitor.new_run():
        visitor.press("Undo")
    expect(visitor.panel("rows")).not_to_contain_text("Foggy")
