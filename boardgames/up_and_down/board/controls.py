"""From taps to moves: pick a pile and some cards, then say what to do with them."""

from typing import NamedTuple

from boardgames.core import N_, NotationError, Rule, _
from boardgames.core.variants import keeps
from boardgames.table import Html, Scene, button, tag
from boardgames.table.drawing.board import Picks, toggled
from boardgames.table.web.actions import index_of, split_action, unknown
from boardgames.table.web.html import row
from boardgames.up_and_down.rules import Round, rulebook
from boardgames.up_and_down.rules.notation import FOLLOW, LAY, NEUTRALISE, PASS, Move, neutralising
from boardgames.up_and_down.rules.pieces import Card, Cards, show, show_all

MOST_TOPS = 2  # Cards of three different values are more than any pile takes.


class Picked(NamedTuple):
    pile: int | None
    indices: tuple[int, ...]
    cards: Cards


def picked(scene: Scene[Round, Move]) -> Picked:
    """The pile and the cards that the reader has tapped. The last open pile needs no tap."""
    state = scene.state
    piles = [int(pick.split()[1]) for pick in scene.picks if pick.startswith("pile")]
    piles = piles or [pile for pile, top in enumerate(state.row) if top is not None]
    indices = tuple(int(pick.split()[1]) for pick in scene.picks if pick.startswith("card"))
    cards = tuple(sorted(state.hands[state.to_move][index] for index in indices))
    return Picked(piles[0] if len(piles) == 1 else None, indices, cards)


def click(scene: Scene[Round, Move], action: str) -> Picks | str:
    state = scene.state
    verb, argument = split_action(action)
    pile, _indices, cards = picked(scene)
    if verb == "card":
        index_of(argument, len(state.hands[state.to_move]))
        return toggled(tuple(pick for pick in scene.picks if pick == action or not state.to_lay), action)
    if verb == "pile":
        state.top(index_of(argument, len(state.row)))
        return (*(pick for pick in scene.picks if not pick.startswith("pile")), action)
    if verb == PASS:
        return PASS
    if verb == LAY:
        if not cards:
            raise NotationError(_("Tap the card that you want to lay first."))
        return str(Move(LAY, cards=cards))
    if verb not in (FOLLOW, "close", "open"):
        raise unknown(action)
    if pile is None:
        raise NotationError(_("Tap a pile in the row first."))
    if verb == FOLLOW:
        return str(Move(FOLLOW, pile, cards))
    if verb == "open" and argument not in map(str, cards):
        raise unknown(action)
    return str(neutralising(pile, cards, int(argument) if verb == "open" else None))


def clicks(scene: Scene[Round, Move], move: Move) -> list[str]:
    hand = scene.state.hands[scene.state.to_move]
    taps = [f"card {hand.index(card) + move.cards[:at].count(card)}" for at, card in enumerate(move.cards)]
    if move.kind in (LAY, PASS):
        return [*taps, move.kind]
    last = FOLLOW if move.kind == FOLLOW else f"open {move.cards[-1]}" if move.open else "close"
    return [f"pile {move.pile}", *taps, last]


def actions(scene: Scene[Round, Move]) -> Html:
    """The buttons that turn the picks into a move. Wrong moves can be tried too."""
    state = scene.state
    pile, _indices, cards = picked(scene)
    if state.to_lay:
        return row(button(_("Lay it"), LAY, main=bool(cards)))
    passing = scene.teaches(rulebook.ROUND_END)
    if not passing and scene.active and state.legal_moves() == [Move(PASS)]:
        return row(_choice(_("Pass"), _("you have no move"), PASS))
    effect = (
        _("tap a pile") if pile is None else _effect(state.top(pile)) * keeps(state, "legal_moves", "after")
    )
    follow, may_pass = _choice(_("Follow"), effect, FOLLOW), passing and button(_("Pass"), PASS)
    if scene.teaches(rulebook.OPEN_OR_CLOSE):
        return row(follow, _endings(scene), may_pass)
    return row(follow, scene.teaches(rulebook.NEUTRALISE) and _choice(_("Neutralise"), "", "close"), may_pass)


def asks(state: Round) -> str:
    return _("Tap a card that you can spare, to lay in the row.") if state.to_lay else ""


def _effect(top: Card) -> str:
    return _("draw {n}", n=top) if top > 0 else _("discard {n}", n=-top)


def _choice(verb: str, effect: str, action: str) -> Html:
    return button([verb, " ", effect and tag("small", effect)], action, cls="bg-button ud-choice")


def _endings(scene: Scene[Round, Move]) -> Html:
    """Under one heading, the ways to neutralise: turn the pile over, or leave one of the picks on top."""
    hand = scene.state.hands[scene.state.to_move]
    tops = list(dict.fromkeys(hand[index] for index in picked(scene).indices))[:MOST_TOPS]
    buttons = [button(_("turn over"), "close", aria_label=_("Neutralise and turn over"))]
    for top in tops:
        spoken = _("Neutralise and leave the {top} on top", top=show(top))
        buttons.append(button(_("{top} on top", top=show(top)), f"open {top}", aria_label=spoken))
    waiting = button(
        _("{top} on top", top="…"), "open", disabled=True, aria_label=_("Pick a card to leave on top")
    )
    heading = tag("b", _("Neutralise"), aria_hidden="true")
    return tag("div", heading, buttons, [waiting] * (MOST_TOPS - len(tops)), cls="ud-endings")


def suggest(state: Round, move: Move) -> tuple[str, str]:
    if move.kind == PASS:
        return _("Check whether you have any move at all."), _("Pass.")
    if move.kind == LAY:
        return _("Think about the hand that you keep."), _("Lay the {card}.", card=show_all(move.cards))
    top, pile, cards = show(state.top(move.pile)), move.pile + 1, show_all(move.cards)
    if move.kind == FOLLOW and not move.cards:
        told = N_("Follow the {top} on pile {pile}.")
    elif move.kind == FOLLOW:
        told = N_("Follow the {top} on pile {pile} and discard {cards}.")
    elif move.open:
        told = N_("Neutralise the {top} on pile {pile} with {cards}, and leave the {last} on top.")
    else:
        told = N_("Neutralise the {top} on pile {pile} with {cards}, and turn it over.")
    nudge = _("Look at the {top} on pile {pile}.", top=top, pile=pile)
    return nudge, _(told, top=top, pile=pile, cards=cards, last=show_all(move.cards[-1:]))


def needs(state: Round, move: Move) -> tuple[Rule, ...]:
    if move.kind == NEUTRALISE:
        return (rulebook.OPEN_OR_CLOSE if move.open else rulebook.NEUTRALISE,)
    if move.kind == FOLLOW:
        return (rulebook.DISCARD if move.cards else rulebook.DRAW,)
    return (rulebook.PASSING if move.kind == PASS else rulebook.ROW,)
