"""The puzzle of the day: the same for everyone, made from the date."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import ClassVar

from boardgames.core import pick
from boardgames.core.chance import derive
from boardgames.table.base import Table, Upcoming
from boardgames.table.game import Game
from boardgames.table.train.holder import Holder
from boardgames.table.train.making import as_puzzle, attempt
from boardgames.table.web import storage
from boardgames.table.web.forms import Wake
from boardgames.table.web.html import Content, button, link, row, tag

LEVELS = (2, 3)


@dataclass(frozen=True, kw_only=True)
class Daily(Table):
    """The table until the day's puzzle is found. Only that day's game is loaded."""

    game_ids: tuple[str, ...]
    load: Callable[[str], Game]
    today: str = ""
    attempts: int = 0

    kind: ClassVar[str] = "puzzle"

    def respond(self, verb: str, argument: str) -> Table:
        if verb == "wake":
            return self.but(today=Wake.read(argument).today)
        seed = derive(0, "daily", self.today)
        rng = Random(seed)
        game = self.load(pick(self.game_ids, rng))
        theme, level = pick(game.themes, rng), pick(LEVELS, rng)
        if (problem := attempt(game, theme, level, seed, self.attempts)) is None:
            return self.but(attempts=self.attempts + 1)
        title = f"{self.today}: {game.name}, level {level}"
        return Found(id=self.id, title=title, puzzle=as_puzzle(game, problem, theme.rule), problem=problem)

    @property
    def upcoming(self) -> Upcoming | None:
        return Upcoming("prepare", 0) if self.today else None

    def attributes(self) -> dict[str, object]:
        return {"data_wake": storage.saved(self.id)}

    def parts(self) -> dict[str, Content]:
        return {"board": tag("div", tag("p", self.text(), cls="bg-caption"), cls="bg-felt bg-waiting")}

    def text(self) -> str:
        return "Today's puzzle is dealt here as soon as the table is awake."


@dataclass(frozen=True, kw_only=True)
class Found(Holder):
    def respond(self, verb: str, argument: str) -> "Found":
        return self if verb == "wake" else super().respond(verb, argument)

    def parts(self) -> dict[str, Content]:
        name, game = self.puzzle.game.name, self.game_id
        pages = {f"Learn {name}": f"{game}/index", "More like this": f"{game}/train"}
        more = [link(label, page, cls="bg-button") for label, page in pages.items()]
        return super().parts() | {"onward": row(more, button("Copy link", "share"))}
