"""Three players of rising strength. Each sees only its own seat's view."""

from random import Random

from boardgames.auf_und_ab.cards import strength
from boardgames.auf_und_ab.moves import groups
from boardgames.auf_und_ab.notation import PASS, Move
from boardgames.auf_und_ab.public import View
from boardgames.auf_und_ab.search import STEPS, affordable, candidates, try_out
from boardgames.auf_und_ab.thumb import part, whole
from boardgames.core import Bot, MatchView, random_bot
from boardgames.core.match import round_view

RULES_OF_THUMB = (
    "Lead all your cards of your weakest value, and count a double as two.",
    "Beat whenever you can, with the weakest value that does it.",
    "When you beat, count a double as two only if you are a card short.",
    "Among cards of one value, keep those that would be strongest in the other direction.",
)

STAGES = 3


def steady(view: View | MatchView, rng: Random) -> Move:
    """Follow the rules of thumb."""
    seen: View = round_view(view)
    if (last := seen.to_beat) is None:
        double = seen.must_include(seen.hand)
        return whole(next(g for g in groups(seen.hand, seen.direction) if double is None or double in g))
    stronger = groups(seen.hand, seen.direction, strength(last.cards[0], seen.direction))
    return next(filter(None, (part(group, seen.direction, last.size) for group in stronger)), PASS)


def strong(view: View | MatchView, rng: Random) -> Move:
    """Play each likely move out on sampled deals, in stages that drop the worse moves."""
    seen: View = round_view(view)
    totals = dict.fromkeys(candidates(seen), 0)
    for move in totals:
        if len(move.cards) == len(seen.hand):
            return move
    moves = list(totals)
    for _ in range(STAGES):
        if len(moves) == 1:
            break
        results = try_out(seen, moves, affordable(seen, len(moves), STEPS // STAGES), rng)
        for move, margins in zip(moves, results, strict=True):
            totals[move] += sum(margins)
        moves = sorted(moves, key=lambda move: -totals[move])[: len(moves) // 3 + 1]
    return moves[0]


BOTS: dict[str, Bot] = {"random": random_bot, "steady": steady, "strong": strong}
