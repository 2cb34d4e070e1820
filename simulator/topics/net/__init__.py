from simulator.topics.common.neural import Biased, Transferring
from simulator.topics.common.tables import Cased, FileSettings, Seeded
from simulator.topics.settings import Integers, Look, Number, Numbers, Pairs, setting
from simulator.topics.topic import Example, Topic


class Settings(Transferring, Biased, Seeded, Cased, FileSettings):
    inputs: Numbers | None = setting(
        None,
        "The input nodes' values, in the order in which the arcs first name them. By default all are 1.",
        Look("Input values", of_data=True, blank="All 1"),
    )
    threshold: Number = setting(
        0.0, "The threshold of each node that has none of its own.", Look("Default threshold t", "more")
    )
    ticks: int = setting(50, "The most ticks of a net with feedback.", Look("Tick limit", "more"), ge=1, le=100_000)
    start: Pairs | None = setting(
        None, "A node's value before the first tick, if it is not 0.", Look("Starting values", "own", of_data=True)
    )
    sizes: Integers | None = setting(
        None,
        "Layer sizes, from which to generate a net with random weights in place of a file.",
        Look("Layer sizes", "own", of_data=True),
    )


_BINARY = {"levels": "binary"}

EXAMPLES = (
    Example(
        "XOR: strongly connected",
        "Three layers of nodes, each feeding all of the next. It answers +1 when its inputs of ±1 differ.",
        "net-xor.csv",
    ),
    Example(
        "A missing arc",
        "Layered, but not every node feeds all of the next layer. Each node has its own transfer function.",
        "net-missing-arc.csv",
        {"inputs": [1, 0.5, 2]},
    ),
    Example(
        "A shortcut",
        "XOR again, with one node fewer. Two arcs skip a layer, so the net is forward-pass but not layered.",
        "net-shortcut.csv",
        _BINARY | {"inputs": [1, 0]},
    ),
    Example("Feedback that settles", "Two nodes feed each other, so the net runs in ticks.", "net-latch.csv", _BINARY),
    Example(
        "Feedback that never settles",
        "The ring inhibits its own start, so it switches itself on and off for ever and has no final output.",
        "net-ring.csv",
        _BINARY,
    ),
)

TOPIC = Topic(
    "net",
    "The shape of a net",
    "Is it forward-pass, layered, strongly connected? Then run it.",
    (0, 10),
    Settings,
    EXAMPLES,
)
