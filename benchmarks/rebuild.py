"""The author's loop: a rebuild after one edit, beside a cold build of the same copy."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.report import print_table, verdict
from boardgames import catalogue, sources

PROJECT = Path(__file__).parents[1]
TARGET = 0.1


def copy_project(folder: Path) -> None:
    for name in ("book", "boardgames"):
        shutil.copytree(PROJECT / name, folder / name, ignore=shutil.ignore_patterns("_build"))
    (folder / "node_modules").symlink_to(PROJECT / "node_modules")


def build(folder: Path) -> float:
    """Build a copy with its own package, and give the seconds that it took."""
    command = [str(Path(sys.executable).with_name("jupyter-book")), "build", "book", "--warningiserror", "-q"]
    start = perf_counter()
    subprocess.run(
        command,
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(folder)},
        check=True,
        stdout=subprocess.DEVNULL,
    )
    return perf_counter() - start


def edit(path: Path, old: str, new: str) -> None:
    text = path.read_text("utf-8")
    assert old in text, f"{path} has no {old!r} to change."
    path.write_text(text.replace(old, new, 1), "utf-8")


def english_alone() -> float:
    with TemporaryDirectory() as name:
        copy_project(folder := Path(name))
        edit(folder / "book/_config.yml", "boardgames_translated: true", "boardgames_translated: false")
        return build(folder)


def main() -> None:
    alone = english_alone()
    with TemporaryDirectory() as name:
        copy_project(folder := Path(name))
        cold, times = build(folder), {"nothing": build(folder)}
        edit(folder / "boardgames/table/web/style.css", "44px", "45px")
        times["a stylesheet"] = build(folder)
        edit(folder / "boardgames/table/web/paint.js", "MOVE_MS = ", "MOVE_MS = 1 + ")
        times["a script"] = build(folder)
        chapters = {}
        for page in (
            f"{game}/{rule.id}" for game in catalogue.GAME_IDS for rule in catalogue.game(game).rules
        ):
            edit(folder / f"book/{page}.ipynb", "## Experiment", "## An experiment")
            chapters[page] = build(folder)
        renamed = sources.puzzle_ids(chapter := folder / "book/button-up/sow.ipynb")[0]
        edit(chapter, renamed, f"{renamed}-2")
        times["a chapter's list of puzzles"] = build(folder)
    ranked = sorted(chapters, key=chapters.__getitem__)
    times["the median chapter"] = chapters[ranked[len(ranked) // 2]]
    times[f"the slowest chapter, `{ranked[-1]}`"] = chapters[ranked[-1]]
    rows = [
        (what, f"{time:.1f} s", f"{cold:.0f} s", f"{time / cold:.3f}", TARGET, verdict(time / cold <= TARGET))
        for what, time in times.items()
    ]
    print_table(
        "Rebuilding", ("after an edit to", "rebuild", "cold build", "ratio", "at most", "verdict"), rows
    )
    added = cold / alone - 1
    print(
        f"English alone takes {alone:.0f} s. German adds {added:.0%}, at most 50%: {verdict(added <= 0.5)}."
    )
