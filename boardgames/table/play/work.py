"""Work that is set for a class. A challenge is work with one deal. docs/formats.md gives the format."""

import json
from dataclasses import replace
from typing import NamedTuple

from boardgames.core.json_text import Json
from boardgames.core.state import M, S, V
from boardgames.table.game import Game
from boardgames.table.play.session import MatchSession, read_record, replay_record
from boardgames.table.storage import keys
from boardgames.table.web import links

VERSION = 1
FORMAT = "boardgames work"
PAGE = "class"


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


class Deal(NamedTuple):
    """Where a match or `one_round` of it starts. In a challenge the `record` has the challenger's moves.

    A bot's chance depends on the turn's number, so the turns of earlier rounds count as `skipped`.
    """

    record: str
    one_round: bool
    skipped: int = 0

    @classmethod
    def of(cls, sitting: MatchSession[S, V, M], round: int) -> "Deal":
        """The round with that number as it was played, or with 0 the whole match."""
        own = [at for at, turn in enumerate(sitting.turns) if round in (0, len(turn.before.sheet) + 1)]
        return cls(str(sitting.up_to(own[-1] + 1).from_turn(own[0]).record()), round > 0, own[0])

    def played(self, game: Game[S, V, M]) -> MatchSession[S, V, M]:
        return replace(replay_record(game, read_record(self.record)), skipped=self.skipped)


class Work(NamedTuple):
    """`options` are those that differ from the book's, `chapters` name pages, and `set` is a set's text.

    The `seed` gives the quick `check` its questions, and tells this work from any other with the same parts.
    """

    game: str
    title: str = ""
    options: str = ""
    seed: int = 0
    check: bool = False
    chapters: tuple[str, ...] = ()
    set: str = ""
    deal: Deal | None = None

    def as_json(self) -> Json:
        given = {name: one for name, one in self._asdict().items() if one}
        return {"format": FORMAT, "version": VERSION, **given}

    def __str__(self) -> str:
        return compact(self.as_json())

    @property
    def id(self) -> str:
        return keys.digest(str(self))

    @property
    def fragment(self) -> str:
        return f"work={links.packed(str(self))}"
