import pytest

from tests.ui.test_pages import page


def test_an_example_says_when_it_has_been_changed():
    app = page("aq")

    def shown():
        return app.selectbox(key="aq-example").value, "Before your changes" in app.sidebar.caption[0].value

    app.number_input(key="aq-maxstar").set_value(2).run()
    assert shown() == ("Weather (14 days), changed", True)
    app.number_input(key="aq-maxstar").set_value(5).run()
    assert shown() == ("Weather (14 days)", False)


def test_an_id_column_is_ignored_in_one_click():
    app = page("id3")
    app.selectbox(key="id3-example").select("An id column misleads").run()
    next(button for button in app.sidebar.button if button.label == "Ignore it").click().run()
    assert app.session_state["work id3"].good.settings == {"ignore": ["Ticket"]}


def test_own_data_drops_the_examples_settings_and_keeps_the_users():
    app = page("aq")
    app.selectbox(key="aq-example").select("Iris (150 flowers)").run()
    app.number_input(key="aq-maxstar").set_value(2).run()
    app.text_area(key="aq-paste-tab").input("x,k\n1.5,a\n2.5,b")
    next(button for button in app.button if button.label == "Use the pasted data").click().run()
    assert app.session_state["work aq"].good.settings == {"maxstar": 2}


@pytest.mark.parametrize(("redraws_behind", "maxstar"), [(1, 2), (0, None)])
def test_an_action_that_overtakes_a_redraw_does_not_bring_the_example_back(redraws_behind, maxstar):
    app = page("aq")
    app.number_input(key="aq-maxstar").set_value(2).run()
    seen = app.number_input(key="redraw-seen")
    seen.set_value(seen.value - redraws_behind)
    app.selectbox(key="aq-example").select("Weather (14 days)").run()
    assert app.session_state["work aq"].scenario.settings.get("maxstar") == maxstar
