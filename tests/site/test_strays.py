"""Files that a file manager, an editor or a tool leaves among the project's."""

import pytest

from boardgames import sources
from boardgames.site import runtime

STRAYS = (".DS_Store", "Thumbs.db", "desktop.ini", "._index.html")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    runtime.install(site)
    (site / "_static").mkdir()
    (site / "index.html").touch()
    return site


def build(site):
    runtime.install(site)
    runtime.finish(site)
    return (site / "offline.js").read_bytes()


@pytest.mark.parametrize("stray", STRAYS)
def test_a_stray_file_among_the_live_folders_changes_nothing(site, stray):
    clean = build(site)
    for folder in ("_live", "_static"):
        (site / folder / stray).write_bytes(b"\0\5")
    assert build(site) == clean


def test_a_stray_file_is_not_taken_for_a_notebook(tmp_path):
    for name in ("index.ipynb", "._index.ipynb", ".ipynb_checkpoints/index-checkpoint.ipynb", *STRAYS):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert sources.notebooks(tmp_path) == [tmp_path / "index.ipynb"]
