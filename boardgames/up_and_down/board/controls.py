"""From taps to moves: pick a pile and some cards, then say what to do with them."""

from typing import NamedTuple

from boardgames.core import NotationError, Rule
from boardgames.core.text import count
from boardgames.table import Html, Scene, button, tag
from boardgames.table.base import index_of, unknown
from boardgames.table.board import Picks, toggled
from boardgames.table.web.html import Content, row
from boardgames.up_and_down.rules import rulebook
from boardgames.up_and_down.rules.notation import FOLLOW, LAY, NEUTRALISE, PASS, Move, neutralising
from boardgames.up_and_down.rules.pieces import Cards, show, show_all
from boardgames.up_and_down.rules.round import Round


class Picked(NamedTuple):
    pile: int | None
    indices: tuple[int, ...]
    cards: Cards


def picked(scene: Scene) -> Picked:
    """The pile and the cards that the reader has tapped. The last open pile needs no tap."""
    state: Round = scene.state
    piles = [int(pick.split()[1]) for pick in scene.picks if pick.startswith("pile")]
    piles = piles or [pile for pile, top in enumerate(state.row) if top is not None]
    indices = tuple(int(pick.split()[1]) for pick in scene.picks if pick.startswith("card"))
    cards = tuple(sorted(state.hands[state.to_move][index] for index in indices))
    return Picked(piles[0] if len(piles) == 1 else None, indices, cards)


def click(scene: Scene, action: str) -> Picks | str:
    state: Round = scene.state
    verb, _, argument = action.partition(" ")
    pile, _, cards = picked(scene)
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
            raise NotationError("Tap the card that you want to lay first.")
        return str(Move(LAY, cards=cards))
    if verb not in (FOLLOW, "close", "open"):
        raise unknown(action)
    if pile is None:
        raise NotationError("Tap a pile in the row first.")
    if verb == FOLLOW:
        return str(Move(FOLLOW, pile, cards))
    if verb == "open" and argument not in map(str, cards):
        raise unknown(action)
    return str(neutralising(pile, cards, int(argument) if verb == "open" else None))


def clicks(scene: Scene, move: Move) -> list[str]:
    hand = scene.state.hands[scene.state.to_move]
    taps = [f"card {hand.index(card) + move.cards[:at].count(card)}" for at, card in enumerate(move.cards)]
    if move.kind in (LAY, PASS):
        return [*taps, move.kind]
    last = FOLLOW if move.kind == FOLLOW else f"open {move.cards[-1]}" if move.open else "close"
    return [f"pile {move.pile}", *taps, last]


def actions(scene: Scene) -> Html:
    """What has been picked, and the buttons that turn it into a move. Wrong moves can be tried too."""
    state: Round = scene.state
    pile, _, cards = picked(scene)
    if state.to_lay:
        return _panel("Tap one of your cards for the row.", button("Lay it", LAY, main=bool(cards)))
    top = None if pile is None else state.top(pile)
    effect = "draw or discard" if top is None else f"{'draw' if top > 0 else 'discard'} {abs(top)}"
    buttons = [_choice("Follow", effect if top or scene.teaches(rulebook.DISCARD) else "draw", FOLLOW)]
    choose = scene.teaches(rulebook.OPEN_OR_CLOSE)
    if scene.teaches(rulebook.NEUTRALISE):
        buttons.append(_choice("Neutralise", "turn over" if choose else "", "close"))
    if scene.teaches(rulebook.ROUND_END) or state.legal_moves() == [Move(PASS)]:
        buttons.append(button("Pass", PASS))
    target = "Tap a pile." if pile is None else f"Pile {pile + 1}: {show(state.top(pile))}."
    chosen = f" Picked: {count(len(cards), 'card')}, sum {show(sum(cards))}." if cards else ""
    invitation = " Tap any cards to play." if scene.teaches(rulebook.DISCARD) else ""
    return _panel(target + (chosen or invitation), buttons, _tops(cards) if choose else None)


def _choice(verb: str, effect: str, action: str) -> Html:
    return button([verb, " ", effect and tag("small", effect)], action, cls="bg-button ud-choice")


def _tops(cards: Cards) -> Html:
    """One button for each card that could stay on top. The line keeps its room while there is none."""
    tops = [
        button(show(top), f"open {top}", aria_label=f"Neutralise and leave the {show(top)} on top")
        for top in dict.fromkeys(cards)
    ]
    label = tag("span", "Or neutralise and leave this on top:")
    return tag("div", label, tops or tag("i", aria_hidden="true"), cls="bg-row ud-tops")


def _panel(summary: str, buttons: Content, below: Content = None) -> Html:
    return tag("div", tag("p", summary, cls="bg-picked"), row(buttons), below, cls="bg-actions")


def suggest(state: Round, move: Move) -> tuple[str, str]:
    if move.kind == PASS:
        return "Check whether you have any move at all.", "Pass."
    if move.kind == LAY:
        return "Think about the hand that you keep.", f"Lay the {show_all(move.cards)}."
    target = f"the {show(state.top(move.pile))} on pile {move.pile + 1}"
    if move.kind == FOLLOW:
        return (
            f"Look at {target}.",
            f"Follow {target}{f' and discard {show_all(move.cards)}' if move.cards else ''}.",
        )
    then = f"leave the {show(move.cards[-1])} on top" if move.open else "turn it over"
    return f"Look at {target}.", f"Neutralise {target} with {show_all(move.cards)}, and {then}."


def needs(state: Round, move: Move) -> tuple[Rule, ...]:
    if move.kind == NEUTRALISE:
        return (rulebook.OPEN_OR_CLOSE if move.open else rulebook.NEUTRALISE,)
    if move.kind == FOLLOW:
        return (rulebook.DISCARD if move.cards else rulebook.DRAW,)
    return (rulebook.ROUND_END if move.kind == PASS else rulebook.ROW,)
