from dataclasses import replace

from streamlit.testing.v1 import AppTest

from simulator.data.source import Source
from simulator.paths import SITE
from simulator.runs import run_of


def page(example, tab="Edit the table"):
    app = AppTest.from_file(str(SITE / "pages" / "decision_table.py"), default_timeout=120).run()
    app.selectbox(key="decision-table-example").select(example).run()
    app.session_state["decision-table-tab"] = tab
    return app.run(), app.session_state["work decision-table"]


def test_a_typed_value_replaces_the_facts_about_its_input():
    app, work = page("Comparisons: bus fares", "Set the facts")
    app.text_input(key="decision-table-fact-False-age").input("70")
    app.session_state["decision-table-tab"] = "Set the facts"
    app.run()
    assert run_of(work.scenario).trace.result.decisions == ["senior"]


def test_a_fact_goes_with_its_condition():
    app, work = page("Three faults")
    work.commit(replace(work.scenario, data=Source("t.csv", b"Rain,Take\ny,umbrella\n")))
    assert (list(app.run().error), work.scenario.settings["fact"]) == ([], ["Rain=y"])
