from simulator.nets.network import Network, Step
from simulator.topics.common.asking import Choice, Question, Questions
from simulator.topics.common.node_questions import firing_question
from simulator.topics.net import Settings


class TopicQuestions(Questions[Step, Network, Settings]):
    def ask(self, step: Step) -> Question | None:
        nodes = self.result.nodes
        if step.line == "forward":
            right = "yes" if self.result.shape.forward_pass else "no"
            hint = "Follow the arrows. Can you come back to a node that you have left?"
            choice = Choice("Is it a forward-pass net?", ["yes", "no"], [right], hint)
            return Question("The shape", "", [choice], hides=("shape",))
        if step.node is not None and step.firing:
            return firing_question(f"Node {nodes[step.node].name}", step.firing, self.settings)
        if step.line == "tick" and step.before is not None:
            fed = [node for node in nodes if len(node.sources)]
            node = fed[(step.tick - 1) % len(fed)]
            return firing_question(f"Tick {step.tick:,}, node {node.name}", node.fire(step.before), self.settings)
        return None
