"""Three opponents: one that guesses, one with rules of thumb and one that plays perfectly."""

from random import Random

from boardgames.button_up.battle import Battle
from boardgames.button_up.match import MatchView
from boardgames.button_up.notation import Move, Start
from boardgames.button_up.race import move_ranks
from boardgames.button_up.solver import move_margins
from boardgames.core import Bot, random_bot
from boardgames.core.match import round_view

RULES_OF_THUMB = (
    "On the last move, make the tower that scores better for you.",
    "Before that, choose a move that leaves you due to move last, if there is one.",
    "Among the moves still in question, put your own buttons as high as you can, and the other colour's low.",
    "If you may choose who starts a battle, start it yourself.",
)


def for_seat(seat: int, reds: int) -> int:
    """A value that red wants high, turned so that this seat wants it high."""
    return -reds if seat else reds


def chooser(view: MatchView) -> int:
    """The seat that is offered the view's choices: the loser of the last battle."""
    return view.sheet[-1].index(0)


def steady(view: Battle | MatchView, rng: Random) -> Move | Start:
    """Follow the rules of thumb, looking one move ahead."""
    if isinstance(view, MatchView) and view.choices:
        return Start(chooser(view))
    battle: Battle = round_view(view)

    def appeal(move: Move) -> tuple[bool, int]:
        after = battle.play(move)
        return after.last_mover == battle.to_move, for_seat(battle.to_move, after.margin)

    return max(battle.legal_moves(), key=appeal)


def strong(view: Battle | MatchView, rng: Random) -> Move | Start:
    """Play for the best chance of the match, or for the best margin in a lone battle."""
    if isinstance(view, Battle):
        margins = move_margins(view)
        return max(margins, key=lambda move: for_seat(view.to_move, margins[move]))
    seat, ranks = chooser(view) if view.choices else view.round.to_move, move_ranks(view)
    return max(ranks, key=lambda move: for_seat(seat, ranks[move]))


BOTS: dict[str, Bot] = {"random": random_bot, "steady": steady, "strong": strong}
