from simulator.runs import run_of
from tests.ui.test_pages import page


def result(app, topic):
    assert (list(app.exception), list(app.error)) == ([], [])
    return run_of(app.session_state[f"work {topic}"].scenario).trace.result


def on_tab(app, tab):
    app.session_state["net-tab"] = tab
    return app.run()


def test_sliders_and_typed_numbers_follow_each_other():
    app = page("neuron")
    app.slider(key="neuron-weights-slider-1").set_value(2.0).run()
    assert (app.text_input(key="neuron-weights").value, result(app, "neuron").net) == ("0.9, 2", 1.9)
    app.text_input(key="neuron-inputs").input("50, 0").run()
    assert (app.slider(key="neuron-inputs-slider-0").value, result(app, "neuron").net) == (50, 45)


def test_editing_one_node():
    app = on_tab(page("net"), "Edit a node")
    app.number_input(key="net-own-threshold").set_value(2.0)
    on_tab(app, "Edit a node").selectbox(key="net-own-function").set_value("sigmoid")
    values = result(on_tab(app, "Edit a node"), "net").as_dict()["values"]
    assert (values["or"], values["and"]) == (0.5, 1)


def test_generating_a_net():
    app = on_tab(page("net"), "Generate a net")
    app.text_input(key="net-layers").input("1, 2, 2, 1")
    next(button for button in app.button if button.label == "Generate").click()
    assert result(on_tab(app, "Generate a net"), "net").shape.layers == 4
