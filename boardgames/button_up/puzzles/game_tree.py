"""Walking the game tree, with the value of every move on show."""

from dataclasses import dataclass

from boardgames.button_up.board import drawing
from boardgames.button_up.bots.margins import move_margins
from boardgames.button_up.rules import Battle, MatchMove, Move
from boardgames.button_up.rules.pieces import SEAT_BUTTONS, colour, for_seat
from boardgames.core import N_, _
from boardgames.table import Html, tag
from boardgames.table.drawing import scenes
from boardgames.table.drawing.playable import AnyPlayable
from boardgames.table.puzzles.moves import FreePlay, Moves
from boardgames.table.web.html import classes, join


def _branch(move: Move, margin: int, best: bool) -> str:
    label = N_("Lift {place}: {colour} by {n}") if margin else N_("Lift {place}: a draw")
    label = _(label, place=move, colour=colour(SEAT_BUTTONS[margin < 0]), n=abs(margin))
    return _("{move} (best)", move=label) if best else label


def _tag(margin: int, best: bool) -> Html:
    result = f"{colour(SEAT_BUTTONS[margin < 0])} {abs(margin)}" if margin else _("draw")
    return tag("b", result, cls=classes("bu-branch", best=best), aria_hidden="true")


class Walk(Moves[Battle, MatchMove]):
    def branches(self) -> list[tuple[Move, int, bool]]:
        """Each move, the margin that it leads to, and whether it is among the best."""
        battle = self.line.state
        margins = move_margins(battle)
        best = max(margins.values(), key=lambda margin: for_seat(battle.to_move, margin), default=0)
        return [(move, margin, margin == best) for move, margin in margins.items()]

    def draw(self, active: bool) -> Html:
        tags = {move.place: _tag(margin, best) for move, margin, best in self.branches()}
        board = drawing.table(scenes.round_scene(self.scene(active)), tags)
        return join(tag("p", self.text(), cls="bg-described"), board)

    def text(self) -> str:
        return "\n".join([super().text(), *(_branch(*branch) for branch in self.branches())])


@dataclass(frozen=True)
class Tree(FreePlay[Battle, MatchMove]):
    """No goal: the reader moves for both sides, and sees where each move leads with best play."""

    name = "tree"
    everyone: bool = True

    def start(self, game: AnyPlayable, position: str, untaught: tuple[str, ...] = ()) -> Walk:
        return Walk(**vars(super().start(game, position, untaught)))
