"""What a move is likely to be worth, and why one might play it. Both use the mover's view alone."""

from random import Random

from boardgames.auf_und_ab.bots.sampling import sample
from boardgames.auf_und_ab.bots.search import affordable, candidates, try_out
from boardgames.auf_und_ab.rules import View
from boardgames.auf_und_ab.rules.moves import groups
from boardgames.auf_und_ab.rules.notation import PASS, Move, Play, as_move
from boardgames.auf_und_ab.rules.pieces import is_double, is_switch, strength, title, value
from boardgames.core import MatchView
from boardgames.core.match import round_view
from boardgames.core.state import evolve
from boardgames.core.words import N_, _, sentences


def appraise(view: View, rng: Random, also: Move | str | None = None) -> dict[Move, float]:
    """An estimate for each likely move, and for `also`, of the mover's score less the rivals'."""
    moves = candidates(view)
    if also is not None and (asked := _legal(view, also)) not in moves:
        moves.append(asked)
    if not moves:
        return {}
    deals = affordable(view, len(moves))
    results = try_out(view, moves, deals, rng)
    return {move: sum(margins) / deals for move, margins in zip(moves, results, strict=True)}


def reason(view: View | MatchView[View, Move], move: Move | str) -> str:
    """What a legal move achieves."""
    seen = round_view(view)
    if not (move := _legal(seen, move)).cards:
        return _for_passing(seen)
    if len(move.cards) == len(seen.hand):
        score = sum(seen.hand_sizes) - len(seen.hand)
        return _("This empties your hand, so you go out and score {score}.", score=score)
    way = evolve(seen, trick=(*seen.trick, Play(seen.seat, move))).next_direction
    if not _may_be_beaten(seen, move):
        rest = tuple(card for card in seen.hand if card not in move.cards)
        return sentences(
            _("Nobody can beat this, so you take the trick and have the next lead."),
            way != seen.direction and _("That trick goes {way}.", way=title(way)),
            len(list(groups(rest, way))) == 1 and _("You can go out with that lead."),
        )
    if way == seen.next_direction:
        return _for_shedding(seen, move)
    even = N_(
        "This makes the number of switch cards even, so as things stand the next trick still goes {way}."
    )
    odd = N_("This makes the number of switch cards odd, so as things stand the next trick goes {way}.")
    return _(even if way == seen.direction else odd, way=title(way))


def _legal(view: View, move: Move | str) -> Move:
    if (move := as_move(move)) not in view.legal_moves():
        # No refusal depends on hidden cards, so any round with this view gives the right one.
        if not view.is_over:
            view.check_turn(view.seat)
        sample(view, Random(0)).play(move)
    return move


def _may_be_beaten(view: View, move: Move) -> bool:
    most = max(size for seat, size in enumerate(view.hand_sizes) if seat not in (view.seat, *view.passed))
    stronger = groups(view.unseen, view.direction, strength(move.cards[0], view.direction))
    return any(min(len(group), most) + any(map(is_double, group)) >= move.size for group in stronger)


def _for_passing(view: View) -> str:
    last, way = view.to_beat, title(view.next_direction)
    if view.legal_moves() == [PASS]:
        return _("Nothing in your hand beats {last}, so you have to pass.", last=last)
    if len(view.passed) == view.players - 2 and view.next_direction != view.direction:
        return _("This ends the trick and saves your cards for the next, which goes {way}.", way=way)
    return _("This gives up the trick rather than spend cards on beating {last}.", last=last)


def _for_shedding(view: View, move: Move) -> str:
    held = list(groups(view.hand, view.direction))
    group = next(group for group in held if move.cards[0] in group)
    if len(move.cards) < len(group):
        told = N_("This gets rid of {played} of your {held} cards of value {value}.")
    elif len(group) == 1:
        told = N_("This gets rid of your only card of value {value}.")
    elif len(group) == 2:
        told = N_("This gets rid of both your cards of value {value}.")
    else:
        told = N_("This gets rid of all {held} of your cards of value {value}.")
    told = _(told, played=len(move.cards), held=len(group), value=value(move.cards[0], view.direction))
    if last := view.to_beat:
        if view.legal_moves()[0].cards[0] in group:
            return sentences(told, _("It beats {last} as cheaply as you can.", last=last))
        return sentences(told, _("It beats {last}.", last=last))
    told = sentences(told, group == held[0] and _("That is your weakest value."))
    if kept := [card for card in group if card not in move.cards and is_switch(card, view.options)]:
        return sentences(told, _("You keep the switch card {card} for later.", card=kept[0]))
    return sentences(told, move.size > 1 and _("It takes a set of {n} cards to beat it.", n=move.size))
