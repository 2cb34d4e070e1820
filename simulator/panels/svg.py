"""SVG from Python. Text is escaped here, and colours are palette names."""

from html import escape
from typing import NewType

Svg = NewType("Svg", str)
Value = str | float | None


def attributes(**values: Value) -> dict[str, str]:
    """Keywords as SVG attributes, for an element or for a frame's change to it. `style` is the CSS class."""
    named = {}
    for keyword, value in values.items():
        if value is None:
            continue
        if keyword in ("fill", "stroke") and value != "none":
            value = f"var(--{value})"
        name = _RENAMED.get(keyword) or keyword.replace("_", "-")
        named[name] = value if isinstance(value, str) else f"{value:.2f}".rstrip("0").rstrip(".")
    return named


_RENAMED = {"id": "data-id", "since": "data-since", "until": "data-until", "click": "data-click", "style": "class"}


def element(tag: str, *children: Svg, **values: Value) -> Svg:
    """`id` lets frames change it; it shows from step `since` and before step `until`; `click` is a target."""
    written = "".join(f' {name}="{escape(value)}"' for name, value in attributes(**values).items())
    return Svg(f"<{tag}{written}>{''.join(children)}</{tag}>")


def text(content: str, x: float = 0, y: float = 0, size: float = 13, **values: Value) -> Svg:
    """Text centred on a point, unless `text_anchor` says otherwise."""
    return element("text", Svg(escape(content)), x=x, y=y, font_size=size, **values)


def tooltip(content: str) -> Svg:
    return element("title", Svg(escape(content)))


def box(width: float, height: float, **values: Value) -> Svg:
    """A node's outline, centred on the origin."""
    return element("rect", x=-width / 2, y=-height / 2, width=width, height=height, rx=8, style="shape", **values)


def circle(radius: float, **values: Value) -> Svg:
    return element("circle", r=radius, style="shape", **values)
