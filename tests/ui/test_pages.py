import pytest
from streamlit.testing.v1 import AppTest

from simulator.paths import SITE
from simulator.topics import get_topic, topic_names


def page(name):
    return AppTest.from_file(str(SITE / "pages" / f"{get_topic(name).identifier}.py"), default_timeout=120).run()


@pytest.mark.parametrize("name", topic_names())
def test_every_example_opens_without_a_message(name):
    app = page(name)
    for example in get_topic(name).examples:
        app.selectbox(key=f"{name}-example").select(example.title).run()
        assert (list(app.exception), list(app.error)) == ([], [])
        assert app.session_state[f"work {name}"].good.example == example.title


def test_a_bad_setting_keeps_the_typing_and_the_last_good_run():
    app = page("perceptron")
    good = app.session_state["work perceptron"].good
    app.text_input(key="perceptron-weights").input("1, two").run()
    assert "two" in app.error[0].value
    assert app.text_input(key="perceptron-weights").value == "1, two"
    assert app.session_state["work perceptron"].good == good
    app.button(key="perceptron-undo").click().run()
    assert (list(app.error), app.text_input(key="perceptron-weights").value) == ([], "0.9, 0.5")


def test_an_error_offers_its_own_fix():
    app = page("perceptron")
    app.text_input(key="perceptron-weights").input("1").run()
    next(button for button in app.button if button.label == "Start from random weights").click().run()
    assert (list(app.error), app.text_input(key="perceptron-weights").value) == ([], "")


def test_a_number_that_steps_by_one_still_takes_a_fraction():
    app = page("bayes-learn")
    app.number_input(key="bayes-learn-smoothing").set_value(0.5).run()
    assert app.session_state["work bayes-learn"].good.settings["smoothing"] == 0.5
