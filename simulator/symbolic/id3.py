"""ID3: grow a decision tree by always splitting on the attribute that leaves the least entropy."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from simulator import progress
from simulator.data import limits
from simulator.data.dataset import Dataset
from simulator.data.errors import InputError, listing
from simulator.numeric import Ints, read_only
from simulator.symbolic.splits import Branch, Split, Splitter, entropy, least
from simulator.symbolic.tree import Node, Tree, fix
from simulator.trace import NEW_CASE, Moment, Snapshot, Trace


@dataclass(frozen=True, slots=True, eq=False)
class Step(Snapshot):
    """`line` is entropy, measure, split, leaf, conflict, done or classify."""

    node: Node
    candidates: tuple[Split, ...] = ()  # every split that competes at this node
    measured: int = 0  # how many of them have been worked out so far
    split: Split | None = None  # the one just measured, the one chosen, or the one that a case meets
    best: Split | None = None  # the one with the least H: not `split` if the user overruled it
    case: Dataset | None = None
    onward: Node | None = None  # where the case goes from here

    @property
    def entropy(self) -> float:
        return self.node.branch.entropy

    @property
    def remaining_entropy(self) -> dict[str, float]:
        return {split.attribute.name: split.remaining for split in self.candidates[: self.measured]}


class _Grower:
    def __init__(self, data: Dataset, overruled: Sequence[str]) -> None:
        self.data, self.splitter = data, Splitter(data)
        self.unused = set(overruled)
        self.by_name = np.array(sorted(range(len(data.classes)), key=data.classes.__getitem__))
        self.steps: list[Step] = []
        self.settled = 0  # rows that have reached a leaf

    def grow(self, x: Node, depth: int = 1) -> None:
        self.check_in(depth)
        if x.branch.entropy == 0:
            self.leaf("leaf", x)
            return
        candidates = self.splitter.splits(x.rows)
        self.steps.append(Step("entropy", x, candidates))
        # Without this test, rows that differ only in their class would be split for ever.
        if not candidates:
            self.leaf("conflict", x)
            return
        for measured, a in enumerate(candidates, 1):
            self.steps.append(Step("measure", x, candidates, measured, a))
        best = candidates[least(np.array([a.remaining for a in candidates]))]
        chosen = self.users_choice(x, candidates) or best
        self.steps.append(Step("split", x, candidates, len(candidates), chosen, best))
        subsets = fix(x.rows, chosen.keys(chosen.attribute.data[x.rows]))
        for v in chosen.branches:
            self.grow(self.node(x, v, subsets[v.key]), depth + 1)

    def root(self) -> Node:
        counts = read_only(np.bincount(self.data.y))
        everything = Branch(0, "", counts, float(entropy(counts)))
        return self.node(None, everything, read_only(np.arange(len(self.data))))

    def node(self, parent: Node | None, branch: Branch, rows: Ints) -> Node:
        return Node(parent, branch, rows, majority=int(self.by_name[branch.counts[self.by_name].argmax()]))

    def leaf(self, line: str, x: Node) -> None:
        self.settled += len(x.rows)
        self.steps.append(Step(line, x))

    def check_in(self, depth: int) -> None:
        advice = "Take fewer rows, or leave out columns such as row numbers with --ignore."
        limits.TREE_DEPTH.check(depth, "The tree", advice)
        limits.TREE_STEPS.check(len(self.steps), "The growth of the tree", advice)
        limits.CELLS.check(len(self.steps) * len(self.data.classes), "The record of each step's class counts", advice)
        progress.report(self.settled / len(self.data))

    def users_choice(self, x: Node, candidates: tuple[Split, ...]) -> Split | None:
        chosen = next((a for a in candidates if overruling(x, a) in self.unused), None) if self.unused else None
        if chosen:
            self.unused.remove(overruling(x, chosen))
        return chosen


def overruling(node: Node, split: Split) -> str:
    """How a user asks for this split at this node: Sunny/High=Windy, or =Windy at the root."""
    return f"{node.path}={split.attribute.name}"


def id3(data: Dataset, overruled: Sequence[str] = (), case: Mapping[str, object] | None = None) -> Trace[Step, Tree]:
    grower = _Grower(data, overruled)
    grower.grow(grower.root())
    steps = grower.steps
    if grower.unused:
        raise InputError(
            f"Cannot make the split {listing(sorted(grower.unused))}: the tree has no such node with mixed "
            "classes, or that attribute has only one value there.",
            {"Let ID3 choose every split": {"root": None, "split": None}},
        )
    decided = {i: step for i, step in enumerate(steps) if step.line in ("split", "leaf", "conflict")}
    nodes = {step.node: step.split for step in decided.values()}
    tree = Tree(data, nodes, steps[0].candidates)
    if overruled:
        tree = replace(tree, unforced_leaves=id3(data).result.leaves)
    moments = [Moment(i, f"Split on {step.split.attribute.name}") for i, step in decided.items() if step.split]
    moments.append(Moment(len(steps), "The tree is complete"))
    steps.append(Step("done", tree.root))
    if case:
        moments.append(Moment(len(steps), NEW_CASE))
        steps += _classify(tree, data.case(case))
    nbytes = data.nbytes + (600 + 24 * len(data.classes)) * len(steps) + sum(node.rows.nbytes for node in nodes)
    return Trace(tuple(steps), tree, "complete", nbytes, moments, {"node": list(decided)}, data.notes)


def _classify(tree: Tree, case: Dataset) -> Iterator[Step]:
    path = tree.reach(case).lineage
    for node, onward in zip(path, [*path[1:], None], strict=True):
        yield Step("classify", node, split=tree.nodes[node], case=case, onward=onward)
