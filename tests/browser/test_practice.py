"""The quiz and the exercises page, worked as a student would. The answers are hand calculations."""

from playwright.sync_api import expect

from tests.helpers import AWKWARD


def enter(visitor, *answers):
    """Type into the focused field and those after it, and press Enter."""
    for place, answer in enumerate(answers):
        if place:
            visitor.page.keyboard.press("Tab")
        visitor.page.keyboard.type(answer)
    visitor.page.keyboard.press("Enter")


def field(visitor, label):
    return visitor.page.locator(".question").get_by_label(label, exact=True)


def pick(visitor, first, arrows):
    """The focus arrives on the first option."""
    expect(field(visitor, first)).to_be_focused()
    for key in ["Space", *["ArrowRight"] * arrows, "Enter"]:
        visitor.page.keyboard.press(key)


def verdict(visitor):
    return visitor.page.locator(".verdict")


def go_to_page(visitor, name):
    visitor.page.get_by_test_id("stTopNavLink").filter(has_text=name).click()


def test_the_lectures_exercise_by_keyboard_with_one_mistake(visitor):
    page = visitor.page
    page.goto(visitor.url)
    page.locator(".lecture").get_by_role("link", name="Exercises").click()
    expect(page.locator(".given")).to_contain_text("Overcast")

    field(visitor, "E(x)").focus()
    enter(visitor, "0,94", "0.694", "0.029", "0.5", "0.892")
    expect(verdict(visitor)).to_contain_text("H(x, Temperature): not right. That is the gain")
    expect(field(visitor, "H(x, Temperature)")).to_be_focused()
    enter(visitor, "0.911", "0.79")
    pick(visitor, "Outlook", 0)

    # The sunny days, and then the rainy ones.
    for remaining, arrows in ((["2/5", "0", "0.951"], 1), (["0.951", "0.951", "0"], 2)):
        expect(field(visitor, "E(x)")).to_be_focused()
        enter(visitor, "0.971", *remaining)
        pick(visitor, "Temperature", arrows)

    expect(page.locator(".end")).to_contain_text("Solved. Mistakes: 1. Answers shown: 0.")
    expect(page.locator(".solved")).to_contain_text("Split on: Windy")
    expect(visitor.player).to_have_attribute("data-step", "21")
    visitor.press("Start again")
    expect(field(visitor, "E(x)")).to_have_value("")
    expect(page.locator(".solved")).to_have_count(0)


def test_typed_answers_outlast_a_page_change_and_a_reload(visitor):
    page = visitor.page
    page.goto(f"{visitor.url}/exercises?topic=Hamming+net&number=7")
    expect(page.get_by_label("Problem number", exact=True)).to_have_value("7")
    for name in "ABC":
        visitor.press("Hint")
        expect(verdict(visitor)).to_contain_text(f"z of {name}: this is next. Hint: ")
        visitor.press("Show the answer")
    visitor.press("Check")
    field(visitor, "B").check()
    given = page.locator(".given").text_content()

    def is_as_it_was():
        expect(field(visitor, "B")).to_be_checked()
        expect(page.locator(".solved")).to_contain_text("z of C")
        expect(page.locator(".given")).to_have_text(given)

    go_to_page(visitor, "Map")
    expect(page.locator(".lecture")).to_be_visible()
    go_to_page(visitor, "Exercises")
    is_as_it_was()
    page.reload()
    is_as_it_was()


def test_another_convention_is_taken_up_without_retyping(visitor):
    """The first row of AND has net = 0.9·0 + 0.5·0 − 0.3, for which a book with outputs of 1 and 0 answers 0."""
    visitor.page.goto(f"{visitor.url}/exercises?topic=Perceptron&problem=My+own+data")
    field(visitor, "net").focus()
    enter(visitor, "-0.3", "0", "0.9", "0.5", "0.3")
    expect(verdict(visitor)).to_contain_text("set “Outputs” to binary")
    visitor.press("Use that convention")
    expect(visitor.page.locator(".solved")).to_contain_text("y = f(−0.3) = 0")


def test_an_exercise_on_pasted_data(visitor):
    visitor.page.goto(f"{visitor.url}/exercises?topic=ID3&problem=My+own+data")
    visitor.page.get_by_label("Or paste it").fill(f"{AWKWARD[0]},b,class\nu,p,yes\nu,q,yes\nv,p,no\nv,p,yes\n")
    visitor.press("Use the pasted data")
    field(visitor, f"H(x, {AWKWARD[0]})").fill("1/2")
    field(visitor, "H(x, b)").fill("0.689")
    field(visitor, "E(x)").focus()
    enter(visitor, "0.811")
    expect(visitor.page.locator(".solved")).to_contain_text(f"H(x, {AWKWARD[0]}) = ")


def test_worksheets_download(visitor):
    visitor.page.goto(f"{visitor.url}/exercises")
    visitor.press("Worksheets")
    with visitor.page.expect_download() as download:
        visitor.press("Download the answer key")
    assert download.value.path().read_text("utf-8").count("<article>") == 30


def test_the_quiz_asks_marks_and_then_shows_the_working(visitor):
    visitor.open("id3").player.get_by_role("switch", name="Quiz me").click()
    visitor.press("Next step")
    expect(field(visitor, "H(x, Outlook)")).to_be_focused()
    expect(visitor.sentence).to_be_hidden()
    assert visitor.step == 0
    assert "0.69" not in visitor.player.inner_text()

    enter(visitor, "0.481")
    expect(verdict(visitor)).to_contain_text("natural logarithm")
    enter(visitor, "0,694")
    visitor.at(1)
    expect(visitor.formulas).to_contain_text("0.69")
    expect(visitor.player).to_contain_text("0 of 1 right first time")

    visitor.page.keyboard.press("ArrowRight")
    expect(field(visitor, "H(x, Temperature)")).to_be_focused()
    enter(visitor, "0.911")
    expect(visitor.player).to_contain_text("1 of 2 right first time")


def test_playing_stops_at_a_question_and_an_edit_does_not_reveal_it(visitor):
    visitor.open("perceptron").player.get_by_role("switch", name="Quiz me").click()
    visitor.press("Play")
    expect(field(visitor, "net")).to_be_focused()
    expect(visitor.player.get_by_role("button", name="Play")).to_be_visible()
    visitor.at(1)
    with visitor.new_run():
        visitor.type("Gain h", "0.2")
    expect(visitor.sentence).to_be_visible()
    assert visitor.step == 1


def test_a_clicker_asks_and_then_reveals(visitor):
    visitor.open("id3").go_to(4)
    visitor.player.get_by_role("switch", name="Quiz me").click()
    visitor.press("Present")
    visitor.page.keyboard.press("PageDown")
    expect(visitor.player.get_by_role("group", name="Split on")).to_be_visible()
    assert visitor.step == 4
    visitor.page.keyboard.press("PageDown")
    visitor.at(5)
    expect(visitor.sentence).to_be_visible()
    expect(visitor.sentence).to_contain_text("Outlook")
