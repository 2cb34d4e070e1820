"""Saved work: the one format of links, saved files and what the browser keeps. docs/sharing.md describes it.

What this release writes must open in every later one, so a document leans on no example and no default. A change
that would still break it, such as renaming a setting, raises VERSION and converts older documents in `loads`.
"""

import base64
import zlib
from contextlib import suppress
from typing import Annotated, Any, Final, Literal, NamedTuple
from urllib.parse import parse_qsl

import orjson
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from simulator.caches import Cache
from simulator.data import limits
from simulator.data.errors import InputError, listing, quoted
from simulator.data.source import Source
from simulator.scenario import Scenario
from simulator.topics import get_topic, topic_names
from simulator.topics.settings import Kind, Option
from simulator.topics.topic import Topic

FORMAT: Final = "learning-simulator"
VERSION = 1
LINK_CHARACTERS = 64_000  # every current browser opens an address of this length


class Saved(NamedTuple):
    scenario: Scenario
    step: int = 0  # an index into the trace; documents and links count from 1, as the player does


class _Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", defer_build=True)


class _File(_Strict):
    """A file byte for byte: as text if it is UTF-8, and otherwise in base64."""

    name: str = Field(min_length=1, max_length=1000)
    edited: bool = False
    coding: Literal["text", "base64"] = "text"
    content: str

    @classmethod
    def of(cls, source: Source) -> "_File":
        with suppress(UnicodeError):
            if b"\0" not in source.content:
                return cls(name=source.name, edited=source.edited, content=source.content.decode())
        content = base64.b64encode(source.content).decode()
        return cls(name=source.name, edited=source.edited, coding="base64", content=content)

    def source(self) -> Source:
        try:
            content = self.content.encode() if self.coding == "text" else base64.b64decode(self.content, validate=True)
        except ValueError:
            raise InputError(f"the content of {quoted(self.name)} is not base64.") from None
        return Source(self.name, content, self.edited)


class _Document(_Strict):
    format: Literal["learning-simulator"]
    version: int = Field(ge=1)
    topic: str
    example: str | None = None
    step: int = Field(1, ge=1, lt=2**53)
    settings: dict[str, Any] = {}
    defaults: dict[str, Any] = {}  # what the other settings were in the release that wrote it
    data: _File | None = None
    files: dict[str, _File] = {}  # the settings whose value is a file


def dumps(scenario: Scenario, step: int = 0) -> bytes:
    given, defaults = scenario.settings, _defaults(get_topic(scenario.topic))
    document = _Document(
        format=FORMAT,
        version=VERSION,
        topic=scenario.topic,
        example=scenario.example,
        step=step + 1,
        settings={name: value for name, value in given.items() if not isinstance(value, Source)},
        defaults={name: value for name, value in defaults.items() if name not in given and value is not None},
        data=_File.of(scenario.data) if scenario.data else None,
        files={name: _File.of(value) for name, value in given.items() if isinstance(value, Source)},
    )
    return orjson.dumps(document.model_dump(exclude_defaults=True), option=orjson.OPT_INDENT_2)


def is_saved(source: Source) -> bool:
    """Whether a file means to be saved work, rather than data."""
    return source.content[:20].lstrip(b"\xef\xbb\xbf \r\n\t")[:1] == b"{" and f'"{FORMAT}"'.encode() in source.content


def loads(content: bytes, name: str) -> Saved:
    try:
        document = _document(content)
        if document.topic not in topic_names():
            raise InputError(f"there is no topic {quoted(document.topic)}, only {listing(topic_names(), 20)}.")
        topic = get_topic(document.topic)
        if document.data is None and all(example.data for example in topic.examples):
            raise InputError("it holds no data.")
        # A default that has changed since becomes a setting. One for a setting that is new to us is passed over.
        today = _defaults(topic)
        given = {key: value for key, value in document.defaults.items() if value != today.get(key, value)}
        settings = {key: value for key, value in (given | document.settings).items() if value is not None}
        settings |= {key: file.source() for key, file in document.files.items()}
        _check(topic, settings)
        data = document.data.source() if document.data else None
    except InputError as problem:
        raise InputError(f"{name} cannot be opened: {problem}") from None
    return Saved(Scenario(topic.name, data, settings, document.example), document.step - 1)


@Cache(megabytes=64, nbytes=len, key=lambda scenario: (scenario.key, scenario.example))
def pack(scenario: Scenario) -> str:
    """The document, compressed, in characters that need no escaping in an address."""
    packed = zlib.compress(dumps(scenario), level=6 if scenario.nbytes < 2**20 else 1)
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")


def unpack(packed: str, name: str, most: int = limits.FILE_BYTES.most) -> Scenario:
    unpacker = zlib.decompressobj()
    with suppress(ValueError, zlib.error):
        content = unpacker.decompress(base64.urlsafe_b64decode(packed + "=="), most + 1)
    if unpacker.unconsumed_tail or (unpacker.eof and len(content) > most):
        raise InputError(f"{name} unpacks to more than the limit of {most:,} bytes.")
    if not unpacker.eof:
        raise InputError(f"{name} is damaged or was cut short. Copy the whole of it, or ask for the saved file.")
    return loads(content, name).scenario


def link(scenario: Scenario, step: int = 0) -> str | None:
    """What follows the # in a link, or None if the data is too large. The step comes first, to be read and edited."""
    fragment = f"step={step + 1}&work={pack(scenario)}"
    return fragment if len(fragment) <= LINK_CHARACTERS else None


def follow(fragment: str) -> Saved:
    parts = dict(parse_qsl(fragment))
    step = parts.get("step", "1")
    if not (step.isdecimal() and len(step) < 16 and int(step) > 0):
        raise InputError(f"The link cannot be opened: its step is {quoted(step)}, not a whole number from 1.")
    return Saved(unpack(parts.get("work", ""), "The link"), int(step) - 1)


def _defaults(topic: Topic) -> dict[str, Any]:
    """As JSON values. None is blank: the setting is worked out from the data, or is not used."""
    declared = {option.name: option.default for option in topic.settings.options()}
    return dict(orjson.loads(orjson.dumps(declared)))


def _document(content: bytes) -> _Document:
    try:
        found = orjson.loads(content.removeprefix(b"\xef\xbb\xbf"))
        orjson.dumps([found])  # refuses nesting too deep for a key
    except (orjson.JSONDecodeError, orjson.JSONEncodeError) as problem:
        raise InputError(f"it is not valid JSON ({problem}).") from None
    if not isinstance(found, dict) or found.get("format") != FORMAT:
        raise InputError("it is not work saved by the learning simulator.")
    if isinstance(version := found.get("version"), int) and version > VERSION:
        raise InputError(f"it has version {version} of the format, and this release reads {VERSION}. Please upgrade.")
    try:
        return _Document.model_validate(found)
    except ValidationError as failure:
        first = failure.errors()[0]
        raise InputError(f"{quoted('.'.join(map(str, first['loc'])))}: {first['msg']}.") from None


# What each kind of widget can show.
_SHAPES: dict[Kind, Any] = {
    "switch": bool,
    "integer": Annotated[int, Field(gt=-(2**53), lt=2**53)],
    "number": float,
    "text": str,
    "list": str | list[str | float],
    "repeated": list[str],
    "pairs": dict[str, str | float],
}


def _check(topic: Topic, settings: dict[str, Any]) -> None:
    """A mistyped value is kept, for the page to explain. One of a form that no page could have made is refused."""
    options = {option.name: option for option in topic.settings.options()}
    if unknown := settings.keys() - options.keys():
        raise InputError(f"{topic.title} has no setting {listing(sorted(unknown))}.")
    misshapen = [name for name, value in settings.items() if not _fits(options[name], value)]
    try:
        topic.settings.model_validate({name: settings[name] for name in settings.keys() - misshapen})
    except ValidationError as failure:
        misshapen += [str(e["loc"][0]) for e in failure.errors() if e["loc"] and e["type"].endswith("_type")]
    if misshapen:
        raise InputError(f"the setting {quoted(misshapen[0])} cannot be {quoted(settings[misshapen[0]])}.")


def _fits(option: Option, value: Any) -> bool:
    if option.kind == "file" or isinstance(value, Source):
        return option.kind == "file" and isinstance(value, Source)
    if option.look.place == "own" and option.kind != "pairs":
        return True  # it has no widget, and may be nested
    if option.kind == "choice":
        return value in option.choices
    shape = list[str] if option.kind == "list" and option.look.pick else _SHAPES[option.kind]
    try:
        TypeAdapter(shape).validate_python(value, strict=True)
    except ValidationError:
        return False
    return True
