"""One round of Up & Down."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random
from typing import ClassVar, Self

from boardgames.core import N_, IllegalMove, NotationError, _, ngettext, shuffled
from boardgames.core.chance import derive
from boardgames.core.messages import sentences
from boardgames.core.settings import own_options
from boardgames.core.state import Scores, check_seat, evolve, named, replaced
from boardgames.core.variants import Changeable, check_changed, variant_of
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
from boardgames.up_and_down.rules.scoring import perfect_groups
from boardgames.up_and_down.rules.view import Event, View


@dataclass(frozen=True, init=False, repr=False)
class Round(Changeable):
    """A position. `row` has each pile's top card, or None once it is turned over; `stock` has its next card
    first.

    `to_lay` players have yet to lay a card in the row. `quiet` turns have gone by with no neutralisation, and
    the last `passes` turns were passes. `buried` cards lie covered or turned over in the row. The `seed`
    decides the next reshuffle. A round also remembers its `history` and what each seat has `drawn`, for
    its views. They are no part of the position: its text leaves them out, and `==` ignores them.

    To change a rule, override `deal`, `legal_moves`, `after`, `draws`, `is_over`, `scores`, `score_hand` or
    `is_perfect`.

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
    _hooks: ClassVar[dict[str, str]] = {"draws": "after", "score_hand": "scores", "is_perfect": "scores"}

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
        check_numbers(vars(self), self.players, self)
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
        return tuple(map(self.score_hand, self.hands))

    def score_hand(self, hand: Cards) -> int:
        """What one hand scores."""
        return self.options.bonus if self.is_perfect(hand) else sum(hand)

    def is_perfect(self, hand: Cards) -> bool:
        """Whether a hand earns the bonus."""
        return perfect_groups(hand) is not None

    def draws(self, top: Card) -> int:
        """How many cards it draws to follow this plus card, if there are so many."""
        return top

    def legal_moves(self) -> list[Move]:
        """Each distinct move once. If a subclass overrides this, `play` accepts just what it lists."""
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
        if type(self) is Round:
            self._check(move)
        else:
            check_changed(self, move, self._check)
        return self.after(move)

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

    def _check(self, move: Move) -> None:
        kind, pile, cards, left_open = move
        if self.is_over:
            raise IllegalMove(rulebook.ROUND_OVER, _("The round is over, so nobody moves."))
        if kind == LAY:
            if not self.to_lay:
                told = _("The row is complete, so the {card} cannot start a pile.", card=show_all(cards))
                raise IllegalMove(rulebook.ROW, told)
        elif self.to_lay:
            raise IllegalMove(
                rulebook.ROW, _("The row is not complete yet. Lay one card from your hand in it.")
            )
        elif kind == PASS:
            self._check_pass()
        elif kind == NEUTRALISE:
            self._check_neutralise(self.top(pile), cards, left_open)
        elif (top := self.top(pile)) < 0:
            check_discards(top, cards, len(self.hands[self.to_move]))
        elif cards:
            told = N_("Following a {top} draws cards, so you cannot discard {cards}.")
            raise IllegalMove(rulebook.DRAW, _(told, top=show(top), cards=show_all(cards)))
        elif not (self.stock or self.discard):
            told = _("The stock and the discards are empty, so the {top} would draw nothing.", top=show(top))
            raise IllegalMove(rulebook.DRAW, told)

    def _check_pass(self) -> None:
        if (move := Round.legal_moves(self)[0]).kind != PASS:
            told = N_("You may pass only if you have no move, and you can follow the {top} on pile {pile}.")
            if move.kind == NEUTRALISE:
                told = N_(
                    "You may pass only if you have no move, and you can neutralise the {top} on pile {pile}."
                )
            raise IllegalMove(rulebook.PASSING, _(told, top=show(self.top(move.pile)), pile=move.pile + 1))

    def _check_neutralise(self, top: Card, cards: Cards, left_open: bool) -> None:
        take(self.hands[self.to_move], cards, rulebook.NEUTRALISE)
        check_neutralises(top, cards)
        if left_open and len(cards) == 1 and self.options.single_closes:
            told = N_("With this option, a single card such as your {card} always turns the pile over.")
            raise IllegalMove(rulebook.OPEN_OR_CLOSE, _(told, card=show(-top)))

    def after(self, move: Move) -> Self:
        """What a legal move does. `play` calls it once the move has been read and allowed."""
        (kind, pile, cards, left_open), hand = move, self.hands[self.to_move]
        if kind == PASS:
            return self._passed_on(move, hand, passes=self.passes + 1)
        if kind == LAY:
            hand = take(hand, cards, rulebook.ROW)
            return self._passed_on(move, hand, row=self.row + cards, to_lay=max(self.to_lay - 1, 0))
        top = self.row[pile] or self.top(pile)
        if kind == NEUTRALISE:
            new_top, covered = (cards[-1], cards[:-1]) if left_open else (None, cards)
            row, buried = replaced(self.row, pile, new_top), tuple(sorted((*self.buried, top, *covered)))
            return self._passed_on(
                move, take(hand, cards, rulebook.NEUTRALISE), row=row, buried=buried, quiet=0
            )
        if top > 0:
            after = self._draw(move, self.draws(top))
        else:
            hand = take(hand, cards, rulebook.DISCARD)
            after = self._passed_on(move, hand, discard=(*self.discard, *sorted(cards)))
        if self.options.follow_closes:
            return evolve(
                after, row=replaced(self.row, pile, None), buried=tuple(sorted((*self.buried, top)))
            )
        return after

    def _draw(self, move: Move, count: int, under: Cards = ()) -> Self:
        if len(self.stock) < count and self.discard:
            return self._reshuffled()._draw(move, count, tuple(sorted(self.discard)))
        seat, taken = self.to_move, self.stock[:count]
        hand, drawn = (
            tuple(sorted(self.hands[seat] + taken)),
            replaced(self.drawn, seat, self.drawn[seat] + taken),
        )
        return self._passed_on(move, hand, len(taken), under, stock=self.stock[count:], drawn=drawn)

    def _reshuffled(self) -> Self:
        seed = derive(self.seed, "reshuffle")
        return evolve(self, stock=(*self.stock, *shuffled(self.discard, Random(seed))), discard=(), seed=seed)

    def _passed_on(
        self, move: Move, hand: Cards, drew: int = 0, under: Cards = (), **changes: object
    ) -> Self:
        """The next seat's turn, once the move has left the mover with this hand and made those changes."""
        seat = self.to_move
        after = evolve(
            self,
            hands=replaced(self.hands, seat, hand),
            to_move=(seat + 1) % len(self.hands),
            quiet=self.quiet + (not self.to_lay),
            passes=0,
            history=(*self.history, named(Event, (seat, move, self.row, self.quiet, drew, under))),
        )
        after.__dict__.update(changes)
        return after

    def view(self, seat: int) -> View:
        """What that seat may know."""
        return View(
            check_seat(seat, len(self.hands)),
            self.hands[seat],
            tuple(map(len, self.hands)),
            self.row,
            len(self.stock),
            len(self.discard),
            self.to_move,
            self.to_lay,
            self.quiet,
            self.passes,
            self.buried,
            self.is_over,
            self.options,
            self.discard,
            self.history,
            self.drawn[seat],
            None if type(self) is Round else variant_of(self, seat, Round),
        )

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
