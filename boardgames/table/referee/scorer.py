"""Scoring the rounds of a real table, and keeping the total."""

import json
from dataclasses import dataclass, replace
from typing import ClassVar, Generic, NamedTuple, Self

from boardgames.core import NotationError, Settings
from boardgames.core.match import add_up, leaders
from boardgames.core.record import check_version
from boardgames.core.state import M, S, Scores, V
from boardgames.core.text import whole_number
from boardgames.core.words import N_, _, ngettext, sentences
from boardgames.table import stage
from boardgames.table.base import unknown
from boardgames.table.game import Game, Referee, match_type
from boardgames.table.names import Name, Names
from boardgames.table.referee.entries import entry_fields, typed_entries
from boardgames.table.shelf import SHELF_VERBS, Shelved, Summary
from boardgames.table.web.forms import form_values, option_fields, read_json, read_options
from boardgames.table.web.host import Effect
from boardgames.table.web.html import Content, Html, button, fold, form, progress, row, select_field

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
class Scorer(Shelved, Generic[S, V, M]):
    """`blank` is the sheet for a reader who has none. `undone` has the lines that Redo can put back."""

    game: Game[S, V, M]
    referee: Referee[S, M]
    blank: Sheet
    sheet: Sheet
    picture: Html | None = None
    undone: tuple[Scores, ...] = ()

    suffix: ClassVar[str] = "json"

    one_screen: ClassVar[bool] = False

    @property
    def names(self) -> Names:
        return self._names(self.sheet.players)

    def _names(self, players: int) -> Names:
        if self.game.hidden_hands:
            return tuple(Name(_("Player {number}", number=seat + 1)) for seat in range(players))
        return self.game.names(players, None)

    def answer(self, verb: str, argument: str) -> Self:
        sheet = self.sheet
        match verb:
            case "score":
                return self._score(argument)
            case "setup":
                values = form_values(argument)
                players = whole_number(
                    values.get("players", str(sheet.players)), N_("{word} is not a number.")
                )
                return self._begin(Sheet(self._check_players(players), read_options(sheet.options, values)))
            case "reset":
                return self._begin(sheet._replace(lines=()))
            case "undo" if sheet.lines:
                shorter = self._change(sheet._replace(lines=sheet.lines[:-1]))
                return replace(shorter, undone=(sheet.lines[-1], *self.undone))
            case "undo" if self.open and self.earlier and self.earlier in self.shelf:
                return self.take(self.earlier).keeping(self.keeper.swap(self.key(self.open), None))
            case "undo":
                return self
            case "redo" if self.undone:
                longer = self._change(sheet._replace(lines=(*sheet.lines, self.undone[0])))
                return replace(longer, undone=self.undone[1:])
            case _ if verb in SHELF_VERBS:
                return self.at_the_shelf(verb, argument)
        raise unknown(verb)

    def _score(self, argument: str) -> Self:
        if self.status == "over":
            raise NotationError(_("The match is over. Start a new sheet, or undo the last line."))
        entries, sent = self.referee.score_entries(self.names), set(form_values(argument))
        # A page sends every field, and `chance`. It may have drawn them before the sheet was read.
        if "chance" in sent and sent != {"chance", *(entry.name for entry in entries)}:
            told = N_("This sheet is for {players} players. Check the fields, and score again.")
            raise NotationError(_(told, players=self.sheet.players))
        typed = typed_entries(entries, argument)
        scores, working, picture = self.referee.score(typed, self.names, self.sheet.options)
        table = self._change(self.sheet._replace(lines=(*self.sheet.lines, tuple(scores))), picture)
        totals = table.sheet.totals
        end = table.status == "over" and stage.result(leaders(totals), totals, self.names)
        return table.saying(sentences(*working, end), "good").doing(Effect("empty-form"))

    def _showing(self, sheet: Sheet, picture: Html | None = None) -> Self:
        return replace(self, sheet=sheet, picture=picture, undone=()).saying("")

    def _change(self, sheet: Sheet, picture: Html | None = None) -> Self:
        return self._showing(sheet, picture).put(str(sheet))

    def _begin(self, sheet: Sheet) -> Self:
        if not self.sheet.lines:
            return self if sheet == self.sheet else self._change(sheet)
        return self._showing(sheet).add(str(sheet)).saying(_("The last sheet is on your shelf."))

    def _check_players(self, players: int) -> int:
        if players not in self.game.players:
            raise NotationError(_("{game} is not played by {players}.", game=self.game.name, players=players))
        return players

    def _read(self, text: str) -> Sheet:
        damaged = N_("This score sheet is damaged.")
        saved = read_json(text, damaged)
        newer = _("This score sheet comes from a newer version of the book.")
        check_version(saved.get("version"), VERSION, newer, _(damaged))
        try:
            players = self._check_players(int(saved["players"]))
            lines = tuple(tuple(int(line[seat]) for seat in range(players)) for line in saved["sheet"])
            return Sheet(players, self.blank.options.parse(str(saved["options"])), lines)
        except (ValueError, LookupError, TypeError, OverflowError):
            raise NotationError(_(damaged)) from None

    def opened(self, text: str) -> Self:
        return self._showing(self._read(text))

    def cleared(self) -> Self:
        return self._showing(self.blank)

    def summary(self, text: str) -> Summary:
        sheet = self._read(text)
        length = ngettext("{n} line", "{n} lines", len(sheet.lines))
        return Summary(tuple(self._names(sheet.players)), sheet.totals, self._finished(sheet), length)

    def _finished(self, sheet: Sheet) -> bool:
        return match_type(self.game).finishes(sheet.lines, sheet.options)

    @property
    def status(self) -> str:
        return "over" if self._finished(self.sheet) else "open"

    @property
    def game_id(self) -> str:
        return self.game.id

    def _form(self) -> Html:
        entries = entry_fields(self.referee.score_entries(self.names))
        return form("score", _("Score the {round}", round=_(self.game.round_name)), entries)

    def meanwhile(self) -> dict[str, Content]:
        return super().meanwhile() | {"board": [self._form(), progress(_("Waking up…"))]}

    def parts(self) -> dict[str, Content]:
        sheet, round = self.sheet, _(self.game.round_name)
        counts = {str(players): str(players) for players in self.game.players}
        players = len(counts) > 1 and select_field("players", _("Players"), counts, str(sheet.players))
        setup = form("setup", _("Start a new sheet"), players, option_fields(sheet.options))
        prompt = _("Enter {round} {number}.", round=round, number=len(sheet.lines) + 1)
        return {
            "prompt": _("The match is over.") if self.status == "over" else prompt,
            "board": [self._form(), self.picture],
            "sheet": stage.score_sheet(self.game, sheet.lines, self.names),
            "bar": row(
                button(
                    _("Undo"),
                    "undo",
                    disabled=not (sheet.lines or self.earlier in self.shelf),
                    data_guarded=True,
                ),
                bool(self.undone) and button(_("Redo"), "redo"),
                button(_("New sheet"), "reset"),
            ),
            "setup": fold(_("Players and options"), setup),
            "shelf": self.shelf_part(),
        }

    def text(self) -> str:
        return ", ".join(
            f"{name}: {total}" for name, total in zip(self.names, self.sheet.totals, strict=True)
        )
