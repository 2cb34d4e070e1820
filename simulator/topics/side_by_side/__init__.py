from simulator.topics import aq, id3
from simulator.topics.topic import Example, Topic


class Settings(aq.Settings, id3.Settings):
    pass


EXAMPLES = (
    Example(
        "Weather (14 days)",
        "Both fit all 14 of Quinlan's days, yet they disagree on days that nobody has seen. Try maxstar 5.",
        "weather.csv",
        {"maxstar": 1},
    ),
    Example(
        "A contradiction",
        "The tree always answers, even on a coin's toss. The rules admit their gaps and conflicts.",
        "loans.csv",
    ),
    Example(
        "Weather with numbers",
        "The tree cuts humidity at 77.5, and one of AQ's rules at 88. In between, the rules conflict.",
        "weather-numbers.csv",
    ),
)

TOPIC = Topic(
    "side-by-side",
    "Tree, rules and table",
    "See three forms of what one table teaches, and where they disagree.",
    (3, 30),
    Settings,
    EXAMPLES,
)
