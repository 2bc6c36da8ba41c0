"""Moves and scores in words, and the rules that a position calls on."""

from boardgames.button_up.rules import Battle, rulebook
from boardgames.button_up.rules.notation import MatchMove, read_move
from boardgames.button_up.rules.pieces import SEAT_BUTTONS, Button, Sowing, colour, heights, points
from boardgames.core import N_, IllegalMove, Rule, _, ngettext
from boardgames.core.messages import sentences
from boardgames.core.rules import applying
from boardgames.core.state import Scores
from boardgames.table import about
from boardgames.table.names import Name, Names, is_you


def goes_by_colour(name: str) -> bool:
    """Whether a seat has the game's own name for it, Red or Black, so that its colour goes without saying."""
    return isinstance(name, Name) and not is_you(name)


def narrate(before: Battle, move: MatchMove | str, names: Names) -> str:
    """Which tower was lifted, and what came of it. The board shows where each button went."""
    sowing, name, place = before.sowing(move), names[before.to_move], read_move(move)
    if before.moves_left == 1:
        you = N_("You lift tower {place} and build the final tower.")
        return about(name, you, N_("{name} lifts tower {place} and builds the final tower."), place=place)
    told = about(name, N_("You lift tower {place}."), N_("{name} lifts tower {place}."), place=place)
    last = sowing.landings[-1]
    if sowing.extra_turn:
        you = N_("{Colour} lands on {colour}, so you move again.")
        other = N_("{Colour} lands on {colour}, so {name} moves again.")
        like = colour(last.button)
        return sentences(told, about(name, you, other, Colour=like.capitalize(), colour=like))
    return sentences(told, sowing.overflows and _("It overflows on to tower {place}.", place=last.place))


def why_chooses(totals: Scores, name: str) -> str:
    """Why this player is the one to say who starts the next battle."""
    you = N_("The match is level at {n} all. You lost the last battle, so you choose who starts the next.")
    other = N_(
        "The match is level at {n} all. {name} lost the last battle, and so chooses who starts the next."
    )
    return about(name, you, other, n=totals[0])


def _outcome(battle: Battle, names: Names) -> str:
    name, n = names[battle.margin < 0], abs(battle.margin)
    if not n:
        return _("Nobody scores, as the colours are level.")
    if is_you(name):
        return ngettext("You score {n} point.", "You score {n} points.", n)
    return ngettext("{name} scores {n} point.", "{name} scores {n} points.", n, name=name)


def working(state: Battle, names: Names) -> list[str]:
    """How the final tower is scored: a line for each colour, and one for the difference."""
    if not state.is_over:
        raise IllegalMove(
            rulebook.ONE_TOWER, _("A battle is scored only when all the buttons stand in one tower.")
        )
    tower = "".join(state.towers)
    low, high = sorted(points(tower))
    difference = _("The difference is {high} − {low} = {n}.", high=high, low=low, n=high - low)
    lines = (
        _counted(name, button, heights(tower, button))
        for name, button in zip(names, SEAT_BUTTONS, strict=True)
    )
    return [*lines, sentences(difference, _outcome(state, names))]


def _counted(name: str, button: Button, stands: tuple[int, ...]) -> str:
    total = " + ".join(map(str, stands)) + f" = {sum(stands)}" if len(stands) > 1 else sum(stands)
    other = N_("{name} has {total}.") if goes_by_colour(name) else N_("{name} has {total} in {colour}.")
    return about(name, N_("You have {total} in {colour}."), other, colour=colour(button), total=total)


def rules_at(state: Battle) -> tuple[Rule, ...]:
    """The rules that bear on the choice now facing the player to move."""
    sowings = [state.sowing(move) for move in state.legal_moves()]
    return _at_work(sowings, counts=True, last=state.moves_left <= 2) if sowings else ()


def rules_shown(before: Battle, move: MatchMove | str) -> tuple[Rule, ...]:
    """The rules that the move has just shown at work."""
    return _at_work([before.sowing(move)], counts=before.moves_left == 1, last=before.moves_left == 1)


def _at_work(sowings: list[Sowing], counts: bool, last: bool) -> tuple[Rule, ...]:
    return applying(
        {
            rulebook.HEIGHT: counts,
            rulebook.WHITE: True,
            rulebook.SOW: True,
            rulebook.OVERFLOW: any(sowing.overflows for sowing in sowings),
            rulebook.EXTRA_TURN: any(sowing.extra_turn for sowing in sowings),
            rulebook.LAST_MOVE: last,
        }
    )


def looks_like_an_extra_turn(battle: Battle, move: MatchMove) -> bool:
    """Whether the move ends like on like, but earns nothing because it overflows."""
    if battle.options.extra_turn_after_overflow:
        return False
    sowing = battle.sowing(move)
    last = sowing.landings[-1]
    under = battle.towers[last.place - 1][-1]
    return sowing.overflows and battle.moves_left > 1 and last.button in (last.on, under)
