"""AQ's questions: the new tests, which elements of the star survive, and the best."""

from collections.abc import Iterator, Sequence

import numpy as np

from simulator.data.table import Table
from simulator.panels.view import Edit
from simulator.symbolic.aq import RuleSet
from simulator.symbolic.rules import Test, in_reading_order
from simulator.symbolic.star import Element, Step
from simulator.topics.aq import Settings
from simulator.topics.common.asking import BY_HAND, MOST_OPTIONS, Blanks, Choice, Exercises, Field, Question, Value
from simulator.topics.common.problems import labelled_cases, stated_cases
from simulator.topics.common.rule_text import one_test

SHARED = "A value that the seed shares with the negative cannot shut the negative out."
WORST = "Those are the worst. The best elements cover the most positives, and then have the fewest tests."
_COUNTABLE = 10  # of more rows, the counts are given
_STAR = ("list",)  # this panel lists the elements best first


class TopicQuestions(Exercises[Step, RuleSet, Settings]):
    mistakes = (SHARED, WORST)

    @staticmethod
    def draw(random: np.random.Generator) -> Edit:
        return Edit(labelled_cases(random, 7), {"maxstar": 2})

    def worthwhile(self) -> bool:
        """The star is trimmed, its rule says more than the seed, and no choice is a tie."""
        search = self.result.searches[0]
        lines = [self.trace[i].line for i in search.steps]
        if lines.count("extend") not in (2, 3) or "trim" not in lines or search.positives < 2:
            return False
        choices = (field for _, question in self.asked() for field in question.fields if isinstance(field, Choice))
        return all(set(choice.tied) <= set(choice.right) for choice in choices)

    def given(self) -> Iterator[str | Table]:
        data, seed = self.result.data, self.result.searches[0].seed
        form = "= the seed's value" if self.settings.tests == "equal" else "≠ the negative's value"
        yield (
            f"Find AQ's first rule for the class {data.classes[data.y[seed]]}, with row {data.rows[seed] + 1} as the "
            f"seed and maxstar {self.settings.maxstar}. Take the negatives in order. A new test says attribute {form}."
        )
        yield "An element is better if it covers more positives, then if it has fewer tests, then earlier columns."
        yield stated_cases(data)

    def blanks(self) -> Blanks:
        stars = "For each negative that the star still covers, write the new tests and the star after trimming"
        return [(stars, []), ("The result", ["the rule", "positives that it covers"])]

    def beyond(self, step: Step) -> bool:
        return step.search > 0 or step.line in ("prune", "done")

    def ask(self, step: Step) -> Question | None:
        if step.line == "extend" and step.negative is not None and len(self.result.data.attributes) <= BY_HAND:
            return self._extend(step, step.negative)
        if step.line == "trim" and len(step.star) + len(step.trimmed) <= MOST_OPTIONS:
            choice = self._best("Which survive?", [*step.star, *step.trimmed], len(step.star))
            return Question("Trim the star", f"It may keep {len(step.star)} of its elements.", [choice], hides=_STAR)
        if step.line == "best" and len(step.star) <= MOST_OPTIONS:
            hint = "Count the rows of the seed's class that meet all its tests."
            count = [Value("Positives that it covers", step.star[0].positives, hint)] * self._countable
            fields: list[Field] = [*[self._best("The best element", step.star, 1)] * (len(step.star) > 1), *count]
            return Question("The rule", "The star covers no negative now.", fields, hides=_STAR) if fields else None
        return None

    @property
    def _countable(self) -> bool:
        return len(self.result.data) <= _COUNTABLE

    def _extend(self, step: Step, negative: int) -> Question:
        data, seed = self.result.data, self.result.searches[step.search].seed
        offered, shared = set(step.new_tests), []
        for a, attribute in enumerate(data.attributes):
            if not attribute.numeric:
                ours, theirs = attribute.data.item(seed), attribute.data.item(negative)
                offered |= {Test(a, "=", ours), Test(a, "!=", theirs)}
                shared += [Test(a, "=", ours)] * (ours == theirs)
        offered |= {
            t._replace(relation=">" if t.relation == "<=" else "<=") for t in offered if t.relation in ("<=", ">")
        }
        options, right, wrong = (
            [one_test(test, data, 200) for test in sorted(tests)] for tests in (offered, step.new_tests, shared)
        )
        hint = (
            "Take one test for each attribute in which the two rows differ. It holds for the seed, and not the other."
        )
        choice = Choice("The new tests", options, right, hint, {SHARED: right + wrong}, several=True)
        rows = [f"row {data.rows[r] + 1} ({', '.join(a.text(r) for a in data.attributes)})" for r in (seed, negative)]
        return Question("Extend the star", f"The seed is {rows[0]}. Shut out the negative {rows[1]}.", [choice])

    def _best(self, label: str, ranked: Sequence[Element], count: int) -> Choice:
        def text(element: Element) -> str:
            tests = " and ".join(one_test(test, self.result.data, 200) for test in in_reading_order(element.tests))
            return tests if self._countable else f"{tests} (covers {element.positives:,})"

        names, last = list(map(text, ranked)), ranked[count - 1]
        tied = [name for name, element in zip(names, ranked, strict=True) if element.rank()[:2] == last.rank()[:2]]
        hint = "More positives covered is better. Between equals, fewer tests is better."
        return Choice(label, sorted(names), names[:count], hint, {WORST: names[-count:]}, tied=tied, several=count > 1)
