"""What each step of AQ says."""

from simulator.data.errors import counted
from simulator.panels.formula import Formula, answer, join, tex
from simulator.panels.pseudocode import Line
from simulator.panels.text import Sentence, say, shorten
from simulator.panels.view import Working
from simulator.symbolic.aq import RuleSet
from simulator.symbolic.rules import Rows, Tests, in_reading_order, listed
from simulator.symbolic.star import Element, Step
from simulator.topics.common.rule_text import all_tests, numbered, one_test
from simulator.topics.common.wording import score_formulas, scores

PSEUDOCODE = (
    Line("for each class, until its rows are covered:", "class"),
    Line("  take a seed; star = {true}", "seed"),
    Line("  for each negative that the star covers:", "pass"),
    Line("    extend the elements that cover it", "extend skip"),
    Line("    trim the worst, down to maxstar", "trim"),
    Line("  the best element becomes a rule", "best rule"),
    Line("  prune the rules that it includes", "prune"),
    Line("to classify a case, try every rule", "done classify"),
)


def why_worse(element: Element, rival: Element) -> str:
    """The first thing in which an element loses to a better one."""
    reasons = ("fewer positives", "more tests", "later columns", "a later value")
    return next(why for why, own, other in zip(reasons, element.rank(), rival.rank(), strict=True) if own != other)


class Narrator:
    def __init__(self, result: RuleSet, step: Step) -> None:
        self.result, self.data, self.step = result, result.data, step
        self.search = result.searches[step.search]
        self.name = shorten(self.data.classes[self.search.rule.then], 30)

    def working(self) -> Working:
        tell = {
            "class": self._class, "seed": self._seed, "pass": self._pass, "skip": self._skip, "extend": self._extend,
            "trim": self._trim, "best": self._best, "rule": self._rule, "prune": self._prune, "done": self._done,
            "classify": self._classify,
        }  # fmt: skip
        return tell[self.step.line]()

    def _class(self) -> Working:
        own = self.result.coverage.of_class(self.search.rule.then).bit_count()
        sentence = say(
            "Find rules for the class *{c}*. Its rows are the *positives*, which the rules must cover. "
            "All other rows are *negatives*, which no rule may cover.",
            c=self.name,
        )
        sizes = tex(r"\text{positives} = #p, \quad \text{negatives} = #n", p=own, n=len(self.data) - own)
        return Working(sentence, (sizes,))

    def _seed(self) -> Working:
        sentence = say(
            "No rule covers row {row} yet, so it is the next *seed* of the class {c}. The *star* holds candidate "
            "rules that cover the seed. It starts with “true”, which covers every row.",
            row=self._number(self.search.seed),
            c=self.name,
        )
        return Working(sentence, (self._star(),))

    def _pass(self) -> Working:
        several = self.step.passed.bit_count() > 1
        template = "No element of the star covers the negative {rows}, so {they} nothing."
        they = "they change" if several else "it changes"
        return Working(say(template, rows=self._rows(self.step.passed), they=they), (self._star(),))

    def _skip(self) -> Working:
        sentence = say(
            "A *contradiction*: no attribute tells the seed, row {seed}, from the negative {rows}. "
            "With no test to add, the star would become empty. So skip and report it.",
            seed=self._number(self.search.seed),
            rows=self._rows(self.step.passed),
        )
        return Working(sentence, (tex(r"\text{new tests} = \{\}"),))

    def _extend(self) -> Working:
        step = self.step
        alone = len(step.replaced) == 1
        twice = len(step.replaced) * len(step.new_tests) - len(step.added)
        sentence = say(
            "{who} the negative *row {row}*. Extend {it} by each test that the seed (row {seed}) passes and "
            "row {row} fails. That makes *{added}*{twice}.",
            who="One element covers" if alone else f"{len(step.replaced)} elements cover",
            row=self._number(step.negative or 0),
            it="it" if alone else "them",
            seed=self._number(self.search.seed),
            added=counted(len(step.added), "new element") if step.added else "nothing new",
            twice=f", leaving out {counted(twice, 'duplicate')}" * bool(twice),
        )
        tests = [answer(self._conjunction((test,))) for test in step.new_tests[:4]]
        return Working(sentence, (tex(r"\text{new tests} = #set", set=_set(tests, len(step.new_tests))),))

    def _trim(self) -> Working:
        star, trimmed = self.step.star, self.step.trimmed
        sentence = say(
            "The star has {size} elements and maxstar is {most}, so *trim* the {worst}. "
            "{who} loses to the last one kept by having *{why}*.",
            size=len(star) + len(trimmed),
            most=len(star),
            worst="worst" if len(trimmed) == 1 else f"worst {len(trimmed)}, one at a time",
            who="It" if len(trimmed) == 1 else "Even the best of them",
            why=why_worse(trimmed[0], star[-1]),
        )
        return Working(sentence, (_versus("kept against trimmed", star[-1], trimmed[0]),))

    def _best(self) -> Working:
        best, *others = self.step.star
        sentence = say("No negative is left to exclude. The best element is *{r}*", r=all_tests(best.tests, self.data))
        if not others:
            return Working(
                sentence.then(say("(the only one).")), (tex(r"\text{positives} = #n", n=answer(best.positives)),)
            )
        because = say("(the runner-up has {why}).", why=why_worse(others[0], best))
        return Working(sentence.then(because), (_versus("best against runner-up", best, others[0]),))

    def _rule(self) -> Working:
        rule, coverage, left = self.search.rule, self.result.coverage, self.search.left
        sentence = say(
            "*Rule {k}* covers the positive {rows}. {rest}",
            k=self.step.search + 1,
            rows=self._rows(coverage.of(rule.tests) & coverage.of_class(rule.then)),
            rest=f"That leaves {counted(left, 'positive')} to cover." if left else "Every positive is now covered.",
        )
        formula = tex(r"\text{if }#tests\text{ then }#c", tests=self._conjunction(rule.tests), c=answer(self.name))
        return Working(sentence, (formula,))

    def _prune(self) -> Working:
        pruned = self.search.pruned
        sentence = say(
            "Rule {k} asks less than {old}, so it covers all the same cases and more. *Prune* {old}.",
            k=self.step.search + 1,
            old=numbered("rule", [k + 1 for k in pruned]),
        )
        new, old = (self._conjunction(self.result.searches[k].rule.tests) for k in (self.step.search, pruned[0]))
        return Working(sentence, (tex(r"#old \;\Rightarrow\; #new", old=old, new=answer(new)),))

    def _done(self) -> Working:
        result = self.result
        sentence = say("The rule set is complete, with {n}.", n=counted(len(result.numbered), "rule"))
        sentence = sentence.then(scores(result.accuracy, result.test_accuracy))
        if pairs := result.contradictions:
            more = f", as do {counted(len(pairs) - 1, 'more pair')}" * (len(pairs) > 1)
            template = "Rows {a} and {b} contradict each other{more}."
            sentence = sentence.then(say(template, a=pairs[0][0], b=pairs[0][1], more=more))
        if min(result.accuracy, 1 if result.test_accuracy is None else result.test_accuracy) < 1:
            sentence = sentence.then(say("A gap or a conflict counts as wrong."))
        return Working(sentence, score_formulas(self.data, result.accuracy, result.test_accuracy))

    def _classify(self) -> Working:
        firing = self.result.firing(self.step.case) if self.step.case else {}
        formulas = tuple(
            tex(r"#tests \;\to\; #c", tests=self._conjunction(rule.tests), c=answer(self.data.classes[rule.then]))
            for rule in [*{rule.then: rule for rule in firing.values()}.values()][:2]
        )
        classes = list(dict.fromkeys(self.data.classes[rule.then] for rule in firing.values()))
        return Working(_verdict([k + 1 for k in firing], classes), formulas)

    def _number(self, row: int) -> int:
        return int(self.data.rows[row]) + 1

    def _rows(self, rows: Rows) -> str:
        return numbered("row", self.data.rows[listed(rows)] + 1)

    def _conjunction(self, tests: Tests, most: int = 5) -> Formula:
        texts = [one_test(test, self.data, 13) for test in in_reading_order(tests)]
        return join(r"\,\wedge\,", texts or ["true"], most)

    def _star(self) -> Formula:
        star = self.step.star
        shown = star[: 3 if len(star[0].tests) < 2 else 1]
        return tex(r"\text{star} = #set", set=_set([self._conjunction(r.tests, 4) for r in shown], len(star)))


def _verdict(rules: list[int], classes: list[str]) -> Sentence:
    if not rules:
        return say("The case meets no rule. It falls in a *gap*, and gets no class.")
    met = say("The case meets {rules}:", rules=numbered("rule", rules))
    if len(classes) == 1:
        return met.then(say("its class is *{c}*.", c=classes[0]))
    return met.then(say("a *conflict* between {c}, so it gets no class.", c=" and ".join(classes[:6])))


def _set(members: list[Formula], size: int) -> Formula:
    rest = [f"{size - len(members):,} more"] * (size > len(members))
    return tex(r"\{#members\}", members=join(r",\;", [*members, *rest]))


def _versus(who: str, better: Element, worse: Element) -> Formula:
    """The two compared in each thing that counts, up to the first in which they differ."""
    parts = []
    for name, ours, theirs in zip(("positives", "tests", "columns"), _measures(better), _measures(worse), strict=True):
        a, b = (tex("(#n)" if name == "columns" else "#n", n=join(",", numbers)) for numbers in (ours, theirs))
        compared = tex(f"#a {'=' if ours == theirs else '<' if ours < theirs else '>'} #b", a=a, b=b)
        parts.append(tex(r"#name \;\; #c", name=name, c=compared if ours == theirs else answer(compared)))
        if ours != theirs:
            break
    return tex(r"#who \quad #parts", who=f"{who}:", parts=join(r",\quad", parts))


def _measures(element: Element) -> list[list[int]]:
    return [[element.positives], [len(element.tests)], [test.column + 1 for test in element.tests]]
