"""The table, as markup and as plain text."""

from collections.abc import Mapping

from boardgames.button_up.board.commentary import goes_by_colour
from boardgames.button_up.board.faces import COUNT_MS, disc, felt, tall_tower
from boardgames.button_up.board.ring import SOW_MS, every_tower, ring, travels
from boardgames.button_up.rules import Battle, MatchMove, rulebook
from boardgames.button_up.rules.pieces import SEAT_BUTTONS, colour, show
from boardgames.core import N_, Turn, _, ngettext
from boardgames.core.messages import sentences
from boardgames.core.variants import keeps, overridden
from boardgames.table import Html, Scene, about, tag
from boardgames.table.web.html import Content, caption, classes

_PAUSE_MS = 700


def pace(turn: Turn[Battle, MatchMove]) -> int:
    """How long the buttons take to travel, with time to read an extra turn or to count the final tower."""
    sowing = turn.before.sowing(turn.move)
    counting = COUNT_MS * (len("".join(turn.after.towers)) + 1) if turn.after.is_over else 0
    return SOW_MS * len(sowing.landings) + counting + _PAUSE_MS * (1 + sowing.extra_turn)


def picked_place(scene: Scene[Battle, MatchMove]) -> int | None:
    """The tower whose move is being previewed."""
    return int(scene.picks[0]) if scene.picks and scene.active and scene.previews else None


def table(scene: Scene[Battle, MatchMove], notes: Mapping[int, Content] | None = None) -> Html:
    """The players, and under them the final tower, or the ring with any `notes` on its places."""
    if not scene.state.moves_left:
        return felt(seats(scene), final_tower(scene))
    towers = ring(scene, every_tower(scene, "tower"), [*map(int, scene.picks)], notes)
    return felt(seats(scene), towers, caption(_advice(scene)))


def close_up(scene: Scene[Battle, MatchMove]) -> Html:
    """The players and the ring alone."""
    return felt(seats(scene), ring(scene, every_tower(scene, "tower"), [*map(int, scene.picks)]))


def seats(scene: Scene[Battle, MatchMove]) -> Html:
    """The two players, with the moves to come between them."""
    battle, both = scene.state, []
    for seat, (name, button) in enumerate(zip(scene.names, SEAT_BUTTONS, strict=True)):
        turn = seat == battle.to_move and not battle.is_over
        beside = _("to move") if turn else not goes_by_colour(name) and colour(button)
        who = [disc(button), tag("b", name), beside and tag("small", beside)]
        both.append(tag("div", who, cls=classes("bu-seat", turn=turn)))
    movers = (disc(SEAT_BUTTONS[(battle.to_move + ahead) % 2]) for ahead in range(battle.moves_left))
    to_come = _tells_last_mover(scene) and tag("span", movers, cls="bu-to-come", aria_hidden="true")
    return tag("div", both[0], to_come, both[1], cls="bu-seats")


def _advice(scene: Scene[Battle, MatchMove]) -> Content:
    """One line: whichever matters most of the next tap, an extra turn and the last move."""
    battle = scene.state
    if (place := picked_place(scene)) is not None:
        return tag("b", _("Tap tower {place} again to lift it.", place=place), cls="bu-news")
    if scene.last and (sowing := scene.last.before.sowing(scene.last.move)).extra_turn:
        name = scene.names[battle.to_move]
        news = about(name, N_("Extra turn! You move again."), N_("Extra turn! {name} moves again."))
        return tag("b", news, cls="bu-news", style=f"--bu-wait:{len(sowing.landings) * SOW_MS}ms")
    if (
        scene.active
        and scene.previews
        and not (_tells_last_mover(scene) and max(map(len, battle.towers)) > 1)
    ):
        return _("Tap a tower to see where its buttons land.")
    left = ngettext("{n} move left.", "{n} moves left.", battle.moves_left)
    return _tells_last_mover(scene) and sentences(left, _last_mover(scene))


def _tells_last_mover(scene: Scene[Battle, MatchMove]) -> bool:
    foreseen = keeps(scene.state, "after", "is_over") and not scene.state.is_over
    return scene.previews and scene.teaches(rulebook.LAST_MOVE) and foreseen


def _last_mover(scene: Scene[Battle, MatchMove]) -> str:
    due = scene.names[scene.state.last_mover or 0]
    return about(due, N_("You are due to move last."), N_("{name} is due to move last."))


def final_tower(scene: Scene[Battle, MatchMove]) -> Html:
    """The one tower that is left, counted once its buttons have landed."""
    tower, landed = "".join(scene.state.towers), travels(scene)
    place = scene.state.towers.index(tower) + 1
    moves = {
        height: landed.get((place, height), {"data_from": f"{place}:{height}"})
        for height in range(1, len(tower) + 1)
    }
    adds_up = not any(name.endswith((".scores", ".margin")) for name in overridden(scene.state))
    return tall_tower(
        tower, counted=scene.state if adds_up else None, travels=moves, wait=len(landed) * SOW_MS
    )


def describe(scene: Scene[Battle, MatchMove]) -> str:
    battle = scene.state
    if not battle.moves_left:
        return _("The final tower, from the bottom: {buttons}.", buttons=show("".join(battle.towers)))
    stacks = (" ".join(map(colour, tower)) or _("empty") for tower in battle.towers)
    towers = "; ".join(f"{place}: {stack}" for place, stack in enumerate(stacks, 1))
    name, you = scene.names[battle.to_move], N_("You are to move, playing {colour}.")
    other = N_("{name} is to move.") if goes_by_colour(name) else N_("{name} is to move, playing {colour}.")
    mover = about(name, you, other, colour=colour(SEAT_BUTTONS[battle.to_move]))
    lines = [
        _("Towers clockwise, each from the bottom. {towers}.", towers=towers),
        sentences(not battle.is_over and mover, _tells_last_mover(scene) and _last_mover(scene)),
    ]
    if (place := picked_place(scene)) is not None and (landings := battle.sowing(place).landings):
        drops = ", ".join(
            _("{colour} on {place}", colour=colour(one.button), place=one.place) for one in landings
        )
        lines.append(_("Tower {place} would put {drops}.", place=place, drops=drops))
    return "\n".join(lines)
