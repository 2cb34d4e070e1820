"""The plot of the capacity experiment."""

from simulator.nets.experiments import CAPACITY_TRIALS, TOLERANCE, Capacity
from simulator.panels.chart import Chart, axes, axis, line

RULE_OF_THUMB = 0.15


def capacity_chart(capacity: Capacity) -> Chart:
    points = {"mode": "lines+markers", "hoverinfo": "x+y"}
    series = {
        "recalled": line(capacity.loads, capacity.recalled, "positive", 3, name="recalled", **points),
        "exact": line(capacity.loads, capacity.exact, "negative", 2, "dot", name="without one wrong bit", **points),
        "rule": line([RULE_OF_THUMB] * 2, [0, 1], "muted", 2, "dash", name=f"{RULE_OF_THUMB} patterns per node"),
    }
    layout = axes(
        axis("patterns per node, m/n", (0, capacity.loads[-1] + 0.01)),
        axis("share of the probes", (-0.04, 1.04), tickformat=".0%"),
    )
    caption = (
        f"{capacity.nodes:,} nodes, updated asynchronously. Each point is {CAPACITY_TRIALS} stored patterns, probed "
        f"with {TOLERANCE:.0%} noise. One counts as recalled if at most {TOLERANCE:.0%} of its bits end wrong. "
        "The larger the net, the more sharply recall breaks down just beyond 0.14."
    )
    return Chart("capacity", "Recall against patterns per node", series, layout, caption=caption)
