import numpy as np

from simulator.clustering.leader import Clustering, Step
from simulator.numeric import NOISE
from simulator.panels.text import number
from simulator.topics.common.asking import BY_HAND, Choice, Question, Questions, Value, listed
from simulator.topics.leader import Settings

_LEADS = "a new cluster"


class TopicQuestions(Questions[Step, Clustering, Settings]):
    def ask(self, step: Step) -> Question | None:
        if step.row is None or step.x is None or step.distances is None or step.nearest is None:
            return None
        title, d = f"Row {self.result.data.rows[step.row] + 1:,}", step.distances
        least = float(d[step.nearest])
        if step.line == "measure":
            if len(step.x) > BY_HAND:
                return None
            leader = self.result.samples.x[step.leaders[step.nearest]]
            slips = {"That is the squared distance. Take its root.": least * least}
            value = Value("Distance", least, "Square each difference, add them up, and take the root.", slips)
            return Question(title, f"It lies at {listed(step.x)}, and its nearest leader at {listed(leader)}.", [value])
        near = {f"cluster {k + 1}": float(d[k]) for k in np.sort(d.argsort(kind="stable")[:4]).tolist()}
        near.setdefault(f"cluster {step.nearest + 1}", least)
        right = f"cluster {step.nearest + 1}" if step.line == "join" else _LEADS
        tied = [name for name, distance in near.items() if distance - least <= NOISE * least]
        distances = ", ".join(f"{number(distance)} from {name}" for name, distance in near.items())
        hint = "It joins the nearest leader, if that is no farther than the radius."
        choice = Choice("It goes to", [*near, _LEADS], [right], hint, tied=tied)
        return Question(title, f"It is {distances}. The radius is {number(self.result.radius)}.", [choice])
