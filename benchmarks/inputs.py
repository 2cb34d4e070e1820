"""For each topic, its first example, an input of a usual size, and a generated one that is ten times larger."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np

from benchmarks.measure import DATA
from simulator.data.reader import read_table, write_table
from simulator.data.source import Source
from simulator.data.table import Table
from simulator.scenario import Scenario
from simulator.topics import get_topic

Input = tuple[str, Source | None, dict[str, Any]]  # what it is, the data and the settings


def inputs(name: str) -> Iterator[tuple[str, Scenario]]:
    yield "first example", Scenario.of(get_topic(name))
    for times in (1, 10):
        label, data, settings = _MAKERS[name](times, np.random.default_rng(times))
        yield label, Scenario(name, data, settings)


def _file(names: list[str], rows: Any) -> Source:
    return write_table(Table.of(names, rows), "generated.csv")


def _table(file: str, times: int, random: np.random.Generator, **settings: Any) -> Input:
    """A public table; or more rows like its own, each cell drawn from some row of the same class."""
    source = Source.open(DATA / "tables" / file)
    if times == 1:
        return file, source, settings
    table = read_table(source)
    cells = np.array(table.rows())
    classes = cells[:, table.names.index(settings.get("target", table.names[-1]))]
    groups = [np.tile(cells[classes == name], (times, 1)) for name in np.unique(classes)]
    rows = random.permutation(np.vstack([random.permuted(group, axis=0) for group in groups]))
    return f"{len(rows):,} rows", _file(table.names, rows.tolist()), settings


def _network(times: int, random: np.random.Generator) -> Input:
    text = (DATA / "networks" / "alarm.bif").read_text()
    head, body = text[: text.index("variable")], text[text.index("variable") :]
    names = re.compile(rf"\b({'|'.join(re.findall(r'variable (.+?) ', body))})\b")
    copies = [names.sub(rf"\g<1>{copy or ''}", body) for copy in range(times)]
    label = "alarm.bif" if times == 1 else f"{times} copies of it"
    return label, Source("alarm.bif", (head + "".join(copies)).encode()), {"evidence": {"BP": "LOW"}}


def _patterns(count: int, bits: int, low: int, times: int, random: np.random.Generator) -> Input:
    rows = random.choice([low, 1], (count * times, bits)).tolist()
    data = _file(["name", *(f"x{i}" for i in range(bits))], [[f"p{i}", *row] for i, row in enumerate(rows)])
    probe = [-bit for bit in rows[0][: bits // 10]] + rows[0][bits // 10 :]
    return f"{len(rows):,} patterns of {bits} bits", data, {"probe": ", ".join(map(str, probe))} if low else {}


def _numbers(settings: tuple[str, ...], times: int, random: np.random.Generator) -> Input:
    return f"{20 * times} inputs", None, {name: random.normal(size=20 * times).round(2).tolist() for name in settings}


def _arcs(times: int, random: np.random.Generator) -> Input:
    arcs = [(f"n{k}.{i}", f"n{k + 1}.{j}") for k in range(3 * times) for i in range(6) for j in range(6)]
    rows = [[*arc, round(random.normal(), 2)] for arc in arcs]
    return f"{len(rows):,} arcs", _file(["from", "to", "weight"], rows), {}


def _triangles(times: int, random: np.random.Generator) -> Input:
    corners = [[f"S{k}", *(random.random(2) + divmod(k, 6)).round(2)] for k in range(3 * times) for _ in range(3)]
    return f"{3 * times} triangles", _file(["shape", "x", "y"], corners), {}


def _rules(times: int, random: np.random.Generator) -> Input:
    rows = [[*random.choice(list("yn-"), 12), f"do {random.integers(4)}"] for _ in range(20 * times)]
    return f"{len(rows)} rules", _file([*(f"condition {i}" for i in range(12)), "decision"], rows), {}


_FORMANTS = {"target": "Vowel", "ignore": ["Type", "Sex", "Speaker", "IPA"], "scale": True}
_MAKERS: dict[str, Callable[[int, np.random.Generator], Input]] = {
    "neuron": partial(_numbers, ("inputs", "weights")),
    "net": _arcs,
    "perceptron": partial(_table, "tic-tac-toe.data"),
    "regions": _triangles,
    "backprop": partial(_table, "iris.arff"),
    "hopfield": partial(_patterns, 3, 400, -1),
    "hamming": partial(_patterns, 20, 100, -1),
    "comparator": partial(_numbers, ("inputs",)),
    "leader": partial(_table, "peterson-barney.tsv", **_FORMANTS),
    "art": partial(_patterns, 50, 100, 0),
    "kohonen": partial(_table, "peterson-barney.tsv", **_FORMANTS),
    "bayes": _network,
    "bayes-learn": partial(_table, "car.data"),
    "id3": partial(_table, "car.data"),
    "aq": partial(_table, "vote.arff"),
    "decision-table": _rules,
    "side-by-side": partial(_table, "vote.arff"),
}
