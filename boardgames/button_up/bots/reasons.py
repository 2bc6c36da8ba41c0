"""What one move has that another lacks. Each is read from the two lines of best play."""

from collections.abc import Iterator, Sequence

from boardgames.advice.analyst import Reason
from boardgames.button_up.rules import Battle
from boardgames.button_up.rules.notation import MatchMove
from boardgames.button_up.rules.pieces import SEAT_BUTTONS, SEAT_NAMES, colour, for_seat, heights
from boardgames.core.words import N_, _, listing, ngettext, numeral, points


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
            last = battle.sowing(better).landings[-1]
            yield reason(
                "extra-turn",
                N_("Tower {better} lands {button} on {button}, so you move again."),
                N_("Tower {worse} earns no extra turn, and tower {better} does."),
                last.place,
                button=colour(last.button),
            )
        if won[-2].to_move == seat != lost[-2].to_move:
            yield reason(
                "last-move",
                N_("Tower {better} gives you the last move."),
                N_("Tower {worse} gives {name} the last move."),
            )
        if _moves_twice(lost, seat) and won[0].to_move != seat and not _offers_extra_turn(won[0]):
            yield reason(
                "no-extra-turn",
                N_("Tower {better} leaves {name} no extra turn."),
                N_("Tower {worse} sets {name} up for an extra turn."),
            )
        if won[0].to_move != seat and len(replies := won[0].legal_moves()) == 1 < len(lost[0].legal_moves()):
            yield reason(
                "forcing",
                N_("Tower {better} forces {name} to lift tower {reply}."),
                N_("Tower {worse} forces nothing, and tower {better} leaves {name} only one move."),
                replies[0].place,
                reply=replies[0],
            )
    ends = ["".join(line[-1].towers) for line in (won, lost)]
    if (high := heights(ends[0], own)) and sum(high) > sum(low := heights(ends[1], own)):
        yield reason(
            "own-heights",
            N_("After tower {better}, best play leaves your buttons at heights {high}, not {low}."),
            N_("After tower {worse}, best play leaves your buttons at heights {low}, not {high}."),
            high=listing(high),
            low=listing(low),
        )
    if sum(low := heights(ends[0], rivals)) < sum(high := heights(ends[1], rivals)):
        yield reason(
            "rival-heights",
            N_("After tower {better}, best play leaves {name}'s buttons at heights {low}, not {high}."),
            N_("After tower {worse}, best play leaves {name}'s buttons at heights {high}, not {low}."),
            low=listing(low),
            high=listing(high),
        )
    ahead, behind = (for_seat(seat, line[0].margin) for line in (won, lost))
    if ahead > behind:
        yield reason(
            "stands-high",
            N_("Count the heights straight after tower {better}, and your lead is {ahead}, not {behind}."),
            N_("Count the heights straight after tower {worse}, and your lead is {behind}, not {ahead}."),
            ahead=points(ahead),
            behind=points(behind),
        )


def _moves_twice(line: Sequence[Battle], seat: int) -> bool:
    """Whether the rival's best reply earns an extra turn."""
    return line[0].to_move == line[1].to_move != seat and not line[1].is_over


def _offers_extra_turn(battle: Battle) -> bool:
    return any(battle.sowing(move).extra_turn for move in battle.legal_moves())


def outlook(margin: int) -> str:
    if margin > 0:
        return ngettext("You can win by {n} point.", "You can win by {n} points.", margin)
    if margin < 0:
        return ngettext("Best play loses by {n} point.", "Best play loses by {n} points.", -margin)
    return _("Best play draws.")


def _chances(better: float, worse: float) -> dict[str, str]:
    """With as many decimals as it takes to tell them apart."""
    decimals = next((n for n in range(4) if f"{better:.{n}%}" != f"{worse:.{n}%}"), 4)
    return {"high": numeral(better, f".{decimals}%"), "low": numeral(worse, f".{decimals}%")}


def by_chance(better: float, worse: float) -> Reason:
    chances = _chances(better, worse)
    return Reason(
        "chance",
        _("This gives you the match {high} of the time, against {low}.", **chances),
        _("That gives you the match {low} of the time, against {high}.", **chances),
    )


def for_the_match(better: MatchMove, worse: MatchMove, high: float, low: float) -> Reason:
    holes = {"better": str(better), "worse": str(worse)} | _chances(high, low)
    return Reason(
        "match",
        _(
            "Tower {worse} has the better margin, but this wins the match more often: {high} to {low}.",
            **holes,
        ),
        _("Tower {worse} has the better margin, but wins the match less often: {low} to {high}.", **holes),
        (f"tower {better}",),
    )
