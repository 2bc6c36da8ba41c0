"""Printing results as Markdown."""

from collections.abc import Iterable, Sequence


def verdict(met: bool) -> str:
    return "met" if met else "missed"


def print_table(title: str, heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"### {title}\n")
    for row in (heads, ["---"] * len(heads), *rows):
        print(f"| {' | '.join(map(str, row))} |")
    print(flush=True)
