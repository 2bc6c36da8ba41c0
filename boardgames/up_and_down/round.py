"""One round of Up & Down."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Self

from boardgames.core import IllegalMove, NotationError, Rule, shuffled
from boardgames.core.chance import derive
from boardgames.core.state import Scores, check_seat, evolve, replaced
from boardgames.core.text import clean, count, quote, read_fields, whole_number, write_fields
from boardgames.up_and_down import moves, rules
from boardgames.up_and_down.cards import (
    DECK,
    Card,
    Cards,
    card_words,
    check_cards,
    read_cards,
    show,
    show_all,
    without,
    write,
)
from boardgames.up_and_down.notation import FOLLOW, LAY, NEUTRALISE, PASS, Move, parse_move
from boardgames.up_and_down.options import STANDARD, Options
from boardgames.up_and_down.scoring import score

PLAYERS = range(2, 7)
HAND_SIZE = 6
TURNED_UP = 2
QUIET_TURNS_EACH = 10

Row = tuple[Card | None, ...]


@dataclass(frozen=True, init=False, repr=False)
class Round:
    """A position. `row` has each pile's top card, or None once it is turned over; `stock` has its next card
    first.

    `to_lay` players have yet to lay a card in the row. `quiet` turns have gone by with no neutralisation, and
    the last `passes` turns were passes. `buried` cards lie covered or turned over in the row. The `seed`
    decides the next reshuffle.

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
            options=options,
        )
        self._check_possible()

    def _check_possible(self) -> None:
        _check_players(self.players)
        check_seat(self.to_move, self.players)
        check_cards(self.cards)
        if not 1 <= len(self.row) + self.to_lay <= PLAYERS[-1] + TURNED_UP:
            raise NotationError(f"A row has 1 to 8 piles, not {len(self.row) + self.to_lay}.")
        limits = {"to_lay": self.players, "passes": self.players, "quiet": QUIET_TURNS_EACH * self.players}
        for name, most in limits.items():
            if not 0 <= getattr(self, name) <= most:
                raise NotationError(f"{name} runs from 0 to {most} here, not {getattr(self, name)}.")
        if not all(self.hands[(self.to_move + turn) % self.players] for turn in range(self.to_lay)):
            raise NotationError("A player who has yet to lay a card has an empty hand.")

    @classmethod
    def deal(cls, players: int = 2, seed: int = 0, options: Options = STANDARD, starter: int = 0) -> Self:
        """Shuffle, deal and turn up the first piles. The first moves lay the rest of the row."""
        _check_players(players)
        deck = shuffled(DECK, Random(seed))
        hands = [deck[seat * HAND_SIZE : (seat + 1) * HAND_SIZE] for seat in range(players)]
        rest = deck[players * HAND_SIZE :]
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
        return QUIET_TURNS_EACH * len(self.hands) - self.quiet

    @property
    def is_over(self) -> bool:
        """Whether every pile is turned over, everyone has passed or the quiet turns have run out."""
        return not self.to_lay and (
            not any(self.row) or self.passes == len(self.hands) or not self.quiet_left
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
        return _moves(self.hands[self.to_move], self.row, self.to_lay, can_draw, self.options)

    def play(self, move: Move | str) -> Self:
        """The position after a move or its text."""
        if not isinstance(move, Move):
            move = parse_move(move)
        if self.is_over:
            raise IllegalMove(rules.ROUND_END, "The round is over, so nobody moves.")
        if self.to_lay and move.kind != LAY:
            raise IllegalMove(rules.ROW, "The row is not complete yet. Lay one card from your hand in it.")
        if move.kind == LAY:
            return self._lay(move.cards)
        if move.kind == PASS:
            return self._pass()
        if move.kind == NEUTRALISE:
            return self._neutralise(move)
        return self._draw(move) if self.top(move.pile) > 0 else self._discard(move)

    def _lay(self, cards: Cards) -> Self:
        if not self.to_lay:
            raise IllegalMove(
                rules.ROW, f"The row is complete, so the {show_all(cards)} cannot start a pile."
            )
        hand = self._hand_without(cards, rules.ROW)
        return self._end_turn(hand, row=self.row + cards, to_lay=self.to_lay - 1)

    def _pass(self) -> Self:
        if (move := self.legal_moves()[0]).kind != PASS:
            able = f"{move.kind} the {show(self.top(move.pile))} on pile {move.pile + 1}"
            raise IllegalMove(rules.ROUND_END, f"You may pass only if you have no move, and you can {able}.")
        return self._end_turn(self.hands[self.to_move], quiet=self.quiet + 1, passes=self.passes + 1)

    def _draw(self, move: Move) -> Self:
        top, stock, discard, seed = self.top(move.pile), self.stock, self.discard, self.seed
        if move.cards:
            raise IllegalMove(
                rules.DRAW,
                f"Following a {show(top)} draws cards. It does not discard {show_all(move.cards)}.",
            )
        if len(stock) < top and discard:
            seed = derive(seed, "reshuffle")
            stock, discard = (*stock, *shuffled(discard, Random(seed))), ()
        if not stock:
            raise IllegalMove(
                rules.DRAW, f"The stock and the discards are empty, so the {show(top)} would draw nothing."
            )
        hand = tuple(sorted(self.hands[self.to_move] + stock[:top]))
        return self._followed(move.pile, hand, stock=stock[top:], discard=discard, seed=seed)

    def _discard(self, move: Move) -> Self:
        top, held = self.top(move.pile), len(self.hands[self.to_move])
        if not held:
            raise IllegalMove(rules.DISCARD, f"Your hand is empty, so you have nothing for the {show(top)}.")
        if len(move.cards) != min(-top, held):
            due = count(-top, "card") if -top <= held else f"your whole hand, as you hold only {held}"
            chosen = show_all(move.cards) or "none"
            raise IllegalMove(rules.DISCARD, f"To follow a {show(top)}, discard {due}. You chose {chosen}.")
        hand = self._hand_without(move.cards, rules.DISCARD)
        return self._followed(move.pile, hand, discard=self.discard + move.cards)

    def _followed(self, pile: int, hand: Cards, **changes: object) -> Self:
        if self.options.follow_closes:
            buried = tuple(sorted((*self.buried, self.top(pile))))
            changes.update(row=replaced(self.row, pile, None), buried=buried)
        return self._end_turn(hand, quiet=self.quiet + 1, passes=0, **changes)

    def _neutralise(self, move: Move) -> Self:
        top = self.top(move.pile)
        hand = self._hand_without(move.cards, rules.NEUTRALISE)
        check_neutralises(top, move.cards)
        if move.open and len(move.cards) == 1 and self.options.single_closes:
            raise IllegalMove(
                rules.OPEN_OR_CLOSE,
                f"With this option, a single card such as your {show(-top)} always turns the pile over.",
            )
        new_top, covered = (move.cards[-1], move.cards[:-1]) if move.open else (None, move.cards)
        row, buried = replaced(self.row, move.pile, new_top), tuple(sorted((*self.buried, top, *covered)))
        return self._end_turn(hand, row=row, buried=buried, quiet=0, passes=0)

    def top(self, pile: int) -> Card:
        """The top card of a pile, counted from 0. A pile that cannot be played on is refused."""
        if not 0 <= pile < len(self.row):
            raise IllegalMove(rules.DRAW, f"There is no pile {pile + 1}. The row has {len(self.row)}.")
        if (top := self.row[pile]) is None:
            raise IllegalMove(rules.OPEN_OR_CLOSE, f"Pile {pile + 1} is turned over and out of the round.")
        return top

    def _hand_without(self, cards: Cards, rule: Rule) -> Cards:
        hand = self.hands[self.to_move]
        try:
            return without(hand, cards)
        except ValueError:
            card = next(card for card in cards if cards.count(card) > hand.count(card))
            held = f"only {hand.count(card)} of the" if card in hand else "no"
            raise IllegalMove(rule, f"You hold {held} {show(card)} cards.") from None

    def _end_turn(self, hand: Cards, **changes: object) -> Self:
        hands = replaced(self.hands, self.to_move, hand)
        return evolve(self, hands=hands, to_move=(self.to_move + 1) % len(hands), **changes)

    def view(self, seat: int) -> "View":
        """What that seat may know."""
        return View(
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
        )

    def __str__(self) -> str:
        return write_fields(
            hands=" / ".join(map(write, self.hands)).strip(),
            row=" ".join("x" if top is None else write([top]) for top in self.row),
            stock=write(self.stock) or None,
            discard=write(self.discard) or None,
            buried=write(self.buried) or None,
            **{name: getattr(self, name) or None for name in _NUMBERS},
            options=self.options,
        )

    def __repr__(self) -> str:
        return f"Round.parse({str(self)!r})"

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read a position. In the row, `x` is a pile that is turned over.

        >>> Round.parse("hands: +5 -3 / +2; row: +4 x; stock: +1").row
        (4, None)
        """
        fields = read_fields(clean(text), ["hands", "row"], [*_HEAPS, *_NUMBERS, "options"])
        stock, discard, buried = (read_cards(fields.get(name, "")) for name in _HEAPS)
        return cls(
            [read_cards(hand) for hand in fields["hands"].split("/")],
            read_row(fields["row"]),
            stock,
            discard,
            buried=buried,
            options=Options.parse(fields.get("options", "")),
            **{name: whole_number(fields.get(name, "0"), "a whole number") for name in _NUMBERS},
        )


_HEAPS = ("stock", "discard", "buried")
_NUMBERS = ("to_move", "to_lay", "quiet", "passes", "seed")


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

    def legal_moves(self) -> list[Move]:
        """This seat's moves, if it is its turn."""
        if self.is_over or self.seat != self.to_move:
            return []
        return _moves(self.hand, self.row, self.to_lay, self.stock_size + self.discard_size > 0, self.options)


def read_row(text: str) -> Row:
    """The top cards in cleaned text, with `x` for a pile that is turned over."""
    return tuple(None if word == "x" else whole_number(word, "a card or an x") for word in card_words(text))


def check_neutralises(target: Card, cards: Cards) -> None:
    """Refuse cards that do not neutralise the target."""
    if wrong := [card for card in cards if card * target > 0]:
        sign = "minus" if target > 0 else "plus"
        raise IllegalMove(
            rules.NO_MIXING,
            f"{show_all(wrong)} {'has' if len(wrong) == 1 else 'have'} the same sign as the {show(target)}. "
            f"That is mixing signs: only {sign} cards neutralise it.",
        )
    if sum(cards) != -target:
        made = f"{show_all(cards)} make {show(sum(cards))}, which" if len(cards) > 1 else show_all(cards)
        miss = "overshoots" if abs(sum(cards)) > abs(target) else "falls short"
        told = f"{made} {miss}." if cards else "You chose no cards."
        raise IllegalMove(rules.NEUTRALISE, f"{told} A {show(target)} needs exactly {show(-target)}.")


def _check_players(players: int) -> None:
    if players not in PLAYERS:
        raise NotationError(f"Up & Down is for 2 to 6 players, not {quote(repr(players))}.")


def _moves(hand: Cards, row: Row, to_lay: int, can_draw: bool, options: Options) -> list[Move]:
    if to_lay:
        return [Move(LAY, cards=(card,)) for card in dict.fromkeys(hand)]
    found: list[Move] = []
    for pile, top in enumerate(row):
        if top is None:
            continue
        if top < 0:
            found += moves.discards(hand, pile, top)
        elif can_draw:
            found.append(Move(FOLLOW, pile))
        found += moves.neutralisations(hand, pile, top, options.single_closes)
    return found or [Move(PASS)]
