"""A Plotly figure with fixed axes, as plain dicts. Colours are palette names."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from simulator.numeric import Ints
from simulator.panels.palette import MARKS
from simulator.panels.panel import Change, Key, Panel
from simulator.panels.pixels import Raster
from simulator.panels.text import shorten

Series = dict[str, Any]  # a Plotly trace
Span = tuple[float, float]


@dataclass(frozen=True)
class Chart(Panel):
    kind = "chart"
    series: Mapping[str, Series]  # by the name under which frames change them
    layout: Mapping[str, Any]
    clickable: bool = False

    def spec(self) -> dict[str, Any]:
        """A series with a "name" gets a key in the panel's legend. Plotly's own would cover the plot as it wraps."""
        named = [_key(series)._asdict() for series in self.series.values() if "name" in series]
        spec = super().spec()
        series = {id: {**series, "name": ""} for id, series in self.series.items()}
        return spec | {"series": series, "legend": spec["legend"] + named}


def _key(series: Series) -> Key:
    name = shorten(series["name"], 24)
    if "lines" in series.get("mode", ""):
        return Key(name, series["line"]["color"], "┅" if series["line"].get("dash") else "━")
    return Key(name, series["marker"]["color"], MARKS.get(series["marker"].get("symbol"), "■"))


def redrawn(series: Mapping[str, Series], backdrop: Raster | None = None) -> Change:
    """New top-level properties for some series. A backdrop fills the axes' ranges, behind the series."""
    return {"series": series, "backdrop": backdrop}


def axes(x: Mapping[str, Any], y: Mapping[str, Any], *, square: bool = False) -> Series:
    """A layout. With `square`, a unit is as long on both axes."""
    return {
        "xaxis": x,
        "yaxis": {**y, "scaleanchor": "x"} if square else y,
        "margin": {"l": 48, "r": 10, "t": 6, "b": 38, "autoexpand": False},
        "showlegend": False,
        "font": {"size": 12, "color": "muted"},
        "paper_bgcolor": "paper/0",
        "plot_bgcolor": "paper/0",
        "hovermode": "closest",
        "dragmode": False,
    }


def axis(title: str, span: Span, *, whole: bool = False, **more: Any) -> Series:
    """`whole` keeps the ticks on whole numbers."""
    ticks = {"dtick": 1} if whole and span[1] - span[0] < 7 else {}
    return {
        "title": {"text": label(title), "standoff": 4, "font": {"size": 12}},
        "range": list(span),
        "fixedrange": True,
        "gridcolor": "faint/0.6",
        "zerolinecolor": "faint",
        **ticks,
        **more,
    }


def label(text: str) -> str:
    """Users' text, safe from Plotly, which reads tags, $formulas$ and %{fields}."""
    return escape(shorten(text, 32), quote=False).replace("$", "&#36;").replace("%", "&#37;")


def line(
    x: ArrayLike = (), y: ArrayLike = (), colour: str = "ink", width: float = 2, dash: str | None = None, **more: Any
) -> Series:
    style = {"color": colour, "width": width, "dash": dash, "simplify": False}
    return _scatter(x, y, {"mode": "lines", "line": style, **more})


def dots(
    x: ArrayLike = (), y: ArrayLike = (), colour: str = "ink", size: float = 9, shape: str = "circle", **more: Any
) -> Series:
    style = {"color": colour, "size": size, "symbol": shape, "line": {"width": 2.5 * shape.endswith("open")}}
    return _scatter(x, y, {"mode": "markers", "marker": style, **more})


def at(x: ArrayLike, y: ArrayLike) -> Series:
    """New points for a series. NaN breaks a line."""
    # Plotly would hide a series without points, and then could not move it.
    return {"x": np.asarray(x, float).tolist() or [None], "y": np.asarray(y, float).tolist() or [None]}


def span_of(values: ArrayLike | Sequence[float], margin: float = 0.08) -> Span:
    """A range that holds all the values, with room around them."""
    low, high = float(np.min(values)), float(np.max(values))
    room = (high - low) * margin or abs(high) * margin or 1.0
    return low - room, high + room


def thinned(length: int, most: int = 300) -> Ints:
    """Evenly spaced indices, the first and last among them, for drawing a long series."""
    return np.linspace(0, length - 1, min(length, most)).round().astype(np.int64)


def _scatter(x: ArrayLike, y: ArrayLike, more: Series) -> Series:
    return {"type": "scatter", "hoverinfo": "skip", **at(x, y), **more}
