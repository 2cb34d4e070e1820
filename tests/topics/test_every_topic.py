"""What holds for every topic. A new topic is tested here without a line being added."""

import json
import random
import re
from xml.etree.ElementTree import fromstring

import pytest

from simulator.panels.chart import thinned
from simulator.paths import SITE
from simulator.runs import run_of
from simulator.scenario import Scenario
from simulator.topics import get_topic, topic_names
from tests.helpers import every_example


@pytest.mark.parametrize("name", topic_names())
def test_a_topic_is_complete(name):
    topic = get_topic(name)
    assert len(topic.examples) >= 3
    assert "Usual mistakes" in topic.explanation
    assert (SITE / "pages" / f"{topic.identifier}.py").exists()
    manual = "".join(
        (SITE / "docs" / page).read_text("utf-8") for page in (f"topics/{name}.md", "input.md", "usage.md")
    )
    assert [option.flag for option in topic.settings.options() if option.flag not in manual] == []


@pytest.mark.parametrize("title", every_example())
def test_frames_fit_their_scene_in_any_order(title):
    run = run_of(Scenario.of(*every_example()[title]))
    panels = {panel["id"]: panel for column in json.loads(run.scene)["columns"] for panel in column["panels"]}
    tags = {tag for line in panels["pseudocode"]["lines"] for tag in line["tag"].split()}
    steps = thinned(len(run.trace), 80).tolist()
    frames = dict(zip(steps, json.loads(run.frames(steps)), strict=True))
    for frame in frames.values():
        assert frame["line"] in tags
        assert "".join(frame["sentence"]).strip()
        assert all(fromstring(formula) is not None for formula in frame["formulas"])
        for id, change in frame["panels"].items():
            assert set(change.get("series", ())) <= set(panels[id].get("series", ()))
            assert set(change.get("parts", ())) <= set(re.findall('data-id="(.*?)"', panels[id].get("svg", "")))
    random.Random(0).shuffle(steps)
    assert json.loads(run.frames(steps)) == [frames[step] for step in steps]
    assert [moment.step for moment in run.trace.moments] == sorted(moment.step for moment in run.trace.moments)
    assert json.dumps(run.trace.result.as_dict(), allow_nan=False)
