"""Cutting a polygon into convex pieces, each a list of half-planes. The arithmetic is exact."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations, pairwise
from typing import NamedTuple

from simulator.data.limits import Limit

CROSSINGS = Limit(500, "places where its outline crosses itself")
Point = tuple[Fraction, Fraction]


class HalfPlane(NamedTuple):
    """The points with w₁x₁ + w₂x₂ ≥ t. The larger weight has size 1, so equal half-planes compare equal."""

    w1: Fraction
    w2: Fraction
    t: Fraction


class Piece(NamedTuple):
    sides: list[HalfPlane]
    corners: list[Point]  # anticlockwise; for a lone half-plane, two points of its line


class _Edge(NamedTuple):
    """An edge that is not upright."""

    left: Point
    right: Point
    slope: Fraction

    def at(self, x: Fraction) -> Point:
        return x, self.left[1] + self.slope * (x - self.left[0])


def left_of(p: Point, q: Point) -> HalfPlane:
    """The side on the left hand, going from p to q."""
    w1, w2 = p[1] - q[1], q[0] - p[0]
    size = max(abs(w1), abs(w2))
    return HalfPlane(w1 / size, w2 / size, (w1 * p[0] + w2 * p[1]) / size)


def convex_pieces(corners: Sequence[Point], name: str) -> list[Piece]:
    """Slice the polygon upright at every corner, and join neighbouring slices for as long as they stay convex.

    Where the outline crosses itself, a point is inside if a ray from it meets the outline an odd number of times.
    """
    ends = map(sorted, pairwise([*corners, corners[0]]))
    edges = [_Edge(p, q, (q[1] - p[1]) / (q[0] - p[0])) for p, q in ends if p[0] != q[0]]
    crossings = list(_crossings(edges))
    CROSSINGS.check(len(crossings), name)

    outlines: list[tuple[list[Point], list[Point]]] = []  # of each piece, the floor and the roof from left to right
    walls: dict[tuple[Point, Point], tuple[int, _Edge, _Edge]] = {}  # where a piece ends, with its last two edges
    for a, b in pairwise(sorted({x for x, _ in corners}.union(crossings))):
        middle = (a + b) / 2
        across = sorted((edge for edge in edges if edge.left[0] <= a < edge.right[0]), key=lambda edge: edge.at(middle))
        for below, above in zip(across[::2], across[1::2], strict=True):
            if below.at(middle) == above.at(middle):
                continue
            wall = below.at(a), above.at(a)
            piece, floor, roof = walls.get(wall, (len(outlines), below, above))
            if wall[0] == wall[1] or below.slope < floor.slope or above.slope > roof.slope:
                piece = len(outlines)
            if piece == len(outlines):
                outlines.append(([wall[0]], [wall[1]]))
            outlines[piece][0].append(below.at(b))
            outlines[piece][1].append(above.at(b))
            walls[below.at(b), above.at(b)] = piece, below, above
    return [_piece([*floor, *reversed(roof)]) for floor, roof in outlines]


def _crossings(edges: list[_Edge]) -> Iterator[Fraction]:
    for e, f in combinations(edges, 2):
        if e.left[0] < f.right[0] and f.left[0] < e.right[0] and e.slope != f.slope:
            x = e.left[0] + (f.at(e.left[0])[1] - e.left[1]) / (e.slope - f.slope)
            if max(e.left[0], f.left[0]) < x < min(e.right[0], f.right[0]):
                yield x


def _piece(outline: list[Point]) -> Piece:
    """The outline runs anticlockwise. Each side keeps the corner at which it starts."""
    starts: dict[HalfPlane, Point] = {}
    for p, q in pairwise([*outline, outline[0]]):
        if p != q:
            starts.setdefault(left_of(p, q), p)
    return Piece(list(starts), list(starts.values()))
