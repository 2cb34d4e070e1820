from typing import Literal

from simulator.topics.common.tables import ClassifierSettings
from simulator.topics.settings import Integers, Look, setting
from simulator.topics.topic import Example, Topic


class Settings(ClassifierSettings):
    maxstar: int = setting(5, "The most elements that a star keeps.", Look("Maxstar"), ge=1, le=1000)
    seeds: Integers = setting(
        (),
        "Rows to take as seeds before the others, in this order.",
        Look("First seeds", of_data=True, blank="File order"),
    )
    tests: Literal["equal", "unequal"] = setting(
        "equal",
        "A new test says attribute = the seed's value (equal), or attribute ≠ the negative's value (unequal).",
        Look("New tests", "textbook"),
    )


EXAMPLES = (
    Example(
        "Weather (14 days)",
        "Is it a day to play (+) or not (−)? The classic table, from J. R. Quinlan (1986).",
        "weather.csv",
    ),
    Example(
        "Too small a star",
        "With maxstar 1 the better rule is trimmed before it can show its worth: rule 4 gets a needless test.",
        "weather.csv",
        {"maxstar": 1},
    ),
    Example(
        "A rule is pruned",
        "A later seed finds a rule with fewer tests, which makes an earlier rule needless.",
        "parts.csv",
        {"maxstar": 1},
    ),
    Example(
        "A contradiction",
        "Rows 3 and 8 are alike but for their class. No test tells them apart, so their rules conflict.",
        "loans.csv",
        {"classify": {"Income": "low", "Job": "steady", "Debts": "some"}},
    ),
    Example(
        "Weather with numbers",
        "Quinlan's days with measurements. A bound lies midway between the seed and the negative.",
        "weather-numbers.csv",
        {"maxstar": 3},
    ),
    Example(
        "Iris (150 flowers)",
        "Measured by E. Anderson, published by R. A. Fisher (1936). Held-out flowers may fall in a gap.",
        "iris.csv",
        {"holdout": 0.3},
    ),
)

TOPIC = Topic(
    "aq", "AQ", "Grow if-then rules from seeds, shutting out one negative at a time.", (3, 10), Settings, EXAMPLES
)
