"""Every belief at once, by one pass up a junction tree and one pass down it."""

import math
import threading
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from cachetools import cached

from simulator import progress
from simulator.bayesian.factors import Factor, Scope, product
from simulator.bayesian.network import Network, States
from simulator.bayesian.ordering import check_total, elimination_order
from simulator.data.errors import InputError, listing
from simulator.numeric import Floats, read_only


class Clique(NamedTuple):
    scope: Scope
    parent: int  # an earlier clique
    shared: Scope  # the variables that the parent has too
    tables: list[int]  # the variables whose tables are multiplied in here
    home_of: list[int]  # the variables that are observed and read here


@dataclass(frozen=True, eq=False)
class Beliefs:
    evidence: States
    total: Factor  # P(e), its only entry
    joints: tuple[Factor, ...]  # P(X, e) for each variable X
    posteriors: tuple[Floats, ...]  # P(X | e)

    @property
    def nbytes(self) -> int:
        return sum(2 * joint.nbytes for joint in self.joints)


class ImpossibleEvidence(InputError):
    def __init__(self, named: dict[str, str]) -> None:
        told = listing(f"{name}={state}" for name, state in named.items())
        message = f"The evidence {told} is impossible: the network gives it probability 0."
        super().__init__(message, {"Retract the evidence": {"evidence": None}})


def infer(network: Network, evidence: States) -> Beliefs:
    cliques = _calibrated(network, evidence)
    found = {v: belief.summed_to((v,)) for clique, belief in cliques for v in clique.home_of}
    joints = tuple(found[v] for v in range(len(network)))
    total = cliques[0][1] if evidence else product((), network.sizes, ())  # no evidence is certain, without rounding
    return Beliefs(evidence, total, joints, tuple(read_only(joint.normalised()) for joint in joints))


def _calibrated(network: Network, evidence: States) -> list[tuple[Clique, Factor]]:
    """Each clique with P(its variables, e)."""
    cliques, tables, sizes = junction_tree(network.families, network.sizes), tables_of(network), network.sizes
    beliefs = [product(clique.scope, sizes, [tables[v] for v in clique.tables]) for clique in cliques]
    for clique, belief in zip(cliques, beliefs, strict=True):
        for v in clique.home_of:
            if v in evidence:
                belief.absorb(Factor.of((v,), np.asarray(np.arange(sizes[v]) == evidence[v], np.float64)))

    sent = {}
    for c in range(len(cliques) - 1, 0, -1):
        sent[c] = beliefs[c].summed_to(cliques[c].shared)
        beliefs[cliques[c].parent].absorb(sent[c])
    if not beliefs[0].values[0]:
        raise ImpossibleEvidence(network.named(evidence))
    progress.report(0.5)
    for c in range(1, len(cliques)):
        # The parent already holds what this clique sent, which must not come back.
        beliefs[c].absorb(beliefs[cliques[c].parent].summed_to(cliques[c].shared).over(sent[c]))
    return list(zip(cliques, beliefs, strict=True))


@cached(WeakKeyDictionary(), key=lambda network: network, lock=threading.Lock())
def row_priors(network: Network) -> dict[int, Factor]:
    """For each variable, P(its parents' states): how likely each row of its table is to apply."""
    cliques = _calibrated(network, {})
    return {v: belief.summed_to(network.families[v][:-1]) for clique, belief in cliques for v in clique.tables}


@cached(WeakKeyDictionary(), key=lambda network: network, lock=threading.Lock())
def priors(network: Network) -> Beliefs:
    return infer(network, {})


@cached(WeakKeyDictionary(), key=lambda network: network, lock=threading.Lock())
def tables_of(network: Network) -> tuple[Factor, ...]:
    return tuple(Factor.of(family, network[family[-1]].table) for family in network.families)


@lru_cache(maxsize=64)
def junction_tree(families: tuple[Scope, ...], sizes: tuple[int, ...]) -> tuple[Clique, ...]:
    """The cliques of a structure, parents first. The root is empty, and so ends up holding P(e)."""
    scopes: list[frozenset[int]] = [frozenset()]
    shared, growing = scopes.copy(), dict[frozenset[int], int]()
    for v, neighbours in reversed(elimination_order(families, sizes)):
        # A clique that is just these neighbours takes the variable in; otherwise it starts a new one.
        c = growing.pop(neighbours, len(scopes))
        if c == len(scopes):
            scopes.append(neighbours)
            shared.append(neighbours)
        scopes[c] |= {v}
        growing[scopes[c]] = c
    entries = [math.prod(sizes[v] for v in scope) for scope in scopes]
    check_total(sum(entries))

    holding = defaultdict(list)  # the cliques that have each variable, smallest first
    for c in sorted(range(len(scopes)), key=entries.__getitem__):
        for v in scopes[c]:
            holding[v].append(c)

    def smallest(variables: frozenset[int], before: int = len(scopes)) -> int:
        candidates = min((holding[v] for v in variables), key=len, default=[0])
        return next((c for c in candidates if c < before and variables <= scopes[c]), 0)

    cliques = [
        Clique(tuple(sorted(scope)), smallest(shared[c], c), tuple(sorted(shared[c])), [], [])
        for c, scope in enumerate(scopes)
    ]
    for v, family in enumerate(families):
        cliques[smallest(frozenset(family))].tables.append(v)
        cliques[holding[v][0]].home_of.append(v)
    return tuple(cliques)
