"""The examples in the README and the docs run as written.

A page's examples run in order, in a folder that holds copies of assets/examples. A command with a placeholder, such
as FILE or [OPTIONS], is a synopsis: only its words and options are checked.
"""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from simulator import saved
from simulator.cli import main
from simulator.paths import ASSETS
from simulator.runs import run_of

ROOT = Path(__file__).parent.parent
PAGES = {path.relative_to(ROOT).as_posix(): path for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]}
EXAMPLE = re.compile(r"^```(\w*)\n(.*?)^```|`((?:uv run )?learnsim [^`]*)`", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^(?:\w+=\S+ +)*(?:uv run )?learnsim\b([^\n&>]*)", re.MULTILINE)
PLACEHOLDER = re.compile(r"[A-Z]+|\[.*|.*\]|…")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(ASSETS / "examples", tmp_path / "examples"))
    monkeypatch.setattr("simulator.ui.launcher.launch", lambda *args, **options: None)  # the browser tests start it


def check_command(line, whole):
    """`whole` is false for a mention in a sentence, which may name a command without completing it."""
    words = shlex.split(line, comments=True)
    if any(map(PLACEHOLDER.fullmatch, words)) or (not whole and len(words) < 2):
        names = [word.replace("TOPIC", "perceptron") for word in words[:2] if re.fullmatch(r"[a-z][\w-]*|TOPIC", word)]
        done = CliRunner().invoke(main, [*names, "--help"])
        for option in re.findall(r"(?<![\w-])--?[a-z][\w-]*", line):
            assert option in done.output, f"learnsim{line}"
    else:
        done = CliRunner().invoke(main, words)
    assert done.exit_code == 0, f"learnsim{line}\n{done.output}{done.exception!r}"


@pytest.mark.parametrize("page", [name for name, path in PAGES.items() if EXAMPLE.search(path.read_text("utf-8"))])
def test_the_examples_run(page):
    names = {}
    for language, block, mention in EXAMPLE.findall(PAGES[page].read_text("utf-8")):
        if language == "python":
            exec(compile(block, page, "exec"), names)
        elif language == "json" and saved.FORMAT in block:
            assert run_of(saved.loads(block.encode(), page).scenario).trace
        else:
            for line in COMMAND.findall(block.replace("\\\n", " ") or " ".join(mention.split())):
                check_command(line, whole=bool(block))


@pytest.mark.parametrize("page", PAGES)
def test_the_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!\w+:|#)([^)#\s]+)", PAGES[page].read_text("utf-8"))
    assert [target for target in targets if not (PAGES[page].parent / target).exists()] == []
