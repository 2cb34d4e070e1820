"""Size limits, checked before the work starts. docs/limits.md lists them."""

from typing import NamedTuple

from simulator.data.errors import InputError


class Limit(NamedTuple):
    most: int
    unit: str

    def check(self, found: int, subject: str, advice: str = "") -> None:
        if found > self.most:
            message = f"{subject} has {found:,} {self.unit}; the limit is {self.most:,}. {advice}"
            raise InputError(message.strip())

    def check_so_far(self, found: int, subject: str) -> None:
        """For input that is refused before it has all been read."""
        if found > self.most:
            raise InputError(f"{subject} has too many {self.unit}; the limit is {self.most:,}.")


FILE_BYTES = Limit(50 * 2**20, "bytes")
ROWS = Limit(1_000_000, "rows")
COLUMNS = Limit(5_000, "columns")
CELLS = Limit(20_000_000, "cells")
CLASSES = Limit(1_000, "classes")
STEPS = Limit(100_000_000, "learning steps")
TREE_DEPTH = Limit(300, "levels")
TREE_STEPS = Limit(2_000_000, "steps")
HOPFIELD_NODES = Limit(4_096, "nodes")
KOHONEN_NODES = Limit(40_000, "nodes")
CLIQUE_ENTRIES = Limit(2**25, "entries")


def check_table(rows: int, columns: int, subject: str) -> None:
    COLUMNS.check(columns, subject)
    ROWS.check(rows, subject)
    CELLS.check(rows * columns, subject)
