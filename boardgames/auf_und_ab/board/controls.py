"""From taps to moves: pick some cards, then play them or pass."""

from boardgames.auf_und_ab.rules import rulebook
from boardgames.auf_und_ab.rules.notation import PASS, Move
from boardgames.auf_und_ab.rules.pieces import DOWN, Cards, is_double, value
from boardgames.auf_und_ab.rules.round import Round
from boardgames.core import NotationError, Rule
from boardgames.core.text import count, listing
from boardgames.table import Html, Scene, button, tag
from boardgames.table.base import unknown
from boardgames.table.board import Picks, toggled
from boardgames.table.web.html import row

# Stands for "tapped and put back", so that the board does not show the last turn's animation again.
NOTHING = "nothing"


def picked(scene: Scene) -> Cards:
    """The cards that the reader has tapped."""
    return tuple(card for card in scene.state.hands[scene.state.to_move] if str(card) in scene.picks)


def readings(scene: Scene, cards: Cards) -> list[Move]:
    """What playing these cards could mean. There are two only if a double may count as one card or two."""
    state: Round = scene.state
    once, twice = Move(cards), Move(cards, tuple(filter(is_double, cards))[:1])
    if not twice.twice or not scene.teaches(rulebook.DOUBLES):
        return [once]
    legal = state.legal_moves()
    # With no legal reading, the one of the right size gets the refusal that teaches most.
    closest = twice if state.to_beat and state.to_beat.size == twice.size else once
    return [move for move in (once, twice) if move in legal] or [closest]


def click(scene: Scene, action: str) -> Picks | str:
    verb, _, argument = action.partition(" ")
    if verb == "card" and argument in map(str, scene.state.hands[scene.state.to_move]):
        return toggled(scene.picks, argument) or (NOTHING,)
    if action == "pass":
        return str(PASS)
    if action not in ("lay", "lay one", "lay two"):
        raise unknown(action)
    if not (cards := picked(scene)):
        raise NotationError("Tap the cards that you want to play first.")
    meant = readings(scene, cards)
    if bool(argument) != (len(meant) == 2):
        raise unknown(action)
    return str(meant[argument == "two"])


def clicks(scene: Scene, move: Move) -> list[str]:
    if move == PASS:
        return ["pass"]
    asked = len(readings(scene, move.cards)) == 2
    last = "lay" if not asked else "lay two" if move.twice else "lay one"
    return [*(f"card {card}" for card in move.cards), last]


def actions(scene: Scene) -> Html:
    """What has been picked, and the buttons that make it a move. Wrong moves can be tried too."""
    cards = picked(scene)
    meant = readings(scene, cards)
    summary = "Tap the cards to play."
    plays = [button("Play", "lay", main=bool(cards))]
    if len(meant) == 2:
        double = meant[1].twice[0]
        summary = f"Does {double} count as one or two?"
        plays = [
            button(f"As {word}", f"lay {word}", main=True, aria_label=f"Play {double} as {word}")
            for word in ("one", "two")
        ]
    elif cards:
        summary = f"Picked: {count(len(cards), 'card')}{_counting(meant[0])}."
    buttons = row(tag("span", plays, cls="aa-plays"), button("Pass", "pass"))
    return tag("div", tag("p", summary, cls="bg-picked"), buttons, cls="bg-actions")


def _counting(move: Move) -> str:
    return ", with the double as two" if move.twice else ""


def suggest(state: Round, move: Move) -> tuple[str, str]:
    if move == PASS:
        forced = state.legal_moves() == [PASS]
        return "Check whether you can beat it at all." if forced else "You do not have to beat it.", "Pass."
    nudge = f"Look at what you hold of value {value(move.cards[0], state.direction)}."
    return nudge, f"Play {listing(move.cards)}{_counting(move)}."


def needs(state: Round, move: Move) -> tuple[Rule, ...]:
    """A pass needs nothing: the button is there from the first lead, which may not be passed."""
    if move == PASS:
        return ()
    rule = rulebook.LEAD if not state.trick else rulebook.DOWN if state.direction == DOWN else rulebook.BEAT
    return (rule, rulebook.DOUBLES) if move.twice else (rule,)
