"""A file as the user gave it: a name and bytes."""

import hashlib
import re
import unicodedata
from dataclasses import dataclass, field
from functools import cached_property
from os import PathLike
from pathlib import Path

import chardet

from simulator.data import limits
from simulator.data.errors import InputError, quoted

_INVISIBLE = "\0\u200b\ufeff"  # they would make two values of one
# Files that people try and that no topic reads, by how they begin.
_FOREIGN = {
    "a PDF document": rb"%PDF-",
    "an image": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*",
    "an OpenDocument file": rb"PK\x03\x04.*opendocument",
    "an archive or an office document": rb"PK\x03\x04|\x1f\x8b|7z\xbc\xaf|Rar!\x1a",
    "an older or password-protected Office file": rb"\xd0\xcf\x11\xe0",
    "a rich text document": rb"\{\\rtf",
    "a Hugin network": rb"(?:\s*+%[^\n]*+)*+\s*(?:net|class\s+\w+)\s*\{",
    "a GeNIe network": rb"\s*(?:<\?xml.*)?<smile\b",
}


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
        for what, signature in _FOREIGN.items():
            if re.match(signature, self.content[:2000], re.DOTALL):
                raise InputError(f"{self.name} is {what}. We read {readable}.")
        name = encoding or _detect_encoding(self.content)
        if name is None:
            raise InputError(f"{self.name} is not a text file. We read {readable}.")
        try:
            text = self.content.decode(name)
        except (LookupError, ValueError):
            raise InputError(
                f"{self.name} cannot be read in the encoding {quoted(name)}. "
                "Name another with --encoding, such as utf-8 or cp1252.",
                {"Detect the encoding": {"encoding": None}} if encoding else None,
            ) from None
        for mark in _INVISIBLE:
            text = text.replace(mark, "")
        return unicodedata.normalize("NFC", text), name


def _detect_encoding(content: bytes) -> str | None:
    era = chardet.EncodingEra.MODERN_WEB
    return chardet.detect(content, encoding_era=era, max_bytes=len(content) or 1)["encoding"]
