"""Speed, measured beside peers. Run `uv run --group peers python -m benchmarks`."""
