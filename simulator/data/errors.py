"""The one error that users are meant to see."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any


class InputError(ValueError):
    """Bad input. The message says where, what was found and what is allowed.

    `offers` are ways out that a page shows as buttons: a label, and the settings that it changes.
    `assume` is a change of settings that a page makes without asking, since its widgets show the choice.
    """

    def __init__(
        self,
        message: str,
        offers: Mapping[str, Mapping[str, Any]] | None = None,
        assume: Mapping[str, Any] | None = None,
    ) -> None:
        super().__init__(message)
        self.offers = offers or {}
        self.assume = assume or {}


def quoted(text: object) -> str:
    """Users' text inside a message, cut short if it is long."""
    shown = str(text)
    return f'"{shown}"' if len(shown) <= 60 else f'"{shown[:57]}…"'


def listing(names: Iterable[object], most: int = 12) -> str:
    shown = [quoted(name) for name in islice(names, most + 1)]
    return ", ".join(shown[:most]) + (", …" if len(shown) > most else "")


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"
