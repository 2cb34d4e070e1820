from simulator.data.errors import InputError, listing
from simulator.data.reader import Data
from simulator.data.source import Source
from simulator.data.table import Table
from simulator.symbolic.decision_table import Outcome, Step, decision_table
from simulator.symbolic.rule_table import RuleTable, is_mark
from simulator.topics.decision_table import Settings
from simulator.trace import Trace


def run(data: Data, settings: Settings) -> Trace[Step, Outcome]:
    cells = settings.table(data)
    if isinstance(data, Source) and not data.edited and settings.header is None:
        _check_header(cells)
    return decision_table(RuleTable.read(cells, settings.ignore), settings.fact, settings.across, settings.python)


def _check_header(table: Table) -> None:
    """In a short table without a header the first rule can pass for one, and would be lost."""
    named = [name for number, name in enumerate(table.names[:-1], 1) if name != f"c{number}"]
    if named and all(map(is_mark, named)):
        raise InputError(
            f"{table.name}: the first row ({listing(table.names, 5)}) looks like a rule. Name the conditions in a "
            "header row, or say --no-header.",
            {"It is a rule": {"header": False}, "It is a header": {"header": True}},
        )
