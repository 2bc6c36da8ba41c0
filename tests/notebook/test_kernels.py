"""The kernels that run the book's notebooks."""

import nbformat
import pytest
from jupyter_client.provisioning.factory import KernelProvisionerFactory
from nbclient import NotebookClient

from boardgames.notebook import kernels

CHANGE = """
import os, boardgames
print(hasattr(boardgames, "changed"), os.environ["ASKED"], os.path.basename(os.getcwd()))
boardgames.changed = True
"""


@pytest.mark.parametrize(
    "forks", {kernels._CAN_FORK, False}, ids=lambda forks: "forked" if forks else "started"
)
def test_each_notebook_has_a_fresh_python_in_its_own_folder_which_ends_in_silence(
    forks, monkeypatch, tmp_path, capfd
):
    monkeypatch.setattr(kernels, "_CAN_FORK", forks)
    # Jupyter reads its variable only once, and another test may have started a kernel already.
    monkeypatch.setattr(KernelProvisionerFactory.instance(), "default_provisioner_name", "boardgames")
    for name in ("one", "two"):
        monkeypatch.setenv("ASKED", name)
        (tmp_path / name).mkdir()
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(CHANGE)])
        NotebookClient(notebook, resources={"metadata": {"path": tmp_path / name}}).execute()
        assert notebook.cells[0].outputs[0].text == f"False {name} {name}\n"
    assert capfd.readouterr().err == ""
