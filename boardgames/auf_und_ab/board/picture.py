"""The table as a plain SVG."""

from collections.abc import Collection, Iterator, Sequence
from typing import Protocol

from boardgames.auf_und_ab.board import drawing, faces, trick
from boardgames.auf_und_ab.rules import Move, Round, rulebook
from boardgames.auf_und_ab.rules.notation import parse_cards
from boardgames.auf_und_ab.rules.pieces import DOWN, UP, Card, Cards, is_double, weakest_first
from boardgames.core import _, ngettext
from boardgames.table import Band, Html, Scene, tag
from boardgames.table.drawing.picture import (
    PAPER,
    at,
    box,
    card_back,
    check_in_sight,
    line,
    ring_round,
    spread,
    text,
    use,
)
from boardgames.table.web.html import Content

_ENDS, _DARK, _SWITCH = {UP: "#b3261e", DOWN: "#17509e"}, "#2b3036", "#ffd34d"
_ARROWS = "0 45 25 0 50 45 33 45 33 100 67 100 67 0 83 0 83 55 100 55 75 100 50 55 67 55 67 100 17 100 17 45"
WIDTH, HEIGHT, DIGIT = 32.5, 4.6 * 11, 18


def _symbols() -> dict[str, Content]:
    def band(fill: str) -> Html:
        return box(2 - WIDTH / 2, HEIGHT * 0.48, WIDTH - 4, 10, 2, fill=fill)

    def face(fill: str) -> Content:
        top = box(2 - WIDTH / 2, 2, WIDTH - 4, HEIGHT * 0.42, 3, fill=fill)
        return box(-WIDTH / 2, 0, WIDTH, HEIGHT, 4, fill=PAPER), top

    arrows = at(-4, HEIGHT * 0.5, tag("polygon", points=_ARROWS), scale=0.08, fill=_DARK)
    return {
        **{f"aa-{direction}": face(fill) for direction, fill in _ENDS.items()},
        "aa-switch": [band(_SWITCH), arrows],
        "aa-double": [band(_DARK), text("×2", 0, HEIGHT * 0.48 + 8, 9)],
        "aa-back": card_back(WIDTH, HEIGHT),
    }


SYMBOLS = _symbols()


class Held(faces.Ruled, Protocol):
    """A round, or a few cards on their own."""

    @property
    def direction(self) -> str: ...

    @property
    def cards(self) -> Cards: ...


def bands(scene: Scene[Held, Move], marks: Sequence[object], move: Move | None) -> Iterator[Band]:
    state = scene.state
    if not isinstance(state, Round):
        yield from (_sign(state.direction), _cards(scene, state.cards, (), 1.5))
        return
    table: Scene[Round, Move] = Scene(**vars(scene))
    marked = [card for mark in marks for card in parse_cards(str(mark))]
    in_sight = [card for seat, hand in enumerate(state.hands) if scene.shows(seat) for card in hand]
    check_in_sight(marked, [*in_sight, *state.trick_cards])
    marked += move.cards if move else ()
    own = state.to_move if scene.seat is None else scene.seat
    for ahead in range(1, state.players):
        yield from _seat(table, (own + ahead) % state.players, marked, 0.8)
    if scene.teaches(rulebook.TWO_NUMBERS):
        yield _sign(state.direction)
    yield from _trick(table, marked)
    yield from _seat(table, own, marked, 1.3)


def _sign(direction: str) -> Band:
    turned = "rotate(180 16.5 14)" if direction == DOWN else None
    letters = tag("path", d=faces.UP_OR_DOWN, transform=turned, fill="none", stroke=PAPER, stroke_width="3.4")
    plate = tag("circle", cx=-105, cy=20, r=15, fill=_ENDS[direction], stroke=PAPER, stroke_width=2)
    return Band(40, [plate, at(-115, 12, letters, scale=0.6), text(faces.meaning(direction), 20, 25)])


def _trick(scene: Scene[Round, Move], marked: Collection[Card]) -> Iterator[Band]:
    state = scene.state
    if state.trick:
        seat, last = state.trick[-1]
        yield _cards(scene, state.trick_cards[: -len(last.cards)], marked, 0.8)
        yield _cards(scene, last.cards, marked, 1.1)
        switches = ngettext("{n} switch card.", "{n} switch cards.", state.switch_count)
        played = _("The last play: {move} ({name})", move=last, name=scene.names[seat])
        yield line(played)
        yield line(trick.counts_switches(scene) and state.switch_count > 0 and switches)
    yield Band(6, None)


def _seat(scene: Scene[Round, Move], seat: int, marked: Collection[Card], most: float) -> Iterator[Band]:
    state = scene.state
    cards, score = weakest_first(state.hands[seat], state.direction), state.is_over and state.scores[seat]
    held = ngettext("{n} card", "{n} cards", len(cards))
    won = (
        state.is_over
        and scene.previews
        and (score or not cards)
        and ngettext("{n} point", "{n} points", score)
    )
    lit = drawing.has_turn(scene, seat)
    yield line(scene.names[seat], won or held, drawing.standing(scene, seat), lit=lit)
    if scene.shows(seat):
        yield _cards(scene, cards, marked, most)
    else:
        yield spread([use("aa-back")] * len(cards), WIDTH, HEIGHT, SYMBOLS, 0.5)


def _cards(scene: Scene[Held, Move], cards: Sequence[Card], marked: Collection[Card], most: float) -> Band:
    direction = scene.state.direction

    def face(card: Card) -> Content:
        top, foot = card if direction == UP else card[::-1]
        return [
            card in marked and ring_round(WIDTH, HEIGHT),
            use(f"aa-{direction}"),
            faces.marked_as_switch(scene, card) and use("aa-switch"),
            is_double(card) and scene.teaches(rulebook.DOUBLES) and use("aa-double"),
            text(top, 0, HEIGHT * 0.39, DIGIT),
            text(foot, 0, HEIGHT - 4, fill=_ENDS[DOWN if direction == UP else UP]),
        ]

    return spread([face(card) for card in cards], WIDTH, HEIGHT, SYMBOLS, most)
