"""What each move is worth, and what it achieves."""

from random import Random

from boardgames.button_up.bots.margins import best_margin, move_margins
from boardgames.button_up.bots.match_chances import win_chance
from boardgames.button_up.rules import Battle
from boardgames.button_up.rules.match import MatchView, Seen, chooser
from boardgames.button_up.rules.notation import MatchMove, Start, read_move
from boardgames.button_up.rules.pieces import SEAT_NAMES, colour, for_seat
from boardgames.core.match import round_view
from boardgames.core.words import N_, _, ngettext, sentences


def appraise(view: Battle, rng: Random, also: MatchMove | None = None) -> dict[MatchMove, float]:
    """The mover's exact margin after every legal move, `also` among them, with best play by both."""
    if also is not None:
        view.play(also)  # An illegal move is refused rather than left out.
    return {move: float(for_seat(view.to_move, margin)) for move, margin in move_margins(view).items()}


def reason(view: Seen, move: MatchMove | str) -> str:
    """What the move achieves, told to the mover."""
    move = read_move(move)
    if isinstance(view, MatchView) and move in view.choices and isinstance(move, Start):
        return _choice(view, move)
    battle = round_view(view)
    after = battle.play(move)
    margin = for_seat(battle.to_move, best_margin(after))
    if after.is_over:
        return sentences(_("This builds the final tower."), _result(margin))
    return sentences(_effect(battle, move, after), _outlook(margin))


def _effect(battle: Battle, move: MatchMove, after: Battle) -> str:
    sowing, yours = battle.sowing(move), after.last_mover == battle.to_move
    if sowing.extra_turn:
        you = N_("This lands {button} on {under}, so you move again and are due to move last.")
        other = N_("This lands {button} on {under}, so you move again and hand over the last move for now.")
    elif sowing.overflows:
        you = N_("This overflows onto tower {place} and leaves you due to move last.")
        other = N_("This overflows onto tower {place} and leaves {name} due to move last.")
    else:
        you = N_("This lands {button} on {under} and leaves you due to move last.")
        other = N_("This lands {button} on {under} and leaves {name} due to move last.")
    last, name = sowing.landings[-1], _(SEAT_NAMES[1 - battle.to_move])
    return _(
        you if yours else other,
        button=colour(last.button),
        under=colour(last.on),
        place=last.place,
        name=name,
    )


def _result(margin: int) -> str:
    if margin > 0:
        return ngettext("You win the battle by {n} point.", "You win the battle by {n} points.", margin)
    if margin < 0:
        return ngettext("You lose the battle by {n} point.", "You lose the battle by {n} points.", -margin)
    return _("You draw the battle.")


def _outlook(margin: int) -> str:
    if margin > 0:
        return ngettext(
            "If you both play for the best score, you win the battle by {n} point.",
            "If you both play for the best score, you win the battle by {n} points.",
            margin,
        )
    if margin < 0:
        return ngettext(
            "If you both play for the best score, you lose the battle by {n} point.",
            "If you both play for the best score, you lose the battle by {n} points.",
            -margin,
        )
    return _("If you both play for the best score, you draw the battle.")


def _choice(view: MatchView, choice: Start) -> str:
    seat, red = chooser(view), win_chance(view.totals, choice.seat, view.round.options)
    told = N_("If {name} starts, best play gives you the match {chance:.0%} of the time.")
    if choice.seat == seat:
        told = N_("If you start, best play gives you the match {chance:.0%} of the time.")
    return _(told, name=_(SEAT_NAMES[choice.seat]), chance=1 - red if seat else red)
