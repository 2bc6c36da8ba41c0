"""The trainer's kinds of puzzle."""

from collections.abc import Sequence
from random import Random

from boardgames.core import N_, NotationError, Settings, pick, shuffled
from boardgames.core.settings import own_options
from boardgames.table import Graded, MoveGoal, Theme
from boardgames.table.drawing.playable import AnyPlayable
from boardgames.up_and_down.board.drawing import STOCK_SHOWN
from boardgames.up_and_down.puzzles.goals import Block, EndAhead, Score
from boardgames.up_and_down.puzzles.neutralise_hand import NeutraliseHand
from boardgames.up_and_down.rules import Move, Options, Round, rulebook
from boardgames.up_and_down.rules.moves import neutralisers
from boardgames.up_and_down.rules.pieces import COPIES, DECK, VALUES, Card, Cards, without, write
from boardgames.up_and_down.rules.scoring import groups_in, perfect_groups

Proposal = tuple[Round, MoveGoal[Round, Move]] | None

HAND_SIZES = (range(4, 6), range(6, 9), range(9, 12), range(12, 16), range(16, 21))
LUCK = (1, 1, 0.4, 0.25, 0.14, 0)  # Each level lies between its number and the next.
IMPOSSIBLE_SHARE = 0.25
_HANDS_TRIED = 1_000


def some(values: Sequence[Card], size: int, rng: Random) -> list[Card]:
    return [pick(values, rng) for _ in range(size)]


def _perfect_hand(least: int, rng: Random) -> list[Card]:
    hand: list[Card] = []
    while len(hand) < least:
        head = pick(VALUES, rng)
        hand += [head, *pick(neutralisers(head), rng)]
    return hand


def possible_round(
    options: Settings,
    hands: Sequence[Sequence[Card]],
    row: Sequence[Card | None],
    stock: Sequence[Card] = (),
    discard: Sequence[Card] = (),
    *,
    to_lay: int = 0,
    quiet: int = 0,
    passes: int = 0,
) -> Round | None:
    """The position, if one box has the cards for it."""
    own = own_options(Options, options)
    try:
        return Round(hands, row, stock, discard, to_lay=to_lay, quiet=quiet, passes=passes, options=own)
    except NotationError:
        return None


def greedy_leftovers(hand: Cards) -> Cards:
    """What is left by cancelling equal pairs first, and then always giving the biggest card a group."""
    while groups := groups_in(hand):
        hand = without(hand, min(groups, key=lambda group: len(group) > 2))
    return hand


def zero_sum_hand(size: int, rng: Random) -> Cards:
    """A few values are left out, since a big hand with some of everything nearly always splits."""
    values = shuffled(VALUES, rng)[: pick((5, 6, 7), rng)]
    hand = some(values, size - 1, rng)
    hand.append(-sum(hand))
    possible = hand[-1] in VALUES and max(map(hand.count, hand)) <= COPIES
    return tuple(sorted(hand)) if possible else ()


def _luck(hand: Cards, known: dict[Cards, float]) -> float:
    """The chance of using up the hand by making one group after another at random."""
    if hand not in known:
        rests = [without(hand, group) for group in groups_in(hand)]
        known[hand] = sum(_luck(rest, known) for rest in rests) / max(len(rests), 1)
    return known[hand]


def _needs_thought(hand: Cards, level: int) -> bool:
    """A perfect hand defeats greed, and luck as often as its level asks. Others hide their fault."""
    if perfect_groups(hand):
        return bool(greedy_leftovers(hand)) and LUCK[level - 1] >= _luck(hand, {(): 1}) > LUCK[level]
    return set(hand) == {card for group in groups_in(hand) for card in group}


def _neutralise_hand(game: AnyPlayable, rng: Random, level: int) -> tuple[str, NeutraliseHand] | None:
    perfect = rng.random() >= IMPOSSIBLE_SHARE
    for _ in range(_HANDS_TRIED):
        hand = zero_sum_hand(pick(HAND_SIZES[level - 1], rng), rng)
        if hand and bool(perfect_groups(hand)) == perfect and (level == 1 or _needs_thought(hand, level)):
            return write(hand), NeutraliseHand(own_options(Options, game.options).bonus)
    return None


def _discard_down(rng: Random, level: int, options: Options) -> Proposal:
    spare = pick(((1,), (1, 2), (2,), (2, 3), (3, 4))[level - 1], rng)
    hand = _perfect_hand(level + 1, rng) + some(VALUES, spare, rng)
    other_piles = some((-3, -2, -1), level > 3, rng)
    state = possible_round(options, [hand, some(VALUES, 3, rng)], shuffled([-spare, *other_piles], rng))
    return (state, Score(at_least=options.bonus)) if state and not perfect_groups(hand) else None


def _last_pile(rng: Random, level: int, options: Options) -> Proposal:
    top, turns = pick(VALUES, rng), pick(((1,), (1, 2), (1, 2), (2,), (2,))[level - 1], rng)
    if turns == 1:
        hand = [*_perfect_hand(2 * level, rng), *pick(neutralisers(top), rng)]
    else:
        hand = some(VALUES, level + 2, rng)
    rival, stock = some(VALUES, 3, rng), shuffled(DECK, rng)[:STOCK_SHOWN]
    state = possible_round(options, [hand, rival], shuffled([top, None, None, None], rng), stock)
    return (state, EndAhead(moves=turns)) if state else None


def _block(rng: Random, level: int, options: Options) -> Proposal:
    sign = pick((-1, 1), rng)
    row = [*some([3 * sign, 4 * sign, 5 * sign], (level + 1) // 2, rng), *some(VALUES, level > 1, rng)]
    hand = some([-sign * size for size in (1, 1, 2, 2, 3, 4)], level + 2, rng) + some(VALUES, 1, rng)
    rival = some([sign * size for size in (1, 2, 3, 4)], 2 + level // 3, rng) + some(VALUES, 1, rng)
    state = possible_round(options, [hand, rival], shuffled(row, rng))
    return (state, Block(keep_open=True)) if state else None


def _no_reshuffle(start: Round, state: Round) -> bool:
    return state.seed == start.seed


THEMES = (
    Theme("neutralise-hand", N_("Neutralise this hand"), rulebook.PERFECT_HAND, _neutralise_hand),
    Theme(
        "discard-down",
        N_("Discard down to a perfect hand"),
        rulebook.PERFECT_HAND,
        Graded(_discard_down, (1.5, 4, 8, 16, 32)),
        lambda options: own_options(Options, options).bonus >= 10,  # Less is had as easily by a sum.
    ),
    Theme(
        "last-pile",
        N_("Close the last pile ahead"),
        rulebook.ROUND_END,
        Graded(
            _last_pile,
            (1.5, 4, 8, 16, 32),
            fits=lambda proof: proof.line.own[-1].after.is_over and not any(proof.line.state.row),
            foreseeable=_no_reshuffle,
        ),
    ),
    Theme(
        "leave-nothing",
        N_("Leave the next player nothing"),
        rulebook.OPEN_OR_CLOSE,
        Graded(_block, (1.5, 2.5, 4, 7, 11), tempting=lambda move: move.open),
    ),
)
