"""A board that no code of its game draws: the described position in its layout, or else its plain text."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Generic

from boardgames.core import Choice, Description, Heaps, Settings, Zone
from boardgames.core.drafts import UNSEEN, ChoiceSlot, Draft, PieceSlot, Slot, hand
from boardgames.core.messages import N_, _
from boardgames.core.parts import REST
from boardgames.core.state import M, S
from boardgames.core.text import look_up
from boardgames.table.drawing import faces, picture
from boardgames.table.drawing.board import DERIVED, Board, Picks, Scene
from boardgames.table.drawing.faces import Arrival, Faces, Item
from boardgames.table.drawing.layout import OTHERS, OWN, Cell, Layout, as_markup, laid_out, places_in, size_of
from boardgames.table.drawing.picture import GOLD, INK, ROOM, Band, at, line, text
from boardgames.table.names import about
from boardgames.table.web.actions import split_action, unknown
from boardgames.table.web.html import Content, Html, button, caption, classes, felt, piece, row, tag

_CARD, _HEAP = (30, 42), 58  # In a picture: a card's width and height, and the height of a row of heaps.
_LARGE = 2  # So many letters fit a square in large type.
_SMALL = 24  # So many small cards fill two rows on a phone.


def _to_move(scene: Scene[S, M]) -> str:
    mover = scene.names[scene.state.to_move]
    return "" if scene.state.is_over else about(mover, N_("You are to move."), N_("{name} is to move."))


def _whose_turn(scene: Scene[S, M]) -> Html:
    return tag("p", _to_move(scene), cls="bg-caption bg-mover")


def plain_text(scene: Scene[S, M]) -> str:
    state = scene.state
    if scene.open_hands or state.is_over:
        return str(state)
    return _("Every hand is hidden.") if scene.seat is None else str(state.view(scene.seat))


def plain_board(scene: Scene[S, M]) -> Html:
    moves = scene.state.legal_moves() if scene.active else ()
    offered = row(button(str(move), f"play {move}") for move in moves)
    return felt(tag("p", plain_text(scene), cls="bg-plain"), _whose_turn(scene), offered)


def plain_picture(scene: Scene[S, M], marks: Sequence[object], move: M | None) -> Iterator[Band]:
    picture.check_in_sight(marks, ())
    yield from map(line, plain_text(scene).splitlines())


@dataclass(frozen=True)
class LaidOut(Generic[S, M]):
    description: Description[S]
    layout: Layout
    faces: Faces

    def check_places(self) -> None:
        description, players = self.description, self.description.players[-1]
        blank = Draft(description.options() if description.options else Settings())
        names = [name for part in description.parts.values() for name in part.to_slots(part.blank)]
        names += [slot.name for slot in description.slots(blank)]
        names += [OWN, OTHERS, *map(hand, range(players))] * (hand(0) in names)
        for place in places_in(self.layout):
            told = N_("The layout names {word}, which is no place. Expected {known}.")
            look_up(dict.fromkeys(names), place.name, told)

    @cached_property
    def _from_to(self) -> dict[str, str]:
        """The first tap of every move that two taps can spell."""
        zones = (name for name, part in self.description.parts.items() if isinstance(part, Zone))
        of_pieces = {OWN, OTHERS, *zones}
        taps = {move for name, move in places_in(self.layout) if move and name not in of_pieces}
        return {f"{start}-{end}": start for start in taps for end in taps - {start}}

    def _starts(self, scene: Scene[S, M]) -> dict[str, str]:
        """The same for the legal ones. A tap that is a move by itself starts none."""
        moves = dict.fromkeys(map(str, scene.state.legal_moves())) if self._from_to else {}
        return {move: start for move in moves if (start := self._from_to.get(move)) and start not in moves}

    def click(self, scene: Scene[S, M], action: str) -> Picks:
        verb, start = split_action(action)
        if verb != "from" or start not in self._starts(scene).values():
            raise unknown(action)
        return () if start in scene.picks else (start,)

    def clicks(self, scene: Scene[S, M], move: M) -> list[str]:
        start = str(move) in self._from_to and self._starts(scene).get(str(move))
        return [*[f"from {start}"] * bool(start), f"play {move}"]

    def _seen(self, scene: Scene[S, M]) -> tuple[Draft, dict[str, Slot], list[list[Cell]]]:
        """All three drawings start from this, so none can show what the seat may not know."""
        description, state = self.description, scene.state
        known = scene.known if isinstance(scene.known, type(state)) else state
        draft = description.draft(known, Draft(Settings(), scene.names))
        if not (scene.open_hands or state.is_over):
            draft = description.seen_by(draft, scene.seat)
        slots = [slot for slot in description.slots(draft) if slot.name not in ("players", REST)]
        choices = (part for part in description.parts.values() if isinstance(part, Choice))
        sentences = [part.slot or part.name for part in choices if part.says and not part.label]
        grids = laid_out(self.layout, slots, scene.seat or 0, state.players, sentences)
        return draft, {slot.name: slot for slot in slots}, grids

    def _says(self, scene: Scene[S, M], slot: ChoiceSlot) -> str:
        return _to_move(scene) if slot.name == "to_move" else slot.says * slot.matters

    def _items(
        self, scene: Scene[S, M], draft: Draft, zone: PieceSlot, move: str = "", share: float = 1
    ) -> list[Item]:
        if zone.owner is None and zone.ordered and zone.hidden:
            # Of an open stock, the next pieces show as far as there is room. The rest is a stack.
            known, room = draft.known(zone.name), max(2, int(_SMALL * share))
            shown = known if len(draft[zone.name]) <= room else known[: room - 1]
            items = _with_a_stack(shown, len(draft[zone.name]) - len(shown))
        elif zone.owner is None:
            items = [item for _at, item in faces.items_in(self.description.box, draft, zone, stacked=False)]
        else:
            items = _with_a_stack(draft.known(zone.name), draft.unseen(zone.name))
        taps = move and scene.active
        return [
            item._replace(action=f"play {move.format(piece=item.piece)}") if taps else item for item in items
        ]

    def _gains(self, before: Draft, after: Draft) -> list[dict[str, int]]:
        """For each part that is made of heaps, what each of them has gained."""
        parts = (part for part in self.description.parts.values() if isinstance(part, Heaps))
        names = (part.to_slots(part.blank) for part in parts)
        return [{one: int(after.value(one, 0)) - int(before.value(one, 0)) for one in some} for some in names]

    def draw(self, scene: Scene[S, M]) -> Html:
        draft, slots, grids = self._seen(scene)
        before = self.description.draft(scene.last.before, draft.cleared()) if scene.last else draft
        move = str(scene.last.move) if scene.last else None
        tapped = next((cell.place.name for grid in grids for cell in grid if cell.place.move == move), "")
        gains, starts = self._gains(before, draft), self._starts(scene) if scene.active else {}
        arrivals = _arrivals(gains, tapped)

        def tap(move: str) -> str:
            whole = "-".join([*scene.picks, move])
            return f"from {move}" if move in starts.values() and whole not in starts else f"play {whole}"

        def drawn(cell: Cell, share: float) -> Content:
            (name, move), slot = cell.place, slots[cell.place.name]
            if isinstance(slot, PieceSlot):
                items, turn = self._items(scene, draft, slot, move, share), slot.owner == scene.state.to_move
                cards = self.faces.spread(draft, items, small=not move and len(items) > 6 * share)
                cls = classes("bg-zone", turn=turn and not scene.state.is_over)
                return tag("div", caption(slot.label), cards, cls=cls, data_place=name)
            if not slot.label:
                return _whose_turn(scene) if name == "to_move" else caption(self._says(scene, slot))
            told = _("{slot}: {contents}", slot=slot.label, contents=slot.says)
            action = tap(move) if move and scene.active else None
            picked = move in scene.picks if move in starts.values() else None
            square = not any(name in heaps for heaps in gains)
            large, changed = square and len(slot.says) <= _LARGE, before[name] != draft[name]
            cls = classes("bg-heap", square=square, large=large, changed=changed)
            face = faces.heap(slot.label, slot.says, name, arrivals.get(name, ()))
            return piece(
                face, action, told, picked=picked, cls=cls, data_place=name, data_value=slot.of(draft)
            )

        return felt(as_markup(grids, drawn), cls=f"bg-laid {self.faces.felt}")

    def controls(self, scene: Scene[S, M]) -> Content:
        """A button for each of the reader's moves that no tap on the board makes."""
        if scene.seat != scene.state.to_move:
            return None
        draft, _slots, grids = self._seen(scene)
        places = [cell.place for grid in grids for cell in grid]
        tapped = {move.format(piece=one) for name, move in places for one in draft[name] or [""]}
        tapped |= self._starts(scene).keys()
        others = [str(move) for move in scene.state.legal_moves() if str(move) not in tapped]
        return bool(others) and row(button(move, f"play {move}") for move in others)

    def describe(self, scene: Scene[S, M]) -> str:
        draft, slots, grids = self._seen(scene)
        lines: dict[tuple[int, int], list[str]] = {}
        for number, grid in enumerate(grids):
            for cell in grid:
                if isinstance(slot := slots[cell.place.name], PieceSlot):
                    told = f"{faces.in_words(self.description.box, draft, slot)}."
                elif slot.label:
                    told = _("{slot}: {contents}", slot=slot.label, contents=slot.says) + "."
                else:
                    told = self._says(scene, slot)
                lines.setdefault((number, cell.top), []).append(told)
        return "\n".join(told for parts in lines.values() if (told := " ".join(filter(None, parts))))

    def picture(self, scene: Scene[S, M], marks: Sequence[object], move: M | None) -> Iterator[Band]:
        draft, slots, grids = self._seen(scene)
        marked = [*map(str, marks)]
        picture.check_in_sight(marked, [one for name in slots for one in (name, *draft.known(name))])
        for grid in grids:
            (columns, rows), heaps = size_of(grid), list[Content]()
            for (name, tap), left, top, width, height in grid:
                if isinstance(slot := slots[name], PieceSlot):
                    lit = [one for one in draft[name] if one in marked or tap.format(piece=one) == str(move)]
                    yield line(slot.label, lit=slot.owner == scene.state.to_move and not scene.state.is_over)
                    yield picture.spread(
                        [_card(item, lit) for item in self._items(scene, draft, slot)], *_CARD, {}
                    )
                elif slot.label:
                    x, wide = ROOM * ((left + width / 2) / columns - 0.5), ROOM * width / columns - 4
                    shape = _heap(slot, wide, _HEAP * height - 4, name in marked or tap == str(move))
                    heaps.append(at(x, _HEAP * top + 2, shape))
                else:
                    yield line(self._says(scene, slot))
            yield Band(_HEAP * rows * bool(heaps), heaps)


def _with_a_stack(face_up: Sequence[str], face_down: int) -> list[Item]:
    return [*map(Item, face_up), *[Item(UNSEEN, face_down, label=faces.unseen(face_down))] * bool(face_down)]


def _arrivals(parts: Sequence[Mapping[str, int]], tapped: str) -> dict[str, list[Arrival]]:
    """What one heap has lost is taken to have gone to those that gained, in order from the one tapped."""
    arrivals: dict[str, list[Arrival]] = {}
    for gains in parts:
        first = [*gains].index(tapped) if tapped in gains else 0
        order = [*gains][first:] + [*gains][:first]
        lost, won = ([name for name in order for _seed in range(sign * gains[name])] for sign in (-1, 1))
        for number, (source, name) in enumerate(zip(lost, won, strict=False)):
            arrivals.setdefault(name, []).append(Arrival(source, number / len(won)))
    return arrivals


def _card(item: Item, lit: Sequence[str]) -> Content:
    width, height = _CARD
    if item.piece == UNSEEN:
        return picture.card_back(width, height), text(item.copies, 0, 26)
    name = item.piece + f" ×{item.copies}" * (item.copies > 1)
    return (
        item.piece in lit and picture.ring_round(width, height),
        picture.box(-width / 2, 0, width, height, 4, fill=picture.PAPER),
        text(name, 0, 26, fill=picture.RED if faces.is_red(name) else picture.DARK),
    )


def _heap(slot: ChoiceSlot, width: float, height: float, lit: bool) -> Content:
    edge = picture.box(
        -width / 2, 0, width, height, 18, fill="none", stroke=GOLD if lit else INK, stroke_width=1 + 2 * lit
    )
    return edge, text(slot.label, 0, 16, 10), text(slot.says, 0, height / 2 + 15, 20)


def completed(board: Board[S, M], description: Description[S]) -> Board[S, M]:
    """With whatever its game left out. One that draws itself keeps its own controls and text."""
    laid_out, described = LaidOut[S, M](description, board.layout, board.faces), bool(description.parts)
    if board.picture is DERIVED:
        board = replace(board, picture=laid_out.picture if described else plain_picture)
    if board.draw is not DERIVED:
        return board
    text, usual = laid_out.describe if described else plain_text, Board[S, M]()
    if described:
        if board.click is not usual.click:
            told = N_("`click` needs `draw`. In a layout, a move that is written as a1-b2 takes two taps.")
            raise TypeError(_(told))
        laid_out.check_places()
        board = replace(board, click=laid_out.click, clicks=laid_out.clicks)
    return replace(
        board,
        draw=laid_out.draw if described else plain_board,
        describe=text if board.describe is usual.describe else board.describe,
        controls=laid_out.controls if described and board.controls is usual.controls else board.controls,
    )
