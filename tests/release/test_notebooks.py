"""Readers keep their copies of the notebooks when they upgrade the package."""

import subprocess
import sys
import tarfile

import pytest

from benchmarks.rebuild import PROJECT

RELEASES = ["95d69cb"]


def unpack(release, into, *folders):
    subprocess.run(
        ["git", "archive", "--output", into / "it.tar", release, *folders], cwd=PROJECT, check=True
    )
    with tarfile.open(into / "it.tar") as archive:
        archive.extractall(into, filter="data")


@pytest.mark.parametrize("release", RELEASES)
def test_the_released_notebooks_run_on_todays_package(release, tmp_path):
    unpack(release, tmp_path, "book")
    # Lax, because a sentence may be reworded. Their asserts and their puzzles' solutions still have to hold.
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "-n",
        "auto",
        "--dist",
        "loadscope",
        "--nbval-lax",
        "book",
    ]
    subprocess.run(command, cwd=tmp_path, check=True)
