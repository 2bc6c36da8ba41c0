"""The exact worth of every move: for the best margin in a lone battle, and in a match for the match."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from statistics import fmean

from boardgames import core
from boardgames.advice.analyst import Advice, Analyst, Mistake, Reason, Worth
from boardgames.button_up.bots import reasons
from boardgames.button_up.bots.all_rings import MARGINS
from boardgames.button_up.bots.margins import move_margins, ring_margins
from boardgames.button_up.bots.match_chances import CERTAIN, move_ranks
from boardgames.button_up.bots.strategy import MYTH, TIPS
from boardgames.button_up.rules import Battle, Match, Options
from boardgames.button_up.rules.match import MatchView, Seen, chooser
from boardgames.button_up.rules.notation import MatchMove, Start
from boardgames.button_up.rules.pieces import for_seat
from boardgames.core.match import round_view
from boardgames.core.variants import standard_only
from boardgames.core.words import _, sentences


@lru_cache(maxsize=8)
def _starters_edge(options: Options) -> float:
    return fmean(ring_margins(options).values())


@lru_cache(maxsize=256)
def _weigh(view: Seen) -> tuple[Worth[MatchMove], ...]:
    battle = round_view(view)
    if not isinstance(view, MatchView):
        margins = {move: for_seat(battle.to_move, red) for move, red in move_margins(battle).items()}
        order = sorted(margins, key=lambda move: -margins[move])
        return tuple(Worth(move, margins[move], 0, margins[move] == margins[order[0]]) for move in order)
    seat, ranks = chooser(view) if view.choices else battle.to_move, move_ranks(view)
    worths: list[Worth[MatchMove]] = []
    for move in sorted(ranks, key=lambda move: -for_seat(seat, ranks[move])):
        red, margin = divmod(ranks[move], len(MARGINS))
        chance = (CERTAIN - red if seat else red) / CERTAIN
        value: float = for_seat(seat, MARGINS[margin])
        if isinstance(move, Start):
            value = _starters_edge(battle.options) * (1 if move.seat == seat else -1)
        worths.append(Worth(move, value, 0, not worths or chance == worths[0].chance, chance))
    return tuple(worths)


def _line(view: Seen, move: MatchMove) -> list[Battle]:
    """Every position after the move, with best play by both."""
    line = [round_view(view).play(move)]
    while not (battle := line[-1]).is_over:
        seen = replace(view, round=battle) if isinstance(view, MatchView) else battle
        line.append(battle.play(_weigh(seen)[0].move))
    return line


class Exact(Analyst[Battle, Battle, MatchMove]):
    exact = True
    state = view = Battle
    tips, myth = TIPS, MYTH

    def weigh(self, view: Seen) -> Sequence[Worth[MatchMove]]:
        standard_only(view, "analyse")
        return _weigh(view)

    def _worth(self, view: Seen, move: MatchMove) -> Worth[MatchMove]:
        return next(worth for worth in _weigh(view) if worth.move == move)

    def mistake(self, view: Seen, move: MatchMove) -> Mistake[MatchMove] | None:
        best, played = _weigh(view)[0], self._worth(view, move)
        if played.good:
            return None
        return Mistake(best.move, best.value - played.value, (best.chance or 0) - (played.chance or 0))

    def contrast(self, view: Seen, better: MatchMove, worse: MatchMove) -> Reason:
        battle, one, other = round_view(view), self._worth(view, better), self._worth(view, worse)
        if isinstance(better, Start):
            return reasons.by_chance(one.chance or 0, other.chance or 0)
        if self._worth(battle, worse).value > self._worth(battle, better).value:
            return reasons.for_the_match(better, worse, one.chance or 0, other.chance or 0)
        found = list(reasons.differences(battle, better, worse, _line(view, better), _line(view, worse)))
        if not found:
            return reasons.by_chance(one.chance or 0, other.chance or 0)
        reason = self.most_telling(battle, better, worse, found)
        merit, fault = (reasons.outlook(int(worth.value)) for worth in (one, other))
        return reason._replace(merit=sentences(reason.merit, merit), fault=sentences(reason.fault, fault))

    def case_for(self, view: Seen, move: MatchMove) -> Reason:
        """Where the match and the margin want different moves, that is the thing to say."""
        if not isinstance(move, Start) and not self._worth(round_view(view), move).good:
            greedy = _weigh(round_view(view))[0].move
            if not self._worth(view, greedy).good:
                return self.contrast(view, move, greedy)
        return super().case_for(view, move)

    def no_choice(self, view: Seen, move: MatchMove) -> str:
        worths = _weigh(view)
        told = _("It is your only move.")
        if worths[1:]:
            told = _("Every move comes to the same.")
            if len({worth.value for worth in worths}) > 1:
                told = _("Every move gives you the same chance of the match.")
        return sentences(
            told, not isinstance(move, Start) and reasons.outlook(int(self._worth(view, move).value))
        )


ANALYST = Exact()


def analyse(position: Battle | Match | core.MatchView[Battle, MatchMove]) -> list[Advice[MatchMove]]:
    """Every legal move with its exact worth, best first, from a battle, a match or the mover's view of one.

    In a lone battle, `value` is the mover's margin with best play by both. In a match both play for the
    match: `chance` decides the order, and `value` is the margin that then results. For the choice of who
    starts, it is the mean over all rings.

    >>> [(advice.move, advice.value) for advice in analyse(Battle("WR WB"))]
    [(<1>, 2), (<2>, -2)]
    """
    return ANALYST.analyse(position)
