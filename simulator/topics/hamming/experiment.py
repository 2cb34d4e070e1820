"""The plot of the contest between the Hamming net and Hopfield's."""

from simulator.nets.experiments import Contest
from simulator.panels.chart import Chart, axes, axis, line


def contest_chart(contest: Contest) -> Chart:
    points = {"mode": "lines+markers", "hoverinfo": "x+y"}
    series = {
        "hamming": line(contest.noises, contest.hamming_errors, "positive", 3, name="Hamming net", **points),
        "hopfield": line(contest.noises, contest.hopfield_errors, "negative", 3, "dash", name="Hopfield net", **points),
    }
    layout = axes(
        axis("chance that a bit is flipped", (-0.01, 0.51), tickformat=".0%"),
        axis("error rate", (-0.04, 1.04), tickformat=".0%"),
    )
    caption = (
        "Anything but the exemplar that was sent is an error, a tie too. "
        "If the Hopfield net errs even without noise, some exemplars are unstable in it."
    )
    return Chart("contest", "Error rate against noise", series, layout, caption=caption)
