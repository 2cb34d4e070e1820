import json
import re

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

import simulator
from simulator.bayesian.files import read_network, write_network
from simulator.cli import main
from simulator.data.source import Source
from tests.bayesian.oracle import content, network_of, networks
from tests.helpers import AWKWARD

HEAD = """network n { }
variable A { type discrete [ 2 ] { yes, no }; }
variable B { type discrete [ 3 ] { <5, 5-12, very high }; }
probability ( A ) { table 0.4, 0.6; }
"""
ROWS = [[0.1, 0.2, 0.7], [0.5, 0.3, 0.2]]
XML = """<BIF VERSION="0.3"><NETWORK>
<VARIABLE><NAME>A</NAME><OUTCOME>yes</OUTCOME><OUTCOME>no</OUTCOME></VARIABLE>
<VARIABLE><NAME>B</NAME><OUTCOME>x</OUTCOME><OUTCOME>y</OUTCOME><OUTCOME>z</OUTCOME></VARIABLE>
<DEFINITION><FOR>A</FOR><TABLE>0.4 0.6</TABLE></DEFINITION>
<DEFINITION><FOR>B</FOR><GIVEN>A</GIVEN><TABLE>0.1 0.2 0.7 0.5 0.3 0.2</TABLE></DEFINITION>
</NETWORK></BIF>"""


def read(text):
    return read_network(Source("n.txt", text.encode()))


@pytest.mark.parametrize(
    "text",
    [
        HEAD + "probability ( B | A ) { (no) 0.5, 0.3, 0.2; /* any order */ (yes) 0.1, 0.2, 0.7; }",
        HEAD + 'probability ( "B" "A" ) { // the older form\n table 0.1 0.5 0.2 0.3 0.7 0.2 ; }',
        HEAD + "probability(B|A){default .5,.3,2e-1;(yes).1,.2,.7;property a = (1, 2);}",
        ("// old Mac line ends\n" + HEAD + "probability ( B | A ) { table .1 .5 .2 .3 .7 .2; }").replace("\n", "\r"),
        HEAD.replace("table", "()") + "probability ( B | A ) { table .1 .5 .2 .3 .7 .2; };",
        XML,
    ],
)
def test_each_form_of_a_table(text):
    assert read(text)[1].table.tolist() == ROWS


def test_a_row_that_nearly_sums_to_one_is_normalised():
    network = read(HEAD + "probability ( B | A ) { default 0.333, 0.333, 0.333; }")
    assert network[1].rows[0] == pytest.approx([1 / 3] * 3, abs=1e-15)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (HEAD, 'no table for "B"'),
        (HEAD + "probability ( B | A ) { (yes) 0.1, 0.2, 0.7; }", "no row for A = no"),
        (HEAD + "probability ( B | A ) { (yes) 1, 0, 0; (yes) 1, 0, 0; }", "second time"),
        (HEAD + "probability ( B | A ) { (maybe) 1, 0, 0; }", 'no state "maybe"'),
        (HEAD + "probability ( B | A ) { default 0.5, 0.3, 0.198; }", '"B", the row for A = yes sums to 0.998'),
        (HEAD + "probability ( B | A ) { default 1.5, -0.5, 0; }", "probability -0.5"),
        (HEAD + "probability ( B | A ) { default nan, 1, 0; }", '"nan", which is not a number'),
        (HEAD + "probability ( B | A ) { table 0.5, 0.5; }", "needs 6 probabilities"),
        (HEAD + "probability ( B | C ) { table 1; }", 'names "C"'),
        (HEAD + "probability ( B | B ) { default 1, 0, 0; }", '"B" → "B" make a cycle'),
        (HEAD + "probability ( B | A ) { default 1, 0, 0 }", "Line 5"),
        (HEAD + "probability ( B | A ) {", "ends in the middle"),
        (HEAD + "variable A { type discrete [ 1 ] { x }; }", '2 variables named "A"'),
        (XML[:-3], "not valid XML"),
        ('<!DOCTYPE BIF [<!ENTITY a "b">]>' + XML, "entities"),
        ('net\n{\n}\nnode A\n{\n states = ("yes" "no");\n}', "a Hugin network. We read networks in BIF and XMLBIF"),
        ('<?xml version="1.0"?><smile version="1.0"></smile>', "a GeNIe network. We read networks in BIF and XMLBIF"),
        ("a,b\n1,2\n", "not a network file"),
    ],
)
def test_a_bad_file_is_refused_by_place_and_cause(text, words):
    with pytest.raises(simulator.InputError, match=re.escape(words)):
        read(text)


@given(networks(), st.sampled_from(["n.bif", "n.xml"]))
def test_numbers_survive_a_file_exactly(network, name):
    assert content(read_network(write_network(network, name))) == content(network)


NAMES = st.one_of(
    st.sampled_from([*AWKWARD, "a b", "a_b", "A_B", "table", "net", "potential", "<smile", "//", '"', "%41", "a,b"]),
    st.text(st.characters(codec="ascii") | st.sampled_from("é\u2028\u00a0"), min_size=1, max_size=6),
)


@given(st.lists(NAMES, min_size=2, max_size=2, unique=True))
def test_any_name_survives_an_edit(names):
    a, b = names
    network = network_of((a, names, [], [0.5, 0.5]), (b, [a], [a], [[1], [1]]))
    assert content(read_network(write_network(network, "n.bif"))) == content(network)


def test_the_command_saves_a_network_and_a_sample(tmp_path):
    def run(*words):
        return CliRunner().invoke(main, ["run", *map(str, words), "--json"])

    learned = json.loads(run("bayes-learn", "--save", tmp_path / "n.xml").output)
    read_back = json.loads(run("bayes", tmp_path / "n.xml", "--sample", 7, "--save", tmp_path / "s.csv").output)
    assert read_back["posteriors"] == learned["posteriors"]
    assert len((tmp_path / "s.csv").read_text("utf-8").splitlines()) == 8
    assert [run("bayes", "--save", tmp_path / name).exit_code for name in ("no/n.bif", "n.doc", "t.csv")] == [2] * 3


@pytest.mark.parametrize("topic", [simulator.bayes, simulator.bayes_learn])
def test_no_setting_names_a_path(topic):
    settings = simulator.topics.get_topic(topic.__name__.replace("_", "-")).settings
    with pytest.raises(simulator.InputError, match="no setting"):
        settings.parse({"save": "n.bif"})
