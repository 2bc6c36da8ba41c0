"""Measurements. Each module prints a Markdown table; `python -m benchmarks` runs them all."""
