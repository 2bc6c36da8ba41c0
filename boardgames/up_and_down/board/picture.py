"""The table as a plain SVG."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Protocol

from boardgames.core import _, ngettext
from boardgames.core.messages import sentences
from boardgames.core.text import phrase
from boardgames.table import Band, Scene, tag
from boardgames.table.drawing.picture import (
    PAPER,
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
from boardgames.up_and_down.board import drawing
from boardgames.up_and_down.board.faces import times
from boardgames.up_and_down.rules import Move, Round, rulebook
from boardgames.up_and_down.rules.notation import FOLLOW, NEUTRALISE
from boardgames.up_and_down.rules.pieces import VALUES, Card, Cards, read_cards, show

INKS, TINTS = {"plus": "#0a6b55", "minus": "#a8321c"}, {"plus": "#d5f0e4", "minus": "#fbe0d4"}
WIDTH = 36
HEIGHT = WIDTH * 1.36


def _face(value: Card) -> Content:
    """Plus cards have arrows that point up and minus cards down, one for each point."""
    sign, rise = ("plus", -6) if value > 0 else ("minus", 6)
    rows = [min(abs(value), 3), max(abs(value) - 3, 0)]
    base = 43 if value > 0 else 29
    feet = ((8 * n - 4 * size, base + rise * row) for row, size in enumerate(rows) for n in range(size))
    arrows = "".join(f"M{x} {y}h7l-3.5 {rise}z" for x, y in feet)
    paper = box(-WIDTH / 2, 0, WIDTH, HEIGHT, 5, fill=TINTS[sign], stroke=PAPER)
    return paper, tag("g", text(show(value), 0, 23, WIDTH * 0.48), tag("path", d=arrows), fill=INKS[sign])


SYMBOLS: dict[str, Content] = {f"ud{value}": _face(value) for value in VALUES}
SYMBOLS["ud-back"] = card_back(WIDTH, HEIGHT)


class Held(Protocol):
    """A round, or one hand on its own."""

    @property
    def cards(self) -> Cards: ...


def bands(scene: Scene[Held, Move], marks: Sequence[object], move: Move | None) -> Iterator[Band]:
    state = scene.state
    if not isinstance(state, Round):
        yield _cards(state.cards, (), 1.4)
        return
    table: Scene[Round, Move] = Scene(**vars(scene))
    own = state.to_move if scene.seat is None else scene.seat
    piles = [phrase(str(mark)) for mark in marks if "pile" in str(mark).lower()]
    cards = [card for mark in marks if "pile" not in str(mark).lower() for card in read_cards(str(mark))]
    check_in_sight(piles, [f"pile {at + 1}" for at in range(len(state.row))])
    check_in_sight(map(show, cards), list(map(show, state.hands[own])))
    if move:
        piles += [f"pile {move.pile + 1}"] * (move.kind in (FOLLOW, NEUTRALISE))
        cards = list((Counter(cards) | Counter(move.cards)).elements())
    for ahead in range(1, state.players):
        yield from _seat(table, (own + ahead) % state.players, (), 0.7)
    yield from _heaps(table)
    yield spread(
        [_pile(state, at, piles) for at in range(len(state.row))], WIDTH + 1, HEIGHT + 13, SYMBOLS, 1.3
    )
    yield from _seat(table, own, cards, 1.3)


def _pile(state: Round, at: int, marked: Sequence[str]) -> Content:
    ring = f"pile {at + 1}" in marked and ring_round(WIDTH, HEIGHT)
    return ring, use(f"ud{state.row[at] or '-back'}"), text(_("pile {pile}", pile=at + 1), 0, HEIGHT + 12, 10)


def _heaps(scene: Scene[Round, Move]) -> Iterator[Band]:
    state, coming = scene.state, drawing.coming(scene)
    if state.is_over:
        return
    yield line(sentences(_("Stock: {n}.", n=len(state.stock)), _("Discards: {n}.", n=len(state.discard))))
    yield line(*drawing.clocks(state) * scene.teaches(rulebook.ROUND_END))
    yield line(bool(coming) and _("The next cards of the stock:"))
    yield _cards(coming, (), 0.7)
    named, unseen = drawing.discards(scene)
    if named:
        stacks = sorted(Counter(named).items())
        counted = [[use(f"ud{card}"), n > 1 and text(times(n), 0, HEIGHT + 17, 17)] for card, n in stacks]
        yield line(_("The discards:"))
        yield spread(counted, WIDTH, HEIGHT + 17 * (len(stacks) < len(named)), SYMBOLS, 0.7)
        yield line(unseen)


def _seat(scene: Scene[Round, Move], seat: int, marked: Sequence[Card], most: float) -> Iterator[Band]:
    state = scene.state
    cards, turn = state.hands[seat], seat == state.to_move and not state.is_over
    worth = _("sum {total}", total=show(sum(cards)))
    if state.is_over:
        worth = ngettext("{n} point", "{n} points", state.scores[seat]) * scene.previews
    held = ngettext("{n} card", "{n} cards", len(cards))
    yield line(scene.names[seat], held, scene.shows(seat) and worth, turn and _("to move"), lit=turn)
    if scene.shows(seat):
        yield _cards(cards, marked, most)
    else:
        yield spread([use("ud-back")] * len(cards), WIDTH, HEIGHT, SYMBOLS, 0.5)


def _cards(cards: Cards, marked: Sequence[Card], most: float) -> Band:
    faces = [
        [cards[:at].count(card) < marked.count(card) and ring_round(WIDTH, HEIGHT), use(f"ud{card}")]
        for at, card in enumerate(cards)
    ]
    return spread(faces, WIDTH, HEIGHT, SYMBOLS, most)
