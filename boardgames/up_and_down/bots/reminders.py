"""What a coach tells a newcomer: each rule in a sentence or two, about the cards that it decides."""

from collections.abc import Iterator

from boardgames.core import N_, Rule, _, ngettext
from boardgames.core.messages import points
from boardgames.up_and_down.bots.rules_of_thumb import perfecting
from boardgames.up_and_down.rules import View, rulebook
from boardgames.up_and_down.rules.notation import NEUTRALISE, PASS, Move
from boardgames.up_and_down.rules.pieces import show, show_all
from boardgames.up_and_down.rules.scoring import perfect_groups, score


def reminders(view: View) -> Iterator[tuple[Rule, str]]:
    """The rules that bear on the move at hand, the most pressing first."""
    if view.to_lay:
        yield rulebook.ROW, _("You score the sum of your hand. First lay any one of your cards in the row.")
        return
    yield from _ending(view)
    ways = [move for move in view.legal_moves() if move.kind == NEUTRALISE]
    tops = [top for top in view.row if top]
    # Neutralising changes the hand's sum by the top card's value, so only a plus card is a reason to.
    gains = [move for move in ways if (view.row[move.pile] or 0) > 0]
    for move in gains[:1]:
        told = N_("You can neutralise the {top} with {cards}. That raises your sum by {n}.")
        yield rulebook.NEUTRALISE, _about(told, move)
    if view.can_draw and max(tops) > 0:
        told = ngettext(
            "You can follow the {top} to draw {n} card. It may be good or bad.",
            "You can follow the {top} to draw {n} cards. They may be good or bad.",
            max(tops),
            top=show(max(tops)),
        )
        yield rulebook.DRAW, told
    if view.hand and max(view.hand[0], min(tops)) < 0:
        spare = sum(card < 0 for card in view.hand)
        best = min((top for top in tops if top < 0), key=lambda top: (-top > spare, abs(top + spare)))
        told = ngettext(
            "Minus cards lower your sum. You can follow the {top} to discard any {n} card.",
            "Minus cards lower your sum. You can follow the {top} to discard any {n} cards.",
            min(-best, len(view.hand)),
            top=show(best),
        )
        yield rulebook.DISCARD, told
    for move in [move for move in ways if move.cards[1:]][:1]:
        told = N_("Only cards of the opposite sign neutralise: {cards} would fit the {top}.")
        yield rulebook.NO_MIXING, _about(told, move)
    for move in [move for move in ways if move.open][:1]:
        told = N_("If you neutralise the {top}, turn it over, or leave your {last} on top for anyone to use.")
        yield rulebook.OPEN_OR_CLOSE, _about(told, move)


def _about(told: str, move: Move) -> str:
    top = -sum(move.cards)
    return _(told, top=show(top), cards=show_all(move.cards), last=show(move.cards[-1]), n=top)


def _ending(view: View) -> Iterator[tuple[Rule, str]]:
    worth = points(score(view.hand, view.options))
    if view.legal_moves() == [Move(PASS)]:
        yield rulebook.PASSING, _("You can neither follow nor neutralise, so you must pass.")
    if perfect_groups(view.hand):
        told = N_("Your hand splits into groups that make 0. If the round ends so, you score {n}.")
        yield rulebook.PERFECT_HAND, _(told, n=worth)
    if len(view.row) - view.row.count(None) == 1:
        for move in perfecting(view.hand, view.row, view.options):
            if move.kind == NEUTRALISE and not move.open:
                told = N_("Turn this last pile over with {cards}, and you keep a perfect hand worth {n}.")
                yield rulebook.PERFECT_HAND, _(told, cards=show_all(move.cards), n=view.options.bonus)
        told = N_("The round ends when this last pile is turned over. Your hand scores {n} as it stands.")
        yield rulebook.ROUND_END, _(told, n=worth)
    if view.quiet_left <= 2 * len(view.hand_sizes):
        told = ngettext(
            "Unless somebody neutralises, the round ends after {n} more turn.",
            "Unless somebody neutralises, the round ends after {n} more turns.",
            view.quiet_left,
        )
        yield rulebook.ROUND_END, told
