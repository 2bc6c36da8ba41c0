"""For people with the box: score a round and keep the total, or rule on a move."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from boardgames.core import IllegalMove, NotationError, Settings
from boardgames.core.match import add_up, leaders
from boardgames.core.record import check_version
from boardgames.core.state import Scores
from boardgames.core.text import clean, whole_number
from boardgames.table import stage
from boardgames.table.base import Effect, Note, Table, unknown
from boardgames.table.board import Names, Scene
from boardgames.table.game import Entry, Game, Referee
from boardgames.table.web import storage
from boardgames.table.web.forms import Wake, form_values, option_fields, read_json, read_options
from boardgames.table.web.html import Content, Html, button, fold, form, row, select_field, text_field

VERSION = 1


def _fields(entries: Sequence[Entry]) -> list[Html]:
    return [text_field(entry.name, entry.label, example=entry.example) for entry in entries]


def _typed(entries: Sequence[Entry], argument: str) -> dict[str, str]:
    values = form_values(argument)
    typed = {entry.name: values.get(entry.name, "") for entry in entries}
    for text in typed.values():
        clean(text)  # Refuses an overlong entry before any is read.
    return typed


@dataclass(frozen=True, kw_only=True)
class Scorer(Table):
    """`history` has the sheets before the changes that Undo can take back."""

    game: Game
    referee: Referee
    players: int
    options: Settings
    sheet: tuple[Scores, ...] = ()
    picture: Html | None = None
    history: tuple[tuple[int, Settings, tuple[Scores, ...]], ...] = ()

    @property
    def names(self) -> Names:
        if self.game.hidden_hands:
            return tuple(f"Player {seat + 1}" for seat in range(self.players))
        return self.game.names(self.players, None)

    @property
    def key(self) -> str:
        return storage.saved(self.id) + "sheet"

    def respond(self, verb: str, argument: str) -> Self:
        match verb:
            case "score":
                return self._score(argument)
            case "setup":
                values = form_values(argument)
                players = self._check_players(
                    whole_number(values.get("players", str(self.players)), "a number")
                )
                return self._change(players=players, options=read_options(self.options, values), sheet=())
            case "reset":
                return self._change(sheet=())
            case "undo" if self.history:
                players, options, sheet = self.history[-1]
                return self._change(players=players, options=options, sheet=sheet, history=self.history[:-1])
            case "undo":
                return self._change(sheet=self.sheet[:-1], history=())
            case "wake":
                return self._wake(Wake.read(argument).stored.get(self.key))
        raise unknown(verb)

    def _score(self, argument: str) -> Self:
        if self.status == "over":
            raise NotationError("The match is over. Start a new sheet, or undo the last line.")
        typed = _typed(self.referee.score_entries(self.names), argument)
        scores, working, picture = self.referee.score(typed, self.names, self.options)
        table = self._change(sheet=(*self.sheet, tuple(scores)), picture=picture)
        totals = add_up(table.sheet, self.players)
        end = [stage.result(leaders(totals), totals, self.names)] if table.status == "over" else []
        return table.but(note=Note(" ".join([*working, *end]), "good"))

    def _change(self, **changes: Any) -> Self:
        history = (*self.history, (self.players, self.options, self.sheet))[-20:]
        table = self.but(**({"history": history, "picture": None, "note": Note()} | changes))
        saved = {
            "version": VERSION,
            "players": table.players,
            "options": str(table.options),
            "sheet": table.sheet,
        }
        return table.doing(Effect("store", self.key, json.dumps(saved)))

    def _check_players(self, players: int) -> int:
        if players not in self.game.players:
            raise NotationError(f"{self.game.name} is not played by {players}.")
        return players

    def _wake(self, text: str | None) -> Self:
        if text is None or self.history:
            return self
        try:
            saved = read_json(text, "a score sheet")
            check_version(saved.get("version"), "score sheet", VERSION)
            players, options = (
                self._check_players(int(saved["players"])),
                self.options.parse(saved["options"]),
            )
            sheet = tuple(tuple(int(line[seat]) for seat in range(players)) for line in saved["sheet"])
        except (ValueError, LookupError, TypeError, OverflowError):
            note = Note("The saved score sheet could not be read, and has been set aside.", "bad")
            return self.but(note=note).doing(storage.set_aside(self.key))
        return self.but(players=players, options=options, sheet=sheet)

    @property
    def status(self) -> str:
        return "over" if self.game.match.finishes(self.sheet, self.options) else "open"

    @property
    def game_id(self) -> str:
        return self.game.id

    def attributes(self) -> dict[str, object]:
        return {"data_wake": self.key}

    def parts(self) -> dict[str, Content]:
        counts = {str(players): str(players) for players in self.game.players}
        players = len(counts) > 1 and select_field("players", "Players", counts, str(self.players))
        name, entries = self.game.round_name, self.referee.score_entries(self.names)
        return {
            "prompt": "The match is over."
            if self.status == "over"
            else f"Enter {name} {len(self.sheet) + 1}.",
            "board": [form("score", f"Score the {name}", _fields(entries)), self.picture],
            "sheet": stage.score_sheet(self.game, self.sheet, self.names),
            "bar": row(
                button("Undo", "undo", disabled=not (self.sheet or self.history)),
                button("New sheet", "reset"),
            ),
            "setup": fold(
                "Players and options",
                form("setup", "Start a new sheet", players, option_fields(self.options)),
            ),
        }

    def text(self) -> str:
        totals = zip(self.names, add_up(self.sheet, self.players), strict=True)
        return ", ".join(f"{name}: {total}" for name, total in totals)


@dataclass(frozen=True, kw_only=True)
class Umpire(Table):
    game: Game
    referee: Referee
    options: Settings
    scene: Scene | None = None

    def respond(self, verb: str, argument: str) -> Self:
        if verb != "rule":
            raise unknown(verb)
        typed = _typed(self.referee.position_entries, argument)
        scene = None
        try:
            state = self.referee.position(typed, read_options(self.options, form_values(argument)))
            names = self.game.names(state.players, state.to_move)
            scene = Scene(state, state.to_move, names, open_hands=False) if self.referee.pictured else None
            turn = stage.take_turn(state, typed["move"])
        except IllegalMove as error:
            return self.but(scene=scene, note=Note(f"Not legal. {error}", "bad", error.rule))
        rule = self.referee.allowed_by(state, turn.move)
        return self.but(
            scene=scene, note=Note(f"Legal. {stage.narrate(self.game, turn, names)}", "good", rule)
        )

    @property
    def game_id(self) -> str:
        return self.game.id

    def parts(self) -> dict[str, Content]:
        options = fold("Options", option_fields(self.options))
        return {
            "prompt": "Enter a position and a move.",
            "board": form("rule", "Is it legal?", _fields(self.referee.position_entries), options),
            "position": self.scene is not None and stage.draw(self.game, self.scene),
        }

    def text(self) -> str:
        return self.note.text or "Enter a position and a move."
