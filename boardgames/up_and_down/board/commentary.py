"""Up & Down in words: the game log, the scoring and the rules at work."""

from collections.abc import Sequence

from boardgames.core import Rule
from boardgames.core.text import count, listing, points, says
from boardgames.up_and_down.rules import rulebook
from boardgames.up_and_down.rules.notation import FOLLOW, LAY, NEUTRALISE, PASS, Move, parse_move
from boardgames.up_and_down.rules.pieces import Cards, show, show_all
from boardgames.up_and_down.rules.round import Round
from boardgames.up_and_down.rules.scoring import perfect_groups


def narrate(before: Round, move: Move | str, names: Sequence[str]) -> str:
    """A line for the game log. Cards that are drawn or discarded are counted, never named.

    >>> narrate(Round([[-3, -2], [1]], [5, 2]), "neutralise 1: -3 -2 open", ["You", "Blue"])
    'You neutralise the +5 on pile 1 with −3 and −2, leaving the −2 on top.'
    """
    move, name = _read(move), names[before.to_move]
    after = before.play(move)
    if move.kind == LAY:
        told = f"{says(name, 'lay')} a {show_all(move.cards)} as pile {len(after.row)}."
        return told if after.to_lay else f"{told} The row is complete."
    if move.kind == PASS:
        told = f"{says(name, 'have')} no move and must pass."
    else:
        target = f"the {show(before.top(move.pile))} on pile {move.pile + 1}"
        told = f"{says(name, move.kind)} {target}{_outcome(before, move, after)}."
    return f"{told} {ending(after)}".rstrip()


def _outcome(before: Round, move: Move, after: Round) -> str:
    if move.kind == NEUTRALISE:
        pile = f"leaving the {show(move.cards[-1])} on top" if move.open else "turning the pile over"
        return f" with {show_all(move.cards)}, {pile}"
    top, seat = before.top(move.pile), before.to_move
    moved = abs(len(after.hands[seat]) - len(before.hands[seat]))
    short = " (all that were left)" if top > 0 else " (the whole hand)"
    cards = count(moved, "card") + (short if moved < abs(top) else "")
    steps = [f"{'drawing' if top > 0 else 'discarding'} {cards}"]
    if before.discard and not after.discard:
        steps.insert(0, "shuffling the discards under the stock")
    if after.row[move.pile] is None:
        steps.append("turning the pile over")
    return f", {listing(steps)}"


def ending(state: Round) -> str:
    """Why the round is over; nothing if it is not."""
    if not state.is_over:
        return ""
    if not any(state.row):
        return "Every pile is turned over, so the round ends."
    if state.passes == state.players:
        return "Everyone has passed, so the round ends."
    return f"Nobody has neutralised for {state.quiet} turns, so the round ends."


def working(state: Round, names: Sequence[str]) -> list[str]:
    """How each hand is scored, one line to a seat.

    >>> working(Round([[5, -3, -2], [4, -1]], [None]), ["You", "Blue"])
    ['You score 50 for a perfect hand: (+5 −3 −2).', 'Blue scores 3: −1 and +4 make +3.']
    """
    return [
        f"{says(name, 'score')} {points(score)}{_because(hand)}."
        for name, hand, score in zip(names, state.hands, state.scores, strict=True)
    ]


def _because(hand: Cards) -> str:
    if groups := perfect_groups(hand):
        return " for a perfect hand: " + " ".join(f"({' '.join(map(show, group))})" for group in groups)
    if len(hand) <= 1:
        return f" for a lone {show_all(hand)}" if hand else " for an empty hand"
    total = f": {show_all(hand)} make {show(sum(hand))}"
    return total if sum(hand) else f"{total}, but they do not split into neutralised groups"


def rules_at(state: Round) -> tuple[Rule, ...]:
    """The rules that bear on the decision of the player to move, in teaching order."""
    if state.is_over:
        return ()
    if state.to_lay:
        return rulebook.SUM, rulebook.ROW
    named = {rule for move in state.legal_moves() for rule in _allowing(state, move)}
    if rulebook.NEUTRALISE in named:
        named.add(rulebook.NO_MIXING)
    return _in_order(named | _if_zero_sum(state.hands[state.to_move]))


def rules_shown(before: Round, move: Move | str) -> tuple[Rule, ...]:
    """The rules that the move has shown at work, in teaching order. They give away no hidden card."""
    move = _read(move)
    after, named = before.play(move), set(_allowing(before, move))
    if move.kind == NEUTRALISE and len(move.cards) > 1:
        named.add(rulebook.NO_MIXING)
    if after.is_over:
        named |= {rulebook.SUM, rulebook.ROUND_END, rulebook.PERFECT_HAND}
    return _in_order(named)


def _allowing(state: Round, move: Move) -> tuple[Rule, ...]:
    if move.kind == FOLLOW:
        return (rulebook.DRAW if state.top(move.pile) > 0 else rulebook.DISCARD,)
    if move.kind == NEUTRALISE:
        return rulebook.NEUTRALISE, rulebook.OPEN_OR_CLOSE
    return (rulebook.ROW if move.kind == LAY else rulebook.ROUND_END,)


def _if_zero_sum(hand: Cards) -> set[Rule]:
    return {rulebook.PERFECT_HAND} if hand and sum(hand) == 0 else set()


def _in_order(named: set[Rule]) -> tuple[Rule, ...]:
    return tuple(rule for rule in rulebook.RULES if rule in named)


def _read(move: Move | str) -> Move:
    return parse_move(move) if isinstance(move, str) else move
