"""What one seat may know of a round."""

from dataclasses import dataclass

from boardgames.up_and_down.rules.moves import legal
from boardgames.up_and_down.rules.notation import Move
from boardgames.up_and_down.rules.options import Options
from boardgames.up_and_down.rules.pieces import Cards, Row
from boardgames.up_and_down.rules.rulebook import QUIET_TURNS_EACH


@dataclass(frozen=True)
class View:
    """What one seat knows: its own hand, the row with the cards played on it, and how big the rest are."""

    seat: int
    hand: Cards
    hand_sizes: tuple[int, ...]
    row: Row
    stock_size: int
    discard_size: int
    to_move: int
    to_lay: int
    quiet: int
    passes: int
    buried: Cards
    is_over: bool
    options: Options

    @property
    def can_draw(self) -> bool:
        """Whether following a plus card would draw anything."""
        return self.stock_size + self.discard_size > 0

    @property
    def quiet_left(self) -> int:
        """How many more turns without a neutralisation would end the round."""
        return QUIET_TURNS_EACH * len(self.hand_sizes) - self.quiet

    def legal_moves(self) -> list[Move]:
        """This seat's moves, if it is its turn."""
        if self.is_over or self.seat != self.to_move:
            return []
        return legal(self.hand, self.row, self.to_lay, self.can_draw, self.options)
