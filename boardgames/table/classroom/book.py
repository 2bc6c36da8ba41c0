"""What the book has to set, and the exercises that it makes of a piece of work."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from boardgames.core import NotationError
from boardgames.core.characters import isolated
from boardgames.core.json_text import read_json
from boardgames.core.messages import _, quote
from boardgames.table.checkup.probes import askable
from boardgames.table.classroom.check import CheckExercise
from boardgames.table.classroom.deals import DealExercise
from boardgames.table.classroom.exercise import Exercise
from boardgames.table.classroom.formats import BAD_WORK
from boardgames.table.classroom.puzzles import PuzzleExercise, page_title, still_holds, under_our_rules
from boardgames.table.game import AnyGame, Spec
from boardgames.table.play.work import Work, compact
from boardgames.table.sets.format import read_set
from boardgames.table.storage import keys
from boardgames.table.storage.chosen_rules import with_changes

_POSED = ("page", "id", "goal", "position", "taught", "rule")  # All of a puzzle's spec but its words.


@dataclass(frozen=True, eq=False)
class Book:
    """`puzzles` has the specs of each game's chapters and final test, each with its `page`."""

    load: Callable[[str], AnyGame]
    game_ids: Sequence[str]
    puzzles: Mapping[str, Sequence[Spec]]

    def pages(self, game_id: str) -> list[str]:
        return list(dict.fromkeys(spec["page"] for spec in self.puzzles.get(game_id, ())))

    def game(self, work: Work) -> AnyGame:
        """With the class's rules."""
        if work.game not in self.game_ids:
            raise NotationError(_("That is work for {word}, which this book lacks.", word=quote(work.game)))
        book = self.load(work.game)
        return book.with_rules(with_changes(book.options, work.options))

    def asked_for(self, work: Work) -> list[Spec]:
        for page in set(work.chapters).difference(self.pages(work.game)):
            raise NotationError(
                _("This work has the chapter {word}, which this book lacks.", word=quote(page))
            )
        return [spec for spec in self.puzzles.get(work.game, ()) if spec["page"] in work.chapters]

    def posed(self, work: Work) -> str:
        """The chapters' puzzles as they are today. They are stored, since a later book may have others."""
        return compact({"puzzles": [[spec[name] for name in _POSED] for spec in holding(self, work)]})


@lru_cache(maxsize=1)  # Under other rules than the book's, each puzzle has to be solved.
def holding(book: Book, work: Work) -> tuple[Spec, ...]:
    """The puzzles of the work's chapters that hold under its rules."""
    game = book.game(work)
    return tuple(spec for spec in book.asked_for(work) if still_holds(game, spec))


def _of_chapters(book: Book, game: AnyGame, posed: str) -> Iterator[Exercise]:
    today = {json.dumps([spec[name] for name in _POSED]): spec for spec in book.puzzles.get(game.id, ())}
    rows = read_json(posed, BAD_WORK).get("puzzles")
    if not (
        isinstance(rows, list) and all(isinstance(row, list) and len(row) == len(_POSED) for row in rows)
    ):
        raise NotationError(_(BAD_WORK))
    found = (today.get(json.dumps(row)) or dict(zip(_POSED, map(str, row), strict=True)) for row in rows)
    for page, specs in groupby(found, lambda spec: str(spec["page"])):
        page_title(game, page)
        for number, spec in enumerate(specs, 1):
            code = keys.digest("|".join(spec[name] for name in _POSED))
            yield PuzzleExercise(game, code, page, number, under_our_rules(game, spec))


def _of_a_set(game: AnyGame, text: str) -> Iterator[Exercise]:
    """Its puzzles keep the rules that they were made under."""
    found = read_set(game.book, text)
    for number, item in enumerate(found.puzzles, 1):
        spec = item._asdict() | {"id": item.id(game.id), "topic": item.title, "story": isolated(item.story)}
        yield PuzzleExercise(game.book, keys.digest(f"{number} {spec['id']}"), "set", number, spec, found)


@lru_cache(maxsize=8)
def exercises(book: Book, work: Work, posed: str) -> tuple[Exercise, ...]:
    game = book.game(work)
    found: list[Exercise] = []
    if work.check and askable(game):
        found.append(CheckExercise(game, keys.digest("check"), "check", seed=work.seed))
    found += _of_chapters(book, game, posed)
    found += _of_a_set(game, work.set) if work.set else ()
    if work.deal:
        found.append(DealExercise.of(game, keys.digest("deal"), work.deal))
    if not found:
        raise NotationError(_("There is nothing to do in this work."))
    return tuple(found)
