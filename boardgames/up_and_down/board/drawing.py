"""The table, as markup and as plain text."""

from collections.abc import Iterable

from boardgames.core.words import N_, _, ngettext, sentences
from boardgames.table import Html, Scene, tag
from boardgames.table.names import Names
from boardgames.table.web.html import caption, classes, felt, piece
from boardgames.up_and_down.board import faces
from boardgames.up_and_down.board.controls import picked
from boardgames.up_and_down.rules import Round, rulebook
from boardgames.up_and_down.rules.notation import FOLLOW, LAY, NEUTRALISE, Move
from boardgames.up_and_down.rules.pieces import Card, Cards, show
from boardgames.up_and_down.rules.scoring import perfect_groups

STOCK_SHOWN = 10
BACKS_SHOWN = 12


def showdown(state: Round, names: Names) -> Html:
    """Every hand with its score, and nothing else of the table."""
    return felt(_scored(state, seat, name) for seat, name in enumerate(names))


def _scored(state: Round, seat: int, name: str, own: bool = False) -> Html:
    groups = perfect_groups(state.hands[seat])
    worth = ngettext("{n} point", "{n} points", state.scores[seat])
    if groups:
        worth = ngettext("{n} point, a perfect hand", "{n} points, a perfect hand", state.scores[seat])
    label = caption(tag("b", name), " ", tag("span", worth, cls="ud-score"))
    body = faces.grouped(groups, seat) if groups else faces.hand(state.hands[seat], seat)
    return tag("div", label, body, cls=classes("bg-seat", own=own))


def table(scene: Scene[Round, Move]) -> Html:
    """The other players, the row, the stock and the reader's hand, from top to bottom."""
    state = scene.state
    return felt(
        tag("div", (_seat(scene, seat) for seat in scene.others), cls="ud-others"),
        tag(
            "div",
            (_pile(scene, pile) for pile in range(len(state.row))),
            cls=classes("ud-row", long=len(state.row) > 4),
        ),
        _heaps(scene),
        scene.seat is not None and _seat(scene, scene.seat),
    )


def _seat(scene: Scene[Round, Move], seat: int) -> Html:
    state = scene.state
    cards, own = state.hands[seat], seat == scene.seat
    if state.is_over and scene.previews:
        return _scored(state, seat, scene.names[seat], own)
    turn = seat == state.to_move and not state.is_over
    label = caption(tag("b", scene.names[seat]), " · ", _size(cards), turn and [" · ", _("to move")])
    if scene.shows(seat) or state.is_over:
        verb = "card" if own and scene.active else ""
        body = faces.hand(cards, seat, verb, picked(scene).indices if verb else (), _drawn(scene, seat))
    else:
        backs = [tag("i", cls="ud-back")] * min(len(cards), BACKS_SHOWN)
        body = tag("div", backs, cls="ud-backs", data_key=f"seat:{seat}")
    return tag("div", label, body, cls=classes("bg-seat", turn=turn, own=own))


def _size(cards: Cards) -> str:
    return ngettext("{n} card", "{n} cards", len(cards))


def _drawn(scene: Scene[Round, Move], seat: int) -> list[str]:
    if scene.last is None:
        return []
    held = faces.card_keys(scene.last.before.hands[seat], seat)
    return [key for key in faces.card_keys(scene.state.hands[seat], seat) if key not in held]


def _source(scene: Scene[Round, Move], value: Card) -> str:
    """Where the last move took a card from."""
    assert scene.last is not None
    seat = scene.last.before.to_move
    return f"{seat}:{value}:0" if scene.shows(seat) else f"seat:{seat}"


def _pile(scene: Scene[Round, Move], pile: int) -> Html:
    state = scene.state
    top, move = state.row[pile], scene.last and scene.last.move
    changed = move is not None and (
        (move.kind == NEUTRALISE and move.pile == pile) or (move.kind == LAY and pile == len(state.row) - 1)
    )
    source = _source(scene, move.cards[-1]) if move and changed else None
    action = f"pile {pile}" if scene.active and not state.to_lay else None
    key, number = f"pile:{pile}:{top}", pile + 1
    if top is None:
        label = _("Pile {pile}, turned over", pile=number)
        face = piece(None, action, label, cls="ud-card ud-back", data_key=key, data_from=source)
    else:
        label = _("Pile {pile}: {top}", pile=number, top=show(top))
        face = faces.card(top, action, label, picked(scene).pile == pile, data_key=key, data_from=source)
    touched = changed or (move is not None and move.kind == FOLLOW and move.pile == pile)
    return tag("div", face, caption(_("pile {pile}", pile=number)), cls=classes("ud-pile", touched=touched))


def _heaps(scene: Scene[Round, Move]) -> Html:
    state = scene.state
    move = scene.last and scene.last.move
    thrown = _source(scene, move.cards[0]) if move and move.kind == FOLLOW and move.cards else None
    counters = [_heap(_("Stock"), len(state.stock), "stock", None)]
    if scene.teaches(rulebook.DISCARD) or state.discard:
        counters.append(_heap(_("Discards"), len(state.discard), f"discard:{len(state.discard)}", thrown))
    if scene.teaches(rulebook.ROUND_END) and not state.is_over:
        counters += [tag("span", words, cls="bg-chip") for words in _clocks(state)]
    coming = _coming(scene)
    peek = tag(
        "div", caption(_("Next in the stock, from the left")), faces.hand(coming, "stock"), cls="ud-peek"
    )
    return tag("div", tag("div", counters, cls="ud-heaps"), bool(coming) and peek)


def _clocks(state: Round) -> list[str]:
    """How near the round is to its two house endings."""
    passed = [_("{n} of {players} passed", n=state.passes, players=state.players)] if state.passes else []
    return [ngettext("{n} quiet turn left", "{n} quiet turns left", state.quiet_left), *passed]


def _heap(name: str, size: int, key: str, source: str | None) -> Html:
    back = tag("i", cls=classes("ud-back", empty=not size), data_key=key, data_from=source)
    return tag("span", back, f"{name} {size}", cls="ud-heap")


def _coming(scene: Scene[Round, Move]) -> Cards:
    """The stock is face up wherever the hands are, so that no puzzle needs a guess."""
    state = scene.state
    return state.stock[:STOCK_SHOWN] if scene.open_hands and not state.is_over else ()


def spaced(cards: Iterable[Card | None]) -> str:
    return " ".join(_("(turned over)") if card is None else show(card) for card in cards) or _("no cards")


def describe(scene: Scene[Round, Move]) -> str:
    state = scene.state
    stock = N_("Stock: {n}, next {cards}.") if _coming(scene) else N_("Stock: {n}.")
    heaps = (
        _(stock, n=len(state.stock), cards=spaced(_coming(scene))),
        _("Discards: {n}.", n=len(state.discard)),
    )
    lines = [_("Row: {cards}.", cards=spaced(state.row)), sentences(*heaps)]
    if scene.teaches(rulebook.ROUND_END) and not state.is_over:
        lines.append(f"{', '.join(_clocks(state))}.")
    for seat, cards in enumerate(state.hands):
        turn = f" ({_('to move')})" if seat == state.to_move and not state.is_over else ""
        held = spaced(cards) if scene.shows(seat) or state.is_over else _size(cards)
        lines.append(f"{scene.names[seat]}{turn}: {held}.")
    return "\n".join(lines)
