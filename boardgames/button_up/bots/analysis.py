"""The exact worth of every move: for the best margin in a lone battle, and in a match for the match."""

from dataclasses import replace
from functools import lru_cache
from statistics import fmean

from boardgames import core
from boardgames.advice import Advice, Playouts, Reason, Search
from boardgames.advice.playouts import Solved
from boardgames.advice.reasons import by_chance
from boardgames.button_up.bots import reasons
from boardgames.button_up.bots.all_rings import MARGINS
from boardgames.button_up.bots.margins import move_margins, ring_margins
from boardgames.button_up.bots.match_chances import CERTAIN, move_ranks
from boardgames.button_up.bots.strategy import MYTH, TIPS
from boardgames.button_up.rules import Battle, Match, Options
from boardgames.button_up.rules.match import MatchView, Seen, chooser
from boardgames.button_up.rules.notation import MatchMove, Start
from boardgames.button_up.rules.pieces import for_seat
from boardgames.core import _
from boardgames.core.match import round_view
from boardgames.core.messages import sentences


@lru_cache(maxsize=8)
def _starters_edge(options: Options) -> float:
    return fmean(ring_margins(options).values())


class Packed(Playouts[Battle, Battle, MatchMove]):
    def solve(self, view: Seen) -> Solved[MatchMove]:
        battle = round_view(view)
        if not isinstance(view, MatchView):
            return {move: (for_seat(battle.to_move, red), None) for move, red in move_margins(battle).items()}
        seat = chooser(view) if view.choices else battle.to_move

        def worth(move: MatchMove, rank: int) -> tuple[float, float]:
            red, margin = divmod(rank, len(MARGINS))
            value: float = for_seat(seat, MARGINS[margin])
            if isinstance(move, Start):
                value = _starters_edge(battle.options) * (1 if move.seat == seat else -1)
            return value, (CERTAIN - red if seat else red) / CERTAIN

        return {move: worth(move, rank) for move, rank in move_ranks(view).items()}


class Exact(Search[Battle, Battle, MatchMove]):
    tips, myth, exact = TIPS, MYTH, True
    length_option = "target"

    def _line(self, view: Seen, move: MatchMove) -> list[Battle]:
        """Every position after the move, with best play by both."""
        line = [round_view(view).play(move)]
        while not (battle := line[-1]).is_over:
            seen = replace(view, round=battle) if isinstance(view, MatchView) else battle
            line.append(battle.play(self.weigh(seen)[0].move))
        return line

    def contrast(self, view: Seen, better: MatchMove, worse: MatchMove) -> Reason:
        worths = {worth.move: worth for worth in self.weigh(view)}
        battle, one, other = round_view(view), worths[better], worths[worse]
        odds = by_chance(one.chance or 0, other.chance or 0)
        if isinstance(better, Start):
            return odds
        won, lost = self._line(view, better), self._line(view, worse)
        if isinstance(view, MatchView) and one.value <= other.value:
            return reasons.for_the_match(view, better, worse, won[-1], lost[-1], odds)
        reason = self.most_telling(battle, better, worse, [*reasons.differences(battle, won, lost)])
        return reason._replace(merit=sentences(reason.merit, reasons.outlook(int(one.value))))

    def no_choice(self, view: Seen, move: MatchMove) -> str:
        worths = {worth.move: worth for worth in self.weigh(view)}
        told = _("It is your only move.")
        if len(worths) > 1:
            told = _("Every move comes to the same.")
            if len({(worth.value, worth.chance) for worth in worths.values()}) > 1:
                told = _("Every move gives you much the same chance of the match.")
        return sentences(told, not isinstance(move, Start) and reasons.outlook(int(worths[move].value)))


ANALYST = Exact(Packed(Battle, Match))


def analyse(position: Battle | Match | core.MatchView[Battle, MatchMove]) -> list[Advice[MatchMove]]:
    """Every legal move with its exact worth, best first, from a battle, a match or the mover's view of one.

    In a lone battle, `value` is the mover's margin with best play by both. In a match both play for the
    match: `chance` decides the order, and `value` is the margin that then results. For the choice of who
    starts, it is the mean over all rings.

    >>> [(advice.move, advice.value) for advice in analyse(Battle("WR WB"))]
    [(<1>, 2), (<2>, -2)]
    """
    return ANALYST.analyse(position)
