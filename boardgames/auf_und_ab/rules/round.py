"""One round of Auf & Ab."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import ClassVar, Self

from boardgames.auf_und_ab.rules import rulebook
from boardgames.auf_und_ab.rules.description import RoundDescription
from boardgames.auf_und_ab.rules.moves import check_set
from boardgames.auf_und_ab.rules.notation import (
    Move,
    Play,
    as_move,
    parse_cards,
    parse_direction,
    parse_move,
)
from boardgames.auf_und_ab.rules.options import STANDARD, Options
from boardgames.auf_und_ab.rules.pieces import (
    DECK,
    HAND_SIZES,
    UP,
    Card,
    Cards,
    check_distinct,
    check_players,
    opener,
    value,
)
from boardgames.auf_und_ab.rules.view import Event, InSight, View, next_seat
from boardgames.core import N_, IllegalMove, NotationError, _, shuffled
from boardgames.core.clauses import own_cards
from boardgames.core.messages import sentences
from boardgames.core.settings import own_options
from boardgames.core.state import Scores, check_seat, evolve, named
from boardgames.core.variants import Changeable, check_changed, keeps, variant_of


@dataclass(frozen=True, init=False, repr=False)
class Round(InSight, Changeable):
    """A position: the hands, and all that lies open on the table.

    The `trick` so far is a list of (seat, move), and the seats in `passed` are out of it. `played` has the
    cards of earlier tricks. `opening` says that the cards have just been dealt. A round also remembers its
    `history`, for its views. That is no part of the position: its text leaves it out, and `==` ignores it.

    To change a rule, override `deal`, `hand_size`, `opener`, `legal_moves`, `after`, `next_direction`,
    `is_over`, `scores` or `score_hand`.

    >>> round = Round(hands=[["0-0", "3-7"], ["1-2", "5-5"], ["4-5"]])
    >>> round.legal_moves()
    [<0-0>, <0-0x2>, <3-7>]
    >>> round.play("0-0x2").legal_moves()
    [<5-5x2>, <pass>]
    """

    hands: tuple[Cards, ...]
    history: tuple[Event, ...] = field(init=False, compare=False)

    description = RoundDescription()
    _hooks: ClassVar[dict[str, str]] = {
        "hand_size": "deal",
        "opener": "deal",
        "next_direction": "after",
        "score_hand": "scores",
    }

    def __init__(
        self,
        hands: Iterable[Iterable[Card | str]],
        to_move: int = 0,
        direction: str = UP,
        *,
        trick: Iterable[tuple[int, Move | str]] = (),
        passed: Iterable[int] = (),
        played: Iterable[Card | str] = (),
        opening: bool = False,
        options: Options = STANDARD,
    ) -> None:
        held = tuple(tuple(sorted(parse_cards(hand))) for hand in hands)
        check_players(players := len(held))
        vars(self).update(
            hands=held,
            to_move=check_seat(to_move, players),
            direction=parse_direction(direction),
            trick=tuple(Play(check_seat(seat, players), as_move(move)) for seat, move in trick),
            passed=tuple(sorted({check_seat(seat, players) for seat in passed})),
            played=tuple(sorted(parse_cards(played))),
            opening=bool(opening),
            options=own_options(Options, options),
            history=(),
        )
        self._check_possible()

    def _check_possible(self) -> None:
        check_distinct(self.cards)
        if not keeps(self, "deal", "legal_moves", "after", "is_over"):
            return
        if (size := max(map(len, self.hands))) > (most := HAND_SIZES[self.players]):
            told = N_("With {players} players a hand has up to {most} cards, not {size}.")
            raise NotationError(_(told, players=self.players, most=most, size=size))
        if self.hands.count(()) > 1:
            raise NotationError(_("Only one hand can be empty, because the round ends with the first."))
        if self.opening and (self.trick or self.played or self.direction != UP or self.is_over):
            raise NotationError(_("At the opening no card has been played, and the direction is Up."))
        if self.opening and self.to_move != (first := opener(self.hands)):
            told = N_("Seat {first} holds the lowest double, so it opens, not seat {seat}.")
            raise NotationError(_(told, first=first, seat=self.to_move))
        if self.trick:
            self._check_trick()
        elif self.passed:
            raise NotationError(_("Nobody can have passed before the trick is led."))

    def _check_trick(self) -> None:
        holder, last = None, None
        for seat, move in self.trick:
            if not move.cards:
                raise NotationError(_("A trick lists only the sets played. Give the passes under “passed”."))
            if seat == holder:
                raise NotationError(_("Seat {seat} cannot beat its own {last}.", seat=seat, last=last))
            try:
                check_set(move, self.direction, last)
            except IllegalMove as error:
                raise NotationError(
                    sentences(_("This trick cannot have been played."), str(error))
                ) from error
            holder, last = seat, move
        if seat in self.passed:
            raise NotationError(_("Seat {seat} played last, so it cannot have passed.", seat=seat))
        if (turn := next_seat(seat, self.passed, self.players)) == seat:
            raise NotationError(
                _("All the others have passed, so seat {seat} has already taken this trick.", seat=seat)
            )
        if self.is_over and self.hands[seat]:
            raise NotationError(
                _("Seat {seat} cannot have played {last} after another seat went out.", seat=seat, last=last)
            )
        if not self.is_over and turn != self.to_move:
            told = N_("After seat {seat}'s {last} it is seat {turn}'s turn, not {given}'s.")
            raise NotationError(_(told, seat=seat, last=last, turn=turn, given=self.to_move))

    @classmethod
    def deal(cls, players: int = 3, seed: int = 0, options: Options = STANDARD) -> Self:
        """Shuffle and deal. The holder of the lowest double is to move."""
        check_players(players)
        deck, size = shuffled(DECK, Random(seed)), cls.hand_size(players)
        if not 1 <= size <= (most := len(DECK) // players):
            told = N_("With {players} players a hand has up to {most} cards, not {size}.")
            raise NotationError(_(told, players=players, most=most, size=size))
        hands = [deck[seat * size : (seat + 1) * size] for seat in range(players)]
        return cls(hands, cls.opener(hands), opening=True, options=options)

    @classmethod
    def hand_size(cls, players: int) -> int:
        """How many cards each player is dealt."""
        return HAND_SIZES[players]

    @classmethod
    def opener(cls, hands: Sequence[Sequence[Card]]) -> int:
        """The seat that leads first from this deal. Hands too small to hold a double leave it to seat 0."""
        with suppress(NotationError):
            return opener(hands)
        return 0

    @property
    def players(self) -> int:
        """How many seats there are."""
        return len(self.hands)

    @property
    def cards(self) -> Cards:
        """Every card in the position, held or played."""
        return (*sum(self.hands, ()), *self.trick_cards, *self.played)

    @property
    def is_over(self) -> bool:
        """Whether somebody has gone out."""
        return () in self.hands

    @property
    def scores(self) -> Scores:
        """What the cards left are worth for the seat that has gone out, and 0 for every other."""
        left = sum(map(self.score_hand, self.hands))
        return tuple(0 if hand else left for hand in self.hands)

    def score_hand(self, hand: Cards) -> int:
        """What a hand that is left gives to the seat that has gone out."""
        return sum(value(card, self.direction) for card in hand) if self.options.count_values else len(hand)

    def legal_moves(self) -> list[Move]:
        """Each distinct move once, the weakest value first and the pass last.

        If a subclass overrides this, `play` accepts just what it lists.
        """
        return [] if self.is_over else self._moves(self.hands[self.to_move])

    def play(self, move: Move | str) -> Self:
        """The position after a move or its text."""
        if not isinstance(move, Move):
            move = parse_move(move)
        if type(self) is Round:
            self._check(move)
        else:
            check_changed(self, move, self._check)
        return self.after(move)

    def _check(self, move: Move) -> None:
        if () in self.hands:
            raise IllegalMove(rulebook.ROUND_OVER, _("The round is over: a player has gone out."))
        if move.cards:
            try:
                check_set(move, self.direction, self.trick[-1].move if self.trick else None)
                if self.opening:
                    self._check_opening(move)
            except IllegalMove:
                Round.after(self, move)  # A card that is not held is the first thing to be told.
                raise
        elif not self.trick:
            raise IllegalMove(
                rulebook.MUST_LEAD, _("It is your lead, so you may not pass. A lead can be any card or set.")
            )

    def _check_opening(self, move: Move) -> None:
        if (double := self.must_include(self.hands[self.to_move])) and double not in move.cards:
            told = _("The first play must include your {double}, the lowest double.", double=double)
            raise IllegalMove(rulebook.OPENER, told)

    def after(self, move: Move) -> Self:
        """What a legal move does. `play` calls it once the move has been read and allowed."""
        seat, trick = self.to_move, self.trick
        last = trick[-1].move if trick else None
        history = (*self.history, named(Event, (seat, move, self.direction, last, self.opening)))
        if not move.cards:
            return self._pass(history)
        hands, hand = [*self.hands], [*self.hands[seat]]
        for card in move.cards:
            try:
                hand.remove(card)
            except ValueError:
                rule = own_cards(rulebook.BEAT if last else rulebook.LEAD)
                raise IllegalMove(rule, _("You do not hold {card}.", card=card)) from None
        hands[seat] = tuple(hand)
        return evolve(
            self,
            hands=tuple(hands),
            trick=(*trick, named(Play, (seat, move))),
            to_move=next_seat(seat, self.passed, len(hands)) if hand else seat,
            opening=False,
            history=history,
        )

    def _pass(self, history: tuple[Event, ...]) -> Self:
        if len(self.passed) < len(self.hands) - 2:
            passed = tuple(sorted((*self.passed, self.to_move))) if self.passed else (self.to_move,)
            passed = passed if self.trick else ()  # A subclass may let the lead be passed on.
            seat = next_seat(self.to_move, passed, len(self.hands))
            return evolve(self, passed=passed, to_move=seat, history=history)
        return evolve(
            self,
            to_move=self.trick[-1].seat,
            direction=self.next_direction,
            trick=(),
            passed=(),
            played=tuple(sorted(self.played + self.trick_cards)),
            history=history,
        )

    def view(self, seat: int) -> View:
        """What that seat may know."""
        hand, sizes = self.hands[check_seat(seat, len(self.hands))], tuple(map(len, self.hands))
        in_sight = self.to_move, self.direction, self.trick, self.passed, self.played, self.opening
        variant = None if type(self) is Round else variant_of(self, seat, Round)
        return View(*in_sight, self.options, seat, hand, sizes, self.history, variant)

    def __str__(self) -> str:
        return self.description.text_of(vars(self))

    def __repr__(self) -> str:
        return f"Round.parse({str(self)!r})"

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read a position. Only the hands are needed.

        If the plays of the trick name their seats, or it is the opening, the seat to move follows from that.
        Otherwise it is seat 0, and the plays were made by the seats just before it.

        >>> Round.parse("hands: 3-7 / 1-2 / 4-5; trick: 2: 0-4 / 0: 1-1").to_move
        1
        >>> Round.parse("hands: 3-7 / 1-2 / 4-5; direction: down; trick: 2-8; passed: 2").trick
        (Play(seat=1, move=<2-8>),)
        """
        return cls(**cls.description.values_in(text))
