from playwright.sync_api import expect


def test_quick_strokes_all_arrive_and_can_be_undone(visitor):
    visitor.open("hamming")
    probe, first = (visitor.page.locator(".pattern-editor .pattern").nth(i) for i in (0, 1))
    canvas = first.locator("canvas")
    canvas.drag_to(canvas, source_position={"x": 10, "y": 10}, target_position={"x": 45, "y": 10})
    canvas.click(position={"x": 125, "y": 10})
    first.get_by_role("button", name="Try it on the net").click()
    expect(probe).to_have_attribute("data-bits", "00101")  # only Python sets the probe
    expect(visitor.panel("signal").locator("span")).to_have_text(["−1", "−1", "1", "−1", "1"])
    visitor.idle()
    visitor.press("Undo")
    expect(probe).to_have_attribute("data-bits", "10100")
    expect(first).to_have_attribute("data-bits", "00101")
