"""Readers keep their copies of the notebooks when they upgrade the package."""

import shutil
import subprocess
import sys

from benchmarks.rebuild import PROJECT, unpack_release


def test_the_released_notebooks_run_on_todays_package(tmp_path):
    unpack_release(tmp_path, "book")
    shutil.copy(PROJECT / "book/conftest.py", tmp_path / "book")
    # Lax, because a sentence may be reworded. Their asserts and their puzzles' solutions still have to hold.
    subprocess.run([sys.executable, "-m", "pytest", "-q", "--nbval-lax", "book"], cwd=tmp_path, check=True)
