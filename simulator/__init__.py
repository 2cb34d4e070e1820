"""Classic learning algorithms, step by step.

Every topic is a function that takes a path, a DataFrame or a Table, and returns a trace:

>>> import simulator
>>> trace = simulator.id3()  # without data, the topic's first example
>>> trace.result.predict({"Outlook": "Rain", "Windy": "True"})
'-'
"""

from importlib import import_module
from typing import Any


def __getattr__(name: str) -> Any:
    # Resolved on first use, so that importing the package loads nothing heavy.
    if not name.startswith("_") and name in import_module("simulator.api").exported():
        return import_module("simulator.api").resolve(name)
    raise AttributeError(f"module 'simulator' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted(import_module("simulator.api").exported())
