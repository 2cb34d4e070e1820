"""Settings and results in words."""

from collections.abc import Mapping
from typing import Any

from simulator.data.source import Source
from simulator.panels.text import number
from simulator.topics.settings import Option


def worded(value: Any) -> str:
    """A setting, or a part of a result's `as_dict`."""
    match value:
        case None | []:
            return "none"
        case bool():
            return "yes" if value else "no"
        case int():
            return (f"{value:,}" if abs(value) > 9999 else str(value)).replace("-", "−")
        case float():
            return number(value)
        case Source():
            return value.name
        case Mapping():
            return "(" + ", ".join(f"{key}: {worded(item)}" for key, item in value.items()) + ")"
        case [only] if not isinstance(only, list | tuple):
            return worded(only)
        case [*items]:
            return "(" + ", ".join(map(worded, items)) + ")"
    return str(value)


def is_blank(value: Any) -> bool:
    return value in (None, (), {}, "")


def setting_worded(option: Option, value: Any) -> str:
    if is_blank(value):
        return option.look.blank.lower() or "none"
    # Rounding could make two settings look alike.
    return f"{value:.15g}".replace("-", "−") if isinstance(value, float) else worded(value)


def heading(key: str) -> str:
    return key.replace("_", " ").capitalize()
