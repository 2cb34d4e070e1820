"""A file as the user gave it: a name and bytes."""

import hashlib
import unicodedata
from dataclasses import dataclass, field
from functools import cached_property
from os import PathLike
from pathlib import Path

import chardet

from simulator.data import limits
from simulator.data.errors import InputError, quoted


@dataclass(frozen=True)
class Source:
    name: str
    content: bytes = field(repr=False)
    edited: bool = False  # we wrote it, from the editor, so its format is known

    def __post_init__(self) -> None:
        limits.FILE_BYTES.check(len(self.content), self.name)

    @classmethod
    def open(cls, path: str | PathLike[str]) -> "Source":
        file = Path(path)
        try:
            limits.FILE_BYTES.check(file.stat().st_size, file.name)
            with file.open("rb") as stream:  # a pipe has no size to check beforehand
                return cls(file.name, stream.read(limits.FILE_BYTES.most + 1))
        except OSError as problem:
            raise InputError(f"Cannot read {path}: {problem.strerror}.") from None

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(ascii((self.name, self.edited)).encode() + self.content).hexdigest()

    def decode(self, encoding: str | None, readable: str) -> tuple[str, str]:
        """The text and its encoding. `readable` names the formats to suggest if this is not text."""
        name = encoding or _detect_encoding(self.content)
        if name is None:
            raise InputError(f"{self.name} is not a text file. We read {readable}.")
        try:
            text = self.content.decode(name)
        except (LookupError, UnicodeError):
            raise InputError(
                f"{self.name} cannot be read in the encoding {quoted(name)}. "
                "Name another with --encoding, such as utf-8 or cp1252."
            ) from None
        return unicodedata.normalize("NFC", text.removeprefix("\ufeff")), name


def _detect_encoding(content: bytes) -> str | None:
    era = chardet.EncodingEra.MODERN_WEB
    return chardet.detect(content, encoding_era=era, max_bytes=len(content) or 1)["encoding"]
