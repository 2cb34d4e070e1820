from playwright.sync_api import expect


def test_a_click_picks_a_seed_and_the_rules_become_a_table(visitor):
    visitor.open("aq")
    with visitor.new_run():
        visitor.panel("rows").locator("tbody tr").nth(13).click()
    expect(visitor.sentence).to_contain_text("row 14")
    visitor.page.get_by_role("tab", name="Other forms").click()
    visitor.press("Turn it into a decision table")
    expect(visitor.panel("table")).to_contain_text("Outlook = Rain")


def test_clicks_close_a_gap_and_settle_a_conflict(visitor):
    visitor.open("decision-table").example("Three faults")
    gaps, conflicts = (visitor.panel("checks").locator("td").nth(i) for i in range(2))
    expect(gaps).to_have_text("1 of 8 cases")
    with visitor.new_run():
        visitor.press("Add that rule")
    expect(gaps).to_have_text("none")
    for _ in range(2):  # rule 1's Cold goes from – to y, and then to n
        expect(conflicts).to_have_text("1 and 3")
        with visitor.new_run():
            visitor.panel("table").locator('[data-click="0 1"]').click()
    expect(conflicts).to_have_text("none")
