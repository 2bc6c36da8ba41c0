"""What one move has that another lacks. Each is read from the two lines of best play."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from boardgames.advice import Reason
from boardgames.button_up.rules import Battle
from boardgames.button_up.rules.match import MatchView, next_starter
from boardgames.button_up.rules.notation import MatchMove, Move
from boardgames.button_up.rules.pieces import (
    BLACK,
    RED,
    SEAT_NAMES,
    WHITE,
    Landing,
    colour,
    for_seat,
    heights,
)
from boardgames.core import N_, _, ngettext
from boardgames.core.match import add_up
from boardgames.core.messages import listing, sentences


def differences(battle: Battle, won: Sequence[Battle], lost: Sequence[Battle]) -> Iterator[Reason]:
    """`won` and `lost` are the positions after each move, to the end.

    Every kind tells how both lines go. A better margin means other heights, so there is always a reason.
    """
    seat, lines = battle.to_move, ([battle, *won], [battle, *lost])
    hands_over = lines[0][-2].to_move != lines[1][-2].to_move
    places = {one.place for line in lines for one in _landed(line)}

    def reason(kind: str, more: str = "") -> Reason:
        merit, fault = _story(lines[0], hands_over, more), _story(lines[1], hands_over)
        return Reason(kind, merit, fault, tuple(f"tower {place}" for place in sorted(places)))

    if battle.moves_left > 1:
        if won[0].to_move == seat != lost[0].to_move:
            yield reason("extra-turn")
        if _moves_twice(lost, seat) and won[0].to_move != seat and not _extra_turns(won[0]):
            yield reason("no-extra-turn", N_("{name} then has no extra turn, and does best with tower {n}."))
        if won[0].to_move != seat and len(won[0].legal_moves()) == 1 < len(lost[0].legal_moves()):
            yield reason("forcing")
    gain, in_the_end = (for_seat(seat, won[at].margin - lost[at].margin) for at in (0, -1))
    if gain > 0 and battle.moves_left > 2 and 3 * gain >= in_the_end:
        yield reason("stands-high")
    yield reason("heights")


def _lifted(before: Battle, after: Battle) -> Move:
    return next(move for move in before.legal_moves() if not after.towers[move.place - 1])


def _landed(line: Sequence[Battle]) -> list[Landing]:
    """The highest button that scores, and the white or last one that decides what can follow."""
    if line[1].is_over:
        return []
    sowing = line[0].sowing(_lifted(*line[:2]))
    scoring = sorted((one for one in sowing.landings if one.button != WHITE), key=lambda one: one.height)
    frees = [one for one in sowing.landings if one.button == WHITE not in line[0].towers[one.place - 1]]
    told = [*scoring[-1:], *(sowing.landings if sowing.extra_turn else frees)[-1:]]
    return [one for one in sowing.landings if one in told] or [sowing.landings[-1]]


def _drop(one: Landing) -> str:
    told = N_("white on tower {n}") if one.button == WHITE else N_("{colour} on tower {n} at height {height}")
    return _(told, colour=colour(one.button), n=one.place, height=one.height)


def _story(line: Sequence[Battle], hands_over: bool, reply: str = "") -> str:
    """Where the buttons land, the next move, any extra turn that `hands_over` the last, and the end."""
    seat, moves = line[0].to_move, [_lifted(*pair) for pair in pairwise(line)]
    again = [at for at, move in enumerate(moves) if line[at].sowing(move).extra_turn]

    def step(at: int, yours: str, theirs: str, **holes: object) -> str:
        told, like = yours if line[at].to_move == seat else theirs, line[at].towers[moves[at].place - 1][-1]
        return _(told, name=_(SEAT_NAMES[1 - seat]), n=moves[at], colour=colour(like), **holes)

    told = [_("That puts {drops}.", drops=listing(map(_drop, _landed(line))))] if moves[1:] else []
    later = again[-1] if hands_over and again and again[-1] > 1 else 0
    if 1 in again:
        yours = N_("You move again with tower {n}, which earns another extra turn.")
        told.append(step(1, yours, N_("{name}'s tower {n} then lands {colour} on {colour}: an extra turn.")))
    elif 0 in again or (moves[2:] and (reply or not later)):
        theirs = reply or N_("{name}'s best reply is tower {n}.")
        if not line[1].legal_moves()[1:]:
            theirs = N_("{name} can then lift only tower {n}.")
        told.append(step(1, N_("Like on like, so you also lift tower {n}."), theirs))
    if later:
        yours = N_("Later your tower {n} earns an extra turn.")
        told.append(step(later, yours, N_("Later {name}'s tower {n} earns an extra turn.")))
    yours = N_("You move last, and put tower {n} on {base}: red has {red}, black {black}.")
    theirs = N_("{name} moves last, and puts tower {n} on {base}: red has {red}, black {black}.")
    if not moves[1:]:
        yours = N_("Tower {n} goes on top of tower {base}, so red has {red} and black {black}.")
    elif not line[-2].legal_moves()[1:]:
        yours = theirs = N_("Tower {base} never gets white, so it ends lowest: red has {red}, black {black}.")
    base = line[-1].towers.index(tower := "".join(line[-1].towers)) + 1
    red, black = ("+".join(map(str, heights(tower, like))) or 0 for like in (RED, BLACK))
    # A phone has room for two steps before the end.
    return sentences(*told[:2], step(len(moves) - 1, yours, theirs, base=base, red=red, black=black))


def _moves_twice(line: Sequence[Battle], seat: int) -> bool:
    """Whether the rival's best reply earns an extra turn."""
    return line[0].to_move == line[1].to_move != seat and not line[1].is_over


def _extra_turns(battle: Battle) -> list[Move]:
    return [move for move in battle.legal_moves() if battle.sowing(move).extra_turn]


def outlook(margin: int) -> str:
    if margin > 0:
        return ngettext("You can win by {n} point.", "You can win by {n} points.", margin)
    if margin < 0:
        return ngettext("At best you lose by {n} point.", "At best you lose by {n} points.", -margin)
    return _("Best play draws.")


def for_the_match(
    view: MatchView, better: MatchMove, worse: MatchMove, won: Battle, lost: Battle, odds: Reason
) -> Reason:
    """Why the match wants a tower with no better margin. `won` and `lost` are the two battles' ends."""
    seat = view.round.to_move

    def starts(end: Battle) -> bool:
        totals = add_up([view.totals, end.scores], 2)
        return next_starter(totals, end.scores, view.starter) == seat

    merit = fault = _(
        "Tower {worse} has as good a margin, but the match's score counts for more.", worse=worse
    )
    if starts(won) and not starts(lost):
        merit = _(
            "Tower {worse} scores more, but tower {better} lets you start the next battle.",
            better=better,
            worse=worse,
        )
        fault = _("Tower {worse} scores more, but costs you the start of the next battle.", worse=worse)
    merit, fault = sentences(merit, odds.merit), sentences(fault, odds.fault)
    return Reason("match", merit, fault, (f"tower {better}",), of_the_match=True)
