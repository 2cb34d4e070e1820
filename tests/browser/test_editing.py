import re
from pathlib import Path

from playwright.sync_api import expect

from tests.helpers import AWKWARD


def test_edits_rerun_survive_another_page_and_can_be_undone(visitor):
    visitor.open("id3").go_to(1)
    for row, text in enumerate(["Foggy", "Snowy"]):
        with visitor.new_run():
            visitor.edit_cell(row, 0, text)
    assert visitor.step == 1
    visitor.page.get_by_role("link", name="Map").click()
    expect(visitor.player).to_have_count(0)
    visitor.page.go_back()
    expect(visitor.panel("rows")).to_contain_text("Snowy")
    with visitor.new_run():
        visitor.press("Undo")
    expect(visitor.panel("rows")).not_to_contain_text("Snowy")
    with visitor.page.expect_download() as download:
        visitor.press("Download")
    assert Path(download.value.path()).read_text("utf-8-sig").splitlines()[1:3] == [
        "Foggy,Hot,High,False,-",
        "Sunny,Hot,High,True,-",
    ]
    with visitor.new_run():
        visitor.press("Reset to the example")
    expect(visitor.panel("rows")).not_to_contain_text("Foggy")


def test_a_bad_cell_is_named_and_nothing_is_lost(visitor):
    steps = visitor.open("perceptron").steps
    visitor.edit_cell(1, 0, "1.o")
    expect(visitor.alert).to_contain_text('row 2, column "x1"')
    assert visitor.steps == steps
    with visitor.new_run():
        visitor.edit_cell(1, 0, "0.25")
    expect(visitor.alert).to_have_count(0)


def test_rows_are_pasted_and_deleted_in_the_grid(visitor):
    visitor.context.grant_permissions(["clipboard-read", "clipboard-write"])
    grid = visitor.open("perceptron").page.get_by_test_id("stDataFrame")
    visitor.page.evaluate("navigator.clipboard.writeText('1\\t1\\t1\\n2\\t2\\t1\\n3\\t3\\t1')")
    grid.click(position={"x": 130, "y": 35 + 28 * 3 + 10})
    visitor.page.wait_for_timeout(300)
    with visitor.new_run():
        visitor.page.keyboard.press("Control+v")
    expect(visitor.page.get_by_text("6 rows")).to_be_visible()
    grid.click(position={"x": 15, "y": 48})
    with visitor.new_run():
        visitor.page.get_by_role("button", name="Delete").click()
    expect(visitor.page.get_by_text("5 rows")).to_be_visible()


def test_columns_are_renamed_added_and_deleted(visitor):
    visitor.open("id3").press("Columns")
    visitor.page.get_by_label("New name").fill("Sky")
    with visitor.new_run():
        visitor.press("Rename column")
    visitor.page.get_by_label("New name").fill("Mood")
    with visitor.new_run():
        visitor.press("Add column")
    with visitor.new_run():
        visitor.press("Delete column")
    expect(visitor.panel("rows").locator("th")).to_have_text(["", "Temperature", "Humidity", "Windy", "Mood", "Class"])


def test_quick_clicks_all_become_points_and_a_click_removes_one(visitor):
    plot = visitor.open("perceptron").panel("plot").locator(".plot").bounding_box()
    for offset in range(5):
        visitor.page.mouse.click(plot["x"] + 160 + 25 * offset, plot["y"] + 160)
    points = visitor.panel("plot").locator(".trace:nth-child(4) .point")
    expect(points).to_have_count(8)
    visitor.idle()
    point = points.last.bounding_box()
    assert abs(point["x"] + point["width"] / 2 - plot["x"] - 260) < 4
    visitor.page.mouse.click(point["x"] + 5, point["y"] + 5)
    expect(points).to_have_count(7)


def test_a_split_is_overruled_and_a_case_classified(visitor):
    visitor.open("id3").go_to(8)
    with visitor.new_run():
        visitor.panel("bars").get_by_role("button", name="Temperature").click()
    expect(visitor.sentence).to_contain_text("the tree has 7 leaves; ID3's has 5")
    visitor.page.get_by_role("tab", name="Classify a new case").click()
    visitor.choose("Outlook", "Rain")
    with visitor.new_run():
        visitor.press("Classify")
    expect(visitor.sentence).to_contain_text("its class is +")
    expect(visitor.panel("tree").locator('[data-state="path"]')).to_have_count(2)


def test_an_upload_with_three_classes_picks_the_first(visitor):
    arff = b"@relation r\n@attribute x real\n@attribute k {a,b,c}\n@data\n1,b\n5,a\n7,c\n"
    with visitor.open("perceptron").new_run():
        visitor.upload("t.arff", arff)
    expect(visitor.sentence).to_contain_text("y = 1 for class b and y = −1 for class not b")


def test_pasted_text_stays_text(visitor):
    header = f"{AWKWARD[0]} :smile: -> www.a.org a@b.org"
    rows = [f"{text}\t{'yes' if i % 2 else 'no'}" for i, text in enumerate(AWKWARD)]
    visitor.open("id3").page.get_by_label("Or paste it").fill("\n".join([f"{header}\tK", f"{header}\tno", *rows]))
    visitor.press("Use the pasted data")
    expect(visitor.alert).to_contain_text(header)
    expect(visitor.alert.get_by_role("link")).to_have_count(0)
    with visitor.new_run():
        visitor.press("It is a header")
    visitor.go_to(1)
    expect(visitor.sentence).to_contain_text(AWKWARD[0])
    for text in AWKWARD[1:]:
        expect(visitor.panel("rows")).to_contain_text(text)
        expect(visitor.panel("tree")).to_contain_text(text)
    assert visitor.page.locator('img[src="x"]').count() == 0


def test_widgets_that_load_late_show_the_settings(visitor):
    held = []
    visitor.page.route(re.compile(r"/NumberInput\.[^/]*js"), lambda route: held.append(route))
    visitor.open("kohonen").page.get_by_role("tab", name="How it works").click()
    expect(visitor.page.get_by_text("Reading a map")).to_be_visible()
    visitor.idle()
    held.pop().continue_()
    expect(visitor.page.get_by_label("Examples S", exact=True)).to_have_value("2000")


def test_the_first_page_loads_the_widgets_of_later_ones(visitor):
    with visitor.page.expect_response(re.compile(r"/Slider\.[^/]*js")):
        visitor.open("id3")  # whose settings have no slider
    expect(visitor.page.get_by_role("slider", name="Hidden")).to_have_count(0)
