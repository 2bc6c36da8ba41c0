"""The table, as markup and as plain text."""

from collections import Counter
from collections.abc import Iterable, Sequence

from boardgames.core import N_, _, ngettext
from boardgames.core.messages import sentences
from boardgames.core.variants import keeps
from boardgames.table import Html, Scene, felt, tag
from boardgames.table.names import Names
from boardgames.table.web.html import Content, caption, classes, piece
from boardgames.up_and_down.board import faces
from boardgames.up_and_down.board.controls import picked
from boardgames.up_and_down.rules import Round, View, rulebook
from boardgames.up_and_down.rules.notation import FOLLOW, LAY, NEUTRALISE, Move
from boardgames.up_and_down.rules.pieces import Card, Cards, show
from boardgames.up_and_down.rules.scoring import perfect_groups

STOCK_SHOWN = 10
BACKS_SHOWN = 3
FEW_PLAYERS = 3  # With more, a finished round shows only the hands.
CROWD = 5  # So many open hands are all drawn small, unless the reader has to tap.


def table(scene: Scene[Round, Move]) -> Html:
    state = scene.state
    if state.is_over and state.players > FEW_PLAYERS:
        return _lines_only(_line(scene, seat) for seat in _in_order(scene))
    taps = scene.active and not state.to_lay
    return around(scene, [pile(scene, at, f"pile {at}" if taps else None) for at in range(len(state.row))])


def around(scene: Scene[Round, Move], piles: Sequence[Html]) -> Html:
    """The other players, the stock, these piles and the reader's hand, from top to bottom."""
    state, own = scene.state, scene.seat
    face_up = scene.open_hands or state.is_over
    if face_up and state.players >= CROWD and not scene.active:
        own = None
    listed = [seat for seat in _in_order(scene) if seat != own]
    seats = (_line(scene, seat) if face_up else _hidden(scene, seat) for seat in listed)
    stacked = own is not None and len(state.hands[own]) > faces.FANNED
    tight = stacked or (face_up and len(listed) > 1) or len(piles) > faces.SPREAD
    return felt(
        tag("div", seats, cls="ud-lines" if face_up else "ud-others"),
        not state.is_over and _heaps(scene),
        faces.side_by_side(piles, "ud-row"),
        own is not None and _own(scene, own),
        cls=classes("ud-felt", tight=tight),
    )


def close_up(scene: Scene[Round, Move]) -> Html:
    """The row and the reader's hand alone."""
    taps, row = scene.active and not scene.state.to_lay, range(len(scene.state.row))
    piles = faces.side_by_side([pile(scene, at, f"pile {at}" if taps else None) for at in row], "ud-row")
    return felt(piles, _own(scene, scene.seat or 0), cls="ud-felt")


def showdown(state: Round, names: Names) -> Html:
    """Every hand with its score, and nothing else of the table."""
    scene: Scene[Round, Move] = Scene(state, None, names)
    return _lines_only(_line(scene, seat) for seat in scene.others)


def _lines_only(lines: Content) -> Html:
    return felt(tag("div", lines, cls="ud-lines"), cls="ud-felt is-showdown")


def _in_order(scene: Scene[Round, Move]) -> list[int]:
    return scene.others if scene.seat is None else [*scene.others, scene.seat]


def _to_move(state: Round, seat: int) -> bool:
    return seat == state.to_move and not state.is_over


def _size(cards: Cards) -> str:
    return ngettext("{n} card", "{n} cards", len(cards))


def _hidden(scene: Scene[Round, Move], seat: int) -> Html:
    cards = scene.state.hands[seat]
    backs = [tag("i", cls=classes("ud-back", empty=not cards))] * (min(len(cards), BACKS_SHOWN) or 1)
    held = piece([backs, tag("b", len(cards))], None, _size(cards), cls="ud-backs", data_key=f"seat:{seat}")
    cls = classes("ud-seat", turn=_to_move(scene.state, seat))
    return tag("div", tag("b", scene.names[seat]), held, cls=cls)


def _groups(scene: Scene[Round, Move], seat: int) -> tuple[Cards, ...] | None:
    counted = scene.state.is_over and scene.previews and keeps(scene.state, "scores")
    return perfect_groups(scene.state.hands[seat]) if counted else None


def _worth(scene: Scene[Round, Move], seat: int) -> Content:
    """The running total, and in the end the score, unless that is for the reader to work out."""
    state = scene.state
    if not state.is_over:
        return tag("span", _("sum {total}", total=show(sum(state.hands[seat]))), cls="ud-sum")
    worth = ngettext("{n} point", "{n} points", state.scores[seat])
    return scene.previews and tag("span", worth, cls=classes("ud-score", perfect=_groups(scene, seat)))


def _line(scene: Scene[Round, Move], seat: int) -> Html:
    cards, groups = scene.state.hands[seat], _groups(scene, seat)
    held = (
        faces.grouped(groups, seat, small=True) if groups else faces.strip(cards, seat, _drawn(scene, seat))
    )
    cls = classes("ud-seat", turn=_to_move(scene.state, seat))
    return tag("div", tag("b", scene.names[seat]), held, _worth(scene, seat), cls=cls)


def _own(scene: Scene[Round, Move], seat: int) -> Html:
    cards, groups = scene.state.hands[seat], _groups(scene, seat)
    chosen = picked(scene).indices if scene.picks else ()
    if groups:
        held, told = faces.grouped(groups, seat), _("a perfect hand")
    else:
        held = faces.hand(
            cards, seat, "card" if scene.active else "", chosen, _drawn(scene, seat), scene.marks
        )
        told = _size(cards)
    picks = bool(chosen) and faces.picked_total([cards[place] for place in chosen])
    label = caption(tag("b", scene.names[seat]), " ", tag("span", told), " ", _worth(scene, seat), " ", picks)
    return tag("div", held, label, cls=classes("ud-own", turn=_to_move(scene.state, seat)))


def _drawn(scene: Scene[Round, Move], seat: int) -> list[str]:
    if scene.last is None:
        return []
    held = faces.card_keys(scene.last.before.hands[seat], seat)
    return [key for key in faces.card_keys(scene.state.hands[seat], seat) if key not in held]


def _source(scene: Scene[Round, Move], value: Card) -> str:
    """Where the last move took a card from."""
    assert scene.last is not None
    seat = scene.last.before.to_move
    last_copy = scene.last.before.hands[seat].count(value) - 1
    return f"{seat}:{value}:{last_copy}" if scene.shows(seat) else f"seat:{seat}"


def pile(scene: Scene[Round, Move], at: int, action: str | None, mark: Content = None) -> Html:
    """A pile's top card, over its number or another `mark`."""
    state = scene.state
    top, move = state.row[at], scene.last and scene.last.move
    changed = move is not None and (
        (move.kind == NEUTRALISE and move.pile == at) or (move.kind == LAY and at == len(state.row) - 1)
    )
    source = _source(scene, move.cards[-1]) if move and changed else None
    key, number = f"pile:{at}:{top}", at + 1
    if top is None:
        label = _("Pile {pile}, turned over", pile=number)
        face = piece(None, action, label, cls="ud-card ud-back", data_key=key, data_from=source)
    else:
        label = _("Pile {pile}: {top}", pile=number, top=show(top))
        chosen = picked(scene).pile == at if scene.active else None
        shown = {
            "data_marked": f"pile {at}" in scene.marks,
            "data_chosen": not action and f"pile {at}" in scene.picks,
        }
        face = faces.card(top, action, label, chosen, 1, data_key=key, data_from=source, **shown)
    touched = changed or (move is not None and move.kind == FOLLOW and move.pile == at)
    name = mark or caption(_("pile {pile}", pile=number))
    return tag("div", face, name, cls=classes("ud-pile", touched=touched))


def _heaps(scene: Scene[Round, Move]) -> Html:
    state, next_cards = scene.state, coming(scene)
    stock = _heap(_("Stock"), len(state.stock), "stock")
    peek = [tag("span", "· ", _("next:")), faces.strip(next_cards, "stock")]
    counters: list[Content] = [tag("div", stock, peek, cls="ud-peek") if next_cards else stock]
    if scene.teaches(rulebook.DISCARD) or state.discard:
        counters.append(_discard_heap(scene))
    if scene.teaches(rulebook.ROUND_END):
        counters += [tag("span", words, cls="bg-chip") for words in clocks(state)]
    return tag("div", counters, cls="ud-heaps")


def clocks(state: Round) -> list[str]:
    """How near the round is to its two house endings."""
    if not keeps(state, "is_over"):
        return []
    passed = [_("{n} of {players} passed", n=state.passes, players=state.players)] if state.passes else []
    return [ngettext("{n} quiet turn left", "{n} quiet turns left", state.quiet_left), *passed]


def _heap(name: str, size: int, key: str) -> Html:
    back = tag("i", cls=classes("ud-back", empty=not size), data_key=key)
    return tag("span", back, f"{name} {size}", cls="ud-heap")


def discards(scene: Scene[Round, Move]) -> tuple[Cards, str]:
    """Those that are known, in the order laid, and the words for any that nobody has named."""
    named = (scene.known if isinstance(scene.known, View) else scene.state).discard
    unseen = len(scene.state.discard) - len(named)
    return named, ngettext("{n} unseen", "{n} unseen", unseen) if unseen else ""


def _discard_heap(scene: Scene[Round, Move]) -> Content:
    """The top card, and on a tap all of them. They follow the fold, since a closed one prints nothing."""
    (named, unseen), size = discards(scene), len(scene.state.discard)
    if not named:
        return _heap(_("Discards"), size, f"discard:{size}")
    move, label = scene.last and scene.last.move, _("{top} on top", top=show(named[-1]))
    thrown = _source(scene, named[-1]) if move and move.kind == FOLLOW and move.cards else None
    top = faces.card(named[-1], None, label, data_key=f"discard:{size}", data_from=thrown)
    heap = tag("summary", top, f"{_('Discards')} {size}", cls="ud-heap")
    return [
        tag("details", heap, cls="ud-discards", data_fold="discards"),
        tag("div", unseen or _("Discards"), faces.strip(tuple(sorted(named)), "discard"), cls="ud-spread"),
    ]


def coming(scene: Scene[Round, Move]) -> Cards:
    """The stock is face up wherever the hands are, so that no puzzle needs a guess."""
    state = scene.state
    return state.stock[:STOCK_SHOWN] if scene.open_hands and not state.is_over else ()


def spaced(cards: Iterable[Card | None]) -> str:
    return " ".join(_("(turned over)") if card is None else show(card) for card in cards) or _("no cards")


def _discards_told(scene: Scene[Round, Move]) -> str:
    (named, unseen), size = discards(scene), len(scene.state.discard)
    if not named:
        return _("Discards: {n}.", n=size)
    stacks = [show(card) + faces.times(copies) for card, copies in sorted(Counter(named).items())]
    return _("Discards: {n} ({cards}).", n=size, cards=", ".join(filter(None, [*stacks, unseen])))


def describe(scene: Scene[Round, Move]) -> str:
    state = scene.state
    stock = N_("Stock: {n}, next {cards}.") if coming(scene) else N_("Stock: {n}.")
    heaps = _(stock, n=len(state.stock), cards=spaced(coming(scene))), _discards_told(scene)
    lines = [_("Row: {cards}.", cards=spaced(state.row)), sentences(*heaps)]
    if scene.teaches(rulebook.ROUND_END) and not state.is_over and clocks(state):
        lines.append(f"{', '.join(clocks(state))}.")
    for seat, cards in enumerate(state.hands):
        turn = f" ({_('to move')})" if _to_move(state, seat) else ""
        held = spaced(cards) if scene.shows(seat) or state.is_over else _size(cards)
        lines.append(f"{scene.names[seat]}{turn}: {held}.")
    return "\n".join(lines)
