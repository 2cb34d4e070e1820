"""Print the table of docs/speed.md. Name modules of benchmarks/rows to measure only those."""

import pkgutil
import sys
from importlib import import_module

from benchmarks import rows


def figure(value: float, unit: str) -> str:
    if unit == "s":
        value, unit = value * 1000, "ms"
    return f"{value:,.{0 if value >= 100 else 1 if value >= 1 else 2}f} {unit}"


print("| Work | Beside | Theirs | Ours | Ratio | Target | Met |\n|---|---|--:|--:|--:|--:|---|")
for name in sys.argv[1:] or [module.name for module in pkgutil.iter_modules(rows.__path__)]:
    for row in import_module(f"benchmarks.rows.{name}").rows():
        ratio = row.theirs / row.ours
        times = f"{figure(row.theirs, row.unit)} | {figure(row.ours, row.unit)} | {ratio:.3g}× | {row.target:.3g}×"
        print(f"| {row.work} | {row.peer} | {times} | {'yes' if ratio >= row.target else 'no'} |", flush=True)
