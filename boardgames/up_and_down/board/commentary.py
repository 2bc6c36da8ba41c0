"""Up & Down in words: the game log, the scoring and the rules at work."""

from boardgames.core import N_, Rule, _, ngettext
from boardgames.core.messages import points, sentences
from boardgames.core.rules import applying
from boardgames.table import about
from boardgames.table.names import Names, is_you
from boardgames.up_and_down.board.controls import needs
from boardgames.up_and_down.rules import Round, rulebook
from boardgames.up_and_down.rules.notation import FOLLOW, LAY, NEUTRALISE, PASS, Move, as_move
from boardgames.up_and_down.rules.pieces import Cards, show, show_all
from boardgames.up_and_down.rules.scoring import in_brackets, perfect_groups


def narrate(before: Round, move: Move | str, names: Names) -> str:
    """A line for the game log. Cards that are drawn are counted, never named.

    >>> narrate(Round([[-3, -2], [1]], [5, 2]), "neutralise 1: -3 -2 open", ["You", "Blue"])
    'You neutralise the +5 on pile 1 with −3 and −2, leaving the −2 on top.'
    """
    move, name = as_move(move), names[before.to_move]
    after = before.play(move)
    if move.kind == LAY:
        you, other = N_("You lay a {card} as pile {pile}."), N_("{name} lays a {card} as pile {pile}.")
        told = about(name, you, other, card=show_all(move.cards), pile=len(after.row))
        return sentences(told, not after.to_lay and _("The row is complete."))
    if move.kind == PASS:
        told = about(name, N_("You have no move and must pass."), N_("{name} has no move and must pass."))
    elif move.kind == FOLLOW:
        told = _following(before, move, after, name)
    else:
        told = _neutralising(before, move, name)
    return sentences(told, ending(after))


def _neutralising(before: Round, move: Move, name: str) -> str:
    if move.open:
        you = N_("You neutralise the {top} on pile {pile} with {cards}, leaving the {last} on top.")
        other = N_("{name} neutralises the {top} on pile {pile} with {cards}, leaving the {last} on top.")
    else:
        you = N_("You neutralise the {top} on pile {pile} with {cards}, turning the pile over.")
        other = N_("{name} neutralises the {top} on pile {pile} with {cards}, turning the pile over.")
    top, cards, last = show(before.top(move.pile)), show_all(move.cards), show(move.cards[-1])
    return about(name, you, other, top=top, pile=move.pile + 1, cards=cards, last=last)


def _following(before: Round, move: Move, after: Round, name: str) -> str:
    card, seat = before.top(move.pile), before.to_move
    n = abs(len(after.hands[seat]) - len(before.hands[seat]))
    holes = {"name": name, "top": show(card), "pile": move.pile + 1}
    if card > 0 and is_you(name):
        told = ngettext(
            "You follow the {top} on pile {pile}, drawing {n} card.",
            "You follow the {top} on pile {pile}, drawing {n} cards.",
            n,
            **holes,
        )
    elif card > 0:
        told = ngettext(
            "{name} follows the {top} on pile {pile}, drawing {n} card.",
            "{name} follows the {top} on pile {pile}, drawing {n} cards.",
            n,
            **holes,
        )
    else:
        you = N_("You follow the {top} on pile {pile}, discarding {cards}.")
        other = N_("{name} follows the {top} on pile {pile}, discarding {cards}.")
        told = about(name, you, other, top=show(card), pile=move.pile + 1, cards=show_all(move.cards))
    return sentences(
        bool(before.discard and not after.discard) and _("The discards are shuffled under the stock."),
        told,
        n < abs(card) and (_("No more were left.") if card > 0 else _("That was the whole hand.")),
        after.row[move.pile] is None and _("The pile is turned over."),
    )


def ending(state: Round) -> str:
    """Why the round is over; nothing if it is not."""
    if not state.is_over:
        return ""
    if not any(state.row):
        return _("Every pile is turned over, so the round ends.")
    if state.passes == state.players:
        return _("Everyone has passed, so the round ends.")
    return _("Nobody has neutralised for {n} turns, so the round ends.", n=state.quiet)


def working(state: Round, names: Names) -> list[str]:
    """How each hand is scored, one line to a seat.

    >>> working(Round([[5, -3, -2], [4, -1]], [None]), ["You", "Blue"])
    ['You score 50 for a perfect hand: (+5 −3 −2).', 'Blue scores 3: −1 and +4 make +3.']
    """
    return [scoring(*seat) for seat in zip(names, state.hands, state.scores, strict=True)]


def scoring(name: str, hand: Cards, score: int) -> str:
    if groups := perfect_groups(hand):
        you = N_("You score {n} for a perfect hand: {groups}.")
        other = N_("{name} scores {n} for a perfect hand: {groups}.")
        return about(name, you, other, n=score, groups=in_brackets(groups))
    if not hand:
        you, other = N_("You score {n} for an empty hand."), N_("{name} scores {n} for an empty hand.")
    elif len(hand) == 1:
        you, other = N_("You score {n} for a lone {cards}."), N_("{name} scores {n} for a lone {cards}.")
    elif sum(hand):
        you, other = (
            N_("You score {n}: {cards} make {total}."),
            N_("{name} scores {n}: {cards} make {total}."),
        )
    else:
        you = N_("You score {n}: {cards} make 0, but they do not split into neutralised groups.")
        other = N_("{name} scores {n}: {cards} make 0, but they do not split into neutralised groups.")
    return about(name, you, other, n=points(score), cards=show_all(hand), total=show(sum(hand)))


def rules_at(state: Round) -> tuple[Rule, ...]:
    """The rules that bear on the decision of the player to move, in teaching order."""
    if state.is_over:
        return ()
    if state.to_lay:
        return rulebook.SUM, rulebook.ROW
    hand, moves = state.hands[state.to_move], state.legal_moves()
    needed = {needs(state, move)[0] for move in moves}
    neutralises = any(move.kind == NEUTRALISE for move in moves)
    return applying(
        {
            rulebook.DRAW: rulebook.DRAW in needed,
            rulebook.DISCARD: rulebook.DISCARD in needed,
            rulebook.NEUTRALISE: neutralises,
            rulebook.NO_MIXING: neutralises,
            rulebook.OPEN_OR_CLOSE: neutralises,
            rulebook.ROUND_END: rulebook.ROUND_END in needed,
            rulebook.PERFECT_HAND: bool(hand) and sum(hand) == 0,
        }
    )


def rules_shown(before: Round, move: Move | str) -> tuple[Rule, ...]:
    """The rules that the move has shown at work, in teaching order. They give away no hidden card."""
    ends = before.play(move := as_move(move)).is_over
    return applying(
        {
            rulebook.SUM: ends,
            rulebook.DRAW: move.kind == FOLLOW and not move.cards,
            rulebook.DISCARD: move.kind == FOLLOW and bool(move.cards),
            rulebook.NEUTRALISE: move.kind == NEUTRALISE,
            rulebook.NO_MIXING: move.kind == NEUTRALISE and len(move.cards) > 1,
            rulebook.OPEN_OR_CLOSE: move.kind == NEUTRALISE,
            rulebook.ROUND_END: ends or move.kind == PASS,
            rulebook.PERFECT_HAND: ends,
            rulebook.ROW: move.kind == LAY,
        }
    )
