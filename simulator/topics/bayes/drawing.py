"""A network's diagram, with a belief bar for each state. It is drawn with the priors, and frames move the bars."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain, islice

import networkx as nx

from simulator.bayesian.junction import Beliefs
from simulator.bayesian.network import Network, States
from simulator.numeric import Floats
from simulator.panels import svg
from simulator.panels.diagram import Diagram, Graph
from simulator.panels.layout import MOST_NODES
from simulator.panels.panel import Key
from simulator.panels.svg import Svg
from simulator.panels.text import shorten, text_width
from simulator.topics.bayes.notation import chance

Parts = dict[str, dict[str, str]]
Arc = tuple[int, int]

MOST_STATES = 12
MOST_ARCS = 700
_LONGEST_RANK = 40
_STRIP = 6  # ranks this many times as long as they are many make a strip, such as a naive structure's
_MOST_BENDS = 3_000  # where arcs pass a rank; the time to rank a graph grows faster than their square
_FINDABLE = 12  # more nodes than this get a search box
_TITLE, _ROW, _BAR, _NUMBER, _EDGE = 21, 16, 42, 38, 6
PRIOR = Key("prior", "ink", "❘")
_LEGEND = (Key("belief", "positive"), PRIOR, Key("observed", "negative"))


class NetworkDrawing:
    def __init__(self, network: Network, prior: Beliefs, arcs: Sequence[Arc], around: int = 0) -> None:
        """`arcs` are all that any step shows. Of a huge network, only the variables `around` one are drawn."""
        self.network, self.prior = network, prior
        self.shown = _nearest(len(network), arcs, around)
        self.arcs = [arc for arc in arcs if self.shown.issuperset(arc)]

    def panel(self, id: str, shape: float, since: Mapping[int, int] | None = None) -> Diagram:
        """`shape` is the panel's width over its height. `since` is the step from which each node has bars."""
        nodes = {v: self._node(v, (since or {}).get(v)) for v in sorted(self.shown)}
        graph = self._graph(shape, {v: size for v, (size, _) in nodes.items()})
        for v, (size, shapes) in nodes.items():
            graph.node(f"n{v}", size, *shapes)
        for tail, head in self.arcs:
            # An arc that a search takes back has no say in the ranks.
            ranks = "true" if tail in self.network.families[head] else "false"
            graph.arc(f"a{tail}-{head}", (f"n{tail}", f"n{head}"), dot=f"len=3 constraint={ranks}", stroke_width=1.3)
        names = {self.network.names[v]: f"n{v}" for v in nodes} if len(nodes) > _FINDABLE else {}
        part = f": {len(nodes):,} of its {len(self.network):,} variables" * (len(nodes) < len(self.network))
        return graph.diagram(id, f"The network{part}", legend=_LEGEND, names=names)

    def bars(self, beliefs: Beliefs, but: Collection[int] = ()) -> Parts:
        parts: Parts = {}
        for v in self.shown.difference(but):
            parts |= self.belief(v, beliefs.posteriors[v])
        return parts | self.chosen(beliefs.evidence, "seen")

    def belief(self, v: int, posterior: Floats) -> Parts:
        """The bars of one variable that differ from its priors."""
        parts: Parts = {}
        if v not in self.shown:
            return parts
        pairs = zip(self.prior.posteriors[v].tolist(), posterior.tolist(), strict=True)
        for state, (prior, p) in enumerate(islice(pairs, MOST_STATES)):
            if (text := _short(p)) != _short(prior):
                parts[f"b{v}-{state}"], parts[f"p{v}-{state}"] = {"width": f"{_BAR * p:.1f}"}, {"text": text}
        return parts

    def chosen(self, states: States, word: str) -> Parts:
        """Full bars on these states, and none on their rivals."""
        parts: Parts = {}
        for v in self.shown.intersection(states):
            parts[f"o{v}"] = svg.attributes(stroke="negative", stroke_width=1.5)
            for state in range(min(self.network.sizes[v], MOST_STATES)):
                parts[f"b{v}-{state}"] = svg.attributes(width=_BAR * (state == states[v]), fill="negative")
                parts[f"p{v}-{state}"] = {"text": word * (state == states[v]), "font-weight": "700"}
        return parts

    def marked(self, state: str, variables: Iterable[int] = (), arcs: Iterable[Arc] = ()) -> Parts:
        ids = chain(
            (f"n{v}" for v in variables if v in self.shown),
            (f"a{tail}-{head}" for tail, head in arcs if tail in self.shown and head in self.shown),
        )
        return {id: {"state": state} for id in ids}

    def family(self, v: int) -> Parts:
        """A variable lit, with the arcs from its parents."""
        return self.marked("current", [v], [(parent, v) for parent in self.network.families[v][:-1]])

    def focus(self, v: int | None) -> str | None:
        return f"n{v}" if v in self.shown else None

    def _node(self, v: int, since: int | None) -> tuple[tuple[float, float], list[Svg]]:
        variable = self.network[v]
        title, labels = shorten(variable.name, 22), [shorten(state, 16) for state in variable.states[:MOST_STATES]]
        more = len(variable.states) - len(labels)
        inside = max(text_width(title, 14), max(text_width(label, 12) for label in labels) + 4 + _BAR + _NUMBER)
        width, height = round(inside) + 2 * _EDGE, _TITLE + _ROW * (len(labels) + bool(more)) + 4
        top = _TITLE - height / 2
        shapes = [svg.box(width, height, id=f"o{v}"), svg.tooltip(variable.name)]
        shapes.append(svg.text(title, 0, top - 9, 13, font_weight=650))
        shapes += [self._state(v, s, label, width, top + _ROW * s, since) for s, label in enumerate(labels)]
        if more:
            shapes.append(svg.text(f"and {more:,} more", 0, top + _ROW * (len(labels) + 0.5), 11, fill="muted"))
        return (width, height), shapes

    def _state(self, v: int, state: int, label: str, width: float, top: float, since: int | None) -> Svg:
        prior, right = float(self.prior.posteriors[v][state]), width / 2 - _EDGE
        left, middle = right - _NUMBER - _BAR, top + _ROW / 2
        belief = (
            svg.element("rect", id=f"b{v}-{state}", x=left, y=top + 4, width=_BAR * prior, height=8, fill="positive"),
            svg.element("rect", x=left + _BAR * prior - 0.75, y=top + 1.5, width=1.5, height=_ROW - 3),
            svg.text(_short(prior), right, middle, 11.5, id=f"p{v}-{state}", text_anchor="end"),
        )
        event = f"{self.network.names[v]} = {self.network[v].states[state]}"
        return svg.element(
            "g",
            svg.tooltip(f"{event}, prior {chance(prior)}"),
            svg.element("rect", x=-width / 2, y=top, width=width, height=_ROW, fill="none", pointer_events="all"),
            svg.text(label, -right, middle, 12, text_anchor="start"),
            svg.element("rect", x=left, y=top + 4, width=_BAR, height=8, fill="line", opacity=0.3),
            *(belief if since is None else [svg.element("g", *belief, since=since)]),
            click=f"{v} {state}",
        )

    def _graph(self, shape: float, sizes: Mapping[int, tuple[float, float]]) -> Graph:
        """In ranks, downwards or to the right, whichever fills the panel better. Failing that, spread by springs."""
        depth: dict[int, int] = {}
        for v in self.network.order:
            depth[v] = max((depth[parent] + 1 for parent in self.network.families[v][:-1]), default=0)
        ranks = Counter(depth[v] for v in sizes)
        width, height = (sum(along) / len(sizes) + 20 for along in zip(*sizes.values(), strict=True))
        deep, broad = len(ranks), max(ranks.values())
        bends = sum(abs(depth[head] - depth[tail]) for tail, head in self.arcs)
        if broad > min(_LONGEST_RANK, _STRIP * deep) or bends > _MOST_BENDS:
            return Graph(engine="neato", dot='mode=sgd overlap=vpsc sep="+12" pack=12 packmode=array')
        down, across = max(broad * width / shape, deep * height), max(deep * width / shape, broad * height)
        # Graphviz holds the interpreter, so a large graph gets fewer rounds of improvement.
        effort = "nslimit=2 mclimit=0.3" if len(self.arcs) > 100 else ""
        return Graph("LR" if across < 0.8 * down else "TB", (12, 26), dot=effort)


def clicked_state(network: Network, target: str) -> tuple[int, int] | None:
    """The variable and state that a click names, if this network still has them."""
    match target.split():
        case [v, state] if v.isdecimal() and state.isdecimal():
            if int(v) < len(network) and int(state) < network.sizes[int(v)]:
                return int(v), int(state)
    return None


def _short(p: float) -> str:
    """Never 0 or 1 unless it is."""
    return f"{p:g}" if p in (0, 1) else "<.001" if p < 0.0005 else ">.999" if p >= 0.9995 else f"{p:.3f}"


def _nearest(count: int, arcs: Sequence[Arc], around: int) -> set[int]:
    if count <= MOST_NODES and len(arcs) <= MOST_ARCS:
        return set(range(count))
    graph: nx.Graph[int] = nx.Graph(list(arcs))
    graph.add_nodes_from(range(count))
    shown, drawn = set[int](), 0
    for v in dict.fromkeys([*chain.from_iterable(nx.bfs_layers(graph, around)), *range(count)]):
        drawn += len(shown.intersection(graph[v]))
        if len(shown) == MOST_NODES or drawn > MOST_ARCS:
            break
        shown.add(v)
    return shown
