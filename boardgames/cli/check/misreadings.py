"""A book's puzzles catch each misreading of its rules."""

from collections.abc import Sequence

from boardgames import catalogue
from boardgames.cli.check.broken import require
from boardgames.core import Misreading
from boardgames.table.game import AnyGame, Spec
from boardgames.table.puzzles.believing import believed, goes_wrong
from boardgames.table.puzzles.puzzle import Puzzle

FINAL_TEST = "final-test"
_IN_ITS_CHAPTER, _IN_THE_FINAL_TEST = 2, 1


def on_page(game: AnyGame, page: str, specs: Sequence[Spec]) -> list[Spec]:
    return [
        spec for spec in specs if spec["kind"] == "puzzle" and spec["id"].startswith(f"{game.id}-{page}-")
    ]


def catching(misreading: Misreading, puzzles: Sequence[Spec]) -> list[str]:
    """The ids of the puzzles at which somebody who holds the misreading goes wrong."""
    tables = (table for table in map(catalogue.table, puzzles) if isinstance(table, Puzzle))
    return [table.id for table in tables if goes_wrong(table.task, believed(table.game, misreading))]


def check_misreading(game: AnyGame, misreading: Misreading, specs: Sequence[Spec]) -> None:
    """A page that is not among the `specs` is left out."""
    for page, least in (misreading.rule.id, _IN_ITS_CHAPTER), (FINAL_TEST, _IN_THE_FINAL_TEST):
        if any(spec["id"].startswith(f"{game.id}-{page}-") for spec in specs if "id" in spec):
            caught = catching(misreading, on_page(game, page, specs))
            told = (
                f"The misreading {misreading.id} of {game.name} gets through the page {page}. Somebody who "
                f"believes “{misreading.belief}” goes wrong in {len(caught)} of its puzzles, and must in "
                f"{least}. Add a puzzle whose answer is different under that belief."
            )
            require(len(caught) >= least, told)
