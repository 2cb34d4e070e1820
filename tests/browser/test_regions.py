from playwright.sync_api import expect


def test_a_clicked_region_is_built_and_then_learned(visitor):
    visitor.open("regions")
    with visitor.new_run():
        visitor.press("Clear the drawing")
    plot = visitor.panel("plane").locator(".plot")
    for x, y in [(100, 60), (320, 90), (200, 260)]:
        with visitor.new_run():
            plot.click(position={"x": x, "y": y})
    expect(visitor.sentence).to_contain_text("is inside the region")
    visitor.panel("plane").get_by_role("button", name="Probe").click()
    plot.click(position={"x": 90, "y": 250})
    expect(visitor.sentence).to_contain_text("is outside the region")
    visitor.idle()
    visitor.press("Learn it by back-propagation")
    visitor.page.wait_for_url("**/backprop*")
    expect(visitor.page.get_by_text("region.csv").first).to_be_attached()
    expect(visitor.alert).to_have_count(0)
