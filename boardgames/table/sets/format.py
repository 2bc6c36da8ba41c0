"""A set of puzzles as it is stored and as a link. docs/formats.md gives the format and its limits."""

import json
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from boardgames.core import NotationError
from boardgames.core.characters import isolated
from boardgames.core.json_text import read_json
from boardgames.core.match import is_match_text
from boardgames.core.messages import N_, _, quote
from boardgames.core.record import check_format
from boardgames.core.text import within
from boardgames.table.editor.people import own_words
from boardgames.table.game import AnyGame
from boardgames.table.storage import keys
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.train.ids import Problem
from boardgames.table.web import links
from boardgames.table.web.files import Limit

VERSION = 1
MOST_PUZZLES = 30
LONGEST_TITLE, LONGEST_STORY, LONGEST_GOAL, LONGEST_POSITION = 40, 100, 100, 1_000
LIMIT = Limit(100_000, N_("The limit for a set is {size}."))

_FORMAT = "boardgames set"
_DAMAGED = N_("This set is damaged, or is not a set of puzzles.")
_NEWER = N_("This set comes from a newer version of the book.")


class SetPuzzle(NamedTuple):
    """One puzzle of a set."""

    goal: str
    position: str
    title: str = ""
    story: str = ""

    @property
    def problem(self) -> Problem:
        return Problem(self.goal, self.position)

    @property
    def words(self) -> tuple[str, str]:
        return self.title, self.story

    def id(self, game_id: str) -> str:
        """Progress is stored under it. It is the same in every set that has this puzzle."""
        return f"{keys.OWN}{game_id}-{keys.digest(f'{self.goal}|{self.position}')}"


class PuzzleSet(NamedTuple):
    game: str
    title: str = ""
    puzzles: tuple[SetPuzzle, ...] = ()

    def __str__(self) -> str:
        saved = {"format": _FORMAT, "version": VERSION, "game": self.game, "title": self.title}
        return json.dumps(saved | {"puzzles": [item._asdict() for item in self.puzzles]}, ensure_ascii=False)

    @property
    def name(self) -> str:
        return isolated(self.title) or _("A set of puzzles")

    @property
    def fragment(self) -> str:
        return f"set={links.packed(str(self))}"

    def checked(self) -> "PuzzleSet":
        """Within the limits, and with its words tidied."""
        if len(self.puzzles) > MOST_PUZZLES:
            told = N_("A set holds up to {most} puzzles, not {n}. Start another set for the rest.")
            raise NotationError(_(told, most=MOST_PUZZLES, n=len(self.puzzles)))
        limits, puzzles = (LONGEST_GOAL, LONGEST_POSITION, LONGEST_TITLE, LONGEST_STORY), []
        for number, given in enumerate(self.puzzles, 1):
            with within(_("Puzzle {number}", number=number)):
                puzzles.append(item := SetPuzzle(*map(own_words, given, limits)))
                if is_match_text(
                    item.position
                ):  # In a whole match, judging a single move can take a long search.
                    raise NotationError(_("A puzzle in a set is played in one round, with no score sheet."))
        return PuzzleSet(self.game, own_words(self.title, LONGEST_TITLE), tuple(puzzles))


@lru_cache(maxsize=16)
def read_set(game: AnyGame, text: str) -> PuzzleSet:
    """Each puzzle is read, but is proved only when it is posed, so that a refusal is quick."""
    LIMIT.check(len(text))
    saved = read_json(text, _DAMAGED, pasted=True)
    check_format(saved, _FORMAT, VERSION, _NEWER, _DAMAGED)
    try:
        found = PuzzleSet(
            saved["game"], saved.get("title", ""), tuple(SetPuzzle(**item) for item in saved["puzzles"])
        )
    except (KeyError, TypeError):
        raise NotationError(_(_DAMAGED)) from None
    if found.game != game.id:
        raise NotationError(
            _("That is a set for {word}. Open it on that game's own page.", word=quote(str(found.game)))
        )
    for number, item in enumerate((found := found.checked()).puzzles, 1):
        with within(_("Puzzle {number}", number=number)):
            item.problem.start(game)
    return found


def own_shelf(game_id: str) -> str:
    return keys.shelf(f"{game_id}-puzzles-own")


def own_sets(stored: StoredEntries, game: AnyGame) -> dict[str, PuzzleSet]:
    """The reader's sets that have puzzles, by their stamps, with the newest first."""
    found = {}
    for stamp, text in stored.stamped(own_shelf(game.id)).items():
        with suppress(NotationError):
            found[str(stamp)] = read_set(game, text)
    return {stamp: one for stamp, one in reversed(found.items()) if one.puzzles}


def linked_set(game: AnyGame, text: str) -> PuzzleSet | None:
    """The set behind the link in a fragment, an address or a message."""
    if (link := links.after("set", text)) is None:
        return None
    too_long = _("This link holds more than {kb} kB, the limit for a set.", kb=LIMIT.size // 1000)
    return read_set(game, links.unpacked(link, LIMIT.size, too_long))


def set_in(game: AnyGame, text: str) -> PuzzleSet:
    """The set in a saved file's text, or behind a link."""
    return (_FORMAT not in text and linked_set(game, text)) or read_set(game, text)
