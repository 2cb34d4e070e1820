"""Two ways to P(query | evidence), step by step: summing joint entries, and variable elimination."""

import math
from collections.abc import Iterator

from simulator import progress
from simulator.bayesian.factors import Scope, product
from simulator.bayesian.junction import tables_of
from simulator.bayesian.network import Network, States
from simulator.bayesian.ordering import check_total, elimination_order
from simulator.bayesian.steps import Eliminating, Normalising, Numbered, Step, Summing
from simulator.data.errors import InputError
from simulator.data.limits import Limit

JOINT_ENTRIES = Limit(4_096, "joint entries")
SHOWN_TABLES = Limit(2_000, "tables to step through")
ANSWER_ENTRIES = Limit(65_536, "combinations of states")


def enumeration(network: Network, query: Scope, evidence: States) -> Iterator[Step]:
    hidden = tuple(v for v in range(len(network)) if v not in query and v not in evidence)
    entries = math.prod(network.sizes[v] for v in query + hidden)
    if entries > JOINT_ENTRIES.most:
        count = f"{entries:,}" if entries < 10**12 else f"about 10^{round(math.log10(entries))}"
        raise InputError(
            f"This question has {count} joint entries to add up; the limit is {JOINT_ENTRIES.most:,}. "
            "Variable elimination needs far fewer: say --show elimination.",
            {"Use variable elimination": {"show": "elimination"}},
        )
    joint = product(query + hidden, network.sizes, (table.given(evidence) for table in tables_of(network)))
    sums = joint.summed_to(query)
    yield Summing("ask", joint, sums)
    each = len(joint) // len(sums)
    for group in range(len(sums)):
        members = range(group * each, (group + 1) * each)
        for entry in members:
            yield Summing("entry", joint, sums, range(entry, entry + 1), group)
        yield Summing("add", joint, sums, members, group)
    yield Normalising.of(sums)


def elimination(network: Network, query: Scope, evidence: States) -> Iterator[Step]:
    sizes = network.sizes
    ANSWER_ENTRIES.check(math.prod(sizes[v] for v in query), "The query", "Ask about fewer variables.")
    # Any other variable's table would sum to 1, and change nothing.
    relevant = network.ancestors([*query, *evidence])
    SHOWN_TABLES.check(len(relevant), "The elimination", "Leave out --query and --show to get every belief.")
    gone = tuple(v for v in range(len(network)) if v not in relevant)
    tables = {v: tables_of(network)[v].given(evidence) for v in network.order if v in relevant}
    order = elimination_order((table.scope for table in tables.values()), sizes, keep=query)
    check_total(sum(math.prod(sizes[u] for u in near) * (sizes[v] + 1) for v, near in order))

    held: tuple[Numbered, ...] = ()
    yield Eliminating("ask", held, gone)
    for number, (v, table) in enumerate(tables.items(), 1):
        held = (*held, Numbered(number, table))
        yield Eliminating("factor", held, gone, v)
    for done, (v, neighbours) in enumerate(order):
        with_v = tuple(f for f in held if v in f.factor.scope)
        others, rest = tuple(f for f in held if v not in f.factor.scope), tuple(sorted(neighbours))
        if len(with_v) > 1:
            held = (*others, Numbered(held[-1].number + 1, product((*rest, v), sizes, (f.factor for f in with_v))))
            yield Eliminating("multiply", held, gone, v, with_v)
            with_v = held[-1:]
        held, gone = (*others, Numbered(held[-1].number + 1, with_v[0].factor.summed_to(rest))), (*gone, v)
        yield Eliminating("sum", held, gone, v, with_v)
        progress.report(done / len(order))
    sums = product(query, sizes, (f.factor for f in held))
    if len(held) > 1:
        yield Eliminating("combine", (Numbered(held[-1].number + 1, sums),), gone, inputs=held)
    yield Normalising.of(sums)
