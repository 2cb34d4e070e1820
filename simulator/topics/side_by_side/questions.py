from simulator.symbolic.comparison import Comparison, Step
from simulator.topics.common.asking import MOST_OPTIONS, Choice, Question, Questions, some_of
from simulator.topics.side_by_side import Settings


class TopicQuestions(Questions[Step, Comparison, Settings]):
    def ask(self, step: Step) -> Question | None:
        classes = self.result.data.classes
        if step.case is None or step.node is None or max(len(classes), len(step.case)) > MOST_OPTIONS:
            return None
        lead = ", ".join(f"{name}: {value}" for name, value in step.case.items()) + "."
        tree = Choice(
            "The tree says", classes, [classes[step.node.majority]], "Follow the case's values from the root."
        )
        hint = "Try every rule. A case may meet none, or rules of several classes."
        rules = some_of("The rules say", classes, self.result.classes(step.firing), hint)
        return Question("The next case", lead, [tree, rules], hides=("cases",))
