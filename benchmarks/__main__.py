"""Print the table of docs/speed.md. Name modules of benchmarks/rows to measure only those."""

import pkgutil
import sys
from importlib import import_module

from benchmarks import rows


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:,.{0 if seconds >= 0.1 else 1 if seconds >= 0.001 else 2}f} ms"


print("| Work | Peer | Peer's time | Our time | Ratio | Target | Met |\n|---|---|--:|--:|--:|--:|---|")
for name in sys.argv[1:] or [module.name for module in pkgutil.iter_modules(rows.__path__)]:
    for row in import_module(f"benchmarks.rows.{name}").rows():
        ratio = row.theirs / row.ours
        times = f"{milliseconds(row.theirs)} | {milliseconds(row.ours)} | {ratio:.1f}× | {row.target:.3g}×"
        print(f"| {row.work} | {row.peer} | {times} | {'yes' if ratio >= row.target else 'no'} |", flush=True)
