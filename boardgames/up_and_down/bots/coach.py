"""What a move is worth, and why it might be played, from the mover's view alone."""

from random import Random

from boardgames.core import MatchView
from boardgames.core.match import round_view
from boardgames.core.text import count
from boardgames.up_and_down.bots.sampling import sample
from boardgames.up_and_down.bots.search import candidates, try_moves
from boardgames.up_and_down.rules.notation import FOLLOW, NEUTRALISE, PASS, Move, parse_move
from boardgames.up_and_down.rules.pieces import show, without
from boardgames.up_and_down.rules.scoring import perfect_groups
from boardgames.up_and_down.rules.view import View


def appraise(view: View, rng: Random, also: Move | str | None = None) -> dict[Move, float]:
    """For the moves worth trying, and `also`: an estimate of the mover's score less the rivals' average.

    >>> from boardgames.up_and_down import Round
    >>> worth = appraise(Round([[-5, -1, 1], []], [5]).view(0), Random(0))
    >>> max(worth, key=worth.get), max(worth.values())
    (<neutralise 1: -5 close>, 50.0)
    """
    moves = candidates(view)
    if also is not None and (move := parse_move(also) if isinstance(also, str) else also) not in moves:
        moves.append(move)
    leads, trials = try_moves(view, moves, rng)
    return {move: lead / trials for move, lead in zip(moves, leads, strict=True)}


def reason(view: View | MatchView, move: Move | str) -> str:
    """One sentence on what a legal move achieves, to be read after the move itself.

    >>> from boardgames.up_and_down import Round
    >>> reason(Round([[-4, -3, 5], [1]], [-2]).view(0), "follow 1: -4 -3")
    'This raises your sum from −2 to +5.'
    """
    seen: View = round_view(view)
    move = parse_move(move) if isinstance(move, str) else move
    # Any guess will do: whether a move is legal, and whether it ends the round, is plain from the view.
    after = sample(seen, Random(0)).play(move)
    if move.kind == PASS:
        return "You have no legal move, so you must pass."
    if move.kind == FOLLOW and not move.cards:
        drawn = count(len(after.hands[seen.seat]) - len(seen.hand), "card")
        if after.is_over:
            return f"This draws {drawn} and ends the round, so your score rests on the draw."
        return f"This draws {drawn}, which gives you more to choose from when you discard or neutralise."
    if after.is_over:
        return f"This {_effect(seen, move)} as the round ends."
    if move.kind == NEUTRALISE:
        pile = f"leaves everyone a {show(move.cards[-1])} to use" if move.open else "puts the pile out of use"
        return f"This {_effect(seen, move)}, {pile} and starts the count of quiet turns again."
    return f"This {_effect(seen, move)}."


def _effect(view: View, move: Move) -> str:
    rest = without(view.hand, move.cards)
    before, after = sum(view.hand), sum(rest)
    if perfect_groups(rest):
        return f"gives you a perfect hand, worth {view.options.bonus}"
    if perfect_groups(view.hand):
        return f"gives up your perfect hand for a sum of {show(after)}"
    if after == before:
        return f"keeps your sum at {show(after)}"
    return f"{'raises' if after > before else 'lowers'} your sum from {show(before)} to {show(after)}"
