"""The puzzle of the day: the same for everyone, made from the date."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar, Self

from boardgames.core import pick
from boardgames.core.chance import derive
from boardgames.core.words import _, iso_date
from boardgames.table.base import Note, Table
from boardgames.table.game import AnyGame
from boardgames.table.personal import Personal
from boardgames.table.train.making import as_puzzle, attempt
from boardgames.table.train.puzzle_table import PuzzleTable
from boardgames.table.web import storage
from boardgames.table.web.host import Upcoming, Wake
from boardgames.table.web.html import Attribute, Content, button, empty_board, link, row
from boardgames.table.web.keeper import Keeper

LEVELS = (2, 3)

_SOLVED = storage.solved("daily-").key


@dataclass(frozen=True, kw_only=True)
class Daily(Personal):
    """The table until the day's puzzle is found. Only that day's game is loaded."""

    game_ids: tuple[str, ...]
    load: Callable[[str], AnyGame]
    keeper: Keeper = Keeper((_SOLVED,))  # noqa: RUF009 (it is immutable)
    today: str = ""
    attempts: int = 0

    kind: ClassVar[str] = "puzzle"

    def woken(self, wake: Wake, before: Keeper) -> Self:
        return self if wake.today == self.today else replace(self, today=wake.today, attempts=0)

    def answer(self, verb: str, argument: str) -> Table:
        seed = derive(0, "daily", self.today)
        rng = Random(seed)
        game = self.load(pick(self.game_ids, rng))
        theme, level = pick(game.themes, rng), pick(LEVELS, rng)
        if (problem := attempt(game, theme, level, seed, self.attempts)) is None:
            return replace(self, attempts=self.attempts + 1)
        title = _("{date}: {game}, level {level}", date=iso_date(self.today), game=game.name, level=level)
        puzzle = as_puzzle(game, problem, theme.rule)
        return Found(
            id=self.id, title=title, keeper=self.keeper, game=game, inner=puzzle, problem=problem, daily=self
        ).recalled()

    @property
    def upcoming(self) -> Upcoming | None:
        return Upcoming("prepare", 0, quiet=True) if self.today else None

    def parts(self) -> dict[str, Content]:
        return {
            "board": empty_board(self.text()),
            "more": row(button(_("Copy link"), "share", disabled=True)),
        }

    def waking(self) -> str:
        return self.html()

    def text(self) -> str:
        return _("Today's puzzle is dealt here as soon as the table is awake.")


@dataclass(frozen=True, kw_only=True)
class Found(PuzzleTable):
    daily: Daily

    @property
    def _key(self) -> str:
        return _SOLVED + self.daily.today

    def answer(self, verb: str, argument: str) -> Self:
        table = super().answer(verb, argument)
        if table.status != "solved" or table.inner.playback or self._key in self.keeper.entries:
            return table
        return table.keeping(self.keeper.swap(self._key, "yes"))

    def woken(self, wake: Wake, before: Keeper) -> Table:
        # Midnight does not take a puzzle away from a reader who is in the middle of it.
        if wake.today != self.daily.today and not (self.status == "open" and self.inner.history):
            return replace(self.daily, keeper=self.keeper, today=wake.today, attempts=0)
        return self if self._key in before.entries else self.recalled()

    def recalled(self) -> Self:
        """Shown solved, if the reader has solved it."""
        if self._key not in self.keeper.entries:
            return self
        told = _("You have solved this puzzle. There is a new one every day.")
        return replace(self.holding(self.held.respond("solution", "")), note=Note(told, "good"))

    def attributes(self) -> dict[str, Attribute]:
        return super().attributes() | {"data_tick": self._key}

    def parts(self) -> dict[str, Content]:
        pages = {"index": _("Learn {game}", game=self.game.name), "train": _("More like this")}
        more = [link(label, f"{self.game_id}/{page}", cls="bg-button") for page, label in pages.items()]
        return super().parts() | {"more": row(more, button(_("Copy link"), "share"))}
