"""The ring, or the final tower, as a plain SVG."""

from collections.abc import Iterator, Sequence

from boardgames.button_up.board import faces, ring
from boardgames.button_up.board.layout import DEPTH, layout
from boardgames.button_up.rules import Battle, MatchMove
from boardgames.button_up.rules.notation import read_move
from boardgames.button_up.rules.pieces import BLACK, COLOURS, RED, SEAT_BUTTONS, WHITE, Button, colour, points
from boardgames.core import _
from boardgames.core.variants import keeps
from boardgames.table import Band, Scene, tag
from boardgames.table.drawing.picture import FELT, GOLD, INK, ROOM, at, box, check_in_sight, line, text, use
from boardgames.table.web.html import Content

_COLOURS = {  # Of each button's face, its marks and its edge.
    RED: ("#e0412f", "#9c2114", "#ffb9ad"),
    BLACK: ("#34373e", "#b9bec9", "#9aa0ab"),
    WHITE: ("#fffdf4", "#5c5644", "#5c5644"),
}
_HEIGHT, _LABEL = 250, 18
WIDTH, FACE, THICK = 44, 18, 12
_HOLES = {RED: "M-6-3h0M6-3h0M-6 3h0M6 3h0", BLACK: "M0-3h0M-6 3h0M6 3h0", WHITE: "M-6 0h0M6 0h0"}
_RIMS = {RED: "M-16 8v9M-8 10v9M0 11v9M8 10v9M16 8v9", BLACK: "M-14 13h0M0 15h0M14 13h0", WHITE: ""}


def _button(button: Button) -> Content:
    """Drawn upwards from the middle of its lower edge. Each colour has its own holes and rim."""
    fill, mark, edge = _COLOURS[button]
    side = box(-WIDTH / 2, -FACE / 2, WIDTH, FACE + THICK, WIDTH / 2, ry=FACE // 2)
    pattern = tag(
        "path", d=_HOLES[button] + _RIMS[button], stroke=mark, stroke_width=3, stroke_linecap="round"
    )
    face = tag("ellipse", rx=WIDTH // 2, ry=FACE // 2)
    return at(0, -THICK - FACE / 2, side, face, pattern, fill=fill, stroke=edge)


SYMBOLS = {f"bu-{button}": _button(button) for button in COLOURS}


def bands(scene: Scene[Battle, MatchMove], marks: Sequence[object], move: MatchMove | None) -> Iterator[Band]:
    battle = scene.state
    marked = [str(read_move(str(mark))) for mark in marks]
    check_in_sight(marked, [str(place) for place in range(1, len(battle.towers) + 1)])
    if not battle.moves_left:
        yield from _final_tower(scene)
        return
    name, playing = scene.names[battle.to_move], colour(SEAT_BUTTONS[battle.to_move])
    turn = name, name.lower() != playing and playing, _("to move")
    yield line(_("The round is over")) if battle.is_over else line(*turn, lit=True)
    yield _ring(battle, [*marked, str(move)], move)


def _stack(tower: str) -> Content:
    return [use(f"bu-{button}", y=-THICK * level or None) for level, button in enumerate(tower)]


def _ring(battle: Battle, marked: Sequence[str], move: MatchMove | None) -> Band:
    plan, landings = layout(len(battle.towers)), battle.sowing(move).landings if move else ()
    towers, places = list(battle.towers), range(1, len(battle.towers) + 1)
    for landing in landings:
        towers[landing.place - 1] += landing.button
    # The ring grows deeper until no tower hides the one behind it.
    tops = {place: _LABEL + FACE + THICK * len(towers[place - 1]) for place in places}
    behind = {
        place: room
        for place in places
        if (room := plan.headroom(place, (*towers,))) < 100 - plan.spot(place).bottom
    }
    depth = max([_HEIGHT, *(100 * tops[place] / room for place, room in behind.items() if room > 10)]) / 100
    height = round(max(plan.spot(place).bottom * depth + tops[place] for place in places)) + 6
    drawn = [_track(len(towers), height, depth)]
    for place in sorted(places, key=lambda place: -plan.spot(place).bottom):
        (left, bottom), tower = plan.spot(place), battle.towers[place - 1]
        sown = [
            at(
                0,
                -THICK * (one.height - 1),
                use(f"bu-{one.button}", opacity="0.7"),
                keeps(battle, "after") and text(n, 30 if left < 75 else -30, -8, fill=GOLD),
            )
            for n, one in enumerate(landings, 1)
            if one.place == place
        ]
        size = FACE + THICK * len(tower) + 5
        lit = str(place) in marked and box(
            -27, -size, 54, size + _LABEL, 8, fill="none", stroke=GOLD, stroke_width=3
        )
        empty = not tower and tag("ellipse", cy=-8, rx=17, ry=7, fill=FELT, stroke=INK)
        x, y = (left - 50) * ROOM / 100, height - _LABEL - bottom * depth
        drawn.append(at(x, y, lit, empty, _stack(tower), sown, text(place, 0, 14)))
    return Band(height + 2, drawn, SYMBOLS)


def _track(places: int, height: int, depth: float) -> Content:
    across, down = ROOM * (100 - layout(places).column) / 200, DEPTH * depth / 2
    heads = "".join(
        "M" + " ".join(f"{round(x * across / 100)} {round(y * down / 100)}" for x, y in corners)
        for corners in ring.arrowheads(places)
    )
    oval = tag("ellipse", rx=round(across), ry=round(down), stroke_dasharray="2 5", opacity="0.5")
    return at(
        0,
        height - _LABEL - FACE / 2 - down,
        oval,
        tag("path", d=heads),
        fill="none",
        stroke=INK,
        stroke_width=2,
    )


def _final_tower(scene: Scene[Battle, MatchMove]) -> Iterator[Band]:
    tower, scale = "".join(scene.state.towers), 1.6
    height = FACE + THICK * len(tower)
    heights = [text(level + 1, -32, -7 - THICK * level, 9) for level in range(len(tower))]
    yield Band(
        round(height * scale) + 8, at(0, height * scale + 2, _stack(tower), heights, scale=scale), SYMBOLS
    )
    if scene.previews and keeps(scene.state, "scores"):
        (red, black), (for_red, for_black) = points(tower), scene.state.scores
        yield line(_("Red {red}, black {black}.", red=red, black=black))
        yield line(faces.who_scores(for_red - for_black), lit=True)
