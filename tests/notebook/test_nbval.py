"""nbval is the book's guard, so these tests break a chapter and see it fail."""

import shutil
import subprocess
import sys

import nbformat
import pytest

from tests.tables import BOOK

CHANGED_RULE = (
    "import boardgames.up_and_down.rules.round as r; exact = r.check_neutralises; "
    "r.check_neutralises = lambda target, cards: exact(target, cards[:1])"
)
BROKEN_CALLBACK = "import boardgames.table.puzzles.puzzle as p; p.Puzzle.respond = lambda *arguments: 1 / 0"
REWORDED_RULE = (
    "import boardgames.up_and_down.rules.rulebook as r; vars(r.NEUTRALISE).update(statement='Anything goes.')"
)


@pytest.mark.parametrize(
    ("sabotage", "told"),
    [
        (CHANGED_RULE, "falls short"),
        (BROKEN_CALLBACK, "ZeroDivisionError"),
        (REWORDED_RULE, "Cell outputs differ"),
        (None, "The solution leaves the puzzle"),
    ],
    ids=["changed rule", "broken callback", "changed output", "wrong solution"],
)
def test_nbval_fails_for(sabotage, told, tmp_path):
    notebook = nbformat.read(BOOK / "up-and-down" / "neutralise.ipynb", 4)
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    if sabotage:
        cells[0].source += f"\n{sabotage}"
    else:
        puzzle = next(cell for cell in cells if "solution=" in cell.source)
        puzzle.source = puzzle.source.replace("solution=", "solution='follow 1' or ")
    nbformat.write(notebook, tmp_path / "chapter.ipynb")
    shutil.copy(BOOK / "conftest.py", tmp_path)
    command = [sys.executable, "-m", "pytest", "--tb=short", "--nbval", "chapter.ipynb"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, check=False)
    assert run.returncode == 1
    assert told.encode() in run.stdout
