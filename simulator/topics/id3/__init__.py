from simulator.topics.common.tables import ClassifierSettings
from simulator.topics.settings import Look, Repeated, setting
from simulator.topics.topic import Example, Topic


class Settings(ClassifierSettings):
    root: str | None = setting(
        None,
        "Overrule the first split with this attribute.",
        Look("First split", of_data=True, pick="attributes", blank="Least entropy"),
    )
    split: Repeated = setting(
        (),
        "Overrule a split: the branches that lead to the node, then the attribute, as in Sunny/High=Windy.",
        Look("Overruled splits", "own", of_data=True),
    )


EXAMPLES = (
    Example(
        "Weather (14 days)",
        "Is it a day to play (+) or not (−)? The classic table, from J. R. Quinlan (1986).",
        "weather.csv",
    ),
    Example(
        "Weather with numbers",
        "Quinlan's days with measured temperature and humidity. A number is split at its best midpoint.",
        "weather-numbers.csv",
    ),
    Example(
        "XOR: no gain at first",
        "No single attribute tells anything, yet two together decide. Stopping at zero gain would miss that.",
        "switches.csv",
    ),
    Example(
        "An id column misleads",
        "A ticket number leaves no entropy, so ID3 picks it and learns nothing about new guests. Ignore it.",
        "tickets.csv",
    ),
    Example(
        "Gaps and a contradiction",
        "A missing value is a value of its own, ?. Rows 3 and 8 are alike but for their class: no tree fits both.",
        "loans.csv",
    ),
    Example(
        "Iris (150 flowers)",
        "Measured by E. Anderson, published by R. A. Fisher (1936). Three tenths are held out to test on.",
        "iris.csv",
        {"holdout": 0.3},
    ),
)

TOPIC = Topic(
    "id3", "ID3", "Grow a decision tree by asking the most telling question first.", (3, 0), Settings, EXAMPLES
)
