"""A score sheet as it is stored. docs/formats.md gives the format."""

import json
from typing import NamedTuple, TypeAlias

from boardgames.core import NotationError, Settings
from boardgames.core.json_text import read_json
from boardgames.core.messages import N_, _
from boardgames.core.record import check_version
from boardgames.core.state import M, S, Scores, V
from boardgames.table.editor.people import LONGEST_NAME, own_words
from boardgames.table.game import Game
from boardgames.table.web.files import Limit

VERSION = 1
MOST_LINES = 500  # In a file.
LIMIT = Limit(200_000, N_("The limit for a score sheet is {size}."))

Entered: TypeAlias = tuple[str, ...]  # What a round was scored from, in the order of the referee's entries.


class Sheet(NamedTuple):
    """Who plays, under which options, and the scores so far. A line may lack what it was `entered` from."""

    players: int
    options: Settings
    lines: tuple[Scores, ...] = ()
    names: tuple[str, ...] = ()
    entered: tuple[Entered, ...] = ()

    def __str__(self) -> str:
        saved = {"version": VERSION, "players": self.players, "options": str(self.options)}
        more = {"names": self.names, "entered": self.entered if any(self.entered) else ()}
        return json.dumps(saved | {"sheet": self.lines} | {name: held for name, held in more.items() if held})

    @property
    def rounds(self) -> list[tuple[Scores, Entered]]:
        return list(zip(self.lines, (*self.entered, *[()] * len(self.lines)), strict=False))

    def with_rounds(self, rounds: list[tuple[Scores, Entered]]) -> "Sheet":
        return self._replace(
            lines=tuple(line for line, _from in rounds), entered=tuple(one for _line, one in rounds)
        )


def check_players(game: Game[S, V, M], players: int) -> int:
    if players not in game.players:
        raise NotationError(_("{game} is not played by {players}.", game=game.name, players=players))
    return players


def read_sheet(game: Game[S, V, M], text: str) -> Sheet:
    damaged = N_("This score sheet is damaged.")
    saved = read_json(text, damaged, pasted=True)
    if "format" in saved:
        raise NotationError(_("That is not a score sheet."))
    newer = _("This score sheet comes from a newer version of the book.")
    check_version(saved.get("version"), VERSION, newer, _(damaged))
    try:
        options = game.options.parse(str(saved.get("options", "?")))
    except NotationError:
        told = N_("This score sheet is for another game than {game}, or its options are damaged.")
        raise NotationError(_(told, game=game.name)) from None
    try:
        players = check_players(game, int(saved["players"]))
        lines = tuple(tuple(int(line[seat]) for seat in range(players)) for line in saved["sheet"])
        names = tuple(own_words(name, LONGEST_NAME) for name in saved.get("names", ()))
        entered = tuple(tuple(map(str, values)) for values in saved.get("entered", ()))
        sheet = Sheet(players, options, lines, names, entered)
    except (ValueError, LookupError, TypeError, OverflowError):
        raise NotationError(_(damaged)) from None
    return sheet.with_rounds(sheet.rounds)
