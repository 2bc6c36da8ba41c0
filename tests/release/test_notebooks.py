"""Readers keep their copies of the notebooks when they upgrade the package."""

import subprocess
import sys

from benchmarks.rebuild import unpack_release


def test_the_released_notebooks_run_on_todays_package(tmp_path):
    unpack_release(tmp_path, "book")
    (tmp_path / "book/conftest.py").unlink(missing_ok=True)
    # Lax, because a sentence may be reworded. Their asserts and their puzzles' solutions still have to hold.
    nbval = ["--nbval-lax", "-p", "boardgames.cli.check.plugin"]
    subprocess.run([sys.executable, "-m", "pytest", "-q", *nbval, "book"], cwd=tmp_path, check=True)
