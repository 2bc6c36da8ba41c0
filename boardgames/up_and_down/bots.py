"""Three opponents. Each is given the view of a match or of a lone round."""

from random import Random

from boardgames.core import Bot, MatchView, random_bot
from boardgames.core.match import round_view
from boardgames.up_and_down.notation import Move
from boardgames.up_and_down.search import STEPS, candidates, try_moves
from boardgames.up_and_down.thumb import by_thumb
from boardgames.up_and_down.view import View

# How many moves stay in after each stage of the search, so that the closest get the most deals.
FINALISTS = (4, 2, 1)


def steady(view: View | MatchView, rng: Random) -> Move:
    """Play by the rules of thumb. They leave nothing to chance."""
    seen = round_view(view)
    return by_thumb(seen.hand, seen.row, seen.to_lay, seen.can_draw, seen.options)


def strong(view: View | MatchView, rng: Random) -> Move:
    """Guess the hidden cards several times, play a few moves out on each guess, and take the best."""
    seen = round_view(view)
    moves = candidates(seen)
    if len(moves) == 1:
        return moves[0]
    leads = dict.fromkeys(moves, 0)
    for kept in FINALISTS:
        for move, lead in zip(moves, try_moves(seen, moves, rng, STEPS // len(FINALISTS))[0], strict=True):
            leads[move] += lead
        moves = sorted(moves, key=leads.__getitem__, reverse=True)[:kept]
    return moves[0]


BOTS: dict[str, Bot] = {"random": random_bot, "steady": steady, "strong": strong}
