from functools import partial
from typing import ClassVar, Literal

from simulator.data.source import Source
from simulator.data.table import Table
from simulator.paths import ASSETS
from simulator.topics.common.tables import ClassifierSettings
from simulator.topics.settings import Look, Number, Pairs, Repeated, setting
from simulator.topics.topic import Example, Topic

ARROW = "->"


class Settings(ClassifierSettings):
    saves: ClassVar = "Write the learned network as BIF (.bif) or XMLBIF (.xml)."

    structure: Literal["naive", "search", "drawn"] | None = setting(
        None,
        "Where the arcs come from: from the class to all others, from hill climbing on the BIC, or from --arc.",
        Look("Structure", blank="Naive, until arcs are drawn"),
    )
    arc: Repeated = setting(
        (), f"An arc of a drawn structure, as in Rain{ARROW}Lawn. Repeatable.", Look("Arcs", "own", of_data=True)
    )
    smoothing: Number = setting(
        0.0, "Added to every count, so that nothing becomes impossible.", Look("Smoothing", step=1), ge=0, le=1e9
    )
    bins: int = setting(
        3, "How many bins of about equally many rows a numeric column is cut into.", Look("Bins", "more"), ge=2, le=100
    )
    evidence: Pairs | None = setting(
        None, "A value observed after learning. Repeatable.", Look("Evidence", "own", of_data=True)
    )


def _sampled(file: str, rows: int) -> Table:
    from simulator.bayesian import files, sampling  # not needed for --help

    return sampling.sample(files.read_network(Source.open(ASSETS / "examples" / file)), rows, seed=1)


EXAMPLES = (
    Example(
        "Naive Bayes",
        "Quinlan's 14 days (1986). The class points at every attribute, and each probability is a count over a count.",
        "weather.csv",
    ),
    Example(
        "A count of zero vetoes",
        "No overcast day was a −, so the new case is a certain +, against all its other signs. Try a smoothing of 1.",
        "weather.csv",
        {"classify": {"Outlook": "Overcast", "Temperature": "Hot", "Humidity": "High", "Windy": "True"}},
    ),
    Example(
        "Searching for the arcs",
        "2,000 rows drawn from the six events' network. Watch the search reverse an arc, and end at the true seven.",
        partial(_sampled, "six-events.bif", 2000),
        {"structure": "search"},
    ),
    Example(
        "A drawn structure",
        "Three parents make a table of 18 rows, more than 14 days can fill. An unseen row is uniform.",
        "weather.csv",
        {
            "structure": "drawn",
            "arc": ["Outlook->Class", "Temperature->Class", "Windy->Class", "Temperature->Humidity"],
        },
    ),
    Example(
        "XOR defeats the search",
        "The two switches decide together, but no single arc raises the score, so hill climbing never starts.",
        "switches.csv",
        {"structure": "search", "ignore": ["Power"]},
    ),
    Example(
        "Iris, cut into bins",
        "Measured by E. Anderson, published by R. A. Fisher (1936). Three tenths are held out to test on.",
        "iris.csv",
        {"holdout": 0.3, "smoothing": 1},
    ),
)

TOPIC = Topic(
    "bayes-learn", "Learning a network", "Find a network's arcs, and count its tables.", (2, 10), Settings, EXAMPLES
)
