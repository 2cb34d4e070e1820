from simulator.nets.regions import Regions, Step
from simulator.panels.text import number
from simulator.topics.asking import Question, Questions, Value
from simulator.topics.node_questions import firing_question
from simulator.topics.regions import Settings


class TopicQuestions(Questions[Step, Regions, Settings]):
    def ask(self, step: Step) -> Question | None:
        if step.node is None:
            return None
        node = self.result.nodes[step.node]
        if step.firing:
            return firing_question(f"Node {node.name}", step.firing)
        if step.line not in ("and", "or"):
            return None
        lead = (
            f"It takes the {step.line.upper()} of {len(node.sources)} inputs, each 1 or {number(node.transfer.low)}, "
            "with weights of 1. Put t halfway between the least sum that must fire it and the greatest that must not."
        )
        hint = "AND needs every input high, and OR needs one. Add the inputs up then, and again with one fewer high."
        return Question(f"Node {node.name}", lead, [Value("t", node.threshold, hint)])
