"""Checks that need a clean install or a second build. They use what is committed."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from benchmarks import chromium
from tests.browser.lab import running_lab, use_a_chapter
from tests.tables import NOTEBOOKS

PROJECT = Path(__file__).parents[2]
NOT_UTF_8 = {"LC_ALL": "C", "LANG": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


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


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """A fresh clone, in a folder with a space in its name, whose engine has one new word."""
    clone = tmp_path_factory.mktemp("next") / "my book"
    run("git", "clone", "--quiet", PROJECT, clone, cwd=PROJECT)
    run("make", "test", f"PYTHON={sys.executable}", cwd=clone, **NOT_UTF_8)
    checker = clone / "boardgames" / "up_and_down" / "puzzles" / "score_any_hand.py"
    checker.write_bytes(checker.read_bytes().replace(b"It is not perfect.", b"It is imperfect."))
    run("make", "book", cwd=clone, **NOT_UTF_8)
    return clone / "book" / "_build" / "html"


def test_the_tests_pass_without_utf_8_and_a_new_release_replaces_the_kept_one(
    next_release, visitor, tmp_path
):
    def check(told):
        reader.open("up-and-down/perfect-hand")
        checker = reader.table("up-and-down-perfect-hand-checker")
        checker.submit("check", text="+1")
        checker.says(told)

    (tmp_path / "book").symlink_to(chromium.SITE)
    with chromium.serving(tmp_path) as address:
        reader = visitor(f"{address}book/")
        page = reader.open("glossary")
        page.get_by_role("button", name="Keep offline").click()
        expect(page.locator("html")).to_have_attribute("data-offline", "kept")
        check("It is not perfect.")
        [old] = page.evaluate("caches.keys()")

        (tmp_path / "book").unlink()
        (tmp_path / "book").symlink_to(next_release)
        page.evaluate(
            """async () => {
                const changed = new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done));
                await (await navigator.serviceWorker.ready).update();
                await changed;
            }"""
        )
    check("It is imperfect.")
    [new] = page.evaluate("caches.keys()")
    assert new != old
