import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

import simulator
from simulator.cli import main
from simulator.topics import all_topics


def learnsim(*words):
    return CliRunner().invoke(main, words)


def test_help_lists_every_topic_and_option():
    text = learnsim("--help").stdout
    for topic in all_topics():
        assert topic.name in text
        assert all(option.flag in text for option in topic.settings.options())


def test_help_and_import_load_nothing_heavy():
    code = "import sys, simulator.cli as c; c.main(['--help'], standalone_mode=False); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"streamlit", "numba", "pandas"} & set(loaded.split())


def test_json_is_the_result_alone(file):
    path = file("x1,x2,d\n0,0,0\n0,1,0\n1,0,0\n1,1,1\n")
    result = json.loads(learnsim("run", "perceptron", path, "--weights=0,0", "--threshold=0", "--json").stdout)
    assert (result["weights"], result["threshold"], result["updates"]) == ([2, 1], 3, 11)


def test_text_says_how_the_file_was_read_and_works_each_step():
    text = learnsim("run", "id3").stdout
    assert "14 rows, comma-separated" in text
    assert "5/14 · 0.971 + 4/14 · 0 + 5/14 · 0.971 ≈ 0.694 bits" in text


def test_a_long_run_is_summed_up(file):
    text = learnsim("run", "perceptron", file("x,d\n10,0\n11,1\n"), "--weights=0", "--threshold=0").stdout
    assert "--all-steps" in text
    assert "proves nothing" in text


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["perceptron", "--gain", "fast"], '--gain cannot be "fast"'),
        (["perceptron", "--gain", "nan"], "--gain"),
        (["perceptron", "--levels", "3"], "'bipolar' or 'binary'"),
        (["id3", "--classify", "Rain"], "NAME=VALUE"),
        (["id3", "nowhere.csv"], "nowhere.csv"),
        (["id4"], "no topic 'id4'"),
    ],
)
def test_bad_input_exits_with_2(words, message):
    done = learnsim("run", *words)
    assert (done.exit_code, done.stdout) == (2, "")
    assert message in done.stderr


def test_python_names_a_mistyped_setting():
    with pytest.raises(simulator.InputError, match='Did you mean "gain"'):
        simulator.perceptron(gian=1)


def test_output_is_utf_8_whatever_the_code_page():
    done = CliRunner(charset="cp1252").invoke(main, ["run", "id3"])
    assert "log₂" in done.stdout_bytes.decode("utf-8")
