"""Checks that need a clean install. They use what is committed."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks import chromium
from tests.browser.lab import running_lab, use_a_chapter
from tests.tables import NOTEBOOKS

PROJECT = Path(__file__).parents[2]


def run(*command, cwd, **environment):
    subprocess.run(list(map(str, command)), cwd=cwd, env=os.environ | environment, check=True)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_a_clean_install_opens_working_notebooks_and_keeps_the_readers_changes(browser, source, tmp_path):
    if source == "wheel":
        run(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, cwd=PROJECT)
        wanted = f"{next(tmp_path.glob('*.whl'))}[lab]"
    else:
        # An older pip refuses a named URL that has no host.
        wanted = f"boardgames-book[lab] @ git+{PROJECT.as_uri().replace('file://', 'file://localhost')}"
    run(sys.executable, "-m", "venv", "env", cwd=tmp_path)
    run("env/bin/python", "-m", "pip", "install", "--quiet", wanted, cwd=tmp_path)

    changed = tmp_path / "my notebooks" / "glossary.ipynb"
    changed.parent.mkdir()
    changed.write_bytes(b"mine")
    with running_lab([tmp_path / "env/bin/boardgames"], tmp_path) as address:
        use_a_chapter(browser, address)
    assert changed.read_bytes() == b"mine"
    assert all((changed.parent / f"{name}.ipynb").exists() for name in NOTEBOOKS)

    for download in ("auf-und-ab/switch.ipynb", "laboratory/your-own-bot.ipynb"):
        alone = shutil.copy(chromium.SITE / "_sources" / download, tmp_path)
        run("env/bin/jupyter-execute", alone, cwd=tmp_path)
