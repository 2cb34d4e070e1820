"""Points and the distances between them, written out and drawn."""

import numpy as np

from simulator.data.samples import Samples
from simulator.numeric import Floats
from simulator.panels import formula
from simulator.panels.chart import Series, at
from simulator.panels.formula import Formula, equals, factor, join, tex
from simulator.panels.plane import Plane, class_points

_TERMS = 4  # of a longer sum or vector, the first few and the last are written out
_MOST_CLASSES = 12  # more would bury the plot under its legend


def vector(values: Floats) -> Formula:
    return formula.vector(values, _TERMS)


def all_equal(values: Floats) -> Formula:
    """The sign to put before a vector: ≈ if any number that is shown is rounded."""
    return next((sign for value in _ends(values) if (sign := equals(value)) != equals(0)), equals(0))


def squares(x: Floats, point: Floats) -> Formula:
    """Σ (xᵢ − pointᵢ)², with the numbers."""
    terms = [tex("(#x - #p)^2", x=a, p=factor(b)) for a, b in zip(_ends(x), _ends(point), strict=True)]
    return join("+", terms, _TERMS)


def drawn(points: Floats, plane: Plane) -> Series:
    """New points for a series, with digits finer than a pixel but no more, so that frames stay small."""
    return at(*points.round(int(np.clip(4 - np.log10(plane.size.min()), 0, 100))).T)


def classed_points(samples: Samples, points: Floats) -> dict[str, Series]:
    """The rows in their classes' colours; nothing if they have no classes, or too many."""
    classes = samples.data.classes
    return class_points(points, samples.data.y, classes) if len(classes) <= _MOST_CLASSES else {}


def _ends(values: Floats) -> list[float]:
    return [float(value) for value in np.append(values[:_TERMS], values[_TERMS:][-1:])]
