"""A node's panels: the node itself, the terms of its sum, and the point on the transfer curves."""

import numpy as np

from simulator.data.errors import counted
from simulator.nets.neuron import Neuron, Step
from simulator.panels.bars import Bar, Bars, bars
from simulator.panels.chart import Chart, Series, at, axes, axis, dots, line, redrawn, span_of
from simulator.panels.diagram import restyled
from simulator.panels.formula import answer, equals, factor, join, tex
from simulator.panels.net import single_node, unit_value, weighted
from simulator.panels.palette import sign_colour
from simulator.panels.panel import Change, Column, Panel
from simulator.panels.pseudocode import Line, pseudocode
from simulator.panels.table import TablePanel, cells, window
from simulator.panels.text import number, say, subscript
from simulator.panels.view import View, Working
from simulator.topics.common.firing import function_name, net_rule, offset_note, output_formula, reason, with_offset
from simulator.topics.neuron import Settings

MOST_DRAWN_INPUTS = 7  # more become a table
_FARTHEST = 1e300  # Plotly cannot scale an axis beyond this
_CURVES = {"hard-limiter": ("navy", "dash"), "threshold-logic": ("gold", "dashdot"), "sigmoid": ("green", "dot")}


class TopicView(View[Step, Neuron, Settings]):
    def working(self, step: Step) -> Working:
        firing, settings = self.result.firing, self.settings
        net, y = firing.net, firing.output
        match step.line:
            case "structure":
                template = "A node weighs its *{n}*, adds them up, and passes the sum through a transfer function f."
                rules = net_rule(settings), tex(r"y = f(\text{net})")
                return Working(say(template, n=counted(len(firing.x), "input")), rules)
            case "product":
                return self._product(step)
            case "net":
                total = with_offset(join("+", map(factor, step.products), 6), firing.threshold, settings)
                worked = tex(
                    "#rule = #total #eq #net", rule=net_rule(settings), total=total, eq=equals(net), net=answer(net)
                )
                last = "add the bias" if settings.bias else "subtract the threshold"
                return Working(say("Add the products and {last}: *net = {net}*.", last=last, net=net), (worked,))
            case "output":
                sentence = say("{why} *y = {y}*.", why=reason(firing), y=y)
                return Working(sentence, (output_formula(firing.transfer, net, y),))
        template = "At net = {net} the node answers *y = {y}*. Compare what each function makes of the same net."
        compared = (
            output_formula(firing.transfer._replace(name=name), net, output, function_name(name))
            for name, output in self.result.outputs.items()
        )
        return Working(say(template, net=net, y=y), tuple(compared))

    def columns(self) -> list[Column]:
        lines = (
            Line("a node has a weight for each input", "structure", 0),
            Line("for each input, multiply wᵢxᵢ", "product", 3),
            Line(f"net ← Σ wᵢxᵢ {'+ b' if self.settings.bias else '− t'}", "net", 3),
            Line("y ← f(net)", "output", 3),
            Line("compare the three choices of f", "compare", 3),
        )
        return [
            Column(33, [self._node()]),
            Column(38, [self._curves()]),
            Column(29, [Bars("terms", "The terms of the sum"), pseudocode(*lines, grow=0)]),
        ]

    def changes(self, step: Step, index: int) -> dict[str, Change]:
        node = self._listed(step) if len(self.result.products) > MOST_DRAWN_INPUTS else self._drawn(step)
        return {"node": node, "curves": self._point(step), "terms": self._terms(step)}

    def _product(self, step: Step) -> Working:
        i, product = len(step.products), float(step.products[-1])
        w, x = self.result.firing.weights[i - 1], self.result.firing.x[i - 1]
        effect = "raises the sum" if product > 0 else "lowers the sum" if product < 0 else "adds nothing"
        template = r"w_{#i} x_{#i} = #w \cdot #x #eq #p"
        worked = tex(template, i=i, w=factor(w), x=factor(x), eq=equals(product), p=answer(product))
        return Working(say("Multiply *input {i:,}* by its weight. It {effect}.", i=i, effect=effect), (worked,))

    def _node(self) -> Panel:
        inputs = len(self.result.products)
        if inputs > MOST_DRAWN_INPUTS:
            return TablePanel("node", "The node")
        return single_node("node", [f"x{subscript(i + 1)}" for i in range(inputs)])

    def _drawn(self, step: Step) -> Change:
        firing = self.result.firing
        parts = {"sum note": {"text": offset_note(firing.threshold, self.settings)}}
        parts |= unit_value("sum", step.net, 3) | unit_value("y", step.output, 3)
        for i, weight in enumerate(firing.weights.tolist()):
            parts |= weighted(f"w{i}", weight, float(np.abs(firing.weights).max())) | unit_value(f"x{i}", firing.x[i])
        if current := {"product": f"x{len(step.products) - 1}", "net": "sum", "output": "y"}.get(step.line):
            parts[current] = {"state": "current"}
        return restyled(parts)

    def _listed(self, step: Step) -> Change:
        firing, last = self.result.firing, max(len(step.products) - 1, 0)
        shown = window(len(firing.x), last)
        rows = [[str(i + 1), number(firing.x[i]), number(firing.weights[i])] for i in shown]
        styles = ["lit" * (step.line == "product" and i == last) for i in shown]
        return cells(["input", "x", "w"], rows, styles, (last - shown.start, 0))

    def _terms(self, step: Step) -> Change:
        products, firing, last = self.result.products, self.result.firing, max(len(step.products) - 1, 0)
        largest = max(float(np.abs(products).max()), abs(firing.threshold), abs(firing.net)) or 1

        def bar(label: str, value: float, known: bool, strong: bool = False) -> Bar:
            if not known:
                return Bar(label, None, "")
            return Bar(label, abs(value) / largest, number(value), sign_colour(value), strong)

        shown, summed = window(len(products), last, MOST_DRAWN_INPUTS), step.net is not None
        items = [
            bar("w{0}x{0}".format(subscript(i + 1)), products[i], i < len(step.products), i == last and not summed)
            for i in shown
        ]
        items += [
            bar("b" if self.settings.bias else "−t", -firing.threshold, summed),
            bar("net", firing.net, summed, True),
        ]
        return bars(items, len(items) - 1 if summed else last - shown.start)

    def _curves(self) -> Chart:
        firing = self.result.firing
        chosen, reach = firing.transfer, min(max(4, 1.2 * abs(firing.net)), _FARTHEST)
        # The corners and the jump are drawn exactly, however wide the axis is.
        corners = [-1e-9, 1e-9, min(chosen.ceiling, reach)]
        nets = np.unique([*np.linspace(-reach, reach, 80), *np.linspace(-4, 4, 40), *corners])
        series: dict[str, Series] = {}
        for name, (colour, dash) in _CURVES.items():
            curve = [chosen._replace(name=name)(net) for net in nets]
            width, style = (3.5, None) if name == chosen.name else (1.5, dash)
            series[name] = line(nets, curve, colour, width, style, name=function_name(name))
        series["others"] = dots(colour="muted", size=11, shape="circle-open")
        corner = {"size": [0, 15, 0], "color": "accent", "opacity": 1, "line": {"width": 0}}  # the point on the curve
        series["guide"] = line(colour="accent", width=1.5, dash="dot", mode="lines+markers", marker=corner)
        outputs = span_of([chosen.low, 1, min(chosen.ceiling, reach)])
        layout = axes(axis("net", (-reach, reach)), axis("y = f(net)", outputs))
        return Chart("curves", "The transfer function", series, layout, caption="The thick curve is this node's.")

    def _point(self, step: Step) -> Change:
        if step.net is None:
            return redrawn({})
        if step.output is None:
            return redrawn({"guide": at([step.net] * 2, [self.settings.low - 1, self.settings.ceiling + 2])})
        series = {"guide": at([step.net, step.net, 0], [0, step.output, step.output])}
        if step.line == "compare":
            series["others"] = at([step.net] * len(_CURVES), list(self.result.outputs.values()))
        return redrawn(series)
