from dataclasses import replace

from simulator.nets.neuron import Neuron, Step
from simulator.topics.common.asking import Question, Questions
from simulator.topics.common.node_questions import firing_question
from simulator.topics.neuron import Settings


class TopicQuestions(Questions[Step, Neuron, Settings]):
    def ask(self, step: Step) -> Question | None:
        if step.line not in ("net", "output"):
            return None
        question = firing_question("The node", self.result.firing, self.settings, summed=step.line == "output")
        if step.line == "output":
            return question
        return replace(question, fields=question.fields[:1]) if len(question.fields) > 1 else None
