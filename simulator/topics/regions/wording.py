"""What each step of building and probing a region's net says."""

from string import digits

from simulator.data.errors import counted
from simulator.nets.network import Node
from simulator.nets.regions import Regions, Step
from simulator.panels.formula import Formula, answer, factor, join, tex
from simulator.panels.pseudocode import Line
from simulator.panels.text import say, subscript
from simulator.panels.view import Working
from simulator.topics.common.firing import net_formula, output_formula, with_offset
from simulator.topics.regions import Settings

LINES = (
    Line("cut the region into convex pieces", "pieces", 0),
    Line("for each side, a node h that is on inside", "line", 1),
    Line("for each piece, an AND a of its sides", "and", 1),
    Line("if there are several, an OR o of them", "or", 1),
    Line("take a probe point", "probe", 3),
    Line("fire the nodes, layer by layer", "fire", 3),
    Line("it is inside if the last node is on", "answer", 3),
)


def label(node: Node) -> str:
    return "".join(subscript(int(letter)) if letter in digits else letter for letter in node.name)


def explain(step: Step, result: Regions, settings: Settings) -> Working:
    if step.node is not None:
        node = result.nodes[step.node]
        return _fired(step, node, settings) if step.firing else _built(step.line, node, result, settings)
    x, y = result.probe
    if step.line == "pieces":
        return _pieces(result)
    if step.line == "probe":
        sentence = say("The net is built. Now follow the *probe* ({x}, {y}) through it.", x=x, y=y)
        return Working(sentence, (tex("x_1 = #x", x=answer(x)), tex("x_2 = #y", y=answer(y))))
    inside = result.contains(result.probe)
    template = "The last node is {on}, so ({x}, {y}) is *{where}* the region."
    sentence = say(template, on="on" if inside else "off", x=x, y=y, where="inside" if inside else "outside")
    return Working(
        sentence, (tex("#name = #y", name=label(result.nodes[-1]), y=answer(1 if inside else settings.low)),)
    )


def _pieces(result: Regions) -> Working:
    if not result.pieces:
        return Working(say("There is no region yet. Two corners make a *half-plane*, and three or more a *polygon*."))
    template = "The region is *{pieces}*, bounded by {lines}. Its net will have *{layers}* of weights."
    pieces = counted(
        len(result.pieces), "convex piece" if any(len(p.sides) > 1 for p in result.pieces) else "half-plane"
    )
    lines, layers = counted(len(result.layers[0]), "line"), counted(len(result.layers), "layer")
    sizes = tex(r"\text{nodes in each layer} : #sizes", sizes=join(",", map(len, result.layers)))
    return Working(say(template, pieces=pieces, lines=lines, layers=layers), (sizes,))


def _built(line: str, node: Node, result: Regions, settings: Settings) -> Working:
    name, k = label(node), len(node.sources)

    def rule(terms: Formula) -> Formula:
        return tex("#name = f(#net)", name=name, net=answer(with_offset(terms, node.threshold, settings)))

    if line == "line":
        terms = tex(r"#a \cdot x_1 + #b \cdot x_2", a=node.weights[0], b=factor(node.weights[1]))
        template = "Node *{name}* is on at this line and on its shaded side, into which its weights point."
        return Working(say(template, name=name), (rule(terms),))
    if line == "and":
        template = "*{name}* is an AND. With all {k:,} of its lines on, their sum is {on}; with one off, {off}."
        on, off = float(k), k - 1 + settings.low
    else:
        template = "*{name}* is an OR. With one of its {k:,} sources on, their sum is {on}; with none, {off}."
        on, off = (k - 1) * settings.low + 1, k * settings.low
    sentence = say(template + " The threshold lies between.", name=name, k=k, on=on, off=off)
    return Working(sentence, (rule(join("+", (label(result.nodes[i]) for i in node.sources))),))


def _fired(step: Step, node: Node, settings: Settings) -> Working:
    firing, name = step.firing, label(node)
    assert firing is not None
    if node.name.startswith("h"):
        why = "on the line" if firing.net == 0 else "on the shaded side" if firing.net > 0 else "on the other side"
        why, net = f"The probe is {why}", net_formula(firing, settings)
    else:
        kind = "OR" if node.name == "o" else "AND"
        why = f"This {kind} has {int((firing.x == 1).sum()):,} of its {counted(len(firing.x), 'source')} on"
        total = with_offset(join("+", map(factor, firing.x), 14), node.threshold, settings)  # every weight is 1
        net = tex(r"\text{net} = #total = #net", total=total, net=firing.net)
    sentence = say("{why}, so *{name} is {on}*.", why=why, name=name, on="on" if firing.output == 1 else "off")
    return Working(sentence, (net, output_formula(firing.transfer, firing.net, firing.output, name)))
