import csv
import io
import json
import os
import pickle
import re
import runpy
import shutil
import subprocess

import pytest

import simulator
from simulator.data.reader import write_table
from simulator.export.formats import FORMATS
from simulator.export.latex import latex
from simulator.export.selection import select
from simulator.export.solution import Heading, outline
from simulator.runs import run_of
from simulator.scenario import Scenario
from simulator.topics import get_topic, topic_names
from tests.helpers import AWKWARD, every_example, run_text
from tests.inputs import awkward

UNRULY = [
    *AWKWARD,
    "100% & _^~",
    "[a](b)",
    "a|b",
    "Ωμέγα Жук",
    "é ő ħ",
    "😀",
    "two\n\nlines",
    "\x07",
    "[1]",
    "x" * 4000,
]


def exported(run, extension, most=None):
    return FORMATS[extension].write(run, most).text


def example_runs(name):
    return [run_of(Scenario.of(*pair)) for pair in every_example(name).values()]


def unruly_run(texts=UNRULY):
    """The texts are a column's name, its values and the classes."""
    table = simulator.Table.of([texts[0], "class"], zip(texts, texts, strict=True))
    return run_of(Scenario("id3", write_table(table, "$a_b#.csv"), {}))


def compiled(text, folder, engine="pdflatex"):
    if not shutil.which("pdflatex"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("pdflatex is not on PATH")
    if engine == "lualatex" and subprocess.run(["kpsewhich", "luaotfload.sty", "fontspec.sty"]).returncode:
        pytest.skip("LuaLaTeX's luaotfload and fontspec are not installed")
    (folder / "solution.tex").write_text(text, "utf-8")
    command = [engine, "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "solution.tex"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout[-1200:]
    assert "Missing character" not in (folder / "solution.log").read_text(errors="replace")


@pytest.mark.parametrize("name", topic_names())
def test_every_example_compiles_as_latex(name, tmp_path):
    text = latex(block for run in example_runs(name) for block in outline(run, select(run.trace, 60)))
    compiled(text, tmp_path)
    # Our own signs all have a LaTeX form, so that pdfLaTeX prints none as a number.
    assert set(re.findall(r"\\other\{(.)\}", text)) == set()


@pytest.mark.parametrize("name", [name for name in topic_names() if awkward(name)])
def test_awkward_names_compile_in_every_topic(name, tmp_path):
    compiled(exported(run_of(awkward(name)), ".tex", 60), tmp_path)


@pytest.mark.parametrize("engine", ["pdflatex", "lualatex"])
def test_users_text_cannot_break_the_compile(engine, tmp_path):
    for texts in (UNRULY[:-1], UNRULY[::-1]):
        compiled(exported(unruly_run(texts), ".tex"), tmp_path, engine)


def test_every_letter_of_the_european_alphabets_and_signs_compiles(tmp_path):
    codes = [*range(0x500), *range(0x1D00, 0x1DC0), *range(0x2000, 0x2300), *range(0x2500, 0x2800)]
    compiled(latex(Heading(f"a{chr(code)}b") for code in codes), tmp_path)


def test_the_worked_solution_has_the_data_the_working_and_the_result():
    text = exported(example_runs("id3")[0], ".md")
    assert "| 1 | Sunny | Hot | High | False | - |" in text
    assert len(re.findall(r"^\*\*Step \d+\.\*\*", text, re.MULTILINE)) == 22
    assert re.search(r"\$\$\n.*\\frac.*0\.694.*\n\$\$", text)
    assert "- **Leaves:** 5" in text
    assert "- **Tree:**\n    - **attribute:** Outlook\n    - **branches:**\n        - **Sunny:** " in text


def test_users_text_is_no_markup_in_markdown():
    text = exported(unruly_run(), ".md")
    assert not re.search(r"(?<!\\)<img|(?<!\\)\]\(", text)
    assert r"\*\*b\*\*" in text


def test_the_table_has_each_steps_numbers():
    run = run_text("perceptron", "x1,x2,d\n0,0,0\n0,1,0\n1,0,0\n1,1,1\n", weights=[0, 0], threshold=0)
    rows = list(csv.DictReader(io.StringIO(exported(run, ".csv").removeprefix("\ufeff"))))
    assert [row["step"] for row in rows] == [str(step + 1) for step in range(len(run.trace))]
    assert [rows[-1][name] for name in ("weights[0]", "weights[1]", "threshold")] == ["2", "1", "3"]


@pytest.mark.parametrize("name", topic_names())
def test_every_topic_has_a_table_and_a_model(name):
    for run in example_runs(name):
        assert len(list(csv.reader(io.StringIO(exported(run, ".csv", 30))))) == 1 + len(select(run.trace, 30).steps)
        assert json.loads(exported(run, ".json")).keys() >= run.trace.result.as_dict().keys()


def test_the_model_has_what_is_needed_to_apply_it():
    def model(*run, **settings):
        return json.loads(exported(run_text(*run, **settings), ".json"))

    assert model("perceptron", "x,d\n1,0\n5,1\n", scale=True)["scaling"] == {"mean": [3], "deviation": [2]}
    assert model("hopfield", "a,b,c\n1,0,1\n")["weights"] == [[0, -1, 1], [-1, 0, -1], [1, -1, 0]]
    variables = model("bayes-learn", "a,c\nx,p\nx,p\ny,p\ny,q\n", structure="naive")["variables"]
    assert {"name": "c", "states": ["p", "q"], "parents": [], "table": [0.75, 0.25]} in variables


def repeated(run, folder):
    (folder / "repeat.py").write_text(exported(run, ".py"), "utf-8")
    return runpy.run_path(str(folder / "repeat.py"))["trace"]


@pytest.mark.parametrize("title", every_example())
def test_the_script_repeats_the_run(title, tmp_path):
    run = run_of(Scenario.of(*every_example()[title]))
    trace = repeated(run, tmp_path)
    assert (len(trace), trace.result.as_dict()) == (len(run.trace), run.trace.result.as_dict())


def test_the_script_carries_edited_data_test_files_and_cleared_settings(tmp_path):
    latin = simulator.Source("t.csv", "größe,class\nx,ja\ny,nö\n".encode("cp1252"))
    scenarios = [
        unruly_run().scenario,
        Scenario("id3", latin, {"test": latin, "encoding": "cp1252"}),
        Scenario("perceptron", get_topic("perceptron").examples[0].source, {}),
    ]
    for run in map(run_of, scenarios):
        assert repeated(run, tmp_path).result.as_dict() == run.trace.result.as_dict()


@pytest.mark.parametrize("most", [10, 11, 37, 200])
def test_a_long_run_says_which_steps_are_held(most):
    trace = simulator.perceptron(simulator.Table.of(["x", "d"], [(0, 0), (1, 1), (2, 0), (3, 1)] * 30))
    steps, note = select(trace, most)
    assert len(steps) <= most < len(trace)
    assert (steps[: most // 2], steps[-1]) == (list(range(most // 2)), len(trace) - 1)
    assert f"{len(steps):,} of the run's {len(trace):,} steps: the first {most // 2}," in note


def test_a_trace_that_can_show_itself_can_still_be_pickled():
    assert pickle.loads(pickle.dumps(simulator.id3()))._repr_html_().startswith("<iframe")
