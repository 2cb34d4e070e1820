"""Network files in and out."""

import re
from os import PathLike
from pathlib import Path, PurePath

from simulator.bayesian.bif import read_bif, write_bif
from simulator.bayesian.network import Network
from simulator.bayesian.xmlbif import read_xmlbif, write_xmlbif
from simulator.caches import Cache
from simulator.data.errors import InputError
from simulator.data.reader import Data
from simulator.data.source import Source

READABLE = "networks in BIF and XMLBIF"
_WRITERS = {".bif": write_bif, ".xml": write_xmlbif, ".xmlbif": write_xmlbif, ".bifxml": write_xmlbif}
_OURS = re.compile(r"<(?:\w+:)?BIF\b|\b(?:variable|network)\b[^{}\n]{0,500}\s*\{")


def read_network(data: Data, encoding: str | None = None) -> Network:
    return _checked(read_draft(data, encoding))


def read_draft(data: Data, encoding: str | None = None) -> Network:
    """The network with its rows as they were written, right or wrong."""
    if not isinstance(data, Source):
        raise InputError(f"A table is not a network. We read {READABLE}; bayes-learn learns one from a table.")
    return _read(data, "utf-8" if data.edited else encoding)


@Cache(megabytes=64, nbytes=lambda network: network.nbytes, key=lambda source, encoding: (source.digest, encoding))
def _read(source: Source, encoding: str | None) -> Network:
    text, _ = source.decode(encoding, READABLE)
    if not _OURS.search(text):
        raise InputError(f"{source.name} is not a network file. We read {READABLE}.")
    try:
        return read_xmlbif(text) if text.lstrip().startswith("<") else read_bif(text)
    except InputError as problem:
        raise InputError(f"{source.name}: {problem}") from None


@Cache(megabytes=64, nbytes=lambda network: 2 * network.nbytes)
def _checked(draft: Network) -> Network:
    """The same object for the same file, since its priors and its drawing are kept by it."""
    return draft.checked()


def write_network(network: Network, name: str) -> Source:
    """A file in the format that the name's ending stands for."""
    writer = _WRITERS.get(PurePath(name).suffix.lower())
    if writer is None:
        raise InputError(f"Cannot tell the format of {name}. End its name with .bif, or with .xml for XMLBIF.")
    return Source(name, writer(network).encode(), edited=True)


def save(file: Source, path: str | PathLike[str]) -> None:
    try:
        Path(path).write_bytes(file.content)
    except OSError as problem:
        raise InputError(f"Cannot write {path}: {problem.strerror}.") from None
