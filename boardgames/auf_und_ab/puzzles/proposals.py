"""Small positions in which a rule and its misreading are likely to part ways."""

from collections.abc import Callable, Iterable, Sequence
from itertools import cycle, islice
from random import Random

from boardgames.auf_und_ab.rules import Match, Move, Options, Round
from boardgames.auf_und_ab.rules.pieces import (
    DECK,
    DOWN,
    OPPOSITE,
    UP,
    Card,
    is_double,
    is_switch,
    strength,
    write,
)
from boardgames.core import Settings, pick, shuffled
from boardgames.core.misreading import Proposal, Proposer
from boardgames.core.settings import own_options


class Deal:
    """A shuffled deck, from which the cards of one position are taken."""

    def __init__(self, rng: Random, level: int, options: Settings) -> None:
        self.rng, self.level, self.options = rng, level, own_options(Options, options)
        self.deck = shuffled(DECK, rng)
        self.way = pick((UP, DOWN), rng) if self.options.switches else UP

    def among(self, *numbers: int) -> int:
        return pick(numbers, self.rng)

    def take(self, most: int, fits: Callable[[Card], bool] = lambda card: True) -> list[Card]:
        taken = list(islice(filter(fits, self.deck), max(0, most)))
        self.deck = [card for card in self.deck if card not in taken]
        return taken

    def alike(self, rank: int, most: int, double: bool = False) -> list[Card]:
        """Cards of that strength, with or without its double."""
        found = self.take(double, lambda card: strength(card, self.way) == rank and is_double(card))
        return found + self.take(
            most - len(found), lambda card: strength(card, self.way) == rank and not is_double(card)
        )

    def round(
        self,
        hand: list[Card],
        plays: Iterable[tuple[int, Sequence[Card]]] = (),
        passed: Iterable[int] = (),
        players: int = 3,
    ) -> Round:
        """With the reader to move."""
        hands = [hand, *(self.take(2) for _other in range(players - 1))]
        trick = [(seat, Move(tuple(sorted(cards)))) for seat, cards in plays]
        return Round(hands, 0, self.way, trick=trick, passed=passed, options=self.options)

    def finished(self, out: int, left: int, players: int = 3) -> Round:
        cards, others = self.take(left), [seat for seat in range(players) if seat != out]
        hands = [cards[others.index(seat) :: players - 1] if seat != out else [] for seat in range(players)]
        return Round(hands, 0, self.way, options=self.options)


def _dealt(propose: Callable[[Deal], Proposal]) -> Proposer:
    return lambda rng, level, options: propose(Deal(rng, level, options))


def has_switches(least: int) -> Callable[[Settings], bool]:
    return lambda options: sum(is_switch(card, own_options(Options, options)) for card in DECK) >= least


@_dealt
def score(deal: Deal) -> Proposal:
    players = deal.among(3, 3 + (deal.level > 2))
    out = deal.among(*range(min(deal.level, players)))
    return deal.finished(
        out, players + deal.among(*range(-1, deal.level + 1)), players
    ), f"round-score seat={out}"


@_dealt
def values(deal: Deal) -> Proposal:
    turned = "yes" if deal.options.switches and deal.among(*range(deal.level)) > 1 else "no"
    if deal.level == 1 or deal.among(0, 1):
        return f"{deal.way}: {write(deal.take(1))}", f"card-value turned={turned}"
    number = deal.among(*range(2, 8))
    cards = deal.take(3, lambda card: number in card) + deal.take(deal.level // 2)
    cards.sort(key=lambda card: strength(card, deal.way))
    return f"{deal.way}: {write(cards)}", f"pick-value value={number} turned={turned}"


@_dealt
def run(deal: Deal) -> Proposal:
    low, length = deal.among(0, 1, 2, 3), deal.among(3, 4, 3 + deal.level // 2)
    hand = [card for rank in range(low, low + length) for card in deal.alike(rank, 1)]
    hand += deal.alike(low + deal.among(0, 1, 2), deal.among(*range(length - 1)))
    return deal.round(hand), "most-cards"


def _answer(deal: Deal, step: int, more: int = 0, double: bool = False) -> Proposal:
    """A play to beat, and a hand with a set that is `step` stronger and has `more` cards.

    As far as there is room, it also has an equal set and a weaker one. Those tempt other believers, who then
    name other numbers if a double makes up the size.
    """
    size = max(1 - more, deal.among(1, 2, 2, 2 + (deal.level > 1), 2 + (deal.level > 3)))
    rank = deal.among(*range(1, 10 - 2 * size if size > 1 else 7))
    last, hand = deal.alike(rank, size), deal.alike(rank + step, size + more, double)
    for other in 0, -deal.among(1, rank):
        short = size > 1 and deal.among(0, 1) == 1
        if other != step and len(hand) + size - short <= 3 + deal.level:
            hand += deal.alike(rank + other, size - short, short)
    hand += deal.take(4 - len(hand), lambda card: size > 1 or strength(card, deal.way) < rank)
    return deal.round(hand, [(2, last)]), "most-cards"


bigger = _dealt(lambda deal: _answer(deal, deal.among(1, 2), deal.among(1, 1, 2)))
equal = _dealt(lambda deal: _answer(deal, 1, -1, True) if deal.among(0, 0, 1) else _answer(deal, 0))
double_as_two = _dealt(lambda deal: _answer(deal, deal.among(1, 2, 3), -1, True))
double_as_one = _dealt(lambda deal: _answer(deal, deal.among(1, 2), 0, True))


@_dealt
def going_down(deal: Deal) -> Proposal:
    deal.way = DOWN
    return _answer(deal, deal.among(-1, 1, 1, 2, 2))


@_dealt
def passed(deal: Deal) -> Proposal:
    """Owl has passed on the reader's lead, and the turn has come round again."""
    players = deal.among(3, 4, 4, 4)
    playing = [2] if players == 3 else pick(([2], [3], [3], [3], [2, 3]), deal.rng)
    seats = [0, *playing] * (1 + (deal.level > 3))
    ranks = sorted(shuffled(range(9), deal.rng)[: len(seats)])
    plays = [(seat, deal.alike(rank, 1)) for seat, rank in zip(seats, ranks, strict=True)]
    out = [seat for seat in range(players) if seat not in seats]
    return deal.round(deal.take(2 + deal.level // 2), plays, out, players), "next-turn"


@_dealt
def switch_led(deal: Deal) -> Proposal:
    """Just one card of the hand beats the switch card, and in one direction only."""
    [led] = deal.take(1, lambda card: is_switch(card, deal.options))

    def beats(card: Card) -> list[str]:
        return [way for way in OPPOSITE if strength(card, way) > strength(led, way)]

    way = pick((UP, DOWN), deal.rng)
    if not (hand := deal.take(1, lambda card: beats(card) == [way])):
        return None
    hand += deal.take(1 + deal.level // 2, lambda card: not beats(card))
    return deal.round(hand, [(2, [led])]), pick(("may-beat", "most-cards"), deal.rng)


def switches(*counts: int) -> Proposer:
    """A trick of single cards, with one of those numbers of switch cards in it."""

    def propose(deal: Deal) -> Proposal:
        cards = deal.take(deal.among(*counts), lambda card: is_switch(card, deal.options))
        others = [card for card in deal.deck if not is_switch(card, deal.options)]
        by_rank: dict[int, Card] = {}
        for card in *cards, *others:
            if len(by_rank) < 3 + deal.level // 2:
                by_rank.setdefault(strength(card, deal.way), card)
        cards += deal.take(len(by_rank), lambda card: card in by_rank.values())
        cards.sort(key=lambda card: strength(card, deal.way))
        plays = [(place % 3, [card]) for place, card in enumerate(cards, -len(cards))]
        return deal.round(deal.take(2), plays), "next-direction"

    return _dealt(propose)


@_dealt
def opening(deal: Deal) -> Proposal:
    hands = [deal.take(1, is_double) for _seat in range(deal.among(3, 4, 4))]
    hands = [hand + deal.take(1 + deal.level) for hand in hands]
    return Round(hands, Round.opener(hands), opening=True, options=deal.options), "first-lead"


@_dealt
def match(deal: Deal) -> Proposal:
    """One player goes out most often, one scores most, and the third may win if the values are scored."""
    often, most, third = shuffled(range(3), deal.rng)
    outs = [most, often, often, third, *islice(cycle((often, most, third)), deal.options.rounds)]
    outs = outs[: deal.options.rounds]
    outs = shuffled(outs, deal.rng) if deal.among(0, 1) else outs
    low = 2 + deal.level // 3
    points = [deal.among(0, 1) + (2 * low + 3 if out == most else low) for out in outs]
    last = deal.finished(outs[-1], points[-1])
    sheet = [tuple(n * (seat == out) for seat in range(3)) for out, n in zip(outs, points, strict=True)]
    return Match(last, (*sheet[:-1], last.scores)), "match-winner"
