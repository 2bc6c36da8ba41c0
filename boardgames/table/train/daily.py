"""The puzzle of the day: the same for everyone, made from the date."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from random import Random
from typing import ClassVar, NamedTuple, Self

from boardgames.core import pick
from boardgames.core.chance import derive
from boardgames.core.messages import _, iso_date
from boardgames.table.base import Table
from boardgames.table.game import AnyGame, Spec, Theme
from boardgames.table.storage import keys
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.train.generated_puzzle import GeneratedPuzzle
from boardgames.table.train.ids import Problem
from boardgames.table.train.making import as_puzzle, attempt
from boardgames.table.web.host import Upcoming, Wake
from boardgames.table.web.html import Attribute, Content, button, empty_board, link, row

LEVELS = (2, 3)

_SOLVED = keys.solved("daily-").key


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
class DailySearch(Table):
    """The table until the day's puzzle is found. Only that day's game is loaded."""

    game_ids: tuple[str, ...]
    load: Callable[[str], AnyGame]
    stored: StoredEntries = StoredEntries((_SOLVED,))
    today: str = ""
    attempts: int = 0

    kind: ClassVar[str] = "puzzle"

    def woken(self, wake: Wake, before: StoredEntries) -> Self:
        return self if wake.today == self.today else replace(self, today=wake.today, attempts=0)

    def respond(self, verb: str, argument: str) -> Table:
        day = Day.of(self.today, self.game_ids, self.load)
        if (problem := day.attempt(self.attempts)) is None:
            return replace(self, attempts=self.attempts + 1)
        game, dated = day.game, iso_date(self.today)
        title = _("{date}: {game}, level {level}", date=dated, game=game.name, level=day.level)
        puzzle = as_puzzle(game, problem, day.theme.rule)
        found = DailyPuzzle(id=self.id, title=title, game=game, puzzle=puzzle, problem=problem, daily=self)
        return replace(found, stored=self.stored).recalled()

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
class DailyPuzzle(GeneratedPuzzle):
    """`today` may be later than the day of its `daily`."""

    daily: DailySearch
    today: str = ""

    verbs: ClassVar[frozenset[str]] = GeneratedPuzzle.verbs | {"new-day"}

    @property
    def _key(self) -> str:
        return _SOLVED + self.daily.today

    def act(self, action: str) -> Table:
        return self._on(self.today) if action == "new-day" else super().act(action)

    def respond(self, verb: str, argument: str) -> Self:
        table = super().respond(verb, argument)
        if table.status != "solved" or table.puzzle.playback or self._key in self.stored.entries:
            return table
        return table.writing(self.stored.swap(self._key, "yes"))

    def woken(self, wake: Wake, before: StoredEntries) -> Table:
        if wake.today == self.daily.today:
            return self if self._key in before.entries else self.recalled()
        # Midnight does not take a puzzle away from a reader who is in the middle of it.
        yesterday = str(date.fromisoformat(wake.today) - timedelta(1))
        if self.daily.today == yesterday and self.status == "open" and self.puzzle.history:
            return replace(self, today=wake.today)
        return self._on(wake.today)

    def _on(self, today: str) -> DailySearch:
        return replace(
            self.daily, stored=self.stored, today=today or self.daily.today, attempts=0, effects=()
        ).at_checkpoint()

    def recalled(self) -> Self:
        """Shown solved, if the reader has solved it."""
        if self._key not in self.stored.entries:
            return self
        told = _("You have solved this puzzle. There is a new one every day.")
        return self.solving(replace(self.puzzle, paid=True), "solution", "").saying(told, "good")

    def attributes(self) -> dict[str, Attribute]:
        return super().attributes() | {"data_tick": self._key}

    def parts(self) -> dict[str, Content]:
        pages = {"index": _("Learn {game}", game=self.game.name), "train": _("More like this")}
        more = [link(label, f"{self.game_id}/{page}", cls="bg-button") for page, label in pages.items()]
        new_day = self.today and button(_("Today's puzzle"), "new-day", main=True)
        return super().parts() | {"more": row(new_day, more, button(_("Copy link"), "share"))}


def build(load: Callable[[str], AnyGame], spec: Spec) -> DailySearch:
    return DailySearch(game_ids=spec["built_in"], load=load)
