"""What each step of a net's examination and run says."""

import numpy as np

from simulator.data.errors import counted
from simulator.nets.network import Network, Step
from simulator.nets.structure import Path
from simulator.numeric import Floats
from simulator.panels.formula import Formula, answer, join, tex
from simulator.panels.pseudocode import Line
from simulator.panels.text import say
from simulator.panels.view import Working
from simulator.topics.common.firing import net_formula, output_formula, reason
from simulator.topics.net import Settings


def pseudocode_lines(feedback: bool) -> tuple[Line, ...]:
    ticks = Line("tick: all nodes fire on the old values", "tick", 3), Line("until a state comes again", "end", 3)
    forward = Line("fire each node after its sources", "fire", 3), Line("read the outputs", "end", 3)
    return (
        Line("find the input and output nodes", "roles", 0),
        Line("forward-pass: is there no cycle?", "forward", 0),
        Line("layered: are all paths equally long?", "layered", 0),
        Line("strongly connected: is no arc missing?", "strong", 0),
        Line("set the inputs", "start", 3),
        *(ticks if feedback else forward),
    )


class Wording:
    def __init__(self, result: Network, settings: Settings) -> None:
        self.result, self.shape, self.settings = result, result.shape, settings

    def explain(self, step: Step) -> Working:
        if step.node is not None and (firing := step.firing):
            name = self.result.nodes[step.node].name
            sentence = say("Node *{name}* fires: {why} *{y}*.", name=name, why=reason(firing), y=firing.output)
            output = output_formula(firing.transfer, firing.net, firing.output, name)
            return Working(sentence, (net_formula(firing, self.settings), output))
        if step.line == "start":
            return self._start(step)
        if step.line == "tick":
            return self._tick(step)
        fixed = {"roles": self._roles, "forward": self._forward, "layered": self._layered, "strong": self._strong}
        return fixed.get(step.line, self._end)()

    def _roles(self) -> Working:
        groups = {"inputs": self.shape.inputs, "internal": self.shape.internal, "outputs": self.shape.outputs}
        listed = (
            tex("#role : #names", role=role, names=join(",", self.result.names(nodes) or ["none"], 6))
            for role, nodes in groups.items()
        )
        sentence = say("No arc enters an *input* node, and none leaves an *output* node. The rest are *internal*.")
        return Working(sentence, tuple(listed))

    def _forward(self) -> Working:
        if self.shape.cycle:
            sentence = say("The net is *not forward-pass*: this cycle feeds a node's output back to it.")
            return Working(sentence, (self._path(self.shape.cycle),))
        return Working(say("No path comes back to where it began, so the net is *forward-pass*."))

    def _layered(self) -> Working:
        if self.shape.cycle:
            return Working(say("A net with a cycle is *not layered*: its nodes cannot be put in order."))
        if paths := self.shape.unequal:
            template = (
                "The net is *not layered*: one path from an input to an output has {a:,} nodes, and another {b:,}."
            )
            return Working(say(template, a=len(paths[0]), b=len(paths[1])), tuple(map(self._path, paths)))
        n = len(self.shape.depths)
        template = (
            "Every path from an input to an output has {n:,} nodes, so the net is *{n:,}-layered*, with {w} of weights."
        )
        sizes = tex(r"\text{layer sizes} : #sizes", sizes=join(",", map(len, self.shape.depths)))
        return Working(say(template, n=n, w=counted(n - 1, "layer")), (sizes,))

    def _strong(self) -> Working:
        if self.shape.layers is None:
            return Working(say("Only a layered net can be strongly connected, so this one is *not*."))
        if self.shape.missing:
            a, b = self.result.names(self.shape.missing)
            template = "The net is *not strongly connected*: *{a}* does not feed *{b}*, in the next layer."
            return Working(
                say(template, a=a, b=b), (tex(r"\text{missing} : #arc", arc=self._path(self.shape.missing)),)
            )
        return Working(say("Each node feeds every node of the next layer, so the net is *strongly connected*."))

    def _start(self, step: Step) -> Working:
        if self.shape.forward_pass:
            text = "Set the inputs. In a *forward pass* each other node fires once, after all that feed it."
            return Working(say(text), self._values(self.shape.inputs, step.values))
        text = "With feedback there is no order to fire in. So each node has a start, and the net runs in *ticks*."
        return Working(say(text), self._values(list(range(len(step.values))), step.values))

    def _tick(self, step: Step) -> Working:
        assert step.before is not None
        changed = np.flatnonzero(step.values != step.before).tolist()
        formulas = []
        for node in (self.result.nodes[i] for i in changed[:1]):
            firing = node.fire(step.before)
            formulas += [
                net_formula(firing, self.settings),
                output_formula(node.transfer, firing.net, firing.output, node.name),
            ]
        template = "*Tick {t:,}*: all nodes fire together, on the last tick's values. That changes {n}{first}."
        first = ", of which the first is worked out here" * (len(changed) > 1)
        n = counted(len(changed), "node") if changed else "nothing"
        return Working(say(template, t=step.tick, n=n, first=first), tuple(formulas))

    def _end(self) -> Working:
        result = self.result
        template = {
            "done": "Every node has fired. The *output* nodes hold the net's answer.",
            "stable": "Tick {t:,} left the state as it was, so the net is *stable*.",
            "cycle": "Tick {t:,} repeats the state of {p:,} ticks before. The net *never settles*.",
            "limit": "After {t:,} ticks, the *limit*, no state has come twice. The net may still settle later.",
        }[result.stop]
        shown = self.shape.outputs or self.shape.internal
        return Working(say(template, t=result.ticks, p=result.period), self._values(shown, result.values))

    def _path(self, path: Path) -> Formula:
        return join(r"\to", self.result.names(path))

    def _values(self, nodes: list[int], values: Floats) -> tuple[Formula, ...]:
        terms = [tex("#a = #v", a=self.result.nodes[i].name, v=answer(values[i])) for i in nodes[:6] + nodes[6:][-1:]]
        return (join(r",\ ", terms, 6),)
