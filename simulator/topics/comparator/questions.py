from simulator.nets.comparator import Step, Tournament
from simulator.topics.common.asking import Question, Questions, Value, listed
from simulator.topics.comparator import Settings

_NOT_CLIPPED = "Threshold logic never goes below 0."


class TopicQuestions(Questions[Step, Tournament, Settings]):
    def ask(self, step: Step) -> Question | None:
        if step.match is None:
            return None
        x, u, z, _ = step.match
        title, lead = f"Round {step.round}, match {step.index + 1}", f"The inputs are (x₀, x₁) = {listed(x)}."
        if step.line == "differences":
            hint = "Subtract, and let r turn anything below 0 into 0."
            labels = "u₀ = r(x₀ − x₁)", "u₁ = r(x₁ − x₀)"
            values = [Value(labels[i], u[i], hint, {_NOT_CLIPPED: x[i] - x[1 - i]}) for i in (0, 1)]
            return Question(title, lead, values)
        if step.line == "maximum":
            hint = "z is half the sum of both inputs and both differences."
            value = Value("z", z, hint, {"Each of the four weights is ½.": 2 * z})
            return Question(title, f"{lead} The differences are (u₀, u₁) = {listed(u)}.", [value])
        return None
