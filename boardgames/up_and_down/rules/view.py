"""What one seat may know of a round."""

from dataclasses import dataclass, field
from typing import NamedTuple

from boardgames.core.pictured import Pictured
from boardgames.core.variants import Variant
from boardgames.up_and_down.rules.moves import legal
from boardgames.up_and_down.rules.notation import Move
from boardgames.up_and_down.rules.options import Options
from boardgames.up_and_down.rules.pieces import Cards, Row


class Event(NamedTuple):
    """One turn, as everybody at the table saw it.

    :ivar seat: Who moved.
    :ivar move: What they did.
    :ivar row: The row before the move.
    :ivar quiet: The count of quiet turns before the move.
    :ivar drew: How many cards they drew.
    :ivar under: The discards that were shuffled under the stock before that draw, in ascending order.
    """

    seat: int
    move: Move
    row: Row
    quiet: int
    drew: int = 0
    under: Cards = ()


@dataclass(frozen=True)
class View(Pictured):
    """All that one seat knows, if it forgets nothing: its own hand, the open cards and the moves so far.

    :ivar seat: Whose view it is, from 0.
    :ivar hand: That seat's cards, in ascending order. A card is a whole number from −5 to +5, but not 0.
    :ivar hand_sizes: How many cards each seat holds.
    :ivar row: Each pile's top card, or None once the pile is turned over.
    :ivar stock_size: How many cards the stock has.
    :ivar discard_size: How many cards have been discarded since the last reshuffle.
    :ivar to_move: The seat whose turn it is.
    :ivar to_lay: How many players have yet to lay a card in the row.
    :ivar quiet: How many turns have gone by with no neutralisation.
    :ivar passes: How many of the last turns were passes.
    :ivar buried: The cards that lie covered or turned over in the row.
    :ivar is_over: Whether the round has ended.
    :ivar options: The `Options` in force.
    :ivar discard: The discards, in the order in which they were laid. On the analysis board, only those that
        have been named.
    :ivar history: An `Event` for each turn since the deal, or since the position was typed in.
    :ivar drawn: The cards that this seat drew in those turns, in the order in which they came.
    :ivar variant: What the bots need to follow a subclass that changes a rule. Otherwise it is None.
    """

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
    discard: Cards = ()
    history: tuple[Event, ...] = ()
    drawn: Cards = ()
    variant: Variant[Move] | None = field(default=None, repr=False)

    @property
    def can_draw(self) -> bool:
        """Whether following a plus card would draw anything."""
        return self.stock_size + self.discard_size > 0

    @property
    def quiet_left(self) -> int:
        """How many more turns without a neutralisation would end the round."""
        return self.options.quiet_turns * len(self.hand_sizes) - self.quiet

    def legal_moves(self) -> list[Move]:
        """This seat's moves, if it is its turn."""
        if self.is_over or self.seat != self.to_move:
            return []
        if self.variant:
            return list(self.variant.moves)
        return legal(self.hand, self.row, self.to_lay, self.can_draw, self.options)
