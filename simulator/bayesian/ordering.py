"""The order in which to sum variables out, which decides how large the tables on the way become."""

import heapq
import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from simulator.data import limits
from simulator.data.limits import Limit

ALL_CLIQUES = Limit(2**26, "entries in all")
_ADVICE = "The network is too densely connected for exact inference: remove some arcs or states."
_CROWD = 40  # a variable with more neighbours is no candidate yet, so its cost is not worth counting


def elimination_order(
    scopes: Iterable[Sequence[int]], sizes: Sequence[int], keep: Collection[int] = ()
) -> list[tuple[int, frozenset[int]]]:
    """Each variable but those to keep, with its neighbours when its turn comes.

    Variables are neighbours if they share a factor, and summing one out makes all of its neighbours share one.
    The next is always the one that joins the fewest new pairs, and then the one with the smallest table.
    """
    near: dict[int, set[int]] = defaultdict(set)
    for scope in scopes:
        for v in scope:
            near[v].update(u for u in scope if u != v)

    def entries(v: int) -> int:
        return sizes[v] * math.prod(sizes[u] for u in near[v])

    def cost(v: int) -> tuple[float, int, int]:
        if len(near[v]) > _CROWD:
            return math.inf, len(near[v]), v
        return sum(len(near[v] - near[u]) - 1 for u in near[v]), entries(v), v

    costs = {v: cost(v) for v in near if v not in keep}
    queue, order = sorted(costs.values()), []
    while queue:
        least = heapq.heappop(queue)
        new_pairs, _, v = least
        if costs.get(v) != least:
            continue  # it has been queued again, at another cost
        check_clique(entries(v))
        del costs[v]
        neighbours = frozenset(near.pop(v))
        order.append((v, neighbours))
        for u in neighbours:
            near[u] |= neighbours
            near[u] -= {u, v}
        touched = neighbours.union(*(near[u] for u in neighbours)) if new_pairs else neighbours
        for u in touched:
            if u in costs and costs[u] != (now := cost(u)):
                costs[u] = now
                heapq.heappush(queue, now)
    return order


def check_clique(entries: int) -> None:
    limits.CLIQUE_ENTRIES.check(entries, "A table (clique) that inference needs", _ADVICE)


def check_total(entries: int) -> None:
    ALL_CLIQUES.check(entries, "The set of tables that inference needs", _ADVICE)
