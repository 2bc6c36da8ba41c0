"""What a move is likely to be worth, and why one might play it. Both use the mover's view alone."""

from random import Random

from boardgames.auf_und_ab.bots.sampling import sample
from boardgames.auf_und_ab.bots.search import affordable, candidates, try_out
from boardgames.auf_und_ab.rules.moves import groups
from boardgames.auf_und_ab.rules.notation import PASS, Move, Play, as_move
from boardgames.auf_und_ab.rules.pieces import is_double, is_switch, strength, value
from boardgames.auf_und_ab.rules.view import View
from boardgames.core import MatchView
from boardgames.core.match import round_view
from boardgames.core.state import evolve
from boardgames.core.text import count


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


def reason(view: View | MatchView, move: Move | str) -> str:
    """One sentence on what a legal move achieves."""
    seen: View = round_view(view)
    if not (move := _legal(seen, move)).cards:
        return _for_passing(seen)
    if len(move.cards) == len(seen.hand):
        return f"This empties your hand, so you go out and score {sum(seen.hand_sizes) - len(seen.hand)}."
    after = evolve(seen, trick=(*seen.trick, Play(seen.seat, move)))
    way = after.next_direction
    if not _may_be_beaten(seen, move):
        rest = tuple(card for card in seen.hand if card not in move.cards)
        going = "" if way == seen.direction else f", going {way.title()}"
        out = ", and can go out with it" if len(list(groups(rest, way))) == 1 else ""
        return f"Nobody can beat this, so you take the trick and have the next lead{going}{out}."
    if way != seen.next_direction:
        parity, goes = ("even", "still goes") if way == seen.direction else ("odd", "goes")
        return (
            f"This makes the number of switch cards {parity}, "
            f"so as things stand the next trick {goes} {way.title()}."
        )
    return _for_shedding(seen, move)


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
    if view.legal_moves() == [PASS]:
        return f"Nothing in your hand beats {view.to_beat}, so you have to pass."
    if len(view.passed) == view.players - 2 and view.next_direction != view.direction:
        way = view.next_direction.title()
        return f"This ends the trick and saves your cards for the next, which goes {way}."
    return f"This gives up the trick rather than spend cards on beating {view.to_beat}."


def _for_shedding(view: View, move: Move) -> str:
    held = list(groups(view.hand, view.direction))
    number = value(move.cards[0], view.direction)
    group = next(group for group in held if move.cards[0] in group)
    cards = "your only card" if len(group) == 1 else f"all {len(group)} of your cards"
    if len(group) == 2:
        cards = "both your cards"
    if len(move.cards) < len(group):
        cards = f"{len(move.cards)} of your {len(group)} cards"
    if last := view.to_beat:
        how = " as cheaply as you can" if view.legal_moves()[0].cards[0] in group else ""
        return f"This beats {last}{how}, with {cards} of value {number}."
    weakest = ", your weakest" if group == held[0] else ""
    told = f"This gets rid of {cards} of value {number}{weakest}"
    kept = [card for card in group if card not in move.cards and is_switch(card, view.options)]
    if kept:
        return f"{told}, and keeps the switch card {kept[0]} for later."
    needs = f", and it takes a set of {count(move.size, 'card')} to beat it" if move.size > 1 else ""
    return f"{told}{needs}."
