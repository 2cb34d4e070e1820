"""Awkward and degenerate input for every topic, chosen by the kind of data that it reads."""

from xml.sax.saxutils import escape

from simulator.data.reader import write_table
from simulator.data.source import Source
from simulator.data.table import Table
from simulator.scenario import Scenario
from simulator.topics import get_topic
from simulator.topics.common.patterns import PatternSettings
from simulator.topics.common.tables import TableSettings
from tests.helpers import AWKWARD

FILE_NAME = "<b>**$x$.csv"


def _csv(*rows):
    return write_table(Table.of(rows[0], rows[1:]), FILE_NAME)


def _xmlbif(*variables):
    """A chain of variables, each a name and its states, with even odds throughout."""
    parts, parents = [], []
    for name, states in variables:
        outcomes = "".join(f"<OUTCOME>{escape(state)}</OUTCOME>" for state in states)
        given = "".join(f"<GIVEN>{escape(parent)}</GIVEN>" for parent, _ in parents)
        table = f"{1 / len(states)} " * len(states) * (len(parents[0][1]) if parents else 1)
        parts.append(f"<VARIABLE><NAME>{escape(name)}</NAME>{outcomes}</VARIABLE>")
        parts.append(f"<DEFINITION><FOR>{escape(name)}</FOR>{given}<TABLE>{table}</TABLE></DEFINITION>")
        parents = [(name, states)]
    return Source("n.xml", f'<BIF VERSION="0.3"><NETWORK><NAME>n</NAME>{"".join(parts)}</NETWORK></BIF>'.encode())


def _kind(name):
    settings = get_topic(name).settings
    return "rows" if issubclass(settings, TableSettings) else "bits" if issubclass(settings, PatternSettings) else name


def awkward(name):
    """A scenario in which every name and value is awkward, or None for a topic that takes only numbers."""
    a, n = AWKWARD, len(AWKWARD)
    data = {
        "rows": _csv(a[:4], *([a[i], i + 0.5, a[(i + 5) % n], a[4 * (i % 2)]] for i in range(n))),
        "bits": _csv(["name", *a[:4]], *([a[i], *f"{i + 1:04b}"] for i in range(n))),
        "net": _csv(["from", "to", "weight"], *([a[i], a[i + 2], 1] for i in range(n - 2))),
        "regions": _csv(
            ["shape", "x", "y"], *([a[i], i + x, y] for i in range(3) for x, y in [(0, 0), (1, 0), (0, 1)])
        ),
        "decision-table": _csv(a[:5], *([*f"{i:04b}".translate({48: "n", 49: "y"}), a[i]] for i in range(n))),
        "bayes": _xmlbif(*((a[i], [a[i - 1], a[i - 2]]) for i in range(5))),
    }.get(_kind(name))
    return data and Scenario(name, data, {})


def degenerate(name):
    """Scenarios by title, each with only one of something."""
    found = {
        "rows": {
            "one row": _csv(["x", "y", "k"], [1.5, 2, "a"]),
            "one class": _csv(["x", "y", "k"], [1.5, 2, "a"], [2.5, 0, "a"]),
            "one attribute": _csv(["x", "k"], [1.5, "a"], [2.5, "b"]),
            "one word": _csv(["x", "k"], ["same", "a"], ["same", "b"]),
            "one place": _csv(["x", "y", "k"], *[[0, 0, "a"]] * 3),
        },
        "bits": {
            "one pattern": _csv(["name", "a", "b", "c"], ["p", 1, 0, 1]),
            "one bit": _csv(["name", "a"], ["p", 1]),
            "one cluster": _csv(["name", "a", "b"], ["p", 1, 1], ["q", 1, 1]),
        },
        "net": {
            "one arc": _csv(["from", "to", "weight"], ["a", "b", 1]),
            "one node": _csv(["from", "to", "weight"], ["a", "a", 1]),
        },
        "regions": {"one triangle": _csv(["shape", "x", "y"], ["s", 0, 0], ["s", 1, 0], ["s", 0, 1])},
        "decision-table": {"one rule": _csv(["c", "do"], ["y", "go"]), "no condition": _csv(["c", "do"], ["-", "go"])},
        "bayes": {"one variable": _xmlbif(("v", ["a", "b"])), "one state": _xmlbif(("v", ["a"]))},
        "neuron": {"one input": {"inputs": [0], "weights": [0]}},
        "comparator": {"one input": {"inputs": [0]}},
    }[_kind(name)]
    return {
        title: Scenario(name, given, {}) if isinstance(given, Source) else Scenario(name, None, given)
        for title, given in found.items()
    }
