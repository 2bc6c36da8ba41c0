"""Scoring the rounds of a real table, and keeping the total."""

import json
from dataclasses import dataclass, replace
from typing import Generic, NamedTuple, Self

from boardgames.core import NotationError, Settings
from boardgames.core.match import add_up, leaders
from boardgames.core.record import check_version
from boardgames.core.state import M, S, Scores, V
from boardgames.core.text import whole_number
from boardgames.core.words import N_, _, sentences
from boardgames.table import stage
from boardgames.table.base import Table, unknown
from boardgames.table.game import Game, Referee, match_type
from boardgames.table.names import Name, Names
from boardgames.table.referee.entries import entry_fields, typed_entries
from boardgames.table.web.forms import form_values, option_fields, read_json, read_options
from boardgames.table.web.host import Wake
from boardgames.table.web.html import Attribute, Content, Html, button, fold, form, row, select_field
from boardgames.table.web.storage import Keeper

VERSION = 1


class Sheet(NamedTuple):
    """What is stored: who plays, under which options, and the scores so far."""

    players: int
    options: Settings
    lines: tuple[Scores, ...] = ()

    def __str__(self) -> str:
        saved = {"players": self.players, "options": str(self.options), "sheet": self.lines}
        return json.dumps({"version": VERSION} | saved)

    @property
    def totals(self) -> Scores:
        return add_up(self.lines, self.players)


@dataclass(frozen=True, kw_only=True)
class Scorer(Table, Generic[S, V, M]):
    """`history` has the sheets before the changes that Undo can take back."""

    game: Game[S, V, M]
    referee: Referee[S, M]
    keeper: Keeper
    sheet: Sheet
    picture: Html | None = None
    history: tuple[Sheet, ...] = ()

    @property
    def names(self) -> Names:
        if self.game.hidden_hands:
            return tuple(Name(_("Player {number}", number=seat + 1)) for seat in range(self.sheet.players))
        return self.game.names(self.sheet.players, None)

    def respond(self, verb: str, argument: str) -> Self:
        sheet = self.sheet
        match verb:
            case "score":
                return self._score(argument)
            case "setup":
                values = form_values(argument)
                players = whole_number(
                    values.get("players", str(sheet.players)), N_("{word} is not a number.")
                )
                return self._change(Sheet(self._check_players(players), read_options(sheet.options, values)))
            case "reset":
                return self._change(sheet._replace(lines=()))
            case "undo":
                before = self.history[-1] if self.history else sheet._replace(lines=sheet.lines[:-1])
                return replace(self._change(before), history=self.history[:-1])
            case "wake":
                return self._wake(self.keeper.read(Wake.read(argument)))
        raise unknown(verb)

    def _score(self, argument: str) -> Self:
        if self.status == "over":
            raise NotationError(_("The match is over. Start a new sheet, or undo the last line."))
        typed = typed_entries(self.referee.score_entries(self.names), argument)
        scores, working, picture = self.referee.score(typed, self.names, self.sheet.options)
        table = self._change(self.sheet._replace(lines=(*self.sheet.lines, tuple(scores))), picture)
        totals = table.sheet.totals
        end = table.status == "over" and stage.result(leaders(totals), totals, self.names)
        return table.saying(sentences(*working, end), "good")

    def _change(self, sheet: Sheet, picture: Html | None = None) -> Self:
        table = replace(self, sheet=sheet, picture=picture, history=(*self.history, self.sheet)[-20:])
        return table.saying("").doing(self.keeper.write(str(sheet)))

    def _check_players(self, players: int) -> int:
        if players not in self.game.players:
            raise NotationError(_("{game} is not played by {players}.", game=self.game.name, players=players))
        return players

    def _wake(self, text: str | None) -> Self:
        if text is None or self.history:
            return self
        unreadable = N_("The saved score sheet could not be read, and has been set aside.")
        try:
            saved = read_json(text, unreadable)
            check_version(saved.get("version"), VERSION, unreadable, unreadable)
            players = self._check_players(int(saved["players"]))
            lines = tuple(tuple(int(line[seat]) for seat in range(players)) for line in saved["sheet"])
            return replace(self, sheet=Sheet(players, self.sheet.options.parse(saved["options"]), lines))
        except (ValueError, LookupError, TypeError, OverflowError):
            return self.saying(_(unreadable), "bad").doing(self.keeper.set_aside())

    @property
    def status(self) -> str:
        return "over" if match_type(self.game).finishes(self.sheet.lines, self.sheet.options) else "open"

    @property
    def game_id(self) -> str:
        return self.game.id

    def attributes(self) -> dict[str, Attribute]:
        return {"data_wake": self.keeper.prefix}

    def parts(self) -> dict[str, Content]:
        sheet, round = self.sheet, _(self.game.round_name)
        counts = {str(players): str(players) for players in self.game.players}
        players = len(counts) > 1 and select_field("players", _("Players"), counts, str(sheet.players))
        setup = form("setup", _("Start a new sheet"), players, option_fields(sheet.options))
        entries = entry_fields(self.referee.score_entries(self.names))
        prompt = _("Enter {round} {number}.", round=round, number=len(sheet.lines) + 1)
        return {
            "prompt": _("The match is over.") if self.status == "over" else prompt,
            "board": [form("score", _("Score the {round}", round=round), entries), self.picture],
            "sheet": stage.score_sheet(self.game, sheet.lines, self.names),
            "bar": row(
                button(_("Undo"), "undo", disabled=not (sheet.lines or self.history)),
                button(_("New sheet"), "reset"),
            ),
            "setup": fold(_("Players and options"), setup),
        }

    def text(self) -> str:
        return ", ".join(
            f"{name}: {total}" for name, total in zip(self.names, self.sheet.totals, strict=True)
        )
