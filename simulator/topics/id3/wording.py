"""What each step of ID3 says."""

from collections.abc import Callable

from simulator.data.errors import counted
from simulator.data.samples import usual_positive
from simulator.panels.formula import Formula, answer, equals, join, num, tex
from simulator.panels.pseudocode import Line
from simulator.panels.text import Sentence, number, say, shorten
from simulator.panels.view import Working
from simulator.symbolic.id3 import Step
from simulator.symbolic.splits import Branch, Split, tied
from simulator.symbolic.tree import Node, Tree
from simulator.topics.common.wording import score_formulas, scores

_MOST_COUNTS = 6  # class counts that fit into the formula for H, as in E(2, 3)
PSEUDOCODE = (
    Line("grow(x), for a set of rows x:"),
    Line("  if x has one class, make a leaf", "leaf"),
    Line("  measure the entropy E(x)", "entropy"),
    Line("  if no attribute varies, make a leaf", "conflict"),
    Line("  for each attribute a that varies in x"),
    Line("    measure H(x, a)", "measure"),
    Line("  split on the a with the least H", "split"),
    Line("  for each value v: grow(fix(x, a, v))"),
    Line("the tree is complete", "done"),
    Line("to classify, follow the case's values", "classify"),
)


def explain(step: Step, tree: Tree) -> Working:
    match step.line, step.split:
        case "entropy", _:
            return _entropy(step.node, tree)
        case "measure", Split() as split:
            return _measure(step.node, split, tree)
        case "split", Split() as split:
            return _split(step, split, tree)
        case "classify", _:
            return Working(_classify(step, tree))
        case "done", _:
            return Working(_done(tree), score_formulas(tree.data, tree.accuracy, tree.test_accuracy))
    return _leaf(step, tree)


def condition(attribute: str, branch: str, numeric: bool) -> str:
    return f"{attribute} {branch_text(branch, numeric)}" if numeric and branch != "?" else f"{attribute} = {branch}"


def branch_text(label: str, numeric: bool) -> str:
    return label.replace("<=", "≤") if numeric else label


def tally(node: Node, tree: Tree, most: int = 4) -> str:
    parts = [f"{n:,} of class {_name(c, tree)}" for c, n in _counts(node.branch, tree).items() if n]
    return ", ".join(parts[:most]) + (", …" if len(parts) > most else "")


def _counts(branch: Branch, tree: Tree) -> dict[int, int]:
    """By class, in the order of the tree's nodes: the one spelled like a yes comes first."""
    first = usual_positive(tree.data.classes)
    return {first: int(branch.counts[first])} | dict(enumerate(branch.counts.tolist()))


def _name(code: int, tree: Tree) -> str:
    return shorten(tree.data.classes[code], 40)


def _rows(node: Node, tree: Tree) -> str:
    """The set x, in words."""
    tests = [
        condition(shorten(split.attribute.name, 24), shorten(n.branch.label, 24), split.attribute.numeric)
        for n in node.lineage
        if n.parent and (split := tree.nodes[n.parent])
    ]
    where = f" with {'…, ' * (len(tests) > 3)}{', '.join(tests[-3:])}" if tests else ""
    return f"the {counted(len(node.rows), 'row').removeprefix('1 ')}{where}"


def _bits(value: float) -> Formula:
    """The end of a calculation, such as ≈ 0.971 bits."""
    amount = tex(r"#n\text{ bit}" if value == 1 else r"#n\text{ bits}", n=num(value, 3))
    return tex("#sign #amount", sign=equals(value, 3), amount=answer(amount))


def _entropy_formula(node: Node, tree: Tree) -> Formula:
    term = r"\frac{#n}{#all}\,\log_2\frac{#n}{#all}"
    terms = [tex(term, n=n, all=len(node.rows)) for n in _counts(node.branch, tree).values() if n]
    return tex(r"E(x) = -\sum_j w_j\,\log_2 w_j = -#terms #e", terms=join("-", terms, 5), e=_bits(node.branch.entropy))


def _entropy(node: Node, tree: Tree) -> Working:
    sentence = say(
        "Take {rows} as x: {tally}. The *entropy* says how mixed they are; wⱼ is the share of class j.",
        rows=_rows(node, tree),
        tally=tally(node, tree),
    )
    return Working(sentence, (_entropy_formula(node, tree),))


def _gain(node: Node, split: Split) -> float:
    return 0.0 if tied(node.branch.entropy, split.remaining) else node.branch.entropy - split.remaining


def _measure(node: Node, split: Split, tree: Tree) -> Working:
    branches, name = split.branches, split.attribute.name
    if split.remaining == 0:
        template = "On {rows}, *{a}*{cut} separates the classes completely: no entropy remains. The gain is {gain}."
    else:
        template = (
            "Try *{a}*{cut} on {rows}. Each branch v gets the rows fix(x, a, v); weigh their entropy by their "
            "share kᵥ. The gain E − H is {gain}."
        )
    cut = "" if split.threshold is None else f", cut at {branches[0].label.removeprefix('<= ')},"

    def weighed(entropy: Callable[[Branch], Formula]) -> Formula:
        shown = branches[:6] + branches[6:][-1:]
        terms = [
            tex(r"\frac{#n}{#all} \cdot #e", n=int(b.counts.sum()), all=len(node.rows), e=entropy(b)) for b in shown
        ]
        return join("+", terms, 6)

    stages = [weighed(lambda b: num(b.entropy, 3))]
    if len(branches) * len(tree.data.classes) <= _MOST_COUNTS and len(node.rows) < 1000:
        stages.insert(0, weighed(lambda b: tex("E(#counts)", counts=join(",", _counts(b, tree).values()))))
    formula = tex(
        r"H(x, #a) = \sum_v k_v\, E(\text{fix}(x, a, v)) = #stages #h",
        a=name,
        stages=join("=", stages),
        h=_bits(split.remaining),
    )
    sentence = say(template, rows=_rows(node, tree), a=name, cut=cut, gain=number(_gain(node, split), 3))
    return Working(sentence, (formula,))


def _split(step: Step, split: Split, tree: Tree) -> Working:
    best, name = step.best or split, split.attribute.name
    rivals = [a.attribute.name for a in step.candidates if a is not split and tied(a.remaining, split.remaining)]
    gain = _gain(step.node, split)
    if split is not best:
        sentence = say("You chose *{a}*, where ID3 would choose {b}", a=name, b=best.attribute.name).then(
            say("(H = {h}). {cost}", h=number(best.remaining, 3), cost=_cost(tree))
        )
    elif rivals:
        sentence = say("*{a}* ties with {b} for the least H, and the first column wins.", a=name, b=rivals[0])
    elif len(step.candidates) == 1:
        sentence = say("Only *{a}* still varies here, so split on it.", a=name)
    else:
        sentence = say("*{a}* leaves the least entropy, so split on it.", a=name)
    if split is best:
        sentence = sentence.then(say("That makes {n}.", n=counted(len(split.branches), "branch", "branches")))
    if gain == 0:
        sentence = sentence.then(say("It gains nothing by itself, but may together with the next split."))
    formula = tex(
        r"\text{gain} = E(x) - H(x, #a) = #e - #h #gain",
        a=name,
        e=num(step.entropy, 3),
        h=num(split.remaining, 3),
        gain=_bits(gain),
    )
    return Working(sentence, (formula,))


def _leaf(step: Step, tree: Tree) -> Working:
    node = step.node
    values = {"rows": _rows(node, tree), "c": _name(node.majority, tree), "tally": tally(node, tree)}
    if step.line == "leaf":
        sentence = say("There is only one class in {rows}, so make a leaf that says *{c}*.", **values)
    else:
        tie = (node.branch.counts == node.branch.counts.max()).sum() > 1
        sentence = say(
            "A *conflict*: no attribute tells apart {rows} ({tally}). The leaf takes {which}, *{c}*.",
            which="the tied class whose name sorts first" if tie else "the majority class",
            **values,
        )
    return Working(sentence, (_entropy_formula(node, tree),))


def _cost(tree: Tree) -> str:
    if tree.unforced_leaves is None:
        return ""
    return f"With your choices the tree has {counted(tree.leaves, 'leaf', 'leaves')}; ID3's has {tree.unforced_leaves}."


def _done(tree: Tree) -> Sentence:
    size = _cost(tree) or f"It has {counted(tree.leaves, 'leaf', 'leaves')}."
    return say("The tree is complete. {size}", size=size).then(scores(tree.accuracy, tree.test_accuracy))


def _classify(step: Step, tree: Tree) -> Sentence:
    verdict = _name(step.node.majority, tree)
    if step.split is None or step.case is None:
        return say("The case reaches a leaf ({tally}): its class is *{c}*.", tally=tally(step.node, tree), c=verdict)
    attribute = step.split.attribute
    has = say("The case has *{a}* = {v}.", a=attribute.name, v=step.case.table.find(attribute.name).cells[0])
    if step.onward is None:
        return has.then(say("No branch here has that value, so it gets this node's majority class, *{c}*.", c=verdict))
    return has.then(say("Follow the branch {b}.", b=branch_text(step.onward.branch.label, attribute.numeric)))
