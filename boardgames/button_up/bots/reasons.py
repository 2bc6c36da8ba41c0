"""What one move has that another lacks. Each is read from the two lines of best play."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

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
    places = {one.place for line in lines for one in _landed(line)}

    def reason(kind: str, remark: str = "") -> Reason:
        merit, fault = _story(lines[0], remark), _story(lines[1])
        return Reason(kind, merit, fault, tuple(f"tower {place}" for place in sorted(places)))

    if battle.moves_left > 1:
        if won[0].to_move == seat != lost[0].to_move:
            yield reason("extra-turn")
        if _moves_twice(lost, seat) and won[0].to_move != seat and not _extra_turns(won[0]):
            yield reason("no-extra-turn", N_("The reply can earn no extra turn."))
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


def _story(line: Sequence[Battle], remark: str = "") -> str:
    """Where the buttons land, every move that follows, and the end."""
    seat, moves = line[0].to_move, [_lifted(*pair) for pair in pairwise(line)]
    tower, rival = "".join(line[-1].towers), _(SEAT_NAMES[1 - seat])
    red, black = ("+".join(map(str, heights(tower, like))) or 0 for like in (RED, BLACK))
    if not moves[1:]:
        told = N_("Tower {n} goes on top of tower {base}, so red has {red} and black {black}.")
        return _(told, n=moves[0], base=line[-1].towers.index(tower) + 1, red=red, black=black)
    if line[1].to_move == seat:
        remark = N_("You get an extra turn.")
    elif _moves_twice(line[1:], seat):
        remark = N_("{name} can earn an extra turn.")
    elif moves[2:] and not line[1].legal_moves()[1:]:
        remark = N_("{name} has only one reply.")
    end = N_("In the end red has {red}, black {black}.")
    if not remark and line[-2].legal_moves()[1:]:  # A phone has no room for both.
        end = N_("{name} moves last: red has {red}, black {black}.")
        if line[-2].to_move == seat:
            end = N_("You move last: red has {red}, black {black}.")
    turns = (
        f"{_('you') if mover == seat else rival} {listing(str(moves[at]) for at in turn)}"
        for mover, turn in groupby(range(1, len(moves)), lambda at: line[at].to_move)
    )
    return sentences(
        _("That puts {drops}.", drops=listing(map(_drop, _landed(line)))),
        remark and _(remark, name=rival),
        _("Best lifts from there: {turns}.", turns=", ".join(turns)),
        _(end, name=rival, red=red, black=black),
    )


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
