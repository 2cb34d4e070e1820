from simulator.bayesian.learning import Classifying, Counting, Learned
from simulator.panels.text import number
from simulator.topics.bayes.notation import Notation, chance
from simulator.topics.bayes.questions import NOT_NORMALISED
from simulator.topics.bayes_learn import Settings
from simulator.topics.common.asking import BY_HAND, Question, Questions, Value
from simulator.trace import Snapshot


class TopicQuestions(Questions[Snapshot, Learned, Settings]):
    def ask(self, step: Snapshot) -> Question | None:
        if isinstance(step, Counting) and step.line == "count":
            return self._count(step)
        if isinstance(step, Classifying) and step.line == "classify":
            return self._posterior(step)
        return None

    def _count(self, step: Counting) -> Question:
        words, v, rows = Notation(self.result.network), step.variable, len(step.rows)
        event, parents = words.told({v: 0}), words.told(self.result.network.given(v, step.row))
        lead = (
            f"Of the {rows:,} rows{f' with {parents}' * bool(parents)}, {step.counts[0]:,} have {event}. "
            f"{words.name(v)} has {len(step.counts)} states, and the smoothing is {number(self.result.smoothing)}."
        )
        hint = "Add the smoothing to the count of every state. Then divide this state's by their total."
        slips = {"The smoothing is left out.": float(step.counts[0] / rows)}
        value = Value(f"P({event}{' | ' * bool(parents)}{parents})", float(step.probabilities[0]), hint, slips)
        return Question(f"The table of {words.name(v)}", lead, [value])

    def _posterior(self, step: Classifying) -> Question | None:
        if step.label is None or len(step.scores) > BY_HAND:
            return None
        names = self.result.network.variables[-1].states
        lead = "The scores are " + ", ".join(f"{chance(p)} for {c}" for c, p in zip(names, step.scores, strict=True))
        slips = {NOT_NORMALISED: float(step.scores[0])}
        value = Value(f"P({names[0]} | the case)", float(step.posterior[0]), "Divide its score by the total.", slips)
        return Question("The new case", f"{lead}.", [value])
