"""nbval is the book's guard, so these tests break a chapter and see it fail."""

import re
import subprocess

import nbformat

from boardgames.site import launcher
from tests.tables import BOOK

CHANGED_RULE = (
    "import boardgames.up_and_down.rules.round as r; exact = r.check_neutralises; "
    "r.check_neutralises = lambda target, cards: exact(target, cards[:1])"
)
BROKEN_CALLBACK = "import boardgames.table.puzzles.puzzle as p; p.Puzzle.respond = lambda *arguments: 1 / 0"
REWORDED_RULE = (
    "import boardgames.up_and_down.rules.rulebook as r; vars(r.NEUTRALISE).update(statement='Anything goes.')"
)
SABOTAGE = {
    "falls short": CHANGED_RULE,
    "ZeroDivisionError": BROKEN_CALLBACK,
    "Cell outputs differ": REWORDED_RULE,
    "The solution leaves the puzzle": None,
}


def test_nbval_fails_for_a_changed_rule_a_broken_callback_a_changed_output_and_a_wrong_solution(tmp_path):
    for number, sabotage in enumerate(SABOTAGE.values()):
        notebook = nbformat.read(BOOK / "up-and-down" / "neutralise.ipynb", 4)
        cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
        if sabotage:
            cells[0].source += f"\n{sabotage}"
        else:
            puzzle = next(cell for cell in cells if "solution=" in cell.source)
            puzzle.source = puzzle.source.replace("solution=", "solution='follow 1' or ")
        nbformat.write(notebook, tmp_path / f"chapter{number}.ipynb")
    command = [*launcher.command("pytest"), "--tb=short", "--nbval", "-p", "boardgames.cli.check.plugin"]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, check=False).stdout
    failures = re.findall(rb"(?ms)^_+ \S*chapter(\d)\.ipynb::(.*?)(?=^[_=]{3,} )", report)
    for number, told in enumerate(SABOTAGE):
        assert any(int(at) == number and told.encode() in text for at, text in failures), told
