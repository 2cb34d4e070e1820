"""Where Graphviz puts nodes and arcs. It is told only sizes and numbers, never users' text."""

import threading
from typing import NamedTuple

import pygraphviz

from simulator.caches import Cache

Point = tuple[float, float]
MOST_NODES = 600  # Graphviz holds the interpreter while it works, so callers draw less than this


class Plan(NamedTuple):
    """A graph to lay out. Nodes are numbered by their place in `nodes`."""

    nodes: tuple[tuple[float, float, str], ...]  # width, height, and Graphviz shape
    arcs: tuple[tuple[int, int, str], ...]  # tail, head, and DOT attributes
    ranks: tuple[tuple[int, ...], ...]  # nodes that stand side by side, in this order
    attributes: str  # DOT attributes of the graph
    engine: str


class Route(NamedTuple):
    spline: list[Point]  # a start, then three control points for each cubic piece
    tip: Point | None  # of the arrowhead


class Layout(NamedTuple):
    width: float
    height: float
    centres: list[Point]
    routes: list[Route]


_graphviz = threading.Lock()  # the library keeps global state


@Cache(megabytes=32, nbytes=lambda done: 600 * (len(done.centres) + len(done.routes) + 1))
def lay_out(plan: Plan) -> Layout:
    with _graphviz:
        graph = pygraphviz.AGraph(string=_dot(plan))
        graph.layout(plan.engine)
        left, bottom, right, top = map(float, graph.graph_attr["bb"].split(","))

        def point(text: str) -> Point:
            x, y = text.split(",")[-2:]
            return float(x) - left, top - float(y)

        centres = [point(graph.get_node(i).attr["pos"]) for i in range(len(plan.nodes))]
        routes = []
        for key, (tail, head, _) in enumerate(plan.arcs):
            words = graph.get_edge(tail, head, str(key)).attr["pos"].split()
            tip = point(words.pop(0)) if words[0].startswith("e") else None
            routes.append(Route([point(word) for word in words], tip))
    return Layout(right - left, top - bottom, centres, routes)


def _dot(plan: Plan) -> str:
    lines = [f"graph [{plan.attributes}]", 'node [label="" fixedsize=true]', "edge [arrowsize=0.8]"]
    lines += [f"{i} [width={w / 72:.3f} height={h / 72:.3f} shape={s}]" for i, (w, h, s) in enumerate(plan.nodes)]
    lines += [f"{tail} -> {head} [key={key} {more}]" for key, (tail, head, more) in enumerate(plan.arcs)]
    lines += [f"{{rank=same edge [style=invis] {' -> '.join(map(str, rank))}}}" for rank in plan.ranks if rank]
    return "digraph {\n" + "\n".join(lines) + "\n}"
