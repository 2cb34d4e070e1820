"""A chart that stands still, outside the player."""

from typing import Any

import streamlit as st

from simulator.panels.chart import Chart
from simulator.panels.palette import COLOURS


def show_chart(chart: Chart, height: int = 320) -> None:
    legend = {"showlegend": True, "legend": {"orientation": "h", "y": 1, "yanchor": "bottom"}}
    layout = {**chart.layout, **legend, "margin": chart.layout["margin"] | {"t": 30}}
    figure = _coloured({"data": list(chart.series.values()), "layout": layout}, st.context.theme.type == "dark")
    st.plotly_chart(figure, height=height, theme=None, config={"displayModeBar": False}, alt=chart.title)
    st.caption(chart.caption)


def _coloured(value: Any, dark: bool, key: str = "") -> Any:
    """With palette names looked up, as the player does for its own charts."""
    if isinstance(value, dict):
        return {name: _coloured(item, dark, name) for name, item in value.items()}
    if isinstance(value, list):
        return [_coloured(item, dark, key) for item in value]
    if "color" not in key:
        return value
    name, _, opacity = value.partition("/")
    red, green, blue = bytes.fromhex(COLOURS[name][dark][1:])
    return f"rgba({red},{green},{blue},{opacity or 1})"
