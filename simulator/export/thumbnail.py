"""A topic's first example at its last step, as a small SVG that needs neither the player nor Plotly."""

from base64 import b64decode
from collections.abc import Iterator
from functools import cache
from html import escape
from itertools import groupby
from typing import Any
from xml.etree.ElementTree import tostring

import numpy as np
import orjson
from defusedxml.ElementTree import fromstring

from simulator.export.bundle import palette_css, style_sheet
from simulator.panels import palette, svg
from simulator.panels.svg import Svg
from simulator.panels.text import shorten
from simulator.runs import run_of
from simulator.scenario import Scenario
from simulator.topics import get_topic

WIDTH, HEIGHT = 240, 160
Json = dict[str, Any]


@cache
def thumbnail(name: str) -> str:
    run = run_of(Scenario.of(get_topic(name)))
    frame = orjson.loads(run.frames([len(run.trace) - 1]))[0]
    columns = sorted(orjson.loads(run.scene)["columns"], key=lambda column: -column["width"])
    panels = [panel for column in columns for panel in column["panels"] if panel["kind"] in _KINDS]
    # The largest real picture, or else the largest table.
    panel = min(panels, key=lambda panel: panel["kind"] in ("table", "bars"))
    shapes = _KINDS[panel["kind"]](panel | frame["panels"].get(panel["id"], {}), panel, frame["step"])
    style = f":root {{ color-scheme: light dark; font-family: sans-serif; {palette_css()} }}{style_sheet('panels.css')}"
    inner = svg.element("g", svg.element("svg", *shapes, width=WIDTH, height=HEIGHT), style="diagram")
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" class="player">'
        f"<style>{escape(style, quote=False)}</style>{inner}</svg>"
    )


def _diagram(now: Json, first: Json, step: int) -> Iterator[Svg]:
    box = f'viewBox="0 0 {now["width"]} {now["height"]}" width="{WIDTH}" height="{HEIGHT}"'
    root = fromstring(f"<svg {box}>{now['svg']}</svg>")
    for part in root.iter():
        change = dict(now.get("parts", {}).get(part.get("data-id"), {}))
        part.text = change.pop("text", part.text)
        part.attrib |= {"data-state" if name == "state" else name: str(value) for name, value in change.items()}
        if not float(part.get("data-since", 0)) <= step < float(part.get("data-until", "inf")):
            part.set("data-state", "hidden")
    yield Svg(tostring(root, encoding="unicode"))


def _chart(now: Json, first: Json, step: int) -> Iterator[Svg]:
    (left, right), (bottom, top) = (now["layout"][axis]["range"] for axis in ("xaxis", "yaxis"))
    if now.get("backdrop"):
        yield svg.element("g", _raster(now["backdrop"], 0, 0, WIDTH, HEIGHT), opacity=0.5)
    for name, drawn in first["series"].items():
        series = drawn | now["series"].get(name, {})
        if series["type"] != "scatter":
            continue
        x = (np.array(series["x"], float) - left) / (right - left) * WIDTH
        y = (top - np.array(series["y"], float)) / (top - bottom) * HEIGHT
        known = np.isfinite(x + y)
        moves = np.where(np.append(False, known[:-1]), "L", "M")
        points = [(move, f"{a:.0f},{b:.0f}") for move, a, b in zip(moves[known], x[known], y[known], strict=True)]
        path = "".join(move + point for move, point in points)
        if series.get("fill") == "toself":
            yield svg.element("path", d=path, fill=_colour(series.get("fillcolor")), opacity=0.15)
        if "lines" in series.get("mode", "") and (width := series["line"].get("width", 2)):
            yield svg.element("path", d=path, fill="none", stroke=_colour(series["line"]["color"]), stroke_width=width)
        if "markers" in series.get("mode", "") and not str(series["marker"].get("symbol")).endswith("open"):
            size = min(np.mean(series["marker"].get("size", 6)), 10)
            dots, colour = "".join(f"M{point}h0" for _, point in points), _colour(series["marker"].get("color"))
            yield svg.element("path", d=dots, stroke=colour, stroke_width=size, stroke_linecap="round")


def _colour(given: Any) -> str:
    name = str(given).partition("/")[0]
    return name if name in palette.COLOURS else "line"


def _pixels(now: Json, first: Json, step: int) -> Iterator[Svg]:
    rasters = [grid["raster"] for grid in now.get("grids", [])[:3]]
    room = WIDTH / max(len(rasters), 1)
    for index, raster in enumerate(rasters):
        cell = min((room - 10) / raster["cols"], (HEIGHT - 10) / raster["rows"])
        width, height = cell * raster["cols"], cell * raster["rows"]
        x, y = room * (index + 0.5) - width / 2, (HEIGHT - height) / 2
        yield _raster(raster, x, y, width, height)
        yield svg.element("rect", x=x, y=y, width=width, height=height, fill="none", stroke="line")


def _raster(raster: Json, x: float, y: float, width: float, height: float) -> Svg:
    """A path for each colour, with a stroke for each run of cells."""
    levels = np.frombuffer(b64decode(raster["data"]), np.uint8).reshape(raster["rows"], raster["cols"], -1)
    paths: dict[str, str] = {}
    for row, cells in enumerate(levels.tolist()):
        column = 0
        for colour, run in groupby(_cell_colour(cell, raster["ramp"]) for cell in cells):
            length = len(list(run))
            paths[colour] = f"{paths.get(colour, '')}M{column},{row + 0.5}h{length}"
            column += length
    drawn = (Svg(f'<path d="{path}" stroke="{colour}"/>') for colour, path in paths.items())
    place = f"translate({x:.1f} {y:.1f}) scale({width / raster['cols']:.3f} {height / raster['rows']:.3f})"
    return svg.element("g", *drawn, transform=place, shape_rendering="crispEdges")


def _cell_colour(cell: list[int], ramp: str) -> str:
    if ramp == "rgb":
        return f"#{bytes(cell).hex()}"
    if ramp == "classes":
        return f"var(--{'paper' if cell[0] == 255 else palette.class_colour(cell[0])})"
    stops = palette.RAMPS[ramp]
    place = cell[0] / 255 * (len(stops) - 1)
    below = min(int(place), len(stops) - 2)
    return f"color-mix(in srgb, var(--{stops[below]}), var(--{stops[below + 1]}) {round(place - below, 1):.0%})"


def _table(now: Json, first: Json, step: int) -> Iterator[Svg]:
    rows = [row[:6] for row in [now.get("header", []), *now.get("rows", [])[:7]]]
    room = WIDTH / max(1, *map(len, rows))
    yield svg.element("path", d=f"M0,21H{WIDTH}", stroke="line")
    for down, row in enumerate(rows):
        for across, cell in enumerate(row):
            text, style, *_ = (cell, "") if isinstance(cell, str) else cell
            colour = next((word for word in style.split() if word in palette.COLOURS), "ink")
            yield svg.text(shorten(text, int(room / 6)), room * (across + 0.5), 11 + 19.5 * down, 11, fill=colour)


def _bars(now: Json, first: Json, step: int) -> Iterator[Svg]:
    for down, bar in enumerate(now.get("bars", [])[:7]):
        yield svg.text(shorten(bar["label"], 12), 40, 14 + 22 * down, 11)
        length = (WIDTH - 90) * (bar["share"] or 0)
        yield svg.element("rect", x=84, y=6 + 22 * down, width=length, height=16, rx=3, fill=bar["colour"])


_KINDS = {"diagram": _diagram, "chart": _chart, "pixels": _pixels, "table": _table, "bars": _bars}
