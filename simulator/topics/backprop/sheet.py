"""The working as a table: every node, or every weight, of the layer that a step is about."""

from simulator.nets.backprop import Backprop, Step
from simulator.numeric import Floats
from simulator.panels.panel import Change
from simulator.panels.table import ROWS_IN_VIEW, Cell, cells
from simulator.panels.text import number, shorten
from simulator.topics.backprop import Settings
from simulator.topics.backprop.names import node_names

_DIGITS = 8  # decimals in all the terms of a sum; a longer one is given only by its value
_COLUMNS = 10
_ROWS = 4  # of the data, between epochs


class Sheet:
    def __init__(self, result: Backprop, settings: Settings) -> None:
        self.result, self.settings = result, settings
        self.names = [[shorten(name, 14) for name in layer] for layer in node_names(result)]
        self.offset = settings.offset(0)[0]

    def change(self, step: Step) -> Change:
        match step.line:
            case "structure":
                return self._layers()
            case "forward" | "classify":
                return self._forward(step)
            case "output-delta" | "hidden-delta":
                return self._deltas(step)
            case "adapt":
                weights = step.net.layers[step.layer].weights
                return self._changes(step) if weights.size + len(weights) <= ROWS_IN_VIEW else self._matrix(step)
        return self._answers(step)

    def _layers(self) -> Change:
        rows: list[list[Cell]] = []
        for k, names in enumerate(self.names):
            kind = "inputs" if k == 0 else "outputs" if k == len(self.names) - 1 else f"hidden {k}"
            if kind == "outputs":
                names = [f"{o} ({shorten(d, 14)})" for o, d in zip(names, self.result.targets.names, strict=True)]
            listed = ", ".join(names if len(names) <= 4 else [*names[:2], "…", names[-1]])
            rows.append([(kind, "strong"), listed, f"{len(names) * len(self.names[k - 1]):,}" if k else ""])
        return cells(["layer", "nodes", "weights"], rows) | {"title": "The layers"}

    def _forward(self, step: Step) -> Change:
        layer, signals = step.net.layers[step.layer], step.signals[step.layer]
        sign = "+" if self.settings.bias else "−"

        def row(j: int) -> list[Cell]:
            offset = f"{sign} {self._factor(self.settings.offset(layer.thresholds[j])[1])}"
            terms = self._products(layer.weights[j], signals.x) or "Σ wx"
            return [f"{terms} {offset}", self._text(signals.net[j]), self._answer(signals.y[j])]

        header = [f"Σ wx {sign} {self.offset}", "= net", "y = f(net)"]
        return self._by_node(step, "Forward", header, [row(j) for j in self._nodes(step)])

    def _deltas(self, step: Step) -> Change:
        assert step.d is not None
        signals, above, d = step.signals[step.layer], step.layer + 1, step.d
        is_output = above == len(step.signals)

        def row(j: int) -> list[Cell]:
            if is_output:
                terms = f"{self._text(d[j])} − {self._text(signals.y[j])}"
            else:
                terms = self._products(step.signals[above].delta, step.net.layers[above].weights[:, j])
            blame = f"{terms} = " * bool(terms) + self._text(signals.blame[j])
            return [self._text(signals.y[j]), blame, self._answer(signals.delta[j])]

        header = ["y", "d − y" if is_output else "Σ δw", "δ"]
        return self._by_node(step, "Back", header, [row(j) for j in self._nodes(step)])

    def _changes(self, step: Step) -> Change:
        assert step.before is not None
        assert step.change is not None
        settings, signals, last = self.settings, step.signals[step.layer], step.last_change
        stages = (step.before, step.change, step.net.layers[step.layer], *([last] if last else []))

        def row(name: str, push: str, values: list[float]) -> list[Cell]:
            before, change, after, *carried = values
            push += "".join(f" + {number(settings.momentum)}·{self._factor(c)}" for c in carried)
            return [(name, "strong"), self._text(before), f"{push} = {self._text(change)}", self._answer(after)]

        rows = []
        for j, node in enumerate(self.names[step.layer + 1]):
            push = f"{self._text(settings.gain)}·{self._factor(signals.delta[j])}"
            for i, source in enumerate(self.names[step.layer]):
                values = [stage.weights[j, i] for stage in stages]
                rows.append(row(f"{source} → {node}", f"{push}·{self._factor(signals.x[i])}", values))
            if not settings.fixed_thresholds:
                values = [settings.offset(stage.thresholds[j])[1] for stage in stages]
                rows.append(row(f"{self.offset} of {node}", push if settings.bias else f"−{push}", values))
        header = ["", "before", "change hδx" + " + α · last change" * bool(last), "after"]
        return cells(header, rows) | {"title": "Adapt: each weight of the layer"}

    def _matrix(self, step: Step) -> Change:
        assert step.change is not None
        sources, signals, change = self.names[step.layer], step.signals[step.layer], step.change

        def row(j: int) -> list[Cell]:
            changes = [*change.weights[j, :_COLUMNS].tolist(), self.settings.offset(change.thresholds[j])[1]]
            return [(self._text(signals.delta[j]), "muted"), *map(self._text, changes)]

        header = ["δ", *(f"from {name}" for name in sources[:_COLUMNS]), self.offset]
        table = self._by_node(step, "Adapt, the changes", header, [row(j) for j in self._nodes(step)])
        if len(sources) > _COLUMNS:
            table["title"] += f", from the first {_COLUMNS} of {len(sources):,} inputs"
        return table

    def _answers(self, step: Step) -> Change:
        """The rows that the net gets most wrong, in the order of the file."""
        assert step.score is not None
        d, y = self.result.targets.d, step.score.y
        misses = ((d - y) ** 2).sum(axis=1)
        worst = sorted((-misses).argpartition(min(_ROWS, len(d)) - 1)[:_ROWS].tolist())
        rows: list[list[Cell]] = [
            [(str(self.result.data.rows[r] + 1), "muted"), self._list(d[r]), (self._list(y[r]), "strong accent")]
            for r in worst
        ]
        title = "The net's answers" if len(d) <= _ROWS else f"The {_ROWS} rows with the largest error"
        return cells(["row", "desired d", "output y"], rows) | {"title": title}

    def _nodes(self, step: Step) -> range:
        return range(min(len(self.names[step.layer + 1]), ROWS_IN_VIEW))

    def _by_node(self, step: Step, phase: str, header: list[str], rows: list[list[Cell]]) -> Change:
        names = self.names[step.layer + 1]
        named = [[(name, "strong"), *row] for name, row in zip(names, rows, strict=False)]
        which = (
            "each node of the layer" if len(rows) == len(names) else f"the first {len(rows)} of {len(names):,} nodes"
        )
        return cells(["", *header], named) | {"title": f"{phase}: {which}"}

    def _products(self, left: Floats, right: Floats) -> str:
        if len(left) * self.settings.digits > _DIGITS:
            return ""
        return " + ".join(f"{self._factor(a)}·{self._factor(b)}" for a, b in zip(left, right, strict=True))

    def _list(self, values: Floats) -> str:
        return ",  ".join(map(self._text, values[:_COLUMNS].tolist())) + ", …" * (len(values) > _COLUMNS)

    def _text(self, value: float) -> str:
        return number(value, self.settings.digits)

    def _factor(self, value: float) -> str:
        return f"({self._text(value)})" if value < 0 else self._text(value)

    def _answer(self, value: float) -> Cell:
        return self._text(value), "strong accent"
