"""Every possible case as a cell of a grid, with the examples as marks and the rules as shaded blocks."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, product
from math import prod
from typing import TypeVar

from simulator.data.dataset import Dataset
from simulator.panels import svg
from simulator.panels.diagram import Diagram, restyled
from simulator.panels.palette import MARKS, class_colour, class_shape
from simulator.panels.panel import Change, Key
from simulator.panels.text import shorten
from simulator.symbolic.aq import RuleSet
from simulator.symbolic.rules import Tests
from simulator.symbolic.star import Step

T = TypeVar("T")
MOST_CELLS = 100
_WIDTH, _ROW, _BAND, _LABEL = 360, 22, 14, 44  # pixels: the whole, a cell's height, a heading above, one beside
Block = tuple[float, float, float, float]  # left, top, width, height


def fits(data: Dataset) -> bool:
    sizes = [len(attribute.values or ()) for attribute in data.attributes]
    return 0 < prod(sizes) <= MOST_CELLS and len(sizes) <= 7 and max(sizes) <= 12


class _Axis:
    """Some attributes, nested: each place along the axis is one combination of their values."""

    def __init__(self, data: Dataset, columns: range) -> None:
        self.columns = columns
        self.places = list(product(*(range(len(data.attributes[c].values or ())) for c in columns)))

    def runs(self, tests: Tests) -> Iterator[tuple[int, int]]:
        """The stretches, as start and length, that meet the tests."""
        own = [(test.column - self.columns.start, test) for test in tests if test.column in self.columns]
        meets = (all((place[i] == test.value) == (test.relation == "=") for i, test in own) for place in self.places)
        return ((start, length) for met, start, length in _stretches(meets) if met)

    def headings(self) -> Iterator[tuple[int, int, int, int]]:
        """Each heading's depth, value, start and length."""
        for depth in range(len(self.columns)):
            for prefix, start, length in _stretches(place[: depth + 1] for place in self.places):
                yield depth, prefix[-1], start, length


def _stretches(items: Iterable[T]) -> Iterator[tuple[T, int, int]]:
    start = 0
    for item, run in groupby(items):
        length = len(list(run))
        yield item, start, length
        start += length


class Grid:
    def __init__(self, result: RuleSet, colours: Sequence[int]) -> None:
        self.result, self.data, self.colours = result, result.data, colours
        sizes = [len(attribute.values or ()) for attribute in self.data.attributes]
        # The panel is about twice as many cells wide as high.
        cut = min(range(1, len(sizes) + 1), key=lambda n: abs(prod(sizes[:n]) - 2 * prod(sizes[n:])))
        self.across, self.down = _Axis(self.data, range(cut)), _Axis(self.data, range(cut, len(sizes)))
        self.left, self.top = _LABEL * len(self.down.columns) + 2, _BAND * cut + 2
        self.cell = min(max((_WIDTH - self.left) / len(self.across.places), 29), 70)

    def panel(self, id: str, grow: float) -> Diagram:
        across, down = len(self.across.places), len(self.down.places)
        cells = [self._block(x, y) for x in range(across) for y in range(down)]
        shapes = [
            svg.element("path", d=_path(cells), fill="none", stroke="faint"),
            *self._headings(),
            *self._rules(),
            svg.element("path", id="star", fill="accent", fill_opacity=0.22),
            *self._marks(),
            svg.element("path", id="seed", fill="none", stroke="accent", stroke_width=2.5),
            svg.element("path", id="other", fill="none", stroke="ink", stroke_width=2, stroke_dasharray="4 2"),
        ]
        classes = [Key(shorten(name, 12), self._colour(c), self._mark(c)) for c, name in enumerate(self.data.classes)]
        legend = (
            *classes[:6],
            Key("seed", "accent", "▢"),
            Key("negative or case", "ink", "⬚"),
            Key("star", "accent", "▨"),
        )
        size = self.left + self.cell * across + 2, self.top + _ROW * down + 2
        title = f"All {across * down} possible cases"
        return Diagram(id, title, svg.element("g", *shapes), *size, grow=grow, legend=legend)

    def change(self, step: Step) -> Change:
        searching = step.line in ("seed", "pass", "skip", "extend", "trim", "best")
        star = step.star[: 1 if step.line == "best" else None] if searching else ()
        outlines = {
            "star": {block for element in star for block in self._blocks(element.tests)},
            "seed": self._cell_of(self.data, self.result.searches[step.search].seed) if step.star else [],
            "other": self._cell_of(step.case, 0) if step.case else self._cell_of(self.data, step.negative),
        }
        return restyled({id: {"d": _path(sorted(blocks))} for id, blocks in outlines.items()})

    def _rules(self) -> Iterator[svg.Svg]:
        searches = self.result.searches
        for k, search in enumerate(searches):
            until = searches[self.result.pruned_by[k]].steps[-1] if k in self.result.pruned_by else None
            colour, inset = self._colour(search.rule.then), 1.5 + k % 3  # overlapping outlines stay apart
            yield svg.element(
                "path",
                svg.tooltip(f"Rule {k + 1}"),
                d=_path(self._blocks(search.rule.tests), inset),
                fill=colour,
                fill_opacity=0.13,
                stroke=colour,
                since=search.steps[-1 - bool(search.pruned)],
                until=until,
            )

    def _marks(self) -> Iterator[svg.Svg]:
        by_cell: dict[Block, list[int]] = {}
        for row in range(len(self.data)):
            by_cell.setdefault(self._cell_of(self.data, row)[0], []).append(row)
        for (x, y, width, height), rows in by_cell.items():
            classes = list(dict.fromkeys(self.data.y[rows].tolist()))[:3]
            number = str(self.data.rows[rows[0]] + 1) if len(rows) == 1 else ""
            for i, c in enumerate(classes):
                middle = x + width / 2 + 10 * (i - (len(classes) - 1) / 2)
                yield svg.text(self._mark(c) + number, middle, y + height / 2, 11, fill=self._colour(c), style="strong")

    def _headings(self) -> Iterator[svg.Svg]:
        for axis in (self.across, self.down):
            for depth, value, start, length in axis.headings():
                attribute = self.data.attributes[axis.columns[depth]]
                text, middle = (attribute.values or ())[value], start + length / 2
                if axis is self.across:
                    x, y, room = self.left + middle * self.cell, _BAND * (depth + 0.5), length * self.cell
                else:
                    x, y, room = _LABEL * (depth + 0.5), self.top + middle * _ROW, _LABEL
                label = svg.text(shorten(text, int(room / 6)), x, y, 11, fill="muted")
                yield svg.element("g", svg.tooltip(f"{attribute.name} = {text}"), label)

    def _blocks(self, tests: Tests) -> list[Block]:
        return [self._block(x, y, w, h) for x, w in self.across.runs(tests) for y, h in self.down.runs(tests)]

    def _block(self, x: int, y: int, width: int = 1, height: int = 1) -> Block:
        return self.left + x * self.cell, self.top + y * _ROW, width * self.cell, height * _ROW

    def _cell_of(self, data: Dataset, row: int | None) -> list[Block]:
        """None if there is no row, or it has a value that the grid lacks."""
        if row is None or min(values := tuple(int(attribute.data[row]) for attribute in data.attributes)) < 0:
            return []
        cut = self.across.columns.stop
        return [self._block(self.across.places.index(values[:cut]), self.down.places.index(values[cut:]))]

    def _colour(self, code: int) -> str:
        return class_colour(self.colours[code])

    def _mark(self, code: int) -> str:
        return MARKS[class_shape(self.colours[code])]


def _path(blocks: Iterable[Block], inset: float = 0) -> str:
    inner = ((x + inset, y + inset, w - 2 * inset, h - 2 * inset) for x, y, w, h in blocks)
    return "".join(f"M{x:.1f} {y:.1f}h{w:.1f}v{h:.1f}h{-w:.1f}z" for x, y, w, h in inner)
