"""The table, as markup and as plain text."""

from boardgames.auf_und_ab.board import faces
from boardgames.auf_und_ab.board.controls import actions
from boardgames.auf_und_ab.rules import rulebook
from boardgames.auf_und_ab.rules.notation import Play
from boardgames.auf_und_ab.rules.pieces import COLOUR, value, weakest_first, write
from boardgames.auf_und_ab.rules.round import Round
from boardgames.core.text import count, listing, says
from boardgames.table import Html, Scene, tag
from boardgames.table.board import Turn
from boardgames.table.web.html import Content, caption, classes, felt

SEATS = ("Fox", "Owl", "Hare", "Mole")
BACKS_SHOWN = 8


def table(scene: Scene) -> Html:
    """The other players in clockwise order, the trick and the reader's hand, from top to bottom."""
    return tag(
        "div",
        felt(
            tag("div", (_seat(scene, seat) for seat in scene.others), cls="aa-others"),
            _signs(scene),
            tag("div", _middle(scene), cls="aa-trick"),
            scene.seat is not None and _seat(scene, scene.seat),
        ),
        scene.active and actions(scene),
    )


def pace(turn: Turn) -> int:
    """A change of direction takes longest to watch, and a pass least."""
    if turn.before.direction != turn.after.direction:
        return 2000
    return 700 if turn.after.passed != turn.before.passed and turn.after.trick else 1100


def _turning(scene: Scene) -> bool:
    return bool(scene.last and not scene.picks and scene.last.before.direction != scene.state.direction)


def _standing(scene: Scene, seat: int) -> str:
    state: Round = scene.state
    if state.opening and not scene.previews:
        return ""
    if state.is_over:
        return "" if state.hands[seat] else "gone out"
    if seat == state.to_move:
        return "to move" if state.trick or not scene.teaches(rulebook.LEAD) else "to lead"
    return "passed" if seat in state.passed else ""


def _seat(scene: Scene, seat: int) -> Html:
    state: Round = scene.state
    cards, own = weakest_first(state.hands[seat], state.direction), seat == scene.seat
    if scene.shows(seat):
        verb, chosen = ("card", scene.picks) if own and scene.active else ("", ())
        body = faces.hand(
            scene, cards, state.direction, verb=verb, chosen=chosen, small=not own, turning=_turning(scene)
        )
    else:
        body = tag("div", [tag("i")] * min(len(cards), BACKS_SHOWN), cls="aa-backs", data_key=f"seat:{seat}")
    label = caption(
        tag("b", scene.names[seat]),
        bool(cards) and tag("span", f" {count(len(cards), 'card')}", cls="aa-count"),
        " ",
        tag("span", _standing(scene, seat), cls="aa-standing"),
    )
    turn = _standing(scene, seat).startswith("to ")
    return tag("div", label, body, cls=classes("bg-seat", turn=turn, own=own, passed=seat in state.passed))


def _switches(scene: Scene) -> list[str]:
    """The count of switch cards, and what it means unless that is what the reader is being asked."""
    state: Round = scene.state
    if not (scene.teaches(rulebook.SWITCH) and state.options.switches) or state.is_over:
        return []
    counted = f"{count(state.switch_count, 'switch card')}"
    return [counted, f"next trick: {state.next_direction.title()}" if scene.previews else "in the trick"]


def _signs(scene: Scene) -> Html:
    state: Round = scene.state
    lines = _switches(scene)
    counter = lines and tag(
        "span",
        tag("b", f"{faces.SWITCH_MARK} {lines[0]}"),
        tag("br"),
        lines[1],
        cls=classes("aa-switches", some=state.switch_count),
    )
    sign = scene.teaches(rulebook.TWO_NUMBERS) and faces.sign(state.direction, _turning(scene))
    return tag("div", sign, counter, cls="aa-signs")


def _middle(scene: Scene) -> Content:
    state: Round = scene.state
    if state.is_over:
        winner = state.hands.index(())
        scored = f"{says(scene.names[winner], 'score')} {count(state.scores[winner], 'point')}"
        last = [_play(scene, state, play, top=True) for play in state.trick[-1:]]
        return [last, tag("p", scored if scene.previews else "The round is over", cls="aa-result")]
    if state.trick:
        return [_play(scene, state, play, top=play == state.trick[-1]) for play in state.trick]
    if scene.last and (before := scene.last.before).trick:
        taken = caption(f"{says(scene.names[state.to_move], 'take')} the trick")
        cards = faces.hand(scene, before.trick_cards, before.direction, small=True)
        return tag("div", cards, taken, cls="aa-play")
    double = state.must_include(state.hands[state.to_move]) if scene.shows(state.to_move) else None
    return tag("span", f"The lead must include {double}" if double else "The table is empty", cls="bg-empty")


def _play(scene: Scene, state: Round, play: Play, top: bool) -> Html:
    seat, move = play
    source = f"seat:{seat}" if top and not scene.shows(seat) else None
    cards = [faces.card(scene, card, state.direction, data_from=source) for card in move.cards]
    worth = f": {count(move.size, 'card')} worth {value(move.cards[0], state.direction)}"
    if move.twice:
        worth = f": counts as {move.size} cards worth {value(move.cards[0], state.direction)}"
    label = caption(tag("b", scene.names[seat]), top and scene.teaches(rulebook.LEAD) and worth)
    return tag("div", faces.spread(cards, state.direction, small=not top), label, cls="aa-play")


def describe(scene: Scene) -> str:
    state: Round = scene.state
    lines = []
    if scene.teaches(rulebook.TWO_NUMBERS):
        lines.append(f"Going {state.direction.title()}: {COLOUR[state.direction]} counts.")
    if state.trick:
        plays = listing(f"{move} ({scene.names[seat]})" for seat, move in state.trick)
        lines.append(f"Trick: {plays}." + "".join(f" {counted}." for counted in _switches(scene)[:1]))
    for seat, cards in enumerate(state.hands):
        standing = f" ({_standing(scene, seat)})" if _standing(scene, seat) else ""
        face_up = cards and scene.shows(seat)
        held = write(weakest_first(cards, state.direction)) if face_up else count(len(cards), "card")
        lines.append(f"{scene.names[seat]}{standing}: {held}.")
    return "\n".join(lines)
