"""From taps to moves: pick some cards, then play them or pass."""

from boardgames.auf_und_ab.rules import PASS, Move, Round, rulebook
from boardgames.auf_und_ab.rules.pieces import DOWN, Cards, is_double, value
from boardgames.core import N_, NotationError, Rule, _, ngettext
from boardgames.core.messages import listing
from boardgames.table import Html, Scene, button, tag
from boardgames.table.drawing.board import Picks, toggled
from boardgames.table.web.actions import split_action, unknown
from boardgames.table.web.html import row, unbroken

# Stands for "tapped and put back", so that the board does not show the last turn's animation again.
NOTHING = "nothing"


def picked(scene: Scene[Round, Move]) -> Cards:
    """The cards that the reader has tapped."""
    return tuple(card for card in scene.state.hands[scene.state.to_move] if str(card) in scene.picks)


def readings(scene: Scene[Round, Move], cards: Cards) -> list[Move]:
    """What playing these cards could mean. There are two only if a double may count as one card or two."""
    state = scene.state
    once, twice = Move(cards), Move(cards, tuple(filter(is_double, cards))[:1])
    if not twice.twice or not scene.teaches(rulebook.DOUBLES):
        return [once]
    legal = state.legal_moves()
    # With no legal reading, the one of the right size gets the refusal that teaches most.
    closest = twice if state.to_beat and state.to_beat.size == twice.size else once
    return [move for move in (once, twice) if move in legal] or [closest]


def click(scene: Scene[Round, Move], action: str) -> Picks | str:
    verb, argument = split_action(action)
    if verb == "card" and argument in map(str, scene.state.hands[scene.state.to_move]):
        return toggled(scene.picks, argument) or (NOTHING,)
    if action == "pass":
        return str(PASS)
    if action not in ("lay", "lay one", "lay two"):
        raise unknown(action)
    if not (cards := picked(scene)):
        raise NotationError(_("Tap the cards that you want to play first."))
    meant = readings(scene, cards)
    if bool(argument) != (len(meant) == 2):
        raise unknown(action)
    return str(meant[argument == "two"])


def clicks(scene: Scene[Round, Move], move: Move) -> list[str]:
    if move == PASS:
        return ["pass"]
    asked = len(readings(scene, move.cards)) == 2
    last = "lay" if not asked else "lay two" if move.twice else "lay one"
    return [*(f"card {card}" for card in move.cards), last]


def actions(scene: Scene[Round, Move]) -> Html:
    """Play and Pass. While a double could count either way, Play's place has a half for each."""
    cards = picked(scene)
    meant = readings(scene, cards)
    if len(meant) == 2:
        double = meant[1].twice[0]
        plays = [
            _play(_("As one"), _("{double} is 1 card", double=double), "lay one"),
            _play(_("As two"), _("{double} is 2 cards", double=double), "lay two"),
        ]
    elif meant[0].twice:
        told = N_("{double} as two: {n} cards")
        plays = [_play(_("Play"), _(told, double=meant[0].twice[0], n=meant[0].size), "lay")]
    elif cards:
        plays = [_play(_("Play"), ngettext("{n} card", "{n} cards", len(cards)), "lay")]
    else:
        plays = [button(_("Play"), "lay")]
    return row(tag("span", plays, cls="aa-plays"), button(_("Pass"), "pass"))


def _play(label: str, small_print: str, action: str) -> Html:
    return button([label, " ", tag("small", unbroken(small_print))], action, main=True)


def suggest(state: Round, move: Move) -> tuple[str, str]:
    if move == PASS:
        if state.legal_moves() == [PASS]:
            return _("Check whether you can beat it at all."), _("Pass.")
        return _("You do not have to beat it."), _("Pass.")
    nudge = _("Look at what you hold of value {value}.", value=value(move.cards[0], state.direction))
    told = N_("Play {cards}, with the double as two.") if move.twice else N_("Play {cards}.")
    return nudge, _(told, cards=listing(move.cards))


def needs(state: Round, move: Move) -> tuple[Rule, ...]:
    """A pass needs nothing: the button is there from the first lead, which may not be passed."""
    if move == PASS:
        return ()
    rule = rulebook.LEAD if not state.trick else rulebook.DOWN if state.direction == DOWN else rulebook.BEAT
    return (rule, rulebook.DOUBLES) if move.twice else (rule,)
