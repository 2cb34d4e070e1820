from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Any

from pydantic import BeforeValidator

from simulator.data.errors import InputError
from simulator.data.reader import Data
from simulator.topics.common.tables import FileSettings
from simulator.topics.settings import Look, Names, Repeated, setting
from simulator.topics.topic import Example, Topic


def _facts(value: Any) -> Any:
    """A condition may have a = in it, so facts stay whole until the table can tell where to split them."""
    return [f"{name}={said}" for name, said in value.items()] if isinstance(value, Mapping) else value


class Settings(FileSettings):
    fact: Annotated[Repeated, BeforeValidator(_facts)] = setting(
        (), "A fact: CONDITION=y, CONDITION=n or INPUT=VALUE.", Look("Facts", "own", of_data=True)
    )
    across: Names = setting(
        (),
        "Show the two-way form: these conditions pick a column of the matrix, and the others a row.",
        Look("Two-way: conditions across", of_data=True, pick="conditions", blank="One-way form"),
    )
    ignore: Names = setting(
        (), "Columns to leave out, such as rule numbers.", Look("Ignore columns", "reading", True, "columns", "None")
    )
    python: bool = setting(False, "Add the table to the result as a Python function.", Look("Python", "own"))

    @classmethod
    def choices(cls, data: Data | None, values: Mapping[str, Any]) -> dict[str, list[str]]:
        with suppress(InputError):
            names = cls.table_of(data, values).names if data else []
            kept = [name for name in names if name not in (values.get("ignore") or ())]
            return {"columns": names, "conditions": kept[:-1]}
        return {}


EXAMPLES = (
    Example(
        "A printer that will not print",
        "Every case has exactly one decision. Change a fact, and watch other rules drop out.",
        "printer.csv",
        {"fact": ["Power light on=y", "Paper in the tray=y", "Error light on=n", "Computer sees it=n"]},
    ),
    Example(
        "Three faults",
        "The table looks sensible, yet it forgets a fine day, contradicts itself in cold rain, and repeats itself.",
        "clothes.csv",
        {"fact": ["Rain=y", "Cold=y", "Windy=n"]},
    ),
    Example(
        "Comparisons: bus fares",
        "Nobody is both under 6 and over 65, so that is no conflict. But one age group has been forgotten.",
        "fares.csv",
        {"fact": ["age=30", "pass=student"]},
    ),
    Example(
        "Two-way: postage",
        "The weight picks a row and the destination a column. Their cell holds the decision.",
        "postage.csv",
        {"fact": ["kg=5", "Abroad=y", "Express=n"], "across": ["Abroad", "Express"]},
    ),
)

TOPIC = Topic(
    "decision-table",
    "Decision table",
    "Let facts strike out rules, and find the cases that a table forgets or decides twice.",
    (3, 20),
    Settings,
    EXAMPLES,
)
