"""A decision table as the source of a Python function. Users' text enters it only through repr."""

import keyword
import re
import unicodedata

from simulator.numeric import exact_text
from simulator.symbolic.conditions import Condition, Input
from simulator.symbolic.rule_table import RuleTable

_TAKEN = {"decisions", "dict", "list", "isinstance", "str", "__debug__"}


def as_python(table: RuleTable) -> str:
    names = _identifiers([input.name for input in table.inputs])
    lines = [
        f"def decide({', '.join(names)}):",
        '    """The decisions of all the rules that hold: none is a gap, and several are a conflict."""',
        "    decisions = []",
    ]
    for number, rule in enumerate(table.rules, 1):
        if rule.decision:
            tests = [
                _expression(condition, table.inputs[condition.input], names[condition.input], mark)
                for condition, mark in zip(table.conditions, rule.marks, strict=True)
                if mark is not None
            ]
            lines.append(f"    if {' and '.join(tests) or 'True'}:  # rule {number}")
            lines.append(f"        decisions.append({rule.decision!r})")
    return "\n".join([*lines, "    return list(dict.fromkeys(decisions))", ""])


def _expression(condition: Condition, input: Input, name: str, holds: bool) -> str:
    if input.plain:
        return name if holds else f"not {name}"
    parts = [
        f"{name} {sign} {exact_text(value) if isinstance(value, float) else repr(value)}"
        for sign, value in condition.comparisons
    ]
    if input.words and any(comparison.orders for comparison in condition.comparisons):
        parts.insert(0, f"not isinstance({name}, str)")
    return " and ".join(parts) if holds else f"not ({' and '.join(parts)})"


def _identifiers(texts: list[str]) -> list[str]:
    names: list[str] = []
    for text in texts:
        letters = (c if f"_{c}".isidentifier() else " " for c in unicodedata.normalize("NFKC", text.lower()))
        name = re.sub(" +", "_", "".join(letters).strip())
        name = name if name.isidentifier() else f"input_{name}"
        while keyword.iskeyword(name) or name in _TAKEN or name in names:
            name += "_"
        names.append(name)
    return names
