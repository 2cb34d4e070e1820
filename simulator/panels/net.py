"""Parts of a neural net's diagram, so that every net looks alike."""

from collections.abc import Sequence
from typing import Any, Literal

from simulator.panels import svg
from simulator.panels.diagram import Diagram, Graph
from simulator.panels.palette import sign_colour
from simulator.panels.text import number, shorten, text_width

Parts = dict[str, dict[str, str]]
Outline = Literal["circle", "square", "ring"]  # tells kinds of node apart


def add_unit(
    graph: Graph,
    id: str,
    name: str = "",
    radius: float = 19,
    side: str = "left",
    outline: Outline = "circle",
    **values: svg.Value,
) -> None:
    """A node that shows a value, with its name on the left, the right or above.

    Frames change "<id> value", "<id> name" and "<id> note", which stands below, as a threshold does.
    """
    shown = shorten(name, 16)
    x, y, anchor = {
        "left": (-radius - 6, 0, "end"),
        "right": (radius + 6, 0, "start"),
        "above": (0, -radius - 10, "middle"),
    }[side]
    graph.node(
        id,
        (2 * radius, 2 * radius),
        svg.tooltip(name),
        svg.box(2 * radius, 2 * radius) if outline == "square" else svg.circle(radius),
        *[svg.element("circle", r=radius - 3, fill="none", stroke="line")] * (outline == "ring"),
        svg.text("", size=12, id=f"{id} value"),
        svg.text(shown, x, y, 12, id=f"{id} name", text_anchor=anchor, style="label"),
        svg.text("", 0, radius + 11, 12, id=f"{id} note", style="label"),
        outline="box" if outline == "square" else "circle",
        **values,
    )
    graph.pad(side, 18 if side == "above" else text_width(shown, 12) + 6)
    graph.pad("below", 18)


def single_node(id: str, inputs: Sequence[str]) -> Diagram:
    """One node with its inputs. Its parts are "x0", "w0", "x1", "w1", ..., "sum" and "y"."""
    graph = Graph("LR", gaps=(round(max(280 / len(inputs) - 38, 6)), 56), dot="splines=line")
    for i, name in enumerate(inputs):
        add_unit(graph, f"x{i}", name)
        graph.arc(f"w{i}", (f"x{i}", "sum"), "", at=0.42, dot="dir=none")
    graph.rank([f"x{i}" for i in range(len(inputs))])
    add_unit(graph, "sum", "net", radius=27, side="above")
    add_unit(graph, "y", "y", radius=22, side="above")
    graph.arc("out", ("sum", "y"), "f", at=0.4)
    return graph.diagram(id, "The node", caption="Width shows a weight's size; dashed is negative.")


def unit_value(id: str, value: float | None, decimals: int = 2) -> Parts:
    return {} if value is None else {f"{id} value": {"text": number(value, decimals)}}


def arc_look(weight: float, largest: float) -> dict[str, Any]:
    """An arc's width shows its weight's size, and its colour and dashes the sign."""
    return {
        "stroke": sign_colour(weight),
        "stroke_width": 1 + 3.5 * min(abs(weight) / (largest or 1), 1),
        "stroke_dasharray": "7 3" if weight < 0 else None,
    }


def weighted(id: str, weight: float, largest: float, decimals: int = 3) -> Parts:
    """For a weight that changes from frame to frame: the arc's look, and the number as its label."""
    return {id: svg.attributes(**arc_look(weight, largest)), f"{id} label": {"text": number(weight, decimals)}}
