from simulator import api
from simulator.data.source import Source
from simulator.runs import run_of
from simulator.scenario import Scenario
from simulator.topics import all_topics, get_topic

# Text that some layer would read as markup, a formula or an escape.
AWKWARD = ["<img src=x onerror=alert(1)>", "t:1", "dir\\", "$x$", "**b**", "=1+1", "日本語", "{a}", "#a", "@a@"]


def every_example(*names):
    """(topic, example) pairs for parametrising, of the named topics or of all."""
    topics = map(get_topic, names) if names else all_topics()
    return {f"{topic.name}: {e.title}": (topic, e) for topic in topics for e in topic.examples}


def run_text(topic, text, **settings):
    return run_of(Scenario(topic, Source("t.csv", text.encode()), settings))


def worked(topic, data=None, **settings):
    """A whole trace in words and numbers, for snapshot tests."""
    trace, parsed = api.call(get_topic(topic), data, settings)
    view = get_topic(topic).view(trace, parsed)
    steps = ((step.line, view.working(step)) for step in trace)
    return "\n".join("\n    ".join([f"{line}: {w.sentence}", *(f.text for f in w.formulas)]) for line, w in steps)
