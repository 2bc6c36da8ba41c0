import pytest

from boardgames import NotationError, sources


def test_a_notebook_that_cannot_be_read_is_named(tmp_path):
    (broken := tmp_path / "broken.ipynb").write_bytes(b"{")
    with pytest.raises(NotationError, match=r"broken\.ipynb: That is not a notebook"):
        sources.puzzle_ids(broken)
