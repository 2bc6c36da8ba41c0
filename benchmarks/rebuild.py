"""The author's loop: cold builds, and rebuilds after one edit, beside a cold build of version 1."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.report import print_table, verdict
from boardgames import catalogue
from boardgames.notebook import sources
from boardgames.site import launcher
from boardgames.site.rebuilding import PREVIEW

PROJECT = Path(__file__).parents[1]
RELEASE = "95d69cb"
COLD, PLAYABLE, EDITED, UNCHANGED = 0.5, 0.25, 0.06, 0.02  # The targets.


def copy_project(folder: Path) -> None:
    for name in ("book", "boardgames"):
        shutil.copytree(PROJECT / name, folder / name, ignore=shutil.ignore_patterns("_build", "__pycache__"))
    (folder / "node_modules").symlink_to(PROJECT / "node_modules")


def unpack_release(into: Path, *folders: str) -> None:
    archive = into / "release.zip"
    subprocess.run(["git", "archive", "--output", archive, RELEASE, *folders], cwd=PROJECT, check=True)
    shutil.unpack_archive(archive, into)


def build(folder: Path, *tool: str, **environment: str) -> float:
    """Build a copy with its own package, and give the seconds that it took."""
    command = [*(tool or launcher.command("jupyter-book")), "build", "book", "--warningiserror", "-q"]
    start = perf_counter()
    subprocess.run(
        command,
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(folder)} | environment,
        check=True,
        stdout=subprocess.DEVNULL,
    )
    return perf_counter() - start


def edit(path: Path, old: str, new: str) -> None:
    text = path.read_text("utf-8")
    assert old in text, f"{path} has no {old!r} to change."
    path.write_text(text.replace(old, new, 1), "utf-8")


def released() -> float:
    with TemporaryDirectory() as name:
        unpack_release(folder := Path(name), "book", "boardgames")
        (folder / "node_modules").symlink_to(PROJECT / "node_modules")
        return build(folder, str(Path(sys.executable).with_name("jupyter-book")))


def cold(translated: bool = True, **environment: str) -> float:
    with TemporaryDirectory() as name:
        copy_project(folder := Path(name))
        edit(folder / "book/_config.yml", "translated: true", f"translated: {translated}")
        return build(folder, **environment)


def main() -> None:
    peer, alone = released(), cold(translated=False)
    times = {"the preview of `make serve`, cold": (cold(True, **{PREVIEW: "yes"}), PLAYABLE)}
    with TemporaryDirectory() as name:
        copy_project(folder := Path(name))
        times["both editions, cold"] = (both := build(folder)), COLD
        times["after no edit"] = build(folder), UNCHANGED
        edit(folder / "boardgames/table/web/style.css", "44px", "45px")
        times["after an edit to a stylesheet"] = build(folder), EDITED
        edit(folder / "boardgames/table/web/paint.js", "MOVE_MS = ", "MOVE_MS = 1 + ")
        times["to a script"] = build(folder), EDITED
        chapters = {}
        for page in (
            f"{game}/{rule.id}" for game in catalogue.GAME_IDS for rule in catalogue.game(game).rules
        ):
            edit(folder / f"book/{page}.ipynb", "## Experiment", "## An experiment")
            chapters[page] = build(folder)
        renamed = sources.puzzle_ids(chapter := folder / "book/button-up/sow.ipynb")[0]
        edit(chapter, renamed, f"{renamed}-2")
        times["to a chapter's list of puzzles"] = build(folder), EDITED
    ranked = sorted(chapters, key=chapters.__getitem__)
    times["to the median chapter"] = chapters[ranked[len(ranked) // 2]], EDITED
    times[f"to the slowest chapter, `{ranked[-1]}`"] = chapters[ranked[-1]], EDITED
    rows = [
        (what, f"{time:.1f} s", f"{peer:.0f} s", f"{time / peer:.3f}", most, verdict(time / peer <= most))
        for what, (time, most) in times.items()
    ]
    print_table("Building", ("build", "ours", "version 1, cold", "ratio", "at most", "verdict"), rows)
    added = both / alone - 1
    print(
        f"English alone takes {alone:.0f} s. German adds {added:.0%}, at most 50%: {verdict(added <= 0.5)}."
    )
