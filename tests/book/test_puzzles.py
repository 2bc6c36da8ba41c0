import ast
import json
from collections import Counter

from boardgames import catalogue
from boardgames.notebook.sources import MIME
from boardgames.table.puzzles.moves import MoveTask
from tests.book.test_structure import cells
from tests.tables import FIXTURES, NOTEBOOKS, specs

PUZZLES = [spec for page in NOTEBOOKS for spec in specs(page, "puzzle")]


def test_the_coach_accepts_each_solution_that_the_book_gives_for_a_judged_puzzle():
    """`Chapter.puzzle` only warns of one that it refuses, and saves its own. So this reads the source."""
    verdicts = {}
    for cell in (cell for page in NOTEBOOKS for cell in cells(page)):
        for spec in (output.get("data", {}).get(MIME, {}) for output in cell.get("outputs", ())):
            if (spec.get("kind"), spec.get("goal")) == ("puzzle", "good-move"):
                nodes = ast.walk(ast.parse("".join(cell["source"])))
                [move] = [one.value.value for one in nodes if getattr(one, "arg", "") == "solution"]
                verdicts[spec["id"]] = catalogue.table(spec).task.perform(move).verdict
    assert len(verdicts) == sum(spec["goal"] == "good-move" for spec in PUZZLES) > 0
    assert {puzzle: verdict.text for puzzle, verdict in verdicts.items() if not verdict.won} == {}


def repeated(things):
    return [thing for thing, times in Counter(things).items() if times > 1]


def test_no_two_puzzles_have_the_same_position_and_goal():
    def position(spec):
        text = spec["position"]
        return text if ":" in text else tuple(sorted(text.split()))

    assert repeated((spec["game"], spec["goal"], position(spec)) for spec in PUZZLES) == []


def test_every_released_puzzle_keeps_its_id_and_its_page():
    for page, ids in json.loads((FIXTURES / "pages-1.json").read_bytes()).items():
        assert set(ids) <= {spec["id"] for spec in specs(page, "puzzle")}


def test_a_solved_puzzle_in_which_moves_were_made_leads_to_the_analysis_board():
    tables = (catalogue.table(spec) for spec in PUZZLES)
    played = [table for table in tables if isinstance(table.task, MoveTask)]
    assert played and [table.id for table in played if not table.start.analysis_link()] == []
