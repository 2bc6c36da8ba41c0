import json

import nbformat

from boardgames.cli.check.outputs import refresh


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
