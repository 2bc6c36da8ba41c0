"""The ring, as markup and as plain text."""

from collections.abc import Collection

from boardgames.button_up.board.commentary import goes_by_colour
from boardgames.button_up.board.faces import COUNT_MS, disc, felt, tall_tower
from boardgames.button_up.board.layout import Layout, layout
from boardgames.button_up.rules import Battle, MatchMove, rulebook
from boardgames.button_up.rules.pieces import SEAT_BUTTONS, WHITE, colour, show
from boardgames.core.words import N_, _, ngettext, sentences
from boardgames.table import Html, Scene, tag
from boardgames.table.board import Turn
from boardgames.table.names import about
from boardgames.table.web.html import Attribute, Content, caption, classes, piece

SOW_MS = 300
_PAUSE_MS = 700


def pace(turn: Turn[Battle, MatchMove]) -> int:
    """How long the buttons take to travel, with time to read an extra turn or to count the final tower."""
    sowing = turn.before.sowing(turn.move)
    counting = COUNT_MS * (len("".join(turn.after.towers)) + 1) if turn.after.is_over else 0
    return SOW_MS * len(sowing.landings) + counting + _PAUSE_MS * (1 + sowing.extra_turn)


def picked_place(scene: Scene[Battle, MatchMove]) -> int | None:
    """The tower whose move is being previewed."""
    return int(scene.picks[0]) if scene.picks and scene.active and scene.previews else None


def table(scene: Scene[Battle, MatchMove], verb: str = "tower", marked: Collection[int] = ()) -> Html:
    """The players, the ring or the final tower, and the moves to come. A tower sends `verb` and its place."""
    battle = scene.state
    if battle.is_over:
        return felt(_seats(scene), _final(scene))
    return felt(_seats(scene), _ring(scene, verb, marked), _advice(scene), _moves_to_come(scene))


def _seats(scene: Scene[Battle, MatchMove]) -> Html:
    battle = scene.state
    seats = []
    for seat, (name, button) in enumerate(zip(scene.names, SEAT_BUTTONS, strict=True)):
        turn = seat == battle.to_move and not battle.is_over
        under = _("to move") if turn else not goes_by_colour(name) and colour(button)
        who = [disc(button), tag("b", name), under and tag("small", under)]
        seats.append(tag("div", who, cls=classes("bu-seat", turn=turn)))
    return tag("div", seats, cls="bu-seats")


def _travels(scene: Scene[Battle, MatchMove]) -> dict[tuple[int, int], dict[str, Attribute]]:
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


def _layout(battle: Battle) -> Layout:
    return layout(len(battle.towers), len("".join(battle.towers)))


def _spot(plan: Layout, place: int) -> str:
    left, bottom = plan.spots[place - 1]
    return f"left:{left}%;bottom:{bottom}em"


def _ring(scene: Scene[Battle, MatchMove], verb: str, marked: Collection[int]) -> Html:
    battle = scene.state
    plan, travels = _layout(battle), _travels(scene)
    places: list[Content] = []
    for place, tower in enumerate(battle.towers, 1):
        picked = place in marked or place == picked_place(scene)
        stack = [
            disc(button, data_key=f"{place}:{height}", **travels.get((place, height), {}))
            for height, button in enumerate(tower, 1)
        ]
        face = [tag("b", place), tag("span", stack, cls="bu-stack")]
        action = f"{verb} {place}" if scene.active and tower else None
        label = N_("Tower {place}, from the bottom: {buttons}") if tower else N_("Place {place}: empty")
        label = _(label, place=place, buttons=show(tower))
        cls = classes("bu-place", empty=not tower, picked=picked)
        places.append(piece(face, action, label, picked=picked, cls=cls, style=_spot(plan, place)))
        if action and scene.previews and WHITE in tower:
            places.append(_preview(battle, place))
    oval = tag("div", tag("p", _("↻ clockwise")), cls="bu-oval")
    size = f"height:{plan.height}em;--bu-width:{plan.width}%;--bu-depth:{plan.depth}em"
    return tag("div", oval, places, cls="bu-ring", style=size)


def _preview(battle: Battle, place: int) -> Html:
    """The sown buttons where they would land, numbered in order. The stylesheet decides when they show."""
    plan = _layout(battle)
    ghosts = [
        disc(landing.button, tag("b", order), style=f"{_spot(plan, landing.place)};--bu-at:{landing.height}")
        for order, landing in enumerate(battle.sowing(place).landings, 1)
    ]
    return tag("div", ghosts, cls="bu-preview", aria_hidden="true")


def _advice(scene: Scene[Battle, MatchMove]) -> Html:
    """One line for advice or news. It is always there, so that the board keeps its height."""
    advice: Content = ""
    if (place := picked_place(scene)) is not None:
        advice = _("Tap tower {place} again to lift it.", place=place)
    elif scene.last and (sowing := scene.last.before.sowing(scene.last.move)).extra_turn:
        name = scene.names[scene.state.to_move]
        news = about(name, N_("Extra turn! You move again."), N_("Extra turn! {name} moves again."))
        advice = tag("b", news, cls="bu-news", style=f"--bu-wait:{len(sowing.landings) * SOW_MS}ms")
    elif scene.active and scene.previews:
        advice = _("Tap a tower to see where its buttons land.")
    return tag("p", advice, cls="bg-caption bu-advice")


def _tells_last_mover(scene: Scene[Battle, MatchMove]) -> bool:
    return scene.previews and scene.teaches(rulebook.LAST_MOVE) and not scene.state.is_over


def _moves_to_come(scene: Scene[Battle, MatchMove]) -> Html | None:
    battle = scene.state
    if not _tells_last_mover(scene):
        return None
    movers = [disc(SEAT_BUTTONS[(battle.to_move + ahead) % 2]) for ahead in range(battle.moves_left)]
    name = scene.names[battle.last_mover or 0]
    last = about(name, N_("You are due to move last"), N_("{name} is due to move last"))
    words = caption(ngettext("{n} move left", "{n} moves left", battle.moves_left), " · ", tag("b", last))
    return tag("div", tag("span", movers, aria_hidden="true"), words, cls="bu-to-come")


def _final(scene: Scene[Battle, MatchMove]) -> Html:
    battle = scene.state
    tower, travels = "".join(battle.towers), _travels(scene)
    place = battle.towers.index(tower) + 1
    moves = {
        height: travels.get((place, height), {"data_from": f"{place}:{height}"})
        for height in range(1, len(tower) + 1)
    }
    picture = tall_tower(tower, counted=True, travels=moves, wait=len(travels) * SOW_MS)
    room = _layout(battle).height if scene.last else 0
    return tag("div", picture, cls="bu-end", style=f"min-height:{room}em")


def describe(scene: Scene[Battle, MatchMove]) -> str:
    battle = scene.state
    if battle.is_over:
        return _("The final tower, from the bottom: {buttons}.", buttons=show("".join(battle.towers)))
    stacks = (" ".join(map(colour, tower)) or _("empty") for tower in battle.towers)
    towers = "; ".join(f"{place}: {stack}" for place, stack in enumerate(stacks, 1))
    name, you = scene.names[battle.to_move], N_("You are to move, playing {colour}.")
    other = N_("{name} is to move.") if goes_by_colour(name) else N_("{name} is to move, playing {colour}.")
    mover = about(name, you, other, colour=colour(SEAT_BUTTONS[battle.to_move]))
    due = scene.names[battle.last_mover or 0]
    last = about(due, N_("You are due to move last."), N_("{name} is due to move last."))
    lines = [
        _("Towers clockwise, each from the bottom. {towers}.", towers=towers),
        sentences(mover, _tells_last_mover(scene) and last),
    ]
    if (place := picked_place(scene)) is not None:
        landings = battle.sowing(place).landings
        drops = ", ".join(
            _("{colour} on {place}", colour=colour(one.button), place=one.place) for one in landings
        )
        lines.append(_("Tower {place} would put {drops}.", place=place, drops=drops))
    return "\n".join(lines)
