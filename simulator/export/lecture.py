"""The map of the lecture, as HTML: the app's home page, and the first page of the static site."""

from collections.abc import Callable, Iterator
from html import escape
from itertools import groupby
from typing import NamedTuple

from simulator.export.bundle import palette_css, style_sheet
from simulator.panels import svg
from simulator.panels.diagram import Graph
from simulator.panels.pseudocode import STAGES
from simulator.panels.text import text_width
from simulator.topics import all_topics

Address = Callable[[str], str]  # of a topic's page


class Kind(NamedTuple):
    """A kind of learning. A leaf has a topic, or else a note that explains it."""

    name: str
    kinds: tuple["Kind", ...] = ()
    topic: str = ""
    note: str = ""

    def walk(self) -> Iterator["Kind"]:
        yield self
        for kind in self.kinds:
            yield from kind.walk()


def _of(name: str, *kinds: Kind) -> Kind:
    return Kind(name, kinds)


NETS = _of(
    "Neural nets",
    _of(
        "Binary inputs",
        _of("Supervised", Kind("Hopfield net", topic="hopfield"), Kind("Hamming net", topic="hamming")),
        _of("Unsupervised", Kind("Carpenter-Grossberg net", topic="art")),
    ),
    _of(
        "Continuous inputs",
        _of(
            "Supervised",
            Kind("Single-layer perceptron", topic="perceptron"),
            Kind("Multi-layer perceptron", topic="backprop"),
        ),
        _of("Unsupervised", Kind("Kohonen map", topic="kohonen")),
    ),
)
METHODS = _of(
    "Learning",
    _of(
        "Parametric",
        Kind("By automata", note="a machine with a few states comes to repeat the actions that were rewarded."),
        _of("Numerically", Kind("Bayesian tables", topic="bayes-learn")),
    ),
    _of(
        "Massively parallel",
        Kind("Neural nets", topic="neuron"),
        Kind("Genetic algorithms", note="many candidate solutions are selected, crossed and mutated."),
    ),
    _of(
        "Symbolic",
        _of(
            "Search in concept space",
            Kind("Specific to general", note="a concept starts as one example and widens to cover the others."),
            _of("General to specific", Kind("ID3", topic="id3"), Kind("AQ", topic="aq")),
        ),
        Kind("Inductive inference", note="a general law is guessed, and revised as examples keep coming."),
        Kind("Inverse resolution", note="a proof is run backwards to find the rules that would explain the facts."),
    ),
)
_STAGES = (
    ("net", "Choose the type of net, its nodes and its arcs."),
    ("hopfield", "Set them at random, or compute them from patterns."),
    ("backprop", "Adapt the weights, one example after another."),
    ("hamming", "Keep the weights fixed, and answer a new input."),
)


def lecture_map(address: Address, exercises: bool = False) -> str:
    """It shows the pictures at thumbnails/TOPIC.svg. Each link names its topic in `data-topic`."""
    stages = "".join(
        f"<li>{_link(topic, address, f'<b>{stage}</b> {text}')}</li>"
        for stage, (topic, text) in zip(STAGES, _STAGES, strict=True)
    )
    notes = "".join(f"<li><b>{kind.name}:</b> {kind.note}</li>" for kind in METHODS.walk() if kind.note)
    return f"""<style>.lecture {{ {palette_css()} }}{style_sheet("lecture.css")}</style>
<div class="lecture">
<header><h1>Learning simulator</h1>
<p>Watch a learning algorithm one step at a time: as a picture, as a formula and in numbers.</p>
{_link("exercises", address, "Exercises") if exercises else ""}
{_link("perceptron", address, "Start with the perceptron ›")}</header>
<div class="trees">
<section><h2>Taxonomy of neural nets</h2>{_tree(NETS, address)}
<h2>The four stages of using a net</h2><ol class="stages">{stages}</ol></section>
<section><h2>Hierarchy of learning methods</h2>{_tree(METHODS, address)}
<p>A coloured box opens its page. The dashed ones have no page here:</p><ul>{notes}</ul></section>
</div>
<div class="groups">{"".join(_groups(address))}</div>
<footer>The two trees follow Enn Tyugu's lecture “Learning”, in <i>Algorithms of Artificial Intelligence</i>.
We added ID3, AQ and the Bayesian tables to the second.</footer>
</div>"""


def _link(topic: str, address: Address, content: str) -> str:
    return f'<a href="{address(topic)}" data-topic="{topic}">{content}</a>'


def _tree(root: Kind, address: Address) -> str:
    graph = Graph("LR", gaps=(7, 22), dot="ordering=out")
    ids = {kind: str(number) for number, kind in enumerate(root.walk())}
    for kind, id in ids.items():
        lines = kind.name.rsplit(" ", 1) if kind.kinds and len(kind.name) > 14 else [kind.name]
        size = (max(text_width(line, 12) for line in lines) + (20 if kind.topic else 12), 11 + 15 * len(lines))
        texts = (svg.text(line, 0, 15 * (i - (len(lines) - 1) / 2), 12.5) for i, line in enumerate(lines))
        shapes = svg.box(*size) + "".join(texts)
        if kind.topic:
            shapes = _link(kind.topic, address, shapes)
        elif kind.note:
            shapes = svg.element("g", svg.tooltip(f"{kind.name}: {kind.note}"), svg.Svg(shapes), style="elsewhere")
        graph.node(id, size, svg.Svg(shapes))
        for child in kind.kinds:
            graph.arc(f"to {ids[child]}", (id, ids[child]), dot="dir=none tailport=e headport=w")
    drawn = graph.diagram("", "")
    return f'<svg viewBox="0 0 {drawn.width:.0f} {drawn.height:.0f}" width="{drawn.width * 1.1:.0f}">{drawn.svg}</svg>'


def _groups(address: Address) -> Iterator[str]:
    for group, topics in groupby(all_topics(), lambda topic: topic.group):
        cards = [
            _link(
                topic.name,
                address,
                f'<img loading="lazy" src="thumbnails/{topic.name}.svg" alt="">'
                f"<b>{escape(topic.title)}</b><span>{escape(topic.summary)}</span>",
            )
            for topic in topics
        ]
        yield f'<section style="--cards: {len(cards)}"><h2>{group}</h2><div>{"".join(cards)}</div></section>'
