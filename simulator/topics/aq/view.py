"""AQ's panels: the rows, the star or the rules as a list, the star's growth, and the grid of all cases."""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache

from simulator.panels.panel import Change, Column, Panel
from simulator.panels.pseudocode import pseudocode
from simulator.panels.table import ROWS_IN_VIEW, Cell, TablePanel, cells, window
from simulator.panels.text import shorten
from simulator.panels.view import Click, Edit, View, Working
from simulator.symbolic.aq import RuleSet
from simulator.symbolic.rules import Rows, listed
from simulator.symbolic.star import Element, Step
from simulator.topics.aq import Settings, grid
from simulator.topics.aq.growth import Growth
from simulator.topics.aq.wording import PSEUDOCODE, Narrator, why_worse
from simulator.topics.common.rows import RowsPanel
from simulator.topics.common.rule_text import as_cell

_MOST_ELEMENTS = 24  # of a star's list
_MOST_GONE = 12  # of those that were trimmed or replaced
_MOST_NAMED = 3  # of the rows that an element covers
_KEYS = {
    "extend": "Best first. Lit: new. Struck: replaced. (n): row numbers.",
    "trim": "Best first. Struck: trimmed, and why.",
    "pass": "Best first. (n): row numbers.",
    "best": "Best first. (n): row numbers.",
}
_OF_RULES = ("class", "rule", "prune", "done", "classify")  # lines at which the list shows the rules


class TopicView(View[Step, RuleSet, Settings]):
    @cached_property
    def rows(self) -> RowsPanel:
        return RowsPanel(self.result.data)

    @cached_property
    def grid(self) -> grid.Grid | None:
        return grid.Grid(self.result, self.rows.colours) if grid.fits(self.result.data) else None

    @cached_property
    def wide(self) -> bool:
        """A long table is never seen whole, and has long rules. So its star gets the room."""
        return self.grid is None and len(self.result.data) > ROWS_IN_VIEW

    @cached_property
    def growth(self) -> Growth:
        return Growth(self.result, (730, 180) if self.wide else (340, 190 if self.grid else 380))

    def working(self, step: Step) -> Working:
        return Narrator(self.result, step).working()

    def columns(self) -> list[Column]:
        rows, star = self.rows.panel("rows", "Rows"), TablePanel("list", "The star")
        code = pseudocode(*PSEUDOCODE, grow=0)
        if self.wide:
            return [Column(32, [rows, code]), Column(68, [star, self.growth.panel("growth", 1.1)])]
        pictures: list[Panel] = [self.growth.panel("growth", 3), *([self.grid.panel("grid", 2)] if self.grid else [])]
        return [Column(32, [rows]), Column(36, [star, code]), Column(32, pictures)]

    def changes(self, step: Step, index: int) -> dict[str, Change]:
        changes = {
            "rows": self._rows(step),
            "list": self._rules(step) if step.line in _OF_RULES else self._star(step),
            "growth": self.growth.change(step, index),
        }
        return changes | ({"grid": self.grid.change(step)} if self.grid else {})

    def clicked(self, click: Click) -> Edit | None:
        """Make the clicked row the seed on screen. The seeds before it stay as they were."""
        k, searches, numbers = self.trace[click.step].search, self.result.searches, self.result.data.rows + 1
        if not click.target.isdecimal() or not self._uncovered(k) >> int(click.target) & 1:
            return None
        classes = dict(zip(numbers.tolist(), self.result.data.y.tolist(), strict=True))
        own = searches[k].rule.then
        seeds = [number for number in self.settings.seeds if classes[number] != own]
        seeds += [int(numbers[search.seed]) for search in searches[:k] if search.rule.then == own]
        return Edit(settings={"seeds": [*seeds, int(numbers[int(click.target)])]}, go_to=searches[k].steps.start)

    @cached_property
    def _uncovered(self) -> Callable[[int], Rows]:
        """The positives that could be the seed of a search."""
        coverage, searches = self.result.coverage, self.result.searches

        @lru_cache(4)
        def before(k: int) -> Rows:
            own = searches[k].rule.then
            covered = coverage.by_class(search.rule for search in searches[:k] if search.rule.then == own)
            return coverage.of_class(own) & ~covered.get(own, 0)

        return before

    def _rows(self, step: Step) -> Change:
        coverage, search = self.result.coverage, self.result.searches[step.search]
        if step.line in ("done", "classify"):
            return self.rows.change(listed(coverage.everything))
        if step.line == "class":
            title, rows = "The positives", coverage.of_class(search.rule.then)
        elif step.line in ("best", "rule", "prune"):
            title, rows = "Rows that the rule covers", coverage.of(search.rule.tests)
        else:
            title, rows = "Rows that the star covers", 0
            for element in step.star:
                rows |= coverage.of(element.tests)
        marked = {search.seed: "★"} if step.star else {}
        marked |= {} if step.negative is None else {step.negative: "✕"}
        free = self._uncovered(step.search)
        change = self.rows.change(listed(rows), None, marked, lambda row: bool(free >> row & 1))
        hint = "★ seed, ✕ negative. Click to pick a seed."
        return change | {"title": title, "caption": f"{hint} {change['caption']}".strip()}

    def _star(self, step: Step) -> Change:
        data, coverage = self.result.data, self.result.coverage
        then = self.result.searches[step.search].rule.then
        own, lit = coverage.of_class(then), set(step.star[:1] if step.line == "best" else step.added)

        def line(element: Element, style: str, note: Cell | None = None) -> list[Cell]:
            covered = coverage.of(element.tests)
            return [
                as_cell(element.tests, data, style),
                self._amount(covered & own),
                note or self._amount(covered & ~own),
            ]

        kept = step.star[:_MOST_ELEMENTS]
        lines = [line(element, "accent" * (element in lit)) for element in kept]
        lines += [line(r, "struck muted", (why_worse(r, step.star[-1]), "muted")) for r in step.trimmed[:_MOST_GONE]]
        lines += [line(element, "struck muted") for element in step.replaced[:_MOST_GONE]]
        hidden = len(step.star) + len(step.trimmed) + len(step.replaced) - len(lines)
        caption = _KEYS.get(step.line, "") + f" {hidden:,} more are not listed." * bool(hidden)
        styles = ["lit" * (element in lit) for element in kept]
        focus = min(len(kept) + 1, len(lines) - 1) if step.trimmed else 0
        return cells(["Element", "Positives", "Negatives"], lines, styles, (focus, 0)) | {
            "title": f"The star for the class {shorten(data.classes[then], 16)}, and what it covers",
            "caption": caption.strip(),
        }

    def _amount(self, rows: Rows) -> str:
        """How many rows, and which, if they are few."""
        count, numbers = rows.bit_count(), self.result.data.rows
        if not 0 < count <= _MOST_NAMED:
            return f"{count:,}"
        return f"{count} ({', '.join(map(str, numbers[listed(rows)] + 1))})"

    def _rules(self, step: Step) -> Change:
        result, now = self.result, step.search
        lit: Sequence[int] = [now] * (step.line in ("rule", "prune"))
        found = range(now + (step.line != "class"))
        alive = [k for k in found if result.pruned_by.get(k, now + 1) >= now + (step.line in ("done", "classify"))]
        if step.case:
            lit = list(result.firing(step.case))
        around = alive.index(lit[0]) if lit else max(len(alive) - 1, 0) * (step.line == "class")
        page = window(len(alive), around)
        shown = sorted({*alive[page.start : page.stop], *lit[: len(page)]})
        lines: list[list[Cell]] = []
        for k in shown:
            (tests, then), gone = result.searches[k].rule, step.line == "prune" and k in result.searches[now].pruned
            verdict = (shorten(result.data.classes[then], 16), f"strong {self.rows.colour(then)}")
            lines.append([(str(k + 1), "muted"), verdict, as_cell(tests, result.data, "struck" * gone)])
        styles = ["lit" if k in lit else "dim" * bool(step.case) for k in shown]
        caption = (
            f"{len(shown)} of {len(alive):,} rules." * (len(shown) < len(alive))
            if alive
            else "None yet. Each seed will add one."
        )
        focus = (shown.index(alive[around]), 0) if alive else None
        return cells(["", "Class", "If"] * bool(lines), lines, styles, focus) | {
            "title": "The rules",
            "caption": caption,
        }
