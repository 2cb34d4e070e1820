from simulator.runs import run_of
from tests.ui.test_pages import page


def network(app, topic="bayes"):
    return run_of(app.session_state[f"work {topic}"].scenario).trace.result.network


def use_menu(app, thing, action, name=""):
    app.session_state[f"bayes-{thing}-menu"] = True
    app.run().text_input(key=f"bayes-{thing}-name").input(name)
    app.session_state[f"bayes-{thing}-menu"] = True
    next(button for button in app.button if button.label == f"{action} {thing}").click().run()
    assert not app.exception


def test_the_evidence_follows_renaming_and_deleting():
    app = page("bayes")
    app.session_state["work bayes"].set({"evidence": ["x6=yes"]})
    app.selectbox(key="bayes-variable").select("x6").run()
    use_menu(app, "variable", "Rename", 'a="b"; {c}')
    use_menu(app, "state", "Rename", "<5, or so")
    work = app.session_state["work bayes"]
    assert (work.good.settings["evidence"], list(app.error)) == ({'a="b"; {c}': "<5, or so"}, [])
    use_menu(app, "variable", "Delete")
    assert (len(network(app)), work.good.settings) == (5, {})


def test_a_cycle_is_refused_and_changes_nothing():
    app = page("bayes")
    app.multiselect(key="bayes-parents").select("x2").run()
    assert "cycle" in app.error[0].value
    assert (network(app)[0].parents, app.multiselect(key="bayes-parents").value) == ((), [])


def test_drawing_starts_from_the_structure_on_screen():
    app = page("bayes-learn")
    app.session_state["bayes-learn-tab"] = "Draw the structure"
    app.run().multiselect(key="bayes-learn-parents").select("Windy")
    app.session_state["bayes-learn-tab"] = "Draw the structure"
    learned = network(app.run(), "bayes-learn")
    assert (learned[0].parents, len(learned.arcs)) == (("Windy", "Class"), 5)
