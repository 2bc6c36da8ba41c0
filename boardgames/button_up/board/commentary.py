"""Moves and scores in words, and the rules that a position calls on."""

from collections.abc import Sequence

from boardgames.button_up.rules import rulebook
from boardgames.button_up.rules.notation import Move, read_move
from boardgames.button_up.rules.pieces import COLOURS, SEAT_BUTTONS, Sowing, heights, points, show
from boardgames.button_up.rules.round import Battle
from boardgames.core import IllegalMove, Rule
from boardgames.core.text import count, listing, says


def narrate(before: Battle, move: Move | str, names: Sequence[str]) -> str:
    """A line for the log: which tower was sown where, and what came of it."""
    sowing, after, name = before.sowing(move), before.play(move), names[before.to_move]
    lifts = f"{says(name, 'lift')} tower {read_move(move)} and {says(name, _verb(sowing)).split()[-1]}"
    told = f"{lifts} {_drops(sowing)}."
    if after.is_over:
        return f"{told} That is the final tower: {_inside(_outcome(after, names))}"
    if sowing.extra_turn:
        colour = COLOURS[sowing.landings[-1].button]
        return f"{told} {colour.capitalize()} lands on {colour}, so {_inside(says(name, 'move'))} again."
    if sowing.overflows:
        return f"{told} That is an overflow, so the last tower takes the rest and the turn passes."
    return told


def _verb(sowing: Sowing) -> str:
    return "put" if sowing.landings[0].place == sowing.landings[-1].place else "sow"


def _drops(sowing: Sowing) -> str:
    dropped: dict[int, str] = {}
    for landing in sowing.landings:
        dropped[landing.place] = dropped.get(landing.place, "") + landing.button
    drops = [f"{show(buttons)} on tower {place}" for place, buttons in dropped.items()]
    return listing(drops, "and then" if sowing.overflows else "and")


def _inside(clause: str) -> str:
    """The clause as it stands in the middle of a sentence, where a name keeps its capital."""
    return clause[0].lower() + clause[1:] if clause.startswith(("You ", "Nobody ")) else clause


def _outcome(battle: Battle, names: Sequence[str]) -> str:
    if not battle.margin:
        return "Nobody scores, as the colours are level."
    return f"{says(names[battle.margin < 0], 'score')} {count(abs(battle.margin), 'point')}."


def working(state: Battle, names: Sequence[str]) -> list[str]:
    """How the final tower is scored: a line for each colour, and one for the difference."""
    if not state.is_over:
        raise IllegalMove(rulebook.HEIGHT, "A battle is scored only when all the buttons stand in one tower.")
    tower, lines = "".join(state.towers), []
    for name, button in zip(names, SEAT_BUTTONS, strict=True):
        stands, colour = heights(tower, button), COLOURS[button]
        one, several = ("a button", "buttons") if name.lower() == colour else (colour, colour)
        if len(stands) > 1:
            found = f"{several} at heights {listing(stands)}: {' + '.join(map(str, stands))} = {sum(stands)}"
        else:
            found = f"{one} at height {stands[0]}, worth {stands[0]}" if stands else f"no {several}, so 0"
        lines.append(f"{says(name, 'have')} {found}.")
    low, high = sorted(points(tower))
    return [*lines, f"The difference is {high} − {low} = {high - low}. {_outcome(state, names)}"]


def rules_at(state: Battle) -> tuple[Rule, ...]:
    """The rules that bear on the choice now facing the player to move."""
    sowings = [state.sowing(move) for move in state.legal_moves()]
    return _applying(
        (rulebook.HEIGHT, bool(sowings)),
        (rulebook.WHITE, bool(sowings)),
        (rulebook.SOW, bool(sowings)),
        (rulebook.OVERFLOW, any(sowing.overflows for sowing in sowings)),
        (rulebook.EXTRA_TURN, any(sowing.extra_turn for sowing in sowings)),
        (rulebook.LAST_MOVE, state.moves_left in (1, 2)),
    )


def rules_shown(before: Battle, move: Move | str) -> tuple[Rule, ...]:
    """The rules that the move has just shown at work."""
    sowing, ends = before.sowing(move), before.moves_left == 1
    return _applying(
        (rulebook.HEIGHT, ends),
        (rulebook.WHITE, True),
        (rulebook.SOW, True),
        (rulebook.OVERFLOW, sowing.overflows),
        (rulebook.EXTRA_TURN, sowing.extra_turn),
        (rulebook.LAST_MOVE, ends),
    )


def _applying(*candidates: tuple[Rule, bool]) -> tuple[Rule, ...]:
    return tuple(rule for rule, applies in candidates if applies)
