"""The shape of a net: whether it is forward-pass, layered and strongly connected, and if not, why not."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeAlias

import networkx as nx

Path = tuple[int, ...]  # nodes, by their index
Graph: TypeAlias = "nx.DiGraph[int]"


@dataclass(frozen=True, eq=False)
class Shape:
    """Each property needs the one before, so only the first that fails has a counterexample."""

    inputs: list[int]
    internal: list[int]
    outputs: list[int]
    # Inputs first, and every other node one after the deepest that feeds it. Empty if there is a cycle.
    depths: list[list[int]]
    cycle: Path = ()  # it ends on the node where it starts
    unequal: tuple[Path, ...] = ()  # a shortest and a longest path from an input to an output
    missing: Path = ()  # the ends of an arc

    @property
    def forward_pass(self) -> bool:
        return not self.cycle

    @property
    def layers(self) -> int | None:
        return None if self.cycle or self.unequal else len(self.depths)

    @property
    def strongly_connected(self) -> bool:
        return self.layers is not None and not self.missing


def shape_of(nodes: int, arcs: Iterable[tuple[int, int]]) -> Shape:
    graph: Graph = nx.DiGraph()
    graph.add_nodes_from(range(nodes))
    graph.add_edges_from(arcs)
    inputs = [node for node in graph if not graph.pred[node]]
    internal = [node for node in graph if graph.pred[node] and graph.succ[node]]
    outputs = [node for node in graph if not graph.succ[node]]

    if not nx.is_directed_acyclic_graph(graph):
        return Shape(inputs, internal, outputs, [], cycle=_cycle(graph))
    depths = [sorted(generation) for generation in nx.topological_generations(graph)]
    shortest = _shortest_path(graph, inputs, outputs)
    if len(shortest) < len(depths):
        return Shape(inputs, internal, outputs, depths, unequal=(shortest, tuple(nx.dag_longest_path(graph))))
    wanted = ((a, b) for layer, following in pairwise(depths) for a in layer for b in following)
    return Shape(
        inputs, internal, outputs, depths, missing=next((arc for arc in wanted if not graph.has_edge(*arc)), ())
    )


def _cycle(graph: Graph) -> Path:
    # Started anywhere else, the search can take quadratic time.
    loops = (part for part in nx.strongly_connected_components(graph) if len(part) > 1 or graph.has_edge(*part, *part))
    loop = min(loops, key=min)
    arcs = nx.find_cycle(graph.subgraph(loop), min(loop))
    return (arcs[0][0], *(arc[1] for arc in arcs))


def _shortest_path(graph: Graph, inputs: list[int], outputs: list[int]) -> Path:
    distance = nx.multi_source_dijkstra_path_length(graph, inputs)
    path = [min(outputs, key=distance.__getitem__)]
    while feeding := graph.pred[path[-1]]:
        path.append(min(feeding, key=distance.__getitem__))
    return tuple(reversed(path))
