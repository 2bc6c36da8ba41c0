"""Walking the game tree, with the value of every move on show."""

from dataclasses import dataclass

from boardgames.button_up.bots.search import move_margins
from boardgames.button_up.rules.pieces import SEAT_COLOURS, for_seat
from boardgames.table import Game, Html, button
from boardgames.table.puzzles.moves import FreePlay, Moves
from boardgames.table.web.html import join, row


def _outcome(margin: int) -> str:
    return f"{SEAT_COLOURS[margin < 0]} by {abs(margin)}" if margin else "a draw"


@dataclass(frozen=True)
class Walk(Moves):
    def branches(self) -> dict[str, str]:
        """Each move's label, with the best marked."""
        battle = self.line.state
        margins = move_margins(battle)
        best = max(margins.values(), key=lambda margin: for_seat(battle.to_move, margin), default=0)
        return {
            str(move): f"Lift {move}: {_outcome(margin)}{' (best)' * (margin == best)}"
            for move, margin in margins.items()
        }

    def draw(self, active: bool) -> Html:
        branches = [button(label, f"play {move}") for move, label in self.branches().items()]
        return join(super().draw(active), active and row(branches))

    def text(self) -> str:
        return "\n".join([super().text(), *self.branches().values()])


@dataclass(frozen=True)
class Tree(FreePlay):
    """No goal: the reader moves for both sides, and sees where each move leads with best play."""

    name = "tree"
    everyone: bool = True

    def start(self, game: Game, position: str, untaught: tuple[str, ...] = ()) -> Walk:
        return Walk(**vars(super().start(game, position, untaught)))
