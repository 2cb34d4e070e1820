"""Present, Compare and saved pictures."""

from xml.etree.ElementTree import parse

from playwright.sync_api import expect


def type_size(locator):
    return locator.evaluate("element => parseFloat(getComputedStyle(element).fontSize)")


def test_a_clicker_drives_the_presentation(visitor):
    visitor.open("perceptron")
    usual, keys = type_size(visitor.sentence), visitor.page.keyboard
    visitor.press("Present")
    visitor.page.wait_for_function("document.fullscreenElement?.matches('[data-player]')")
    assert type_size(visitor.sentence) > 1.4 * usual
    for key, step in [("PageDown", 1), ("PageDown", 2), ("PageUp", 1)]:
        keys.press(key)
        visitor.at(step)
    keys.press("b")
    expect(visitor.player).to_contain_class("blank")
    keys.press("PageDown")  # brings the picture back, on the same step
    keys.press("1")
    keys.press("2")
    expect(visitor.player.locator(".card").nth(1)).to_contain_class("large")
    expect(visitor.player.locator(".large")).to_have_count(1)
    visitor.at(1)
    keys.press("Escape")
    visitor.page.wait_for_function("!document.fullscreenElement")
    assert type_size(visitor.sentence) == usual


def test_two_runs_play_on_one_transport(visitor):
    visitor.open("id3").press("Compare")
    pinned, now = (visitor.player.locator(f'[data-screen="{name}"]') for name in ("pinned", "now"))
    differences = visitor.player.locator(".differences")
    expect(differences).to_contain_text("This run is pinned")
    visitor.idle()
    with visitor.new_run():
        visitor.choose("First split", "Temperature")
    expect(differences).to_contain_text("First split least entropy → Temperature")
    expect(differences).to_contain_text("Leaves 5 → ")
    visitor.go_to(3)
    for screen in (pinned, now):
        expect(screen).to_have_attribute("data-shown", "3")
    visitor.press("Last step")
    visitor.at(-1)
    assert visitor.steps > 22
    expect(pinned).to_have_attribute("data-shown", "21")
    expect(pinned.locator(".node").first).to_contain_text("Outlook")
    expect(now.locator(".node").first).to_contain_text("Temperature")
    visitor.press("Stop comparing")
    expect(pinned).to_have_count(0)
    expect(visitor.panel("rows")).to_be_visible()


def test_a_picture_is_saved_as_it_stands(visitor):
    visitor.open("id3").go_to(6)
    files = {}
    for form in ("SVG", "PNG"):
        visitor.panel("tree").get_by_label("Save the picture").click()
        with visitor.page.expect_download() as saved:
            visitor.press(f"Save as {form}")
        files[saved.value.suggested_filename] = saved.value.path()
    words = " ".join(parse(files["tree-step-7.svg"]).getroot().itertext())
    assert "Outlook" in words
    assert "Normal" not in words  # that branch has not grown yet
    assert files["tree-step-7.png"].read_bytes().startswith(b"\x89PNG")
