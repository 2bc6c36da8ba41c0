"""The ring of towers as markup."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby, pairwise
from math import atan2, cos, sin, tau

from boardgames.button_up.board.faces import disc, small_tower
from boardgames.button_up.board.layout import DEPTH, layout
from boardgames.button_up.rules import Battle, MatchMove, Move
from boardgames.button_up.rules.description import every_place
from boardgames.button_up.rules.pieces import Sowing, show
from boardgames.core import N_, Draft, PieceSlot, _
from boardgames.core.state import evolve
from boardgames.core.variants import keeps
from boardgames.table import Faces, Html, Item, Scene, tag
from boardgames.table.web.html import Attribute, Content, classes, piece

SOW_MS = 300
_ARROWHEAD = (
    (95, -0.04),
    (100, 0.03),
    (105, -0.04),
)  # Each corner's distance from the middle, and its angle.


def travels(scene: Scene[Battle, MatchMove]) -> dict[tuple[int, int], dict[str, Attribute]]:
    """For each place and height where a button has just landed, where it came from and when it set off."""
    if scene.last is None:
        return {}
    before, move, _after = scene.last
    return {
        (landing.place, landing.height): {
            "data_from": f"{move}:{order + 1}",
            "data_delay": order * SOW_MS,
            "style": f"z-index:{order + 2}",
        }
        for order, landing in enumerate(before.sowing(move).landings)
    }


def every_tower(scene: Scene[Battle, MatchMove], verb: str) -> dict[int, str]:
    """For each tower, the action that is the verb and its place."""
    return {place: f"{verb} {place}" for place, tower in enumerate(scene.state.towers, 1) if tower}


def ring(
    scene: Scene[Battle, MatchMove],
    actions: Mapping[int, str],
    marked: Collection[int] = (),
    notes: Mapping[int, Content] | None = None,
) -> Html:
    """The towers in their places. While the scene is active, those with `actions` can be tapped."""
    battle, landed, spots = scene.state, travels(scene), _spots(scene.state)
    places: list[Content] = []
    for place, tower in enumerate(battle.towers, 1):
        stack = [
            disc(button, data_key=f"{place}:{height}", **landed.get((place, height), {}))
            for height, button in enumerate(tower, 1)
        ]
        face = [tag("b", place), tag("span", stack, cls="bu-stack")]
        action, picked = actions.get(place) if scene.active else None, place in marked
        label = N_("Tower {place}, from the bottom: {buttons}") if tower else N_("Place {place}: empty")
        label = _(label, place=place, buttons=show(tower))
        cls, spot = classes("bu-place", empty=not tower, picked=picked), spots[place]
        told_of = f"tower {place}" in scene.marks
        places.append(piece(face, action, label, picked=picked, cls=cls, style=spot, data_marked=told_of))
        if (action or (picked and scene.picks)) and scene.previews and Move(place) in battle.legal_moves():
            places.append(_preview(battle.sowing(place), spots, keeps(battle, "after")))
        if notes and place in notes:
            places.append(tag("span", notes[place], cls="bu-note", style=spot))
    size = f"--bu-column:{layout(len(battle.towers)).column};--bu-depth:{DEPTH}%"
    return tag("div", tag("div", _track(len(battle.towers)), places), cls="bu-ring", style=size)


def _spots(battle: Battle) -> dict[int, str]:
    """Each place's style: where it is, its room, and how tall its tower is now and after any one move."""
    plan, spots = layout(len(battle.towers)), {}
    rings = [battle.towers, *(battle.play(move).towers for move in battle.legal_moves())]
    for place, towers in enumerate(zip(*rings, strict=True), 1):
        (left, bottom), room = plan.spot(place), plan.headroom(place, battle.towers)
        heights = f"--bu-n:{len(towers[0]) or 1};--bu-most:{max(map(len, towers)) or 1}"
        spots[place] = f"left:{left}%;bottom:{bottom}%;--bu-room:{room}cqh;{heights}"
    return spots


def arrowheads(places: int) -> Iterator[list[tuple[int, int]]]:
    """On a circle of radius 100, one that points clockwise between each two places that have the room."""
    turns = [atan2(x, y) for x, y in layout(places).points]
    for turn, onward in pairwise([*turns, turns[0]]):
        if (gap := (onward - turn) % tau) > tau / 12:
            corners = [(far, turn + gap / 2 + ahead) for far, ahead in _ARROWHEAD]
            yield [(round(far * sin(at)), round(-far * cos(at))) for far, at in corners]


@cache
def _track(places: int) -> Html:
    heads = ("M" + " ".join(f"{x} {y}" for x, y in corners) for corners in arrowheads(places))
    lines = tag("circle", r=100), tag("path", d="".join(heads))
    return tag("svg", lines, viewBox="-100 -100 200 200", preserveAspectRatio="none", aria_hidden="true")


def _preview(sowing: Sowing, spots: Mapping[int, str], numbered: bool) -> Html:
    """The sown buttons where they would land, numbered in order. The stylesheet decides when they show."""
    stacks = []
    for on, landings in groupby(enumerate(sowing.landings, 1), lambda sown: sown[1].place):
        ghosts = [disc(landing.button, numbered and tag("b", order)) for order, landing in landings]
        stacks.append(tag("span", ghosts, cls="bu-stack", style=spots[on]))
    return tag("div", stacks, cls="bu-preview", aria_hidden="true")


class Buttons(Faces):
    """In the editor every place of the ring can be tapped, and none is previewed."""

    felt = "bu-felt"

    def spread(self, draft: Draft, items: Sequence[Item], small: bool = False) -> Html:
        loose = (
            piece(disc(item.piece), item.action, item.label, cls="bu-loose", data_same=item.same)
            if item.copies
            else tag("span", cls="bu-loose is-empty")
            for item in items or [Item("", 0)]
        )
        return tag("div", loose, cls="bu-spread")

    def zone(self, draft: Draft, zone: PieceSlot) -> Content:
        return small_tower(draft.value(zone.name))

    def board(self, draft: Draft, zones: Sequence[PieceSlot], open: str) -> Content:
        if not zones[1:]:
            return None
        unfinished = evolve(Battle("W"), towers=every_place(draft))
        scene: Scene[Battle, MatchMove] = Scene(unfinished, None, (), active=True, previews=False)
        places = dict(enumerate(zones, 1))
        marked = [place for place, zone in places.items() if zone.name == open]
        return ring(scene, {place: f"slot {zone.name}" for place, zone in places.items()}, marked)
