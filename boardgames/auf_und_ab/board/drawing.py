"""The table, as markup and as plain text."""

from collections.abc import Sequence

from boardgames.auf_und_ab.board import faces, trick
from boardgames.auf_und_ab.rules import Move, Round, rulebook
from boardgames.auf_und_ab.rules.pieces import Cards, weakest_first, write
from boardgames.core import Turn, _, ngettext
from boardgames.core.messages import listing, sentences
from boardgames.table import Html, Scene, felt, tag
from boardgames.table.names import Names
from boardgames.table.web.html import Content, caption, classes

BACKS_SHOWN = 5
STRIP = 15  # How many small cards fit across a phone, with room between the hands.


def table(scene: Scene[Round, Move], tags: Sequence[Content] = (), choices: Content = None) -> Html:
    """The other players in clockwise order, the trick and the reader's hand, from top to bottom.

    A question may put `tags` in place of the seats' names, or its `choices` in place of the reader's hand.
    """
    state, own = scene.state, None if choices else scene.seat
    strip = [seat for seat in (scene.seat, *scene.others) if seat is not None and seat != own]
    longest = max(len(state.hands[seat]) * scene.shows(seat) for seat in strip)
    two_fans = own is not None and len(state.hands[own]) > faces.ROW
    # Open hands that are too long for the strip, or leave it too little height, get a line each.
    listed = longest * len(strip) > STRIP or (longest > 0 and two_fans)
    held = not (listed and (state.is_over or tags))

    def place(seat: int) -> Html:
        name = tags[seat] if tags else tag("b", scene.names[seat])
        return _seat(scene, seat, name, held=held and seat == own, listed=listed)

    return felt(
        tag("div", map(place, strip), cls="aa-others"),
        not (tags and state.opening) and trick.middle(scene, counted=not choices or scene.previews),
        choices if own is None else place(own),
        cls=classes("aa-felt", listed=listed, tight=listed and held, asking=tags),
    )


def close_up(scene: Scene[Round, Move]) -> Html:
    """The trick and the reader's hand alone."""
    own = _seat(scene, scene.seat or 0, tag("b", scene.names[scene.seat or 0]), held=True, listed=False)
    return felt(tag("div"), trick.middle(scene, counted=False), own, cls="aa-felt")


def showdown(state: Round, names: Names) -> Html:
    """The cards that are left, face down, and what they score."""
    lines = (
        tag(
            "div",
            tag("b", name),
            tag("div", [tag("i")] * len(cards), cls="aa-backs", role="img", aria_label=_size(cards)),
            tag("span", _size(cards))
            if cards
            else tag("span", ngettext("{n} point", "{n} points", score), cls="aa-result"),
        )
        for name, cards, score in zip(names, state.hands, state.scores, strict=True)
    )
    return felt(tag("div", lines, cls="aa-showdown"), cls="aa-felt")


def pace(turn: Turn[Round, Move]) -> int:
    """A change of direction takes longest to watch, and a pass least."""
    if turn.before.direction != turn.after.direction:
        return 2000
    return 700 if turn.after.passed != turn.before.passed and turn.after.trick else 1100


def has_turn(scene: Scene[Round, Move], seat: int) -> bool:
    """Whether the board says so. A question about the opening must not give away who leads."""
    state = scene.state
    return seat == state.to_move and not state.is_over and (scene.previews or not state.opening)


def standing(scene: Scene[Round, Move], seat: int) -> str:
    state = scene.state
    if state.is_over:
        return "" if state.hands[seat] else _("went out")
    if has_turn(scene, seat):
        return _("to move") if state.trick or not scene.teaches(rulebook.LEAD) else _("to lead")
    return _("passed") if seat in state.passed else ""


def _size(cards: Cards) -> str:
    return ngettext("{n} card", "{n} cards", len(cards))


def _seat(scene: Scene[Round, Move], seat: int, name: Content, *, held: bool, listed: bool) -> Html:
    """A hand that is `held` has large cards, which can be tapped."""
    state, stands = scene.state, standing(scene, seat)
    cards = weakest_first(state.hands[seat], state.direction)
    if scene.shows(seat):
        verb, chosen = "card" if held and scene.active else "", scene.picks if held else ()
        turning = trick.turning(scene)
        body = faces.hand(
            scene, cards, state.direction, verb=verb, chosen=chosen, small=not held, turning=turning
        )
    else:
        backs = [tag("i")] * min(len(cards) - 1, BACKS_SHOWN - 1), tag("i", len(cards))
        body = tag("div", backs, cls="aa-backs", role="img", aria_label=_size(cards), data_key=f"seat:{seat}")
    count = bool(cards) and (not stands if listed else held) and tag("span", _size(cards), cls="aa-count")
    label = caption(name, " ", count, " ", stands and tag("span", stands, cls="aa-standing"))
    cls = classes(
        "aa-seat",
        turn=has_turn(scene, seat),
        held=held,
        hidden=not scene.shows(seat),
        passed=seat in state.passed,
    )
    return tag("div", label, body, cls=cls)


def describe(scene: Scene[Round, Move]) -> str:
    state = scene.state
    lines = []
    if scene.teaches(rulebook.TWO_NUMBERS):
        lines.append(faces.meaning(state.direction))
    if state.trick:
        plays = listing(f"{move} ({scene.names[seat]})" for seat, move in state.trick)
        switches = ngettext("{n} switch card.", "{n} switch cards.", state.switch_count)
        lines.append(sentences(_("Trick: {plays}.", plays=plays), trick.counts_switches(scene) and switches))
    for seat, cards in enumerate(state.hands):
        stands = f" ({standing(scene, seat)})" if standing(scene, seat) else ""
        face_up = cards and scene.shows(seat)
        held = write(weakest_first(cards, state.direction)) if face_up else _size(cards)
        lines.append(f"{scene.names[seat]}{stands}: {held}.")
    return "\n".join(lines)
