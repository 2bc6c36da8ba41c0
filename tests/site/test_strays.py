"""Files that a file manager, an editor or a tool leaves among the project's."""

from boardgames import catalogue
from boardgames.notebook import sources
from boardgames.site import runtime
from boardgames.site.cache import Cache

STRAYS = (".DS_Store", "Thumbs.db", "desktop.ini", "._index.html")


def test_a_stray_file_among_the_live_folders_changes_nothing(tmp_path, monkeypatch):
    def build():
        runtime.install(site, Cache(tmp_path / "doctrees"), catalogue.GAME_IDS)
        runtime.finish(site)
        return (site / "offline.json").read_bytes()

    monkeypatch.setattr(runtime, "_engine", lambda cache, games: {"engine.zip": b"Compiling it takes long."})
    (site := tmp_path / "site").mkdir()
    (site / "index.html").touch()
    clean = build()
    (site / "_static").mkdir()
    for folder in (site / "_static", site / "_live"):
        for stray in STRAYS:
            (folder / stray).write_bytes(b"\0\5")
    assert build() == clean


def test_a_stray_file_is_not_taken_for_a_notebook(tmp_path):
    for name in ("index.ipynb", "._index.ipynb", ".ipynb_checkpoints/index-checkpoint.ipynb", *STRAYS):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert sources.notebooks(tmp_path) == [tmp_path / "index.ipynb"]
