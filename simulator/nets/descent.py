"""The loops of back-propagation, for sigmoid nodes in layers.

`sizes` counts the inputs, then each layer's nodes. A state is one array: for each layer its weights, node by node,
and then its thresholds. With momentum the last change of each follows, in the same order.
The working has a column per node, the inputs first, and the rows Y, NET, BLAME and DELTA.
"""

from typing import NamedTuple

import numpy as np

from simulator.kernel import inlined, kernel
from simulator.nets.transfer import net_input, sigmoid
from simulator.numeric import Floats, Ints, aligned

Y, NET, BLAME, DELTA = range(4)  # the blame is d − y at an output and Σδw inside
_CLEAR = 1e-6  # a sum this far from 0 is no rounding noise


class Rule(NamedTuple):
    gain: float
    momentum: float = 0.0
    learns_thresholds: bool = True
    shuffle: int = -1  # the key of the random order of rows; negative for file order


def blank_working(sizes: Ints) -> Floats:
    return aligned(np.zeros((4, sum(sizes.tolist()))))


@kernel
def learn(state: Floats, sizes: Ints, x: Floats, d: Floats, first: int, last: int, rule: Rule, working: Floats) -> int:
    """Present the examples first..last-1. Leave the last one's working, and return its row. Stop if a sum overflows."""
    order, row = np.arange(len(x)), 0
    net, y, blame, delta = working[NET], working[Y], working[BLAME], working[DELTA]
    epoch, place = divmod(first, len(x))
    for example in range(first, last):
        if rule.shuffle >= 0 and (place == 0 or example == first):
            _shuffle(order, rule.shuffle + epoch)
        row = order[place]
        if not _forward(state, sizes, x[row], net, y):
            break
        _backward(state, sizes, d[row], y, blame, delta)
        _adapt(state, sizes, y, delta, rule)
        epoch, place = (epoch, place + 1) if place + 1 < len(x) else (epoch + 1, 0)
    return row


@kernel
def respond(state: Floats, sizes: Ints, x: Floats, nodes: Ints, working: Floats) -> Floats:
    """These nodes' y for each row, or NaN if a sum overflows. Leave the last row's working."""
    answers = np.empty((len(x), len(nodes)))
    net, y = working[NET], working[Y]
    for row in range(len(x)):
        finite = _forward(state, sizes, x[row], net, y)
        for i in range(len(nodes)):
            answers[row, i] = y[nodes[i]] if finite else np.nan
    return answers


@inlined
def _forward(state: Floats, sizes: Ints, x: Floats, net: Floats, y: Floats) -> bool:
    """y = f(Σwx − t), layer by layer. Returns whether every sum is finite."""
    for i in range(len(x)):
        y[i] = x[i]
    at, node, finite = 0, len(x), True
    for layer in range(1, len(sizes)):
        n, m = sizes[layer - 1], sizes[layer]
        below, sums, outputs = y[node - n : node], net[node : node + m], y[node : node + m]
        for j in range(m):
            sums[j] = _dot(state[at + j * n :], below) - state[at + m * n + j]
        for j in range(m):
            if abs(sums[j]) < _CLEAR:  # judging every sum for noise would add a fifth to the run
                sums[j] = net_input(state[at + j * n :], below, state[at + m * n + j])
            outputs[j] = sigmoid(sums[j])
            finite &= abs(sums[j]) < np.inf
        at, node = at + m * (n + 1), node + m
    return finite


@inlined
def _backward(state: Floats, sizes: Ints, d: Floats, y: Floats, blame: Floats, delta: Floats) -> None:
    """δ = y(1 − y)(d − y) at an output and y(1 − y)Σδw inside, from the last layer to the first."""
    at, node = count(sizes), len(y) - len(d)
    for j in range(len(d)):
        blame[node + j] = d[j] - y[node + j]
    for layer in range(len(sizes) - 1, 0, -1):
        n, m = sizes[layer - 1], sizes[layer]
        for j in range(node, node + m):
            delta[j] = y[j] * (1 - y[j]) * blame[j]
        at -= m * (n + 1)
        if layer > 1:
            below = blame[node - n : node]
            below[:] = 0
            for j in range(m):
                _add(below, delta[node + j], state[at + j * n :])
        node -= n


@inlined
def _adapt(state: Floats, sizes: Ints, y: Floats, delta: Floats, rule: Rule) -> None:
    """w += hδx and t −= hδ. With momentum these go into the last changes, and the changes into the net."""
    size = count(sizes)
    moved = state[len(state) - size :]
    if rule.momentum:
        for i in range(size):
            moved[i] *= rule.momentum
    at, node = 0, sizes[0]
    for layer in range(1, len(sizes)):
        n, m = sizes[layer - 1], sizes[layer]
        below = y[node - n : node]
        for j in range(m):
            _add(moved[at + j * n : at + (j + 1) * n], rule.gain * delta[node + j], below)
        if rule.learns_thresholds:
            _add(moved[at + m * n : at + m * (n + 1)], -rule.gain, delta[node:])
        at, node = at + m * (n + 1), node + m
    if rule.momentum:
        _add(state[:size], 1.0, moved)


@inlined
def count(sizes: Ints) -> int:
    """How many weights and thresholds a net has."""
    total = 0
    for layer in range(1, len(sizes)):
        total += sizes[layer] * (sizes[layer - 1] + 1)
    return total


@inlined
def _dot(w: Floats, x: Floats) -> float:
    total = 0.0
    for i in range(len(x)):
        total += w[i] * x[i]
    return total


@inlined
def _add(totals: Floats, factor: float, terms: Floats) -> None:
    for i in range(len(totals)):
        totals[i] += factor * terms[i]


@kernel
def _shuffle(order: Ints, key: int) -> None:
    """Fisher and Yates's shuffle, drawing from SplitMix64, which unlike NumPy's generators costs nothing to seed."""
    for i in range(len(order)):
        z = (np.uint64(key) * np.uint64(len(order)) + np.uint64(i)) * np.uint64(0x9E3779B97F4A7C15)
        z = (z ^ (z >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
        z = (z ^ (z >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
        j = (z >> np.uint64(32)) * np.uint64(i + 1) >> np.uint64(32)  # from 0 to i
        order[i] = order[j]
        order[j] = i
