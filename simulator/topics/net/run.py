import math

import numpy as np

from simulator.data.errors import InputError, counted, listing, quoted
from simulator.data.numerals import parse_number
from simulator.data.reader import Data
from simulator.nets.network import Network, Step, arcs_of, network
from simulator.nets.structure import Shape, shape_of
from simulator.numeric import Floats
from simulator.topics.net import EXAMPLES, Settings
from simulator.topics.net.arcs import arc_records, arc_table, read_nodes
from simulator.trace import Trace


def run(data: Data, settings: Settings) -> Trace[Step, Network]:
    if settings.sizes and data != EXAMPLES[0].source:  # which stands in when no file is given
        raise InputError("Give a file or --sizes, not both.", {"Use the file": {"sizes": None}})
    records = arc_records(arc_table(data, settings))
    nodes = read_nodes(records, settings)
    shape = shape_of(len(nodes), ((tail, head) for tail, head, _ in arcs_of(nodes)))
    start = _start([node.name for node in nodes], shape, settings)
    return network(nodes, shape, start, settings.ticks, records.notes)


def _start(names: list[str], shape: Shape, settings: Settings) -> Floats:
    if settings.inputs and len(settings.inputs) != len(shape.inputs):
        raise InputError(
            f"--inputs has {counted(len(settings.inputs), 'number')}, but the net has "
            f"{counted(len(shape.inputs), 'input node')}: {listing(names[node] for node in shape.inputs) or 'none'}.",
            {"Set every input to 1": {"inputs": None}},
        )
    start = np.zeros(len(names))
    start[shape.inputs] = settings.inputs or 1
    others = {names[node]: node for node in shape.internal + shape.outputs}
    for name, text in (settings.start or {}).items():
        if name not in others:
            raise InputError(
                f"--start: no arc goes to a node {quoted(name)}. The nodes to start are {listing(others)}.",
                {"Start every node at 0": {"start": None}},
            )
        if (value := parse_number(text)) is None or not math.isfinite(value):
            raise InputError(f"--start: {quoted(text)}, for node {quoted(name)}, is not a number.")
        start[others[name]] = value
    return start
