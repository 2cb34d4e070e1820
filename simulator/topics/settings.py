"""Settings are declared once. Widgets, command options, Python keywords and validation all come from that."""

import csv
import difflib
import inspect
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal, Self, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, InstanceOf, ValidationError

from simulator.data.errors import InputError, listing, quoted
from simulator.data.numerals import parse_number
from simulator.data.reader import Data
from simulator.data.source import Source
from simulator.data.table import Table

Place = Literal["main", "more", "textbook", "reading", "own"]
Kind = Literal["switch", "choice", "integer", "number", "text", "list", "repeated", "pairs", "file"]


def _number(value: Any) -> Any:
    return parsed if isinstance(value, str) and (parsed := parse_number(value)) is not None else value


def _items(value: Any) -> Any:
    """A list as typed: between commas, or between semicolons if it has decimal commas."""
    if isinstance(value, str):
        typed = " ".join(value.splitlines())
        items = next(csv.reader([typed], delimiter=";" if ";" in typed else ",", skipinitialspace=True), [])
        return [item.strip() for item in items if item.strip()]
    return value if isinstance(value, Iterable) else [value]


def _pairs(value: Any) -> Any:
    if isinstance(value, Mapping):
        return value
    pairs = [str(pair).partition("=") for pair in _repeated(value)]
    if not all(equals for _, equals, _ in pairs):
        raise ValueError("write it as NAME=VALUE")
    given: dict[str, str] = {}
    for name, _, text in pairs:
        if given.setdefault(name.strip(), text.strip()) != text.strip():
            raise ValueError(f"{quoted(name.strip())} can have only one value")
    return given


def _repeated(value: Any) -> Any:
    return [value] if isinstance(value, str) or not isinstance(value, Iterable) else value


Number = Annotated[float, BeforeValidator(_number)]
Numbers = Annotated[tuple[Number, ...], BeforeValidator(_items)]
Integers = Annotated[tuple[int, ...], BeforeValidator(_items)]
Names = Annotated[tuple[str, ...], BeforeValidator(_items)]
Repeated = Annotated[tuple[str, ...], BeforeValidator(_repeated)]  # the option is given once for each
Pairs = Annotated[dict[str, str], BeforeValidator(_pairs)]  # the option is given once for each NAME=VALUE
File = InstanceOf[Source] | InstanceOf[Table]  # never a path, so that no link can name a file on the server


@dataclass(frozen=True)
class Look:
    """How a page shows a setting."""

    label: str
    place: Place = "main"  # "own": the page has its own way to set it, such as a click or a tab
    of_data: bool = False  # it only makes sense for the current data, so other data resets it
    pick: str | None = None  # it is chosen from `Settings.choices`, under this key
    blank: str = ""  # what leaving it empty means
    step: float | None = None
    slider: str = ""  # a number, or each of a few, also gets a slider with this symbol


def setting(default: Any, help: str, look: Look, **limits: Any) -> Any:
    """Declare a field. `limits` are pydantic's, such as `gt` and `le`."""
    declared = Field(default, description=help, **limits)
    declared.metadata.append(look)
    return declared


@dataclass(frozen=True)
class Option:
    """A declared setting, as widgets and commands need it."""

    name: str
    kind: Kind
    default: Any
    help: str
    choices: tuple[str, ...]
    look: Look

    @property
    def flag(self) -> str:
        return _flag(self.name)


class Settings(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, coerce_numbers_to_str=True, defer_build=True
    )

    @classmethod
    def parse(cls, values: Mapping[str, Any]) -> Self:
        try:
            return cls.model_validate({name: value for name, value in values.items() if value is not None})
        except ValidationError as failure:
            problem = failure.errors()[0]
        name, reason = str(problem["loc"][0]), problem["msg"].removeprefix("Value error, ")
        if problem["type"] == "extra_forbidden":
            near = difflib.get_close_matches(name, cls.model_fields) or cls.model_fields
            raise InputError(f"There is no setting {quoted(name)}. Did you mean {listing(near)}?")
        reason = reason.replace("Input should", "it should").split(", unable")[0]
        typed = ", ".join(map(str, problem["input"])) if isinstance(problem["input"], tuple) else problem["input"]
        raise InputError(f"{_flag(name)} cannot be {quoted(typed)}: {reason}.")

    @classmethod
    def options(cls) -> tuple[Option, ...]:
        """The topic's own settings first, then the ones that it inherits."""
        return _options(cls)

    @classmethod
    def choices(cls, data: Data | None, values: Mapping[str, Any]) -> dict[str, list[str]]:
        """What there is to pick from in this data. It must cope with any input, however bad."""
        return {}


@cache
def _options(model: type[Settings]) -> tuple[Option, ...]:
    options = []
    for name in dict.fromkeys(name for base in model.__mro__ for name in inspect.get_annotations(base)):
        if field := model.model_fields.get(name):
            parts = [*_parts(field.annotation), *field.metadata]
            look = next(part for part in parts if isinstance(part, Look))
            choices = tuple(part for part in parts if isinstance(part, str))
            options.append(Option(name, _kind(parts), field.default, field.description or "", choices, look))
    return tuple(options)


def _parts(annotation: Any) -> Iterator[Any]:
    yield get_origin(annotation) or annotation
    for argument in get_args(annotation):
        yield from _parts(argument)


def _kind(parts: list[Any]) -> Kind:
    marks = [part.func if isinstance(part, BeforeValidator) else part for part in parts]
    return next((kind for mark, kind in _KINDS if mark in marks), "text")


_KINDS: tuple[tuple[Any, Kind], ...] = (
    (_pairs, "pairs"), (_repeated, "repeated"), (_items, "list"), (Source, "file"), (str, "text"),
    (Literal, "choice"), (bool, "switch"), (int, "integer"), (float, "number"),
)  # fmt: skip


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")
