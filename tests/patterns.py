import numpy as np
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from simulator.data.patterns import Patterns


def table_of(bits, names=None):
    return Patterns.of(names or [""] * len(bits), np.array(bits, bool)[:, None]).table()


@st.composite
def patterns_and_probe(draw):
    m, n = draw(st.integers(1, 6)), draw(st.integers(1, 10))
    return draw(arrays(bool, (m, n), fill=st.nothing())), draw(arrays(bool, n, fill=st.nothing()))
