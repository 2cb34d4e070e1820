from simulator.nets.regions import Regions, Step
from simulator.panels.text import number
from simulator.topics.common.asking import Question, Questions, Value
from simulator.topics.common.node_questions import firing_question
from simulator.topics.regions import Settings
from simulator.topics.regions.wording import label


class TopicQuestions(Questions[Step, Regions, Settings]):
    def ask(self, step: Step) -> Question | None:
        if step.node is None:
            return None
        node = self.result.nodes[step.node]
        title = f"Node {label(node)}"
        if step.firing:
            return firing_question(title, step.firing, self.settings)
        if step.line not in ("and", "or"):
            return None
        lead = (
            f"It is the {step.line.upper()} of {len(node.sources)} inputs of 1 or {number(node.transfer.low)}, with "
            "weights of 1. t lies halfway between the least sum that fires it and the greatest that does not."
        )
        hint = "AND needs every input high, and OR needs one. Add the inputs up then, and again with one fewer high."
        symbol, offset = self.settings.offset(node.threshold)
        value = Value("b = −t" if self.settings.bias else symbol, offset, hint)
        return Question(title, lead, [value], state=node.name.encode())
