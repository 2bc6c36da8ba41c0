"""The puzzle of the day: the same for everyone, made from the date."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar

from boardgames.core import pick
from boardgames.core.chance import derive
from boardgames.core.words import _
from boardgames.table.base import Table
from boardgames.table.game import AnyGame
from boardgames.table.train.making import as_puzzle, attempt
from boardgames.table.train.puzzle_table import PuzzleTable
from boardgames.table.web.host import Upcoming, Wake
from boardgames.table.web.html import Attribute, Content, button, link, row, tag
from boardgames.table.web.storage import Keeper

LEVELS = (2, 3)


@dataclass(frozen=True, kw_only=True)
class Daily(Table):
    """The table until the day's puzzle is found. Only that day's game is loaded."""

    game_ids: tuple[str, ...]
    load: Callable[[str], AnyGame]
    today: str = ""
    attempts: int = 0

    kind: ClassVar[str] = "puzzle"

    def respond(self, verb: str, argument: str) -> Table:
        if verb == "wake":
            return replace(self, today=Wake.read(argument).today)
        seed = derive(0, "daily", self.today)
        rng = Random(seed)
        game = self.load(pick(self.game_ids, rng))
        theme, level = pick(game.themes, rng), pick(LEVELS, rng)
        if (problem := attempt(game, theme, level, seed, self.attempts)) is None:
            return replace(self, attempts=self.attempts + 1)
        title = _("{date}: {game}, level {level}", date=self.today, game=game.name, level=level)
        puzzle = as_puzzle(game, problem, theme.rule)
        return Found(id=self.id, title=title, game=game, inner=puzzle, problem=problem)

    @property
    def upcoming(self) -> Upcoming | None:
        return Upcoming("prepare", 0) if self.today else None

    def attributes(self) -> dict[str, Attribute]:
        return {"data_wake": Keeper.of(self.id).prefix}

    def parts(self) -> dict[str, Content]:
        return {"board": tag("div", tag("p", self.text(), cls="bg-caption"), cls="bg-felt bg-waiting")}

    def text(self) -> str:
        return _("Today's puzzle is dealt here as soon as the table is awake.")


@dataclass(frozen=True, kw_only=True)
class Found(PuzzleTable):
    def parts(self) -> dict[str, Content]:
        pages = {"index": _("Learn {game}", game=self.game.name), "train": _("More like this")}
        more = [link(label, f"{self.game_id}/{page}", cls="bg-button") for page, label in pages.items()]
        return super().parts() | {"onward": row(more, button(_("Copy link"), "share"))}
