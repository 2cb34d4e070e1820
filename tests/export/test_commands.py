import re
from xml.etree.ElementTree import fromstring

import pytest
from click.testing import CliRunner

from simulator.cli import main
from simulator.export.lecture import METHODS, NETS
from simulator.topics import all_topics

AND = "x1,x2,d\n0,0,0\n0,1,0\n1,0,0\n1,1,1\n"


def learnsim(*words):
    return CliRunner().invoke(main, list(map(str, words)))


def test_export_takes_a_file_and_options(file, tmp_path):
    out = tmp_path / "new" / "and.MD"
    assert learnsim("export", "perceptron", file(AND), "--weights=0,0", "--threshold=0", "-o", out).exit_code == 0
    assert "**Weights:** (2, 1)" in out.read_text("utf-8")


def test_export_says_when_it_leaves_steps_out(tmp_path):
    done = learnsim("export", "id3", "--most-steps", 10, "-o", tmp_path / "a.md")
    assert "of the run's 22 steps" in done.stdout
    assert "left out" in (tmp_path / "a.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["-o", "a.docx"], ".html, .md, .tex, .csv"),
        (["-o", "and.csv"], "is the input"),
        (["-o", "and.csv/a.md"], "Cannot write"),
        (["--gain", "fast", "-o", "a.md"], "--gain"),
        ([], "-o"),
    ],
)
def test_a_refused_export_writes_nothing(words, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "and.csv").write_text(AND)
    done = learnsim("export", "perceptron", "and.csv", *words)
    assert (done.exit_code, message in done.stderr) == (2, True)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("and.csv", AND)]


def test_the_site_has_every_example_and_no_broken_link(tmp_path):
    assert learnsim("site", "-o", tmp_path).exit_code == 0
    pages = list(tmp_path.glob("*.html"))
    assert len(pages) == 1 + sum(len(topic.examples) for topic in all_topics())
    links = {link for page in pages for link in re.findall(r'(?:href|src)="(?!data:)(.*?)"', page.read_text("utf-8"))}
    assert links | {"index.html"} == {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*.*")}
    for picture in tmp_path.glob("thumbnails/*"):
        assert len(list(fromstring(picture.read_bytes()).iter())) > 5, picture.name


def test_each_leaf_of_the_map_has_a_page_or_a_sentence():
    for kind in (*NETS.walk(), *METHODS.walk()):
        assert sum(map(bool, (kind.kinds, kind.topic, kind.note))) == 1
