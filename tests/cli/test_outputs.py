import json

import nbformat
import pytest

from boardgames.cli.check.outputs import refresh, save


def test_adding_a_cell_changes_no_other(tmp_path):
    def saved(notebook):
        nbformat.write(notebook, path)
        refresh(path)
        return json.loads(path.read_bytes())["cells"]

    path = tmp_path / "chapter.ipynb"
    before = saved(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(f"{n} + 1") for n in (1, 2)]))
    notebook = nbformat.read(path, 4)
    notebook.cells.insert(0, nbformat.v4.new_code_cell("0 + 1"))
    added, *others = saved(notebook)
    assert (added["outputs"][0]["data"]["text/plain"], others) == (["1"], before)


def test_every_failing_notebook_is_named_with_its_cell_and_its_sentence(tmp_path, monkeypatch):
    monkeypatch.setattr("boardgames.cli.check.outputs.use_quick_kernels", lambda: None)
    (tmp_path / "mine.py").write_text("\nraise ValueError('Too many men.')\n", "utf-8")
    codes = {tmp_path / "one.ipynb": "import mine", tmp_path / "two.ipynb": "1 / 0"}
    for path, code in codes.items():
        cells = [nbformat.v4.new_markdown_cell("# Title"), nbformat.v4.new_code_cell(code)]
        nbformat.write(nbformat.v4.new_notebook(cells=cells), path)
    with pytest.raises(SystemExit) as ended:
        save(codes)
    assert str(ended.value).splitlines() == [
        f"{tmp_path / 'one.ipynb'} was left as it is, because cell 2 failed:",
        "  import mine",
        "  ValueError: Too many men. (mine.py, line 2)",
        f"{tmp_path / 'two.ipynb'} was left as it is, because cell 2 failed:",
        "  1 / 0",
        "  ZeroDivisionError: division by zero",
    ]
