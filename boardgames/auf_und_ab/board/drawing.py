"""The table, as markup and as plain text."""

from boardgames.auf_und_ab.board import faces
from boardgames.auf_und_ab.rules import Round, rulebook
from boardgames.auf_und_ab.rules.notation import Move, Play
from boardgames.auf_und_ab.rules.pieces import Cards, colour, title, value, weakest_first, write
from boardgames.core.words import N_, _, listing, ngettext, sentences
from boardgames.table import Html, Scene, tag
from boardgames.table.board import Turn
from boardgames.table.names import about, is_you
from boardgames.table.web.html import Content, caption, classes, felt

BACKS_SHOWN = 8


def table(scene: Scene[Round, Move]) -> Html:
    """The other players in clockwise order, the trick and the reader's hand, from top to bottom."""
    return felt(
        tag("div", (_seat(scene, seat) for seat in scene.others), cls="aa-others"),
        _signs(scene),
        tag("div", _middle(scene), cls="aa-trick"),
        scene.seat is not None and _seat(scene, scene.seat),
    )


def pace(turn: Turn[Round, Move]) -> int:
    """A change of direction takes longest to watch, and a pass least."""
    if turn.before.direction != turn.after.direction:
        return 2000
    return 700 if turn.after.passed != turn.before.passed and turn.after.trick else 1100


def _turning(scene: Scene[Round, Move]) -> bool:
    return bool(scene.last and not scene.picks and scene.last.before.direction != scene.state.direction)


def _has_turn(scene: Scene[Round, Move], seat: int) -> bool:
    """Whether the board says so. A question about the opening must not give away who leads."""
    state = scene.state
    return seat == state.to_move and not state.is_over and (scene.previews or not state.opening)


def _standing(scene: Scene[Round, Move], seat: int) -> str:
    state = scene.state
    if state.is_over:
        return "" if state.hands[seat] else _("gone out")
    if _has_turn(scene, seat):
        return _("to move") if state.trick or not scene.teaches(rulebook.LEAD) else _("to lead")
    return _("passed") if seat in state.passed else ""


def _size(cards: Cards) -> str:
    return ngettext("{n} card", "{n} cards", len(cards))


def _seat(scene: Scene[Round, Move], seat: int) -> Html:
    state = scene.state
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
        bool(cards) and tag("span", " ", _size(cards), cls="aa-count"),
        " ",
        tag("span", _standing(scene, seat), cls="aa-standing"),
    )
    turn = _has_turn(scene, seat)
    return tag("div", label, body, cls=classes("bg-seat", turn=turn, own=own, passed=seat in state.passed))


def _switches(scene: Scene[Round, Move]) -> list[str]:
    """The count of switch cards, and what it means unless that is what the reader is being asked."""
    state = scene.state
    if not (scene.teaches(rulebook.SWITCH) and state.options.switches) or state.is_over:
        return []
    meaning = _("next trick: {way}", way=title(state.next_direction)) if scene.previews else _("in the trick")
    return [ngettext("{n} switch card", "{n} switch cards", state.switch_count), meaning]


def _signs(scene: Scene[Round, Move]) -> Html:
    state = scene.state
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


def _middle(scene: Scene[Round, Move]) -> Content:
    state = scene.state
    if state.is_over:
        name, n = scene.names[state.hands.index(())], max(state.scores)
        scored = ngettext("{name} scores {n} point", "{name} scores {n} points", n, name=name)
        if is_you(name):
            scored = ngettext("You score {n} point", "You score {n} points", n)
        last = [_play(scene, state, play, top=True) for play in state.trick[-1:]]
        return [last, tag("p", scored if scene.previews else _("The round is over"), cls="aa-result")]
    if state.trick:
        return [_play(scene, state, play, top=play == state.trick[-1]) for play in state.trick]
    if scene.last and (before := scene.last.before).trick:
        taken = caption(
            about(scene.names[state.to_move], N_("You take the trick"), N_("{name} takes the trick"))
        )
        cards = faces.hand(scene, before.trick_cards, before.direction, small=True)
        return tag("div", cards, taken, cls="aa-play")
    double = state.must_include(state.hands[state.to_move]) if scene.shows(state.to_move) else None
    told = _("The lead must include {double}", double=double) if double else _("The table is empty")
    return tag("span", told, cls="bg-empty")


def _play(scene: Scene[Round, Move], state: Round, play: Play, top: bool) -> Html:
    seat, move = play
    source = f"seat:{seat}" if top and not scene.shows(seat) else None
    cards = [faces.card(scene, card, state.direction, data_from=source) for card in move.cards]
    number = value(move.cards[0], state.direction)
    worth = ngettext("{n} card worth {value}", "{n} cards worth {value}", move.size, value=number)
    if move.twice:
        worth = _("counts as {n} cards worth {value}", n=move.size, value=number)
    label = caption(tag("b", scene.names[seat]), top and scene.teaches(rulebook.LEAD) and [": ", worth])
    return tag("div", faces.spread(cards, state.direction, small=not top), label, cls="aa-play")


def describe(scene: Scene[Round, Move]) -> str:
    state = scene.state
    lines = []
    if scene.teaches(rulebook.TWO_NUMBERS):
        lines.append(
            _("Going {way}: {colour} counts.", way=title(state.direction), colour=colour(state.direction))
        )
    if state.trick:
        plays = listing(f"{move} ({scene.names[seat]})" for seat, move in state.trick)
        switches = ngettext("{n} switch card.", "{n} switch cards.", state.switch_count)
        lines.append(sentences(_("Trick: {plays}.", plays=plays), bool(_switches(scene)) and switches))
    for seat, cards in enumerate(state.hands):
        standing = f" ({_standing(scene, seat)})" if _standing(scene, seat) else ""
        face_up = cards and scene.shows(seat)
        held = write(weakest_first(cards, state.direction)) if face_up else _size(cards)
        lines.append(f"{scene.names[seat]}{standing}: {held}.")
    return "\n".join(lines)
