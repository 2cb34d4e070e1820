"""The table beside the diagram: the numbers that a step reads and writes."""

from collections.abc import Callable, Sequence

from simulator.bayesian.factors import Factor
from simulator.bayesian.network import States
from simulator.bayesian.steps import Eliminating, Normalising, Numbered, Rule, Summing, Update
from simulator.panels.panel import Change
from simulator.panels.table import ROWS_IN_VIEW, Cell, cells, window
from simulator.panels.text import subscript
from simulator.topics.bayes.notation import Notation, chance

MOST_COLUMNS = 8
RULE_LINES = ("prior", "likelihood", "multiply", "total", "divide")


class Tables(Notation):
    def conditional(
        self, v: int, row: int | None, column: int | None = None, text: Callable[[int, int], str] | None = None
    ) -> Change:
        """A variable's table, with one cell or one row lit. `text` replaces the numbers, by row and state."""
        network, parents = self.network, self.network.families[v][:-1]
        rows, columns = window(len(network[v].rows), row or 0), window(network.sizes[v], column or 0, MOST_COLUMNS)
        body = []
        for r in rows:
            line = self._labels(network.given(v, r))
            for c in columns:
                shown = text(r, c) if text else chance(network[v].rows[r, c])
                line.append((shown, "lit strong accent") if r == row and column in (c, None) else shown)
            body.append(line)
        header = [*self._names(parents), *(self.state(v, c) for c in columns)]
        focus = ((row or 0) - rows.start, len(parents) + (column or 0) - columns.start)
        caption = _part(rows, len(network[v].rows)) + _part(columns, network.sizes[v], "States")
        return cells(header, body, focus=focus) | {"title": self.heading(v, parents), "caption": caption}

    def update(self, step: Update) -> Change:
        """The evidence, then the beliefs that moved most. Before any evidence, every prior."""
        network, evidence = self.network, step.after.evidence
        if step.rows is not None and step.variable is not None:
            return self._weighed(step.variable, step.rows)
        if not evidence:
            every = [(v, s) for v in range(min(len(network), ROWS_IN_VIEW)) for s in range(network.sizes[v])]
            priors = [[self.told({v: s}), chance(step.after.posteriors[v][s])] for v, s in every[:ROWS_IN_VIEW]]
            caption = _part(range(len(priors)), sum(network.sizes))
            return cells(["", "Prior"], priors) | {"title": "Before any evidence", "caption": caption}
        seen = list(evidence.items())[-ROWS_IN_VIEW:]
        body: list[list[Cell]] = []
        for v, s in [*seen, *step.moved[:ROWS_IN_VIEW]]:
            now = ("seen", "strong negative") if v in evidence else (chance(step.after.posteriors[v][s]), "strong")
            before = ("seen", "muted") if v in step.before.evidence else chance(step.before.posteriors[v][s])
            body.append([self.told({v: s}), before, now])
        clicks = [f"{v} {s}" for v, s in seen]
        header = ["", "Before" if step.line == "observe" else "Prior", "Now"]
        return cells(header, body, clicks=clicks) | {"title": "The evidence, and what moved most"}

    def rule(self, step: Rule) -> Change:
        reached, rows = RULE_LINES.index(step.line), window(len(step.prior), step.state)
        columns = ((0, step.prior), (1, step.likelihood), (2, step.joint), (4, step.posterior))
        body: list[list[Cell]] = []
        for h in rows:
            texts = [chance(numbers[h]) if at <= reached else "?" for at, numbers in columns]
            if reached and not step.prior[h]:
                texts[1] = "–"  # nothing can be conditioned on what never happens
            lit = [at == reached - (step.line == "total") for at, _ in columns]
            body.append([self.state(step.variable, h), *((t, "lit" * on) for t, on in zip(texts, lit, strict=True))])
        body.append([("Sum", "muted"), "1", "", chance(step.total) if reached >= 3 else "?", "1"])
        styles = ["strong" * (h == step.state) for h in rows]
        header = [self.name(step.variable), "Prior", "Likelihood", "Product", "Posterior"]
        change = cells(header, body, styles, (step.state - rows.start, 0), [f"{step.variable} {h}" for h in rows])
        return change | {"title": "The rival hypotheses", "caption": "Click a row to make it the hypothesis."}

    def summing(self, step: Summing) -> Change:
        rows = window(len(step.joint), step.entries.start)
        values = [[chance(step.joint[i]) if i < step.entries.stop else "?"] for i in rows]
        change = self._listing(step.joint, rows, ["Joint"], values) | {"title": "Joint entries that fit the evidence"}
        focus = (step.entries.start - rows.start, 0)
        return change | {"styles": ["lit" * (i in step.entries) for i in rows], "focus": focus}

    def eliminating(self, step: Eliminating) -> Change:
        """The new factor, after the numbers that each of its entries was made of."""
        new, inputs = step.held[-1], step.inputs[:MOST_COLUMNS]
        rows = window(len(new.factor), 0)
        sources: list[tuple[str, Factor, States]] = [(label(f), f.factor, {}) for f in inputs]
        if step.line == "sum" and (v := step.variable) is not None:
            states = range(min(self.network.sizes[v], MOST_COLUMNS))
            sources = [(f"at {self.state(v, s)}", inputs[0].factor, {v: s}) for s in states]
        values = [
            [*(chance(f.at({**new.factor.states(i), **more})) for _, f, more in sources), chance(new.factor[i])]
            for i in rows
        ]
        change = self._listing(new.factor, rows, [*(name for name, _, _ in sources), label(new)], values)
        return change | {"title": f"New: {self.factor(new)}"}

    def normalising(self, step: Normalising) -> Change:
        rows = window(len(step.sums), 0)
        values = [[chance(step.sums[i]), chance(step.posterior[i])] for i in rows]
        return self._listing(step.sums, rows, ["P(q, e)", "P(q | e)"], values) | {"title": "Each answer q"}

    def held(self, step: Eliminating) -> Change:
        held = step.held[-ROWS_IN_VIEW:]
        rows: list[list[Cell]] = [[(self.factor(f), "wrap"), (f"{len(f.factor):,}", "muted")] for f in held]
        styles = ["lit" * (f is held[-1]) for f in held]
        caption = f"The last {len(held)} of {len(step.held):,}." * (len(held) < len(step.held))
        return cells(["Factor", "Size"], rows, styles, (len(rows) - 1, 0) if rows else None) | {"caption": caption}

    def factor(self, numbered: Numbered) -> str:
        return f"{label(numbered)}({self.listed(numbered.factor.scope)})"

    def _weighed(self, v: int, priors: Factor) -> Change:
        """A variable's table, with how likely each row is."""
        change = self.conditional(v, None)
        if priors.scope:
            change["header"].append(("P(row)", "accent"))
            for r, line in enumerate(change["rows"]):
                line.append((chance(priors[r]), "accent"))
        return change

    def _listing(self, factor: Factor, rows: range, names: list[str], values: Sequence[Sequence[str]]) -> Change:
        body: list[list[Cell]] = [
            [*self._labels(factor.states(i)), *texts[:-1], (texts[-1], "strong")]
            for i, texts in zip(rows, values, strict=True)
        ]
        return cells([*self._names(factor.scope), *names], body) | {"caption": _part(rows, len(factor))}

    def _names(self, variables: Sequence[int]) -> list[Cell]:
        return [(self.name(v), "muted") for v in variables]

    def _labels(self, states: States) -> list[Cell]:
        return [(self.state(v, state), "muted") for v, state in states.items()]


def label(numbered: Numbered) -> str:
    return f"f{subscript(numbered.number)}"


def _part(shown: range, count: int, things: str = "Rows") -> str:
    return f"{things} {shown.start + 1:,} to {shown.stop:,} of {count:,}. " * (len(shown) < count)
