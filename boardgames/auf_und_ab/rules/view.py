"""The part of a round that every seat can see, and one seat's view of the whole."""

from dataclasses import dataclass, field
from typing import NamedTuple

from boardgames.auf_und_ab.rules import moves, rulebook
from boardgames.auf_und_ab.rules.notation import Move, Trick
from boardgames.auf_und_ab.rules.options import Options
from boardgames.auf_und_ab.rules.pieces import DECK, Card, Cards, direction_after, is_switch, lowest_double
from boardgames.core import N_, IllegalMove, _
from boardgames.core.pictured import Pictured
from boardgames.core.variants import Variant


class Event(NamedTuple):
    """One turn, as everybody at the table saw it.

    :ivar seat: Who moved.
    :ivar move: The set that they played, or their pass.
    :ivar direction: The direction of that trick.
    :ivar to_beat: The set that they answered, or None if they led.
    :ivar opening: Whether this was the first lead after the deal.
    """

    seat: int
    move: Move
    direction: str
    to_beat: Move | None
    opening: bool


@dataclass(frozen=True)
class InSight(Pictured):
    """What a round and a view of it have in common. `View` describes the fields."""

    to_move: int
    direction: str
    trick: Trick
    passed: tuple[int, ...]
    played: Cards
    opening: bool
    options: Options

    @property
    def to_beat(self) -> Move | None:
        """The last play of the trick, or None when somebody has to lead."""
        return self.trick[-1].move if self.trick else None

    @property
    def trick_cards(self) -> Cards:
        """The cards in the trick, in the order played."""
        return tuple([card for play in self.trick for card in play.move.cards])

    @property
    def switch_count(self) -> int:
        """How many switch cards lie in the trick."""
        return len([card for card in self.trick_cards if is_switch(card, self.options)])

    @property
    def next_direction(self) -> str:
        """The direction of the next trick, if this one is taken as it stands."""
        return direction_after(self.trick_cards, self.direction, self.options)

    def check_turn(self, seat: int) -> None:
        """Refuse a seat that tries to play when the turn is another's."""
        if seat in self.passed:
            told = N_("You have passed, so you cannot come back to beat {last} in this trick.")
            raise IllegalMove(rulebook.PASS, _(told, last=self.to_beat))
        if seat != self.to_move:
            leading = rulebook.OPENER if self.opening else rulebook.NEXT_LEAD
            rule = rulebook.CLOCKWISE if self.trick else leading
            raise IllegalMove(rule, _("It is not your turn.") if self.trick else _("It is not your lead."))

    def must_include(self, hand: Cards) -> Card | None:
        """The double that the player to move, who holds this hand, is bound to play."""
        return lowest_double(hand) if self.opening and self.options.double_opens else None

    def _moves(self, hand: Cards) -> list[Move]:
        if self.trick:
            return moves.answers(hand, self.direction, self.trick[-1].move)
        return moves.leads(hand, self.direction, self.must_include(hand))


@dataclass(frozen=True)
class View(InSight):
    """All that one seat knows, if it forgets nothing: its own hand, the hands' sizes and the moves so far.

    :ivar seat: Whose view it is, from 0.
    :ivar hand: That seat's cards, each a `Card`, in ascending order.
    :ivar hand_sizes: How many cards each seat holds.
    :ivar to_move: The seat whose turn it is.
    :ivar direction: `"up"` or `"down"`.
    :ivar trick: The sets played in this trick, oldest first. Each has its `seat` and its `move`.
    :ivar passed: The seats that are out of this trick.
    :ivar played: The cards of earlier tricks.
    :ivar opening: True from the deal until the first lead.
    :ivar options: The `Options` in force.
    :ivar history: An `Event` for each turn since the deal, or since the position was typed in.
    :ivar variant: What the bots need to follow a subclass that changes a rule. Otherwise it is None.
    """

    seat: int
    hand: Cards
    hand_sizes: tuple[int, ...]
    history: tuple[Event, ...] = ()
    variant: Variant[Move] | None = field(default=None, repr=False)

    @property
    def players(self) -> int:
        """How many seats there are."""
        return len(self.hand_sizes)

    @property
    def is_over(self) -> bool:
        """Whether somebody has gone out."""
        return self.variant.is_over if self.variant else 0 in self.hand_sizes

    @property
    def unseen(self) -> Cards:
        """The cards that are in other hands or were put aside."""
        seen = {*self.hand, *self.played, *self.trick_cards}
        return tuple(card for card in DECK if card not in seen)

    def legal_moves(self) -> list[Move]:
        """This seat's moves, if it is its turn."""
        if self.seat != self.to_move:
            return []
        if self.variant:
            return list(self.variant.moves)
        return [] if self.is_over else self._moves(self.hand)


def next_seat(seat: int, passed: tuple[int, ...], players: int, step: int = 1) -> int:
    """The nearest seat clockwise that is still in the trick; anticlockwise with a step of −1."""
    seat = (seat + step) % players
    while seat in passed and len(passed) < players:
        seat = (seat + step) % players
    return seat
