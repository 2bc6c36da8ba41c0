"""Small positions in which a rule and its misreadings may part ways. Most suit several at once."""

from dataclasses import replace
from random import Random

from boardgames.core import Settings, pick, shuffled
from boardgames.core.misreading import Proposal
from boardgames.core.settings import own_options
from boardgames.up_and_down.puzzles.themes import possible_round, some, zero_sum_hand
from boardgames.up_and_down.rules import Match, Options, Round
from boardgames.up_and_down.rules.pieces import DECK, VALUES, Card, Cards, write
from boardgames.up_and_down.rules.rulebook import HAND_SIZE, TURNED_UP
from boardgames.up_and_down.rules.scoring import perfect_groups

PLUS = tuple(card for card in VALUES if card > 0)
MINUS = tuple(card for card in VALUES if card < 0)
MOST_ROUNDS = 12  # A puzzle's id holds the whole score sheet.


def unpaired(hand: Cards) -> Cards:
    """What is left once every card that has an opposite is paired with it."""
    return tuple(card for at, card in enumerate(hand) if hand[:at].count(card) >= hand.count(-card))


def _asked(state: Round | None, goal: str) -> Proposal:
    return (state, goal) if state else None


def _adding_up_to_0(rng: Random, level: int, perfect: bool) -> Cards:
    """A hand that is not perfect, or one that is but falls apart if its pairs are cancelled."""
    while True:
        hand = zero_sum_hand(4 + 2 * perfect + pick((level // 2, level // 2 + 1), rng), rng)
        rest = unpaired(hand)
        if rest and not perfect_groups(rest) and bool(perfect_groups(hand)) == perfect:
            return hand


def any_hand(rng: Random, level: int, options: Settings) -> Proposal:
    return write(shuffled(DECK, rng)[: level + 2]), "hand-score"


def zero_sum(rng: Random, level: int, options: Settings) -> Proposal:
    return write(_adding_up_to_0(rng, level, perfect=False)), "hand-score"


def tempting_pairs(rng: Random, level: int, options: Settings) -> Proposal:
    return write(_adding_up_to_0(rng, level, perfect=True)), "hand-score"


def _following(
    rng: Random, options: Settings, goal: str, hand: list[Card], tops: list[Card], stock: int, discards: int
) -> Proposal:
    """The first of the `tops` is followed."""
    row, deck = shuffled(tops, rng), shuffled(DECK, rng)
    state = possible_round(options, [hand, some(VALUES, 2, rng)], row, deck[:stock], deck[stock:][:discards])
    return _asked(state, f"{goal} pile={row.index(tops[0]) + 1}")


def drawing(rng: Random, level: int, options: Settings) -> Proposal:
    """The stock runs short, for the reader or for the next player."""
    top, hand = pick((3, 4, 5), rng), some(VALUES, 1 + (level + 1) // 2, rng)
    tops = [top, pick(range(1, top), rng), *some(MINUS, level // 3, rng)]
    goal, stock = ("cards-after", 1) if rng.random() < 0.25 else ("next-draw", top)
    return _following(rng, options, goal, hand, tops, stock + pick((0, 1, 2), rng), pick((1, 2, 3, 4), rng))


def discarding(rng: Random, level: int, options: Settings) -> Proposal:
    """The hand has too few minus cards, and the next player may draw what is discarded."""
    due = pick((2, 3, 4, 5), rng)
    hand = some(MINUS, pick(range(1, due), rng), rng) + some(PLUS, pick(range(1, 3 + level // 2), rng), rng)
    tops = [-due, pick((4, 5), rng), *some(MINUS, level // 3, rng)]
    goal = "next-draw" if level > 1 and rng.random() < 0.5 else "cards-after"
    return _following(rng, options, goal, hand, tops, pick((1, 2), rng), 0)


def _one_pile(rng: Random, level: int, options: Settings) -> Round | None:
    """Cards that may fit the pile, alone or together, and one of the pile's own sign."""
    sign, size = pick((-1, 1), rng), pick((3, 4, 5), rng)
    part = pick(range(1, size), rng)
    sizes = [part, size - part] if rng.random() < 0.7 else []
    sizes += shuffled([one for one in PLUS if one not in sizes], rng)[: 3 + level // 3 - len(sizes)]
    spoiler = pick([one for one in PLUS if one not in sizes][:2], rng)
    hand = [sign * spoiler, *(-sign * one for one in sizes)]
    return possible_round(options, [hand, ()], [sign * size])


def helping(rng: Random, level: int, options: Settings) -> Proposal:
    return _asked(_one_pile(rng, level, options), "which-cards")


def leaving_open(rng: Random, level: int, options: Settings) -> Proposal:
    return _asked(_one_pile(rng, level, options), "which-cards on_top=yes")


def ending(rng: Random, level: int, options: Settings) -> Proposal:
    """The rival has had to pass, with nothing to draw and no cards that would do."""
    tops = some(PLUS, pick((1, 2), rng), rng)
    rival = some(PLUS, 2, rng)
    if rng.random() < 0.4:
        tops[0], rival = pick(MINUS, rng), []
    most = 2 * own_options(Options, options).quiet_turns
    quiet = max(1, pick((1, most - 2, most - 1), rng))
    hands, row = [some(VALUES, 2 + level // 2, rng), rival], shuffled([*tops, None], rng)
    return _asked(possible_round(options, hands, row, quiet=quiet, passes=1), "can-end")


def laying(rng: Random, level: int, options: Settings) -> Proposal:
    players, deck = pick(range(2, 4 + level // 3), rng), shuffled(DECK, rng)
    size = min(own_options(Options, options).hand_size, HAND_SIZE)
    hands = [[deck.pop() for _card in range(size)] for _seat in range(players)]
    state = possible_round(options, hands, deck[:TURNED_UP], deck[-2:], to_lay=players)
    return _asked(state, "row-size")


def finished_match(rng: Random, level: int, options: Settings) -> Proposal:
    """One seat has had a big round. From level 2 on, a hand may be perfect or look it."""
    options = own_options(Options, options)
    players = 3 if level > 2 and 3 * options.hand_size + TURNED_UP <= len(DECK) else 2
    options = replace(options, rounds=min(options.rounds, MOST_ROUNDS))
    kinds = shuffled([None, None, *[True, False] * (level > 1)], rng)[:players]
    hands = [some(VALUES, 3, rng) if kind is None else _adding_up_to_0(rng, 1, kind) for kind in kinds]
    if not (last := possible_round(options, hands, [None] * (players + TURNED_UP))):
        return None
    sheet = [some(range(13), players, rng) for _round in range(options.rounds - 1)]
    for line in sheet[:1]:
        line[pick(range(players), rng)] = pick((*range(15, 25), options.bonus), rng)
    return Match(last, (*map(tuple, sheet), last.scores)), "match-winner"
