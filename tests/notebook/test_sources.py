import pytest

from boardgames import NotationError
from boardgames.notebook import sources
from tests.tables import BOOK

CHAPTER = BOOK / "up-and-down" / "sum.ipynb"


def test_a_notebook_that_cannot_be_read_is_named(tmp_path):
    (broken := tmp_path / "broken.ipynb").write_bytes(b"{")
    with pytest.raises(NotationError, match=r"broken\.ipynb: That is not a notebook"):
        sources.puzzle_ids(broken)


def test_a_notebook_with_a_byte_order_mark_is_read(tmp_path):
    (marked := tmp_path / "sum.ipynb").write_text(CHAPTER.read_text("utf-8"), "utf-8-sig")
    assert sources.puzzle_ids(marked) == sources.puzzle_ids(CHAPTER) != []


def test_a_notebook_in_another_encoding_is_told_so(tmp_path):
    (wide := tmp_path / "wide.ipynb").write_text(CHAPTER.read_text("utf-8"), "utf-16")
    with pytest.raises(NotationError, match=r"wide\.ipynb: A notebook must be saved as UTF-8"):
        sources.puzzle_ids(wide)
