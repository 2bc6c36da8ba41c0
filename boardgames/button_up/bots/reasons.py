"""What one move has that another lacks. Each is read from the two lines of best play."""

from collections.abc import Iterator, Sequence

from boardgames.advice.analyst import Reason
from boardgames.button_up.rules import Battle
from boardgames.button_up.rules.match import MatchView, next_starter
from boardgames.button_up.rules.notation import MatchMove, Move
from boardgames.button_up.rules.pieces import SEAT_BUTTONS, SEAT_NAMES, colour, for_seat, heights
from boardgames.core.match import add_up
from boardgames.core.messages import N_, _, ngettext, sentences


def differences(
    battle: Battle, better: MatchMove, worse: MatchMove, won: Sequence[Battle], lost: Sequence[Battle]
) -> Iterator[Reason]:
    """`won` and `lost` are the positions after each move, to the end.

    A better margin means that your buttons stand higher or the rival's lower, so it always has a reason.
    """
    seat, name = battle.to_move, _(SEAT_NAMES[1 - battle.to_move])
    own, rivals = SEAT_BUTTONS[seat], SEAT_BUTTONS[1 - seat]

    def reason(kind: str, merit: str, fault: str, *others: int, **more: object) -> Reason:
        places = tuple(f"tower {place}" for place in (better, *others))
        merit, fault = (_(told, better=better, worse=worse, name=name, **more) for told in (merit, fault))
        return Reason(kind, merit, fault, places)

    if battle.moves_left > 1:
        if battle.sowing(better).extra_turn and not battle.sowing(worse).extra_turn:
            last, takes_last = battle.sowing(better).landings[-1], won[-2].to_move == seat != lost[-2].to_move
            merit = N_("Tower {better} lands {button} on {button}, so you choose the next move too.")
            fault = N_("Tower {better} would earn an extra turn, and let you choose the next move too.")
            if takes_last:
                merit = N_(
                    "Tower {better} lands {button} on {button}. The extra turn wins you the last move."
                )
                fault = N_("Tower {better} would earn an extra turn, and so win you the last move.")
            yield reason("extra-turn", merit, fault, last.place, button=colour(last.button))
            if takes_last:
                return
        gifts = _extra_turns(lost[0]) if _moves_twice(lost, seat) else []
        if gifts and won[0].to_move != seat and not _extra_turns(won[0]):
            yield reason(
                "no-extra-turn",
                N_("Tower {better} leaves {name} no extra turn."),
                N_("Tower {worse} lets {name} earn an extra turn with tower {reply}."),
                gifts[0].place,
                reply=gifts[0],
            )
        if won[-2].to_move == seat != lost[-2].to_move:
            yield reason(
                "last-move",
                N_("After tower {better}, later extra turns give you the last move."),
                N_("After tower {worse}, later extra turns give {name} the last move."),
            )
        if won[0].to_move != seat and len(replies := won[0].legal_moves()) == 1 < len(lost[0].legal_moves()):
            yield reason(
                "forcing",
                N_("Tower {better} forces {name} to lift tower {reply}."),
                N_("Tower {worse} forces nothing, and tower {better} leaves {name} only one move."),
                replies[0].place,
                reply=replies[0],
            )
    gain, in_the_end = (for_seat(seat, won[at].margin - lost[at].margin) for at in (0, -1))
    if gain > 0 and battle.moves_left > 2 and 3 * gain >= in_the_end:
        mine, instead = (sum(sum(heights(tower, own)) for tower in line[0].towers) for line in (won, lost))
        merit = N_("Tower {better} leaves your colour higher than tower {worse} does, and height scores.")
        fault = N_("Tower {worse} leaves your colour lower than tower {better} does, and height scores.")
        if mine <= instead:
            merit = N_(
                "Tower {better} leaves {name}'s colour lower than tower {worse} does, and height scores."
            )
            fault = N_(
                "Tower {worse} leaves {name}'s colour higher than tower {better} does, and height scores."
            )
        yield reason("stands-high", merit, fault)
    high, low = ("".join(line[-1].towers) for line in (won, lost))
    if high[-1] == own != low[-1]:
        yield reason(
            "on-top",
            N_("After tower {better}, best play puts your colour on top of the final tower."),
            N_("After tower {worse}, best play puts {top} on top of the final tower, and not your colour."),
            top=colour(low[-1]),
        )
    if (more := sum(heights(high, own))) > (less := sum(heights(low, own))):
        yield reason(
            "own-heights",
            N_(
                "After tower {better}, your colour ends higher in the final tower, "
                "and scores {more}, not {less}."
            ),
            N_(
                "After tower {worse}, your colour ends lower in the final tower, "
                "and scores {less}, not {more}."
            ),
            more=more,
            less=less,
        )
    if (less := sum(heights(high, rivals))) < (more := sum(heights(low, rivals))):
        yield reason(
            "rival-heights",
            N_("After tower {better}, {name} ends lower in the final tower, and scores {less}, not {more}."),
            N_("After tower {worse}, {name} ends higher in the final tower, and scores {more}, not {less}."),
            more=more,
            less=less,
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
    return Reason("match", sentences(merit, odds.merit), sentences(fault, odds.fault), (f"tower {better}",))
