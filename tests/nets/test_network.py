import math
from itertools import pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import simulator
from simulator.data.errors import InputError
from simulator.nets.structure import shape_of
from simulator.paths import ASSETS
from tests.helpers import run_text

ARCS = st.sets(st.tuples(st.integers(0, 4), st.integers(0, 4)), min_size=1, max_size=8)


@given(ARCS | ARCS.map(lambda arcs: {(min(arc), max(arc) + 1) for arc in arcs}))
def test_the_shape_agrees_with_listing_every_path(arcs):
    nodes = sorted({node for arc in arcs for node in arc})
    arcs = {(nodes.index(a), nodes.index(b)) for a, b in arcs}
    shape = shape_of(len(nodes), arcs)
    walks, longer = set(), set(arcs)
    for _ in range(len(nodes) - 1):
        walks, longer = walks | longer, {(*walk, b) for walk in longer for a, b in arcs if a == walk[-1]}
    assert shape.forward_pass == (not longer)
    if longer:
        assert shape.cycle[0] == shape.cycle[-1]
        assert set(pairwise(shape.cycle)) <= arcs
        assert (shape.layers, shape.strongly_connected) == (None, False)
        return
    tails, heads = map(set, zip(*arcs, strict=True))
    paths = {walk for walk in walks if walk[0] not in heads and walk[-1] not in tails}
    lengths = sorted(set(map(len, paths)))
    if len(lengths) > 1:
        assert set(shape.unequal) <= paths
        assert (shape.layers, [*map(len, shape.unequal)]) == (None, [lengths[0], lengths[-1]])
        return
    wanted = {arc for a, b in pairwise(map(set, zip(*paths, strict=True))) for arc in product(a, b)}
    assert (shape.layers, shape.strongly_connected) == (lengths[0], wanted == arcs)
    assert shape.missing in (wanted - arcs or {()})


def example(name, **settings):
    return simulator.net(ASSETS / "examples" / f"net-{name}.csv", **settings)


@pytest.mark.parametrize(("a", "b"), list(product([0, 1], repeat=2)))
def test_both_xor_nets(a, b):
    assert example("xor", inputs=[2 * a - 1, 2 * b - 1]).result.as_dict()["values"]["xor"] == 2 * (a ^ b) - 1
    assert example("shortcut", inputs=[a, b], levels="binary").result.as_dict()["values"]["xor"] == a ^ b


def test_each_node_has_its_own_threshold_and_function():
    trace = example("missing-arc", inputs=[1, 0.5, 2])
    d = 1 / (1 + math.exp(-0.4))
    fired = [(step.firing.net, step.firing.output) for step in trace if step.firing]
    net = 1.5 * d - 0.4 - 0.4
    assert fired == [pytest.approx(pair) for pair in [(0.4, d), (0.4, 0.4), (net, 1 / (1 + math.exp(-net)))]]


def test_ticks_use_the_old_values():
    trace = example("latch", levels="binary")
    ticks = [step.values.tolist() for step in trace if step.line == "tick"]
    assert (ticks, trace.stop) == ([[1, 1, 0, 0], [1, 1, 1, 0], [1, 1, 1, 1], [1, 1, 1, 1]], "stable")
    assert example("latch", levels="binary", inputs=[0], start={"hold": 1}).result.period == 2
    assert example("ring", levels="binary").result.period == 6
    assert example("ring", levels="binary", ticks=3).stop == "limit"


def test_a_net_from_layer_sizes():
    result = simulator.net(sizes=[3, 4, 2, 2]).result.as_dict()
    assert (result["layers"], result["strongly_connected"]) == (4, True)
    assert [len(result[role]) for role in ("inputs", "internal", "outputs")] == [3, 6, 2]


@pytest.mark.parametrize("text", ["Weight;To;From\n0,5;b;a", "source,target,w\na,b,0.5", "a b 0.5"])
def test_columns_are_found_by_name_or_in_order(text):
    assert run_text("net", text, function="threshold-logic").trace.result.as_dict()["values"] == {"a": 1, "b": 0.5}


def test_a_name_in_another_case_is_the_same_node_unless_kept_apart():
    text = "from,to,weight\nin,Mid,1\nMID,out,1\n"
    assert run_text("net", text).trace.result.as_dict()["internal"] == ["Mid"]
    assert run_text("net", text, case="keep").trace.result.as_dict()["inputs"] == ["in", "MID"]


@pytest.mark.parametrize(
    ("text", "settings", "cause"),
    [
        ("from,to,weight\n", {}, "no arcs"),
        ("from,to,weight\na,b,1\nB,c,1\n", {}, "differ only in case"),
        ("id,source,target,weight\n1,a,b,1", {}, 'no column "from"'),
        ("from,to,weight\na,b,1\nb,c,\n", {}, 'row 2, column "weight" is empty'),
        ("from,to,weight\na,b,1\nb,c,one\n", {"header": True}, '"one" is not a number'),
        ("from,to,weight\na,b,1\na,b,2\n", {}, "rows 1 and 2"),
        ("from,to,weight,threshold\na,c,1,1\nb,c,1,2\n", {}, "already has the threshold"),
        ("from,to,weight,function\na,b,1,relu\n", {}, '"relu" is none of'),
        ("from,to,weight\na,b,1\n", {"inputs": [1, 2]}, "1 input node"),
        ("from,to,weight\na,b,1\n", {"start": {"a": "1"}}, "no arc goes to"),
        ("from,to,weight\na,b,1\n", {"sizes": [1, 1]}, "not both"),
        ("from,to,weight\na,b,1e300\n", {"inputs": [1e300]}, "overflows"),
    ],
)
def test_refusals(text, settings, cause):
    with pytest.raises(InputError, match=cause):
        run_text("net", text, **settings)
