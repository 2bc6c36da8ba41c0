"""What a move is worth, and why it might be played, from the mover's view alone."""

from random import Random

from boardgames.core import MatchView
from boardgames.core.match import round_view
from boardgames.core.words import N_, _, ngettext, sentences
from boardgames.up_and_down.bots.sampling import sample
from boardgames.up_and_down.bots.search import candidates, try_moves
from boardgames.up_and_down.rules import View
from boardgames.up_and_down.rules.notation import FOLLOW, NEUTRALISE, PASS, Move, as_move
from boardgames.up_and_down.rules.pieces import show, without
from boardgames.up_and_down.rules.scoring import perfect_groups


def appraise(view: View, rng: Random, also: Move | str | None = None) -> dict[Move, float]:
    """For the moves worth trying, and `also`: an estimate of the mover's score less the rivals' average.

    >>> from boardgames.up_and_down import Round
    >>> worth = appraise(Round([[-5, -1, 1], []], [5]).view(0), Random(0))
    >>> max(worth, key=worth.get), max(worth.values())
    (<neutralise 1: -5 close>, 50.0)
    """
    moves = candidates(view)
    if also is not None and (move := as_move(also)) not in moves:
        moves.append(move)
    leads, trials = try_moves(view, moves, rng)
    return {move: lead / trials for move, lead in zip(moves, leads, strict=True)}


def reason(view: View | MatchView[View, Move], move: Move | str) -> str:
    """What a legal move achieves, to be read after the move itself.

    >>> from boardgames.up_and_down import Round
    >>> reason(Round([[-4, -3, 5], [1]], [-2]).view(0), "follow 1: -4 -3")
    'This raises your sum from −2 to +5.'
    """
    seen, move = round_view(view), as_move(move)
    # One guess will do: whether a move is legal, and whether it ends the round, is plain from the view.
    after = sample(seen, Random(0)).play(move)
    if move.kind == PASS:
        return _("You have no legal move, so you must pass.")
    if move.kind == FOLLOW and not move.cards:
        return _for_drawing(len(after.hands[seen.seat]) - len(seen.hand), after.is_over)
    if after.is_over:
        return sentences(_effect(seen, move), _("It ends the round."))
    if move.kind != NEUTRALISE:
        return _effect(seen, move)
    pile = N_("It puts the pile out of use, and starts the count of quiet turns again.")
    if move.open:
        pile = N_("It leaves everyone a {top} to use, and starts the count of quiet turns again.")
    return sentences(_effect(seen, move), _(pile, top=show(move.cards[-1])))


def _for_drawing(cards: int, ends_round: bool) -> str:
    if ends_round:
        return ngettext(
            "This draws {n} card and ends the round, so your score rests on the draw.",
            "This draws {n} cards and ends the round, so your score rests on the draw.",
            cards,
        )
    return ngettext(
        "This draws {n} card, which gives you more to choose from when you discard or neutralise.",
        "This draws {n} cards, which gives you more to choose from when you discard or neutralise.",
        cards,
    )


def _effect(view: View, move: Move) -> str:
    rest = without(view.hand, move.cards)
    before, after = show(sum(view.hand)), show(sum(rest))
    if perfect_groups(rest):
        return _("This gives you a perfect hand, worth {bonus}.", bonus=view.options.bonus)
    if perfect_groups(view.hand):
        return _("This gives up your perfect hand for a sum of {after}.", after=after)
    if sum(move.cards) < 0:
        return _("This raises your sum from {before} to {after}.", before=before, after=after)
    if sum(move.cards) > 0:
        return _("This lowers your sum from {before} to {after}.", before=before, after=after)
    return _("This keeps your sum at {after}.", after=after)
