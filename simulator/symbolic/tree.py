"""A decision tree, and how it classifies."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np

from simulator.data.dataset import Dataset
from simulator.data.table import Table
from simulator.numeric import Ints, read_only
from simulator.symbolic.conversion import as_table, columns_with_missing_numbers
from simulator.symbolic.rules import Rule, Test, Tests, narrowed
from simulator.symbolic.splits import Branch, Split


@dataclass(frozen=True, slots=True, eq=False)
class Node:
    """The set of examples x that one path from the root selects."""

    parent: "Node | None"
    branch: Branch  # the branch that leads here, with the class counts and E(x)
    rows: Ints
    majority: int

    @property
    def lineage(self) -> list["Node"]:
        """The nodes from the root down to this one."""
        return [*self.parent.lineage, self] if self.parent else [self]

    @property
    def path(self) -> str:
        """The branches that lead here, such as Sunny/High."""
        return "/".join(node.branch.label for node in self.lineage[1:])


def fix(rows: Ints, keys: Ints) -> dict[int, Ints]:
    """The rows that have each key."""
    order = keys.argsort(kind="stable")
    keys, rows = keys[order], read_only(rows[order])
    edges = [0, *(np.flatnonzero(keys[1:] != keys[:-1]) + 1).tolist(), len(keys)]
    return {int(keys[a]): rows[a:b] for a, b in pairwise(edges)}


@dataclass(frozen=True, eq=False, repr=False)
class Tree:
    data: Dataset
    nodes: Mapping[Node, Split | None]  # in the order of growth, each with its split; None for a leaf
    candidates: tuple[Split, ...]  # the splits that competed at the root
    unforced_leaves: int | None = None  # if a split was overruled, the leaves that the tree would have had

    @property
    def root(self) -> Node:
        return next(iter(self.nodes))

    @cached_property
    def children(self) -> dict[Node, list[Node]]:
        children: dict[Node, list[Node]] = {node: [] for node in self.nodes}
        for node in self.nodes:
            if node.parent:
                children[node.parent].append(node)
        return children

    @cached_property
    def leaves(self) -> int:
        return sum(split is None for split in self.nodes.values())

    @cached_property
    def accuracy(self) -> float:
        right = sum(node.branch.counts[node.majority] for node, split in self.nodes.items() if split is None)
        return int(right) / len(self.data)

    @cached_property
    def test_accuracy(self) -> float | None:
        if (test := self.data.test) is None:
            return None
        return sum(int((test.y[rows] == node.majority).sum()) for node, rows in self.sort(test)) / len(test)

    def predict(self, case: Mapping[str, object]) -> str:
        """The class of a new case, given as {attribute: value}."""
        return self.data.classes[self.reach(self.data.case(case)).majority]

    def reach(self, case: Dataset) -> Node:
        """Where a case ends: in a leaf, or at a node that has no branch for it."""
        return next(self.sort(case))[0]

    @cached_property
    def rules(self) -> list[Rule]:
        """A rule for each leaf, and then one for each way in which a case can find no branch."""
        paths: dict[Node, Tests] = {self.root: ()}
        leaves, others, gappy = [], [], columns_with_missing_numbers(self.data)
        for node, split in self.nodes.items():
            if split is None:
                leaves.append(Rule(paths[node], node.majority))
                continue
            children = {child.branch.key: child for child in self.children[node]}
            if (cut := split.threshold) is None:
                tests = {key: Test(split.column, "=", key) for key in children}
                unequal = (test._replace(relation="!=") for test in tests.values())
                others.append(Rule(tuple(sorted((*paths[node], *unequal))), node.majority))
            else:
                tests = {0: Test(split.column, "<=", cut), 1: Test(split.column, ">", cut)}
                if split.column in gappy and all(test.column != split.column for test in paths[node]):
                    tests[2] = Test(split.column, "?")
            for key, test in tests.items():
                if key in children:
                    paths[children[key]] = narrowed(paths[node], test)
                else:
                    others.append(Rule(narrowed(paths[node], test), node.majority))
        return leaves + others

    def as_table(self) -> Table:
        """A decision table that decides as this tree does."""
        return as_table(self.data, self.rules)

    def as_dict(self) -> dict[str, Any]:
        return {
            "entropy": self.root.branch.entropy,
            "remaining_entropy": {split.attribute.name: split.remaining for split in self.candidates},
            "tree": self._nested(self.root),
            "leaves": self.leaves,
            "unforced_leaves": self.unforced_leaves,
            "accuracy": self.accuracy,
            "test_accuracy": self.test_accuracy,
        }

    def __repr__(self) -> str:
        return f"<Tree with {self.leaves} leaves, accuracy {self.accuracy:.3g}>"

    def _nested(self, node: Node) -> Any:
        if (split := self.nodes[node]) is None:
            return self.data.classes[node.majority]
        branches = {child.branch.label: self._nested(child) for child in self.children[node]}
        return {"attribute": split.attribute.name, "branches": branches}

    def sort(self, cases: Dataset) -> Iterator[tuple[Node, Ints]]:
        """Send cases down the tree, and yield each group with the node where it ends."""
        travelling = [(self.root, np.arange(len(cases)))]
        while travelling:
            node, rows = travelling.pop()
            if (split := self.nodes[node]) is None:
                yield node, rows
                continue
            children = {child.branch.key: child for child in self.children[node]}
            for key, group in fix(rows, split.keys(cases.attributes[split.column].data[rows])).items():
                if key in children:
                    travelling.append((children[key], group))
                else:
                    yield node, group
