"""A rebuild does only what an edit calls for, and still gives the site that a cold build gives."""

import os
import shutil

from benchmarks.rebuild import build, copy_project, edit


def site(folder):
    html = folder / "book/_build/html"
    files = (path for path in html.rglob("*") if path.is_file() and path.stem != "offline")
    return {path.relative_to(html).as_posix(): path.read_bytes() for path in files if path.suffix != ".ipynb"}


def test_only_changed_content_is_run_again_and_the_site_is_that_of_a_cold_build(tmp_path):
    def run_again():
        before = {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*.doctree")}
        build(tmp_path)
        return {path.stem for path, time in before.items() if path.stat().st_mtime_ns != time}

    copy_project(tmp_path)
    build(tmp_path)
    edit(tmp_path / "boardgames/table/web/style.css", "44px", "45px")
    edit(tmp_path / "boardgames/table/web/paint.js", "MOVE_MS = ", "MOVE_MS = 1 + ")
    (tmp_path / "book/glossary.ipynb").touch()
    assert run_again() == set()

    edit(chapter := tmp_path / "book/button-up/sow.ipynb", "# Sow clockwise", "# Sow sunwise")
    os.utime(chapter, (0, 0))
    assert run_again() == {"sow"}

    rebuilt = site(tmp_path)
    shutil.rmtree(tmp_path / "book/_build")
    build(tmp_path)
    cold = site(tmp_path)
    assert [name for name in rebuilt | cold if rebuilt.get(name) != cold.get(name)] == []
