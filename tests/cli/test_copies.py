import pytest

from boardgames.__main__ import main
from boardgames.cli.lab.copies import LEDGER, copy_notebooks


@pytest.fixture
def book(tmp_path):
    for name in ("index", "game/rule", "_build/old"):
        (tmp_path / "book" / name).parent.mkdir(exist_ok=True)
        (tmp_path / "book" / f"{name}.ipynb").write_bytes(b"first")
    return tmp_path / "book"


def test_an_untouched_copy_is_updated_and_a_changed_one_is_kept(book, tmp_path):
    mine = tmp_path / "my notebooks"
    assert copy_notebooks(book, mine) == (["game/rule.ipynb", "index.ipynb"], [])
    (mine / "index.ipynb").write_bytes(b"my work")
    for source in book.rglob("*.ipynb"):
        source.write_bytes(b"second")
    assert copy_notebooks(book, mine) == (["game/rule.ipynb"], ["index.ipynb"])
    assert copy_notebooks(book, mine) == ([], ["index.ipynb"])
    assert (mine / "index.ipynb").read_bytes() == b"my work"
    assert (mine / "game/rule.ipynb").read_bytes() == b"second"


@pytest.mark.parametrize("ledger", [b"", b"[]", b'{"version": 2}', b"\xff"])
def test_a_damaged_ledger_overwrites_nothing(book, tmp_path, ledger):
    (tmp_path / LEDGER).write_bytes(ledger)
    (tmp_path / "index.ipynb").write_bytes(b"my work")
    assert copy_notebooks(book, tmp_path) == (["game/rule.ipynb"], ["index.ipynb"])


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SystemExit, match=r"could not be copied to .*file"):
        main(["lab", str(tmp_path / "file")])
