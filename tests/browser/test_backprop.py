from playwright.sync_api import expect


def test_scaling_is_one_click_and_the_surface_is_drawn(visitor):
    visitor.open("backprop")
    with visitor.new_run():
        visitor.upload("people.csv", b"age,income,buys\n25,20000,no\n30,90000,yes\n50,30000,no\n60,80000,yes\n")
    expect(visitor.sidebar).to_contain_text('"income" reaches 90000')
    with visitor.new_run():
        visitor.press("Scale the inputs")
    expect(visitor.sidebar).not_to_contain_text("reaches")
    visitor.go_to(-1)
    expect(visitor.sentence).to_contain_text("100% of the training rows")
    expect(visitor.panel("plot").locator(".backdrop")).to_be_visible()
    expect(visitor.panel("hidden").locator("figcaption")).to_have_text(["H1", "H2", "H3", "H4"])  # the default
