from simulator.topics import settings
from simulator.topics.settings import Look, Numbers, setting
from simulator.topics.topic import Example, Topic


class Settings(settings.Settings):
    inputs: Numbers = setting((0.3, 0.7), "The numbers to find the largest of.", Look("Inputs", slider="#"))


EXAMPLES = (
    Example("Two inputs", "One subnet. Only the larger input's u is above 0, and it holds the gap between the two."),
    Example(
        "Eight inputs",
        "Seven subnets in three rounds. The y nodes then lead back to the winner.",
        settings={"inputs": [0.2, 0.6, 0.4, 0.1, 0.5, 0.9, 0.8, 0.3]},
    ),
    Example(
        "Negative inputs, and an odd one out",
        "If z were clipped at 0 like the u nodes, the answer would be 0, which is none of the inputs.",
        settings={"inputs": [-3, -1, -2]},
    ),
    Example(
        "A tie: no y is on",
        "Two 9s meet, both u are 0, and the net names no winner. Tracing back must follow both sides.",
        settings={"inputs": [3, 9, 2, 9, 7]},
    ),
)

TOPIC = Topic(
    "comparator",
    "Comparator",
    "Find the largest input by a tournament of small fixed nets.",
    (0, 70),
    Settings,
    EXAMPLES,
)
