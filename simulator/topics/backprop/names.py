"""What the nodes are called, in the pictures and in the working alike."""

from itertools import accumulate

from simulator.nets.backprop import Backprop


def node_names(result: Backprop) -> list[list[str]]:
    """The inputs' columns; H1, H2, ... through all hidden layers; then O1, O2, ..."""
    _, *hidden, outputs = result.net.sizes.tolist()
    layers = [
        [f"H{end - size + j + 1}" for j in range(size)] for size, end in zip(hidden, accumulate(hidden), strict=True)
    ]
    return [list(result.samples.names), *layers, [f"O{j + 1}" for j in range(outputs)]]
