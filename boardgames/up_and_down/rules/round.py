"""One round of Up & Down."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random
from typing import Self

from boardgames.core import N_, IllegalMove, NotationError, _, ngettext, shuffled
from boardgames.core.chance import derive
from boardgames.core.messages import sentences
from boardgames.core.pictured import Pictured
from boardgames.core.settings import own_options
from boardgames.core.state import Scores, check_seat, evolve, replaced
from boardgames.core.variants import ruled_by
from boardgames.up_and_down.rules import moves, rulebook
from boardgames.up_and_down.rules.description import RoundDescription, check_numbers, check_players
from boardgames.up_and_down.rules.moves import check_discards, check_neutralises, take
from boardgames.up_and_down.rules.notation import LAY, NEUTRALISE, PASS, Move, check_move, parse_move
from boardgames.up_and_down.rules.options import STANDARD, Options
from boardgames.up_and_down.rules.pieces import (
    DECK,
    Card,
    Cards,
    Row,
    check_cards,
    show,
    show_all,
)
from boardgames.up_and_down.rules.rulebook import MOST_PILES, TURNED_UP
from boardgames.up_and_down.rules.scoring import score
from boardgames.up_and_down.rules.view import Event, View


@dataclass(frozen=True, init=False, repr=False)
class Round(Pictured):
    """A position. `row` has each pile's top card, or None once it is turned over; `stock` has its next card
    first.

    `to_lay` players have yet to lay a card in the row. `quiet` turns have gone by with no neutralisation, and
    the last `passes` turns were passes. `buried` cards lie covered or turned over in the row. The `seed`
    decides the next reshuffle. A round also remembers its `history` and what each seat has `drawn`, for
    its views. They are no part of the position: its text leaves them out, and `==` ignores them.

    >>> round = Round(hands=[[5, -3], [2]], row=[3, None], stock=[1, -1])
    >>> round.legal_moves()
    [<follow 1>, <neutralise 1: -3 close>, <neutralise 1: -3 open>]
    >>> round.play("follow 1").hands
    ((-3, -1, 1, 5), (2,))
    """

    hands: tuple[Cards, ...]
    row: Row
    stock: Cards
    discard: Cards
    to_move: int
    to_lay: int
    quiet: int
    passes: int
    buried: Cards
    seed: int
    options: Options
    history: tuple[Event, ...] = field(init=False, compare=False)
    drawn: tuple[Cards, ...] = field(init=False, compare=False)

    description = RoundDescription()

    def __init__(
        self,
        hands: Iterable[Iterable[Card]],
        row: Iterable[Card | None],
        stock: Iterable[Card] = (),
        discard: Iterable[Card] = (),
        to_move: int = 0,
        *,
        to_lay: int = 0,
        quiet: int = 0,
        passes: int = 0,
        buried: Iterable[Card] = (),
        seed: int = 0,
        options: Options = STANDARD,
    ) -> None:
        vars(self).update(
            hands=tuple(tuple(sorted(check_cards(hand))) for hand in hands),
            row=tuple(row),
            stock=tuple(stock),
            discard=tuple(discard),
            to_move=to_move,
            to_lay=to_lay,
            quiet=quiet,
            passes=passes,
            buried=tuple(sorted(check_cards(buried))),
            seed=seed,
            options=own_options(Options, options),
            history=(),
        )
        vars(self)["drawn"] = ((),) * self.players
        self._check_possible()

    def _check_possible(self) -> None:
        check_players(self.players)
        check_numbers(vars(self), self.players)
        check_cards(self.cards)
        if not 1 <= (piles := len(self.row) + self.to_lay) <= MOST_PILES:
            raise NotationError(_("A row has 1 to {most} piles, not {n}.", most=MOST_PILES, n=piles))
        if not all(self.hands[(self.to_move + turn) % self.players] for turn in range(self.to_lay)):
            raise NotationError(_("A player who has yet to lay a card has an empty hand."))

    @classmethod
    def deal(cls, players: int = 2, seed: int = 0, options: Options = STANDARD, starter: int = 0) -> Self:
        """Shuffle, deal and turn up the first piles. The first moves lay the rest of the row."""
        check_players(players)
        deck, size = shuffled(DECK, Random(seed)), own_options(Options, options).hand_size
        hands = [deck[seat * size : (seat + 1) * size] for seat in range(players)]
        rest = deck[players * size :]
        row, stock = rest[:TURNED_UP], rest[TURNED_UP:]
        return cls(hands, row, stock, (), starter, to_lay=players, seed=seed, options=options)

    @property
    def players(self) -> int:
        """How many seats there are."""
        return len(self.hands)

    @property
    def cards(self) -> Cards:
        """Every card in the position, wherever it lies."""
        tops = (top for top in self.row if top is not None)
        return (*sum(self.hands, ()), *tops, *self.stock, *self.discard, *self.buried)

    @property
    def quiet_left(self) -> int:
        """How many more turns without a neutralisation would end the round."""
        return self.options.quiet_turns * len(self.hands) - self.quiet

    @property
    def is_over(self) -> bool:
        """Whether every pile is turned over, everyone has passed or the quiet turns have run out."""
        players = len(self.hands)
        return not self.to_lay and (
            not any(self.row) or self.passes == players or self.quiet == self.options.quiet_turns * players
        )

    @property
    def scores(self) -> Scores:
        """What each hand scores if the round ends as it stands."""
        return tuple(score(hand, self.options) for hand in self.hands)

    def legal_moves(self) -> list[Move]:
        """Each distinct move once."""
        if self.is_over:
            return []
        can_draw = bool(self.stock or self.discard)
        return moves.legal(self.hands[self.to_move], self.row, self.to_lay, can_draw, self.options)

    def play(self, move: Move | str) -> Self:
        """The position after a move or its text."""
        if isinstance(move, Move):
            check_move(move)
        else:
            move = parse_move(move)
        if self.is_over:
            raise IllegalMove(rulebook.ROUND_OVER, _("The round is over, so nobody moves."))
        kind, pile = move.kind, move.pile
        if kind == LAY:
            return self._lay(move)
        if self.to_lay:
            raise IllegalMove(
                rulebook.ROW, _("The row is not complete yet. Lay one card from your hand in it.")
            )
        if kind == PASS:
            return self._pass(move)
        top = self.top(pile)
        if kind == NEUTRALISE:
            return self._neutralise(move, top)
        after = self._draw(move, top) if top > 0 else self._discard(move, top)
        if self.options.follow_closes:
            buried = tuple(sorted((*self.buried, top)))
            return evolve(after, row=replaced(self.row, pile, None), buried=buried)
        return after

    def top(self, pile: int) -> Card:
        """The top card of a pile, counted from 0. A pile that cannot be played on is refused."""
        if not 0 <= pile < len(self.row):
            size = ngettext("The row has {n} pile.", "The row has {n} piles.", len(self.row))
            told = sentences(_("There is no pile {pile}.", pile=pile + 1), size)
            raise IllegalMove(rulebook.CHOOSING_A_PILE, told)
        if (top := self.row[pile]) is None:
            told = _("Pile {pile} is turned over and out of the round.", pile=pile + 1)
            raise IllegalMove(rulebook.OPEN_OR_CLOSE, told)
        return top

    def _lay(self, move: Move) -> Self:
        cards = move.cards
        if not self.to_lay:
            told = _("The row is complete, so the {card} cannot start a pile.", card=show_all(cards))
            raise IllegalMove(rulebook.ROW, told)
        hand = take(self.hands[self.to_move], cards, rulebook.ROW)
        return evolve(self._passed_on(move, hand), row=self.row + cards, to_lay=self.to_lay - 1)

    def _pass(self, passing: Move) -> Self:
        if (move := self.legal_moves()[0]).kind != PASS:
            told = N_("You may pass only if you have no move, and you can follow the {top} on pile {pile}.")
            if move.kind == NEUTRALISE:
                told = N_(
                    "You may pass only if you have no move, and you can neutralise the {top} on pile {pile}."
                )
            raise IllegalMove(rulebook.PASSING, _(told, top=show(self.top(move.pile)), pile=move.pile + 1))
        return evolve(self._passed_on(passing, self.hands[self.to_move]), passes=self.passes + 1)

    def _draw(self, move: Move, top: Card, under: Cards = ()) -> Self:
        if cards := move.cards:
            told = N_("Following a {top} draws cards, so you cannot discard {cards}.")
            raise IllegalMove(rulebook.DRAW, _(told, top=show(top), cards=show_all(cards)))
        if len(self.stock) < top and self.discard:
            return self._reshuffled()._draw(move, top, tuple(sorted(self.discard)))
        if not self.stock:
            told = _("The stock and the discards are empty, so the {top} would draw nothing.", top=show(top))
            raise IllegalMove(rulebook.DRAW, told)
        seat, taken = self.to_move, self.stock[:top]
        after = self._passed_on(move, tuple(sorted(self.hands[seat] + taken)), len(taken), under)
        return evolve(
            after, stock=self.stock[top:], drawn=replaced(self.drawn, seat, self.drawn[seat] + taken)
        )

    def _reshuffled(self) -> Self:
        seed = derive(self.seed, "reshuffle")
        return evolve(self, stock=(*self.stock, *shuffled(self.discard, Random(seed))), discard=(), seed=seed)

    def _discard(self, move: Move, top: Card) -> Self:
        hand, cards = self.hands[self.to_move], move.cards
        check_discards(top, cards, len(hand))
        after = self._passed_on(move, take(hand, cards, rulebook.DISCARD))
        return evolve(after, discard=(*self.discard, *sorted(cards)))

    def _neutralise(self, move: Move, top: Card) -> Self:
        _kind, pile, cards, left_open = move
        hand = take(self.hands[self.to_move], cards, rulebook.NEUTRALISE)
        check_neutralises(top, cards)
        if left_open and len(cards) == 1 and self.options.single_closes:
            told = N_("With this option, a single card such as your {card} always turns the pile over.")
            raise IllegalMove(rulebook.OPEN_OR_CLOSE, _(told, card=show(-top)))
        new_top, covered = (cards[-1], cards[:-1]) if left_open else (None, cards)
        row, buried = replaced(self.row, pile, new_top), tuple(sorted((*self.buried, top, *covered)))
        return evolve(self._passed_on(move, hand), row=row, buried=buried, quiet=0)

    def _passed_on(self, move: Move, hand: Cards, drew: int = 0, under: Cards = ()) -> Self:
        """The next seat's turn, once the move has left the mover with this hand."""
        seat = self.to_move
        return evolve(
            self,
            hands=replaced(self.hands, seat, hand),
            to_move=(seat + 1) % len(self.hands),
            quiet=self.quiet + (not self.to_lay),
            passes=0,
            history=(*self.history, Event(seat, move, self.row, self.quiet, drew, under)),
        )

    def view(self, seat: int) -> View:
        """What that seat may know."""
        view = View(
            seat=check_seat(seat, self.players),
            hand=self.hands[seat],
            hand_sizes=tuple(map(len, self.hands)),
            row=self.row,
            stock_size=len(self.stock),
            discard_size=len(self.discard),
            to_move=self.to_move,
            to_lay=self.to_lay,
            quiet=self.quiet,
            passes=self.passes,
            buried=self.buried,
            is_over=self.is_over,
            options=self.options,
            discard=self.discard,
            history=self.history,
            drawn=self.drawn[seat],
        )
        return view if type(self) is Round else ruled_by(view, self)

    def __str__(self) -> str:
        return self.description.text_of(vars(self))

    def __repr__(self) -> str:
        return f"Round.parse({str(self)!r})"

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read a position. In the row, `x` is a pile that is turned over.

        >>> Round.parse("hands: +5 -3 / +2; row: +4 x; stock: +1").row
        (4, None)
        """
        return cls(**cls.description.values_in(text))
