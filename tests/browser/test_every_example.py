"""Every example of every page plays to its end. The visitor fails the test on any error in the browser."""

import pytest
from playwright.sync_api import expect

from simulator.runs import run_of
from simulator.scenario import Scenario
from simulator.topics import get_topic, topic_names

SHORT = 60  # steps; a longer run plays from one key moment to the next


@pytest.mark.parametrize("name", topic_names())
def test_every_example_plays_to_its_end(visitor, name):
    topic, player = get_topic(name), visitor.open(name).player
    for example in topic.examples:
        run = run_of(Scenario.of(topic, example))
        if example is not topic.examples[0]:
            visitor.example(example.title)
        expect(player).to_have_attribute("data-steps", str(len(run.trace)))
        visitor.at(0)
        player.get_by_label("Speed").select_option("Max")
        player.get_by_label("Step size").select_option("Every step" if len(run.trace) <= SHORT else "Key moments")
        visitor.press("Play")
        visitor.at(-1)
        expect(visitor.sentence).to_have_text(str(run.view.working(run.trace[-1]).sentence))
        expect(visitor.page.get_by_test_id("stAlertContentError")).to_have_count(0)
        assert not any(word in player.inner_html() for word in ("NaN", "undefined", "Infinity")), example.title
