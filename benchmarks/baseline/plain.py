"""The plain way to write this app: a fragment that is rerun for each step."""

import numpy as np
import plotly.graph_objects as go
import streamlit as st


@st.fragment
def player() -> None:
    step = st.session_state.step = st.session_state.get("step", -1) + 1
    st.button("Next")
    random = np.random.default_rng(step)
    x, y = np.random.default_rng(0).normal(size=(2, 40))
    left, middle, right = st.columns(3)
    points = go.Figure([go.Scatter(x=x, y=y, mode="markers"), go.Scatter(x=[-2, 2], y=random.normal(size=2))])
    left.plotly_chart(points.update_layout(title=f"points {step}."), key="points")
    errors = go.Figure(go.Scatter(y=random.random(20)))
    middle.plotly_chart(errors.update_layout(title=f"errors {step}."), key="errors")
    arcs = "".join(f'x{i} -> y [label="{weight:.2f}"];' for i, weight in enumerate(random.normal(size=3)))
    right.graphviz_chart(f'digraph {{ {arcs} y [label="node {step}."] }}')


st.set_page_config(layout="wide")
player()
