"""Ruling on a move at a real table."""

from dataclasses import dataclass, replace
from typing import ClassVar, Generic, Self

from boardgames.core import IllegalMove, Settings
from boardgames.core.state import M, S, V
from boardgames.core.words import _, sentences
from boardgames.table import stage
from boardgames.table.base import Note, Table, unknown
from boardgames.table.board import Scene, Turn
from boardgames.table.game import Game, Referee
from boardgames.table.referee.entries import entry_fields, typed_entries
from boardgames.table.web.forms import form_values, option_fields, read_options
from boardgames.table.web.html import Content, fold, form


@dataclass(frozen=True, kw_only=True)
class Umpire(Table, Generic[S, V, M]):
    game: Game[S, V, M]
    referee: Referee[S, M]
    options: Settings
    scene: Scene[S, M] | None = None

    one_screen: ClassVar[bool] = False

    def respond(self, verb: str, argument: str) -> Self:
        if verb != "rule":
            raise unknown(verb)
        typed = typed_entries(self.referee.position_entries, argument)
        scene: Scene[S, M] | None = None
        try:
            state = self.referee.position(typed, read_options(self.options, form_values(argument)))
            names = self.game.names(state.players, state.to_move)
            scene = Scene(state, state.to_move, names, open_hands=False) if self.referee.pictured else None
            turn: Turn[S, M] = stage.take_turn(state, typed["move"])
        except IllegalMove as error:
            return replace(
                self, scene=scene, note=Note(sentences(_("Not legal."), str(error)), "bad", error.clause)
            )
        told = sentences(_("Legal."), stage.narrate(self.game, turn, names))
        return replace(self, scene=scene, note=Note(told, "good", self.referee.allowed_by(state, turn.move)))

    @property
    def game_id(self) -> str:
        return self.game.id

    def parts(self) -> dict[str, Content]:
        options = fold(_("Options"), option_fields(self.options))
        return {
            "prompt": _("Enter a position and a move."),
            "board": form("rule", _("Is it legal?"), entry_fields(self.referee.position_entries), options),
            "position": self.scene is not None and stage.draw(self.game, self.scene),
        }

    def text(self) -> str:
        return self.note.text or _("Enter a position and a move.")
