import tomllib
from base64 import b64decode

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from simulator.panels.palette import COLOURS
from simulator.panels.pixels import raster
from simulator.panels.plane import Plane
from simulator.paths import SITE


def test_streamlit_has_the_palettes_colours():
    themes = tomllib.loads((SITE / ".streamlit/config.toml").read_text())["theme"]
    names = {"primaryColor": "accent", "backgroundColor": "paper", "textColor": "ink", "borderColor": "faint"}
    for option, name in names.items():
        assert (themes["light"][option], themes["dark"][option]) == COLOURS[name]


def test_a_signed_raster_has_zero_in_the_middle():
    assert list(b64decode(raster([[-2, 0], [2, 9]], "signed", 2)["data"])) == [0, 128, 255, 255]


@given(st.integers(-5, 5), st.integers(-5, 5), st.integers(-5, 5))
def test_the_shaded_side_is_where_net_is_not_negative(a, b, t):
    weights = np.array([a, b], float)
    polygon, edge = Plane(("x", "y"), (0, 1), (0, 2), True).half(weights, t)
    assert (polygon @ weights - t > -1e-9).all()
    np.testing.assert_allclose(edge @ weights, t, atol=1e-9)
