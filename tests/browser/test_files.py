from pathlib import Path

from playwright.sync_api import expect

from tests.browser.driver import Visitor
from tests.data.workbooks import xlsx


def test_a_workbook_has_a_sheet_chooser_and_a_pdf_is_refused(visitor):
    book = xlsx(Days=[["sky", "k"], ["sun", "+"], ["rain", "-"]], Pets=[["pet", "k"], ["cat", "+"], ["dog", "-"]])
    with visitor.open("id3").new_run():
        visitor.upload("b.xlsx", book)
    expect(visitor.panel("rows")).to_contain_text("rain")
    with visitor.new_run():
        visitor.choose("Sheet", "Pets")
    expect(visitor.page.get_by_text('the Excel sheet "Pets"')).to_be_visible()
    visitor.upload("notes.pdf", b"%PDF-1.7\n")
    expect(visitor.alert).to_contain_text("notes.pdf is a PDF document. We read tables as")
    expect(visitor.panel("rows")).to_contain_text("dog")


def test_a_table_is_taken_to_another_page_on_top_of_the_work_kept_there(visitor, browser, url):
    with visitor.open("id3").new_run():
        visitor.edit_cell(0, 0, "Foggy")
    tab = Visitor(browser, url, context=visitor.context).open("perceptron")
    tab.page.get_by_role("tabpanel").get_by_role("button", name="ID3", exact=True).click()
    expect(tab.panel("rows").locator("th").nth(1)).to_have_text("x1")
    assert tab.page.url.endswith("/id3")
    tab.idle()
    tab.press("Undo")
    expect(tab.panel("rows")).to_contain_text("Foggy")


def test_a_long_run_is_cancelled_and_then_outdated_by_an_edit(visitor):
    # Noise on which backprop would go on for many minutes.
    rows = [",".join(str(hash((row, column)) % 7) for column in range(60)) for row in range(300)]
    with visitor.open("backprop").new_run():
        visitor.upload("noise.csv", "\n".join(rows).encode())
    with visitor.new_run():
        visitor.type("Hidden layers", "60")
    shown, running = visitor.player.get_attribute("data-run"), visitor.page.get_by_text("Running…", exact=True)
    visitor.type("Epochs", "300000")
    expect(running).to_be_visible()
    visitor.press("Cancel")
    expect(visitor.alert).to_contain_text("cancelled")
    assert visitor.player.get_attribute("data-run") == shown
    visitor.press("Run it again")
    expect(running).to_be_visible()
    with visitor.new_run():
        visitor.type("Epochs", "2")
    expect(running).to_have_count(0)


def test_a_saved_file_opens_at_its_step_from_any_page(visitor, browser, url):
    with visitor.open("id3").new_run():
        visitor.edit_cell(0, 0, "Foggy")
    visitor.go_to(3)
    visitor.link()
    with visitor.page.expect_download() as download:
        visitor.press("Save as a file")
    other = Visitor(browser, url).open("perceptron")
    other.upload("work.json", Path(download.value.path()).read_bytes())
    expect(other.panel("rows")).to_contain_text("Foggy")
    other.at(3)
    other.context.close()


def test_a_damaged_link_is_explained_and_a_good_one_opens_in_the_same_tab(visitor):
    visitor.open("id3").example("XOR: no gain at first")
    visitor.go_to(2)
    link = visitor.link()
    visitor.page.keyboard.press("Escape")
    visitor.example("Weather with numbers")
    visitor.page.goto(f"{visitor.url}/{link[:-9]}")
    expect(visitor.alert).to_contain_text("cut short")
    with visitor.new_run():
        visitor.page.goto(f"{visitor.url}/{link}")
    visitor.at(2)
