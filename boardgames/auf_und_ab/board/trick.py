"""The middle of the table: the direction, the trick, and the count of its switch cards."""

from boardgames.auf_und_ab.board import faces
from boardgames.auf_und_ab.rules import Move, Round, rulebook
from boardgames.auf_und_ab.rules.notation import Trick
from boardgames.auf_und_ab.rules.pieces import title, value
from boardgames.core import N_, _, ngettext
from boardgames.core.variants import keeps
from boardgames.table import Html, Scene, about, tag
from boardgames.table.names import is_you
from boardgames.table.web.html import Content, caption, classes, piece, unbroken

# How many small cards fit between the sign and the counter on a phone. A large card takes the room of two.
ROOM = 10
MOST_LARGE = 4


def turning(scene: Scene[Round, Move]) -> bool:
    """Whether the direction has changed this moment."""
    return bool(scene.last and not scene.picks and scene.last.before.direction != scene.state.direction)


def counts_switches(scene: Scene[Round, Move]) -> bool:
    state = scene.state
    return (
        scene.teaches(rulebook.SWITCH)
        and state.options.switches
        and not state.is_over
        and keeps(state, "after")
    )


def middle(scene: Scene[Round, Move], counted: bool = True) -> Html:
    return tag(
        "div",
        scene.teaches(rulebook.TWO_NUMBERS) and faces.sign(scene.state.direction, turning(scene)),
        tag("div", _trick(scene), cls="aa-trick"),
        counted and counts_switches(scene) and _counter(scene),
        cls="aa-middle",
    )


def _counter(scene: Scene[Round, Move]) -> Html:
    """The count of switch cards, and what it means unless that is what the reader is being asked."""
    n, way = scene.state.switch_count, title(scene.state.next_direction)
    meaning = tag("b", _("next: {way}", way=way)) if scene.previews else tag("span", _("in the trick"))
    count, counted = tag("i", n), tag("span", ngettext("switch card", "switch cards", n))
    return tag("div", count, " ", counted, " ", meaning, cls=classes("aa-switches", some=n))


def _trick(scene: Scene[Round, Move]) -> Content:
    state = scene.state
    if state.is_over:
        last = bool(state.trick) and faces.spread(_last_play(scene))
        return [last, tag("p", _result(scene), cls="aa-result")]
    if state.trick:
        size = len(state.trick[-1].move.cards)
        room = ROOM - size * (2 if size <= MOST_LARGE else 1)
        beaten = _beaten(scene, state.trick[:-1], state.direction, room)
        return [faces.spread([beaten, _last_play(scene)]), _worth(scene)]
    if scene.last and (before := scene.last.before).trick and keeps(state, "after"):
        taken = about(scene.names[state.to_move], N_("You take the trick"), N_("{name} takes the trick"))
        return [faces.spread(_beaten(scene, before.trick, before.direction, ROOM)), caption(taken)]
    double = state.must_include(state.hands[state.to_move]) if scene.shows(state.to_move) else None
    told = _("The lead must include {double}", double=double) if double else _("The table is empty")
    return tag("span", unbroken(told), cls="bg-empty")


def _result(scene: Scene[Round, Move]) -> str:
    if not (scene.previews and keeps(scene.state, "scores", "is_over")):
        return _("The round is over")
    name, n = scene.names[scene.state.hands.index(())], max(scene.state.scores)
    if is_you(name):
        return ngettext("You score {n} point", "You score {n} points", n)
    return ngettext("{name} scores {n} point", "{name} scores {n} points", n, name=name)


def _beaten(scene: Scene[Round, Move], plays: Trick, direction: str, room: int) -> Content:
    """The oldest plays go on a heap until the rest fit. A switch card still counts, so it stays in sight."""
    shown, heaped = [list(play.move.cards) for play in plays], 0
    for cards in shown:
        if sum(map(len, shown)) + 2 * bool(heaped) > room:
            kept = [card for card in cards if faces.marked_as_switch(scene, card)]
            heaped, cards[:] = heaped + len(cards) - len(kept), kept
    label = ngettext("{n} earlier card", "{n} earlier cards", heaped)
    return [
        bool(heaped) and piece(heaped, None, label, cls="aa-heap"),
        (
            faces.card(scene, card, direction, small=True, data_first=card == cards[0])
            for cards in shown
            for card in cards
        ),
    ]


def _last_play(scene: Scene[Round, Move]) -> Content:
    (seat, move), direction = scene.state.trick[-1], scene.state.direction
    source, small = None if scene.shows(seat) else f"seat:{seat}", len(move.cards) > MOST_LARGE
    return (
        faces.card(scene, card, direction, small=small, data_from=source, data_first=not at, data_latest=True)
        for at, card in enumerate(move.cards)
    )


def _worth(scene: Scene[Round, Move]) -> Html:
    seat, move = scene.state.trick[-1]
    number, *others = {value(card, scene.state.direction) for card in move.cards}
    worth = ngettext("{n} card worth {value}", "{n} cards of value {value}", move.size, value=number)
    if move.twice:
        worth = _("as {n} cards of value {value}", n=move.size, value=number)
    return caption(tag("b", scene.names[seat]), scene.teaches(rulebook.LEAD) and not others and [": ", worth])
