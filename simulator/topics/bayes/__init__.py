from collections.abc import Mapping
from contextlib import suppress
from typing import Any, ClassVar, Literal

from simulator.data.errors import InputError
from simulator.data.reader import Data
from simulator.topics.common.tables import Seeded
from simulator.topics.settings import Look, Names, Pairs, setting
from simulator.topics.topic import Example, Topic


class Settings(Seeded):
    saves: ClassVar = "Write the network as BIF (.bif) or XMLBIF (.xml), or the sample as CSV (.csv)."

    show: Literal["beliefs", "bayes-rule", "joint", "enumeration", "elimination"] | None = setting(
        None,
        "The working to step through: the beliefs as the evidence comes in, Bayes' rule, a joint probability, or "
        "a query by adding up joint entries or by variable elimination. By default, the one that fits what is asked.",
        Look("Step through", of_data=True, blank="What is asked"),
    )
    query: Names = setting(
        (),
        "The variables to ask about. By default the first that is not observed.",
        Look("Ask about", of_data=True, pick="variables", blank="Choose variables"),
    )
    evidence: Pairs | None = setting(None, "An observed state. Repeatable.", Look("Evidence", "own", of_data=True))
    hypothesis: Pairs | None = setting(
        None,
        "The hypothesis for Bayes' rule. By default the first state of the variable asked about.",
        Look("Hypothesis", "own", of_data=True),
    )
    assignment: Pairs | None = setting(
        None,
        "A state in the joint probability. Repeatable; the other variables take their observed or likeliest state.",
        Look("Assignment", "own", of_data=True),
    )
    sample: int | None = setting(
        None, "Draw this many rows from the network.", Look("Rows to draw", "own", of_data=True, step=100), ge=1
    )
    encoding: str | None = setting(
        None, "The file's encoding, such as cp1252.", Look("Encoding", "more", of_data=True, blank="Detect")
    )

    @classmethod
    def choices(cls, data: Data | None, values: Mapping[str, Any]) -> dict[str, list[str]]:
        from simulator.bayesian.files import read_draft  # not needed for --help

        with suppress(InputError):
            if data:
                return {"variables": list(read_draft(data, values.get("encoding")).names)}
        return {}


EXAMPLES = (
    Example(
        "Six events",
        "The lecture's graph, with made-up tables. Click a state of x6, and beliefs change all the way up to x1.",
        "six-events.bif",
    ),
    Example(
        "One test for one disease",
        "Intuition fails here: the test finds 9 in 10 of the ill, yet most who test positive are well, as few are ill.",
        "one-test.bif",
        {"show": "bayes-rule", "evidence": {"Test": "positive"}},
    ),
    Example(
        "Explaining away",
        "A wet lawn makes both causes likelier. Learn that it rained, and the belief in the sprinkler falls back.",
        "wet-lawn.bif",
        {"evidence": {"Lawn": "wet", "Rain": "yes"}},
    ),
    Example(
        "A joint probability",
        "One number from each table, multiplied. Click states to choose another assignment.",
        "six-events.bif",
        {"show": "joint", "assignment": {"x1": "yes", "x3": "no"}},
    ),
    Example(
        "Adding up joint entries",
        "The plain way to answer a question. The entries double with each variable, so it suits only small networks.",
        "wet-lawn.bif",
        {"show": "enumeration", "query": ["Rain"], "evidence": {"Lawn": "wet"}},
    ),
    Example(
        "The chest clinic",
        "A breathless patient who has been to Asia, by variable elimination. From Lauritzen and Spiegelhalter (1988).",
        "chest-clinic.bif",
        {"query": ["Cancer"], "evidence": {"Asia": "yes", "Breathless": "yes"}},
    ),
    Example(
        "A missing arc misleads",
        "Two reports copy one rumour, but no arc says so. The network counts it twice and grows far too sure.",
        "rumour.bif",
        {"evidence": {"Radio": "says_so", "Paper": "says_so"}},
    ),
)

TOPIC = Topic(
    "bayes",
    "Bayesian network",
    "Observe some events, and see how likely the others become.",
    (2, 0),
    Settings,
    EXAMPLES,
)
