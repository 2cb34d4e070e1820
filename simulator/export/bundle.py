"""The player's modules, styles and fonts as one script that asks for nothing else, even from a file."""

import gzip
import re
from base64 import b64encode
from functools import cache
from importlib import metadata

from simulator.panels.palette import COLOURS
from simulator.paths import ASSETS
from simulator.runs import to_json

_PLAYER = ASSETS / "player"
_IMPORT = re.compile(r'from "\./([\w-]+\.js)"')
_LOADER = """
const add = (tag, more) => document.head.append(Object.assign(document.createElement(tag), more));
add("style", { textContent: css });
add("script", { type: "importmap", textContent: JSON.stringify({ imports }) });
import("standalone.js");
"""


@cache
def player_script() -> str:
    # A module from a data: URL has no neighbours, so the modules find each other by bare name in an import map.
    bare = {name: _IMPORT.sub(r'from "\1"', source) for name, source in player_modules("standalone.js").items()}
    modules = {name: _url("text/javascript", source.encode()) for name, source in bare.items()}
    css = style_sheet("player.css") + style_sheet("standalone.css")
    return f"{{\nconst imports = {to_json(modules)};\nconst css = {to_json(css)};{_LOADER}}}"


def player_modules(first: str) -> dict[str, str]:
    """The source of this module and of all that it needs, by file name."""
    sources, waiting = {}, [first]
    for name in waiting:
        if name not in sources:
            sources[name] = (_PLAYER / name).read_text("utf-8")
            waiting += _IMPORT.findall(sources[name])
    return sources


def style_sheet(name: str) -> str:
    """One of the player's, with what it imports and its fonts inside it."""
    css = re.sub(
        r'url\("(.+?\.woff2)"\)',
        lambda font: f'url("{_url("font/woff2", (_PLAYER / font[1]).read_bytes())}")',
        (_PLAYER / name).read_text("utf-8"),
    )
    return re.sub(r'@import url\("(.+?)"\);', lambda imported: style_sheet(imported[1]), css)


def palette_css() -> str:
    """The palette as CSS variables, for what is drawn without the player."""
    return " ".join(f"--{name}: light-dark({light}, {dark});" for name, (light, dark) in COLOURS.items())


def plotly_script() -> bytes:
    path = metadata.distribution("plotly").locate_file("plotly/package_data/plotly.min.js")
    return path.read_bytes()  # type: ignore[attr-defined, no-any-return]


@cache
def zipped_plotly() -> bytes:
    # With this hint Chromium compiles the script in the background as it arrives, and not on the page's thread.
    return zipped(b"//# allFunctionsCalledOnLoad\n" + plotly_script())


def zipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6, mtime=0)


def _url(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{b64encode(content).decode()}"
