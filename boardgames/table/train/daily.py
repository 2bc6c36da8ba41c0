"""The puzzle of the day: the same for everyone, made from the date."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from random import Random
from typing import ClassVar, NamedTuple, Self

from boardgames.core import pick
from boardgames.core.chance import derive
from boardgames.core.messages import _, iso_date
from boardgames.table.base import Note, Table
from boardgames.table.game import AnyGame, Theme
from boardgames.table.personal import Personal
from boardgames.table.train.ids import Problem
from boardgames.table.train.making import as_puzzle, attempt
from boardgames.table.train.puzzle_table import PuzzleTable
from boardgames.table.web import storage
from boardgames.table.web.host import Upcoming, Wake
from boardgames.table.web.html import Attribute, Content, button, empty_board, link, row
from boardgames.table.web.keeper import Keeper

LEVELS = (2, 3)

_SOLVED = storage.solved("daily-").key


class Day(NamedTuple):
    """What a date decides."""

    game: AnyGame
    theme: Theme
    level: int
    seed: int

    @classmethod
    def of(cls, today: str, game_ids: Sequence[str], load: Callable[[str], AnyGame]) -> "Day":
        rng = Random(seed := derive(0, "daily", today))
        game = load(pick(game_ids, rng))
        return cls(game, pick(game.themes, rng), pick(LEVELS, rng), seed)

    def attempt(self, number: int) -> Problem | None:
        return attempt(self.game, self.theme, self.level, self.seed, number)


def day_of(game: AnyGame, today: str, game_ids: Sequence[str]) -> Day | None:
    """None unless that day's puzzle is of this game. No other game is loaded."""
    game_id = pick(game_ids, Random(derive(0, "daily", today))) if today and game_ids else None
    return Day.of(today, game_ids, lambda _id: game) if game_id == game.id else None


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
        day = Day.of(self.today, self.game_ids, self.load)
        if (problem := day.attempt(self.attempts)) is None:
            return replace(self, attempts=self.attempts + 1)
        game, dated = day.game, iso_date(self.today)
        title = _("{date}: {game}, level {level}", date=dated, game=game.name, level=day.level)
        puzzle = as_puzzle(game, problem, day.theme.rule)
        found = Found(id=self.id, title=title, game=game, inner=puzzle, problem=problem, daily=self)
        return replace(found, keeper=self.keeper).recalled()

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
    """`today` may be later than the day of its `daily`."""

    daily: Daily
    today: str = ""

    verbs: ClassVar[frozenset[str]] = PuzzleTable.verbs | {"new-day"}

    @property
    def _key(self) -> str:
        return _SOLVED + self.daily.today

    def respond(self, verb: str, argument: str) -> Table:
        return self._on(self.today) if verb == "new-day" else super().respond(verb, argument)

    def answer(self, verb: str, argument: str) -> Self:
        table = super().answer(verb, argument)
        if table.status != "solved" or table.inner.playback or self._key in self.keeper.entries:
            return table
        return table.keeping(self.keeper.swap(self._key, "yes"))

    def woken(self, wake: Wake, before: Keeper) -> Table:
        if wake.today == self.daily.today:
            return self if self._key in before.entries else self.recalled()
        # Midnight does not take a puzzle away from a reader who is in the middle of it.
        yesterday = str(date.fromisoformat(wake.today) - timedelta(1))
        if self.daily.today == yesterday and self.status == "open" and self.inner.history:
            return replace(self, today=wake.today)
        return self._on(wake.today)

    def _on(self, today: str) -> Daily:
        return replace(
            self.daily, keeper=self.keeper, today=today or self.daily.today, attempts=0, effects=()
        ).at_checkpoint()

    def recalled(self) -> Self:
        """Shown solved, if the reader has solved it."""
        if self._key not in self.keeper.entries:
            return self
        told = _("You have solved this puzzle. There is a new one every day.")
        return replace(
            self.holding(replace(self.held, paid=True).respond("solution", "")), note=Note(told, "good")
        )

    def attributes(self) -> dict[str, Attribute]:
        return super().attributes() | {"data_tick": self._key}

    def parts(self) -> dict[str, Content]:
        pages = {"index": _("Learn {game}", game=self.game.name), "train": _("More like this")}
        more = [link(label, f"{self.game_id}/{page}", cls="bg-button") for page, label in pages.items()]
        new_day = self.today and button(_("Today's puzzle"), "new-day", main=True)
        return super().parts() | {"more": row(new_day, more, button(_("Copy link"), "share"))}
