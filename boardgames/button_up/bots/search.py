"""How the bots play. `strong` plays perfectly, for the match if there is one."""

from random import Random

from boardgames.button_up.bots import rules_of_thumb
from boardgames.button_up.bots.analysis import ANALYST
from boardgames.button_up.bots.margins import move_margins
from boardgames.button_up.bots.match_chances import move_ranks
from boardgames.button_up.rules.match import MatchView, Seen, chooser
from boardgames.button_up.rules.notation import MatchMove
from boardgames.button_up.rules.pieces import for_seat
from boardgames.core.match import round_view


def steady(view: Seen, rng: Random) -> MatchMove:
    """Follow the rules of thumb, looking one move ahead."""
    return ANALYST.steadily(rules_of_thumb.follow, view, rng)


def strong(view: Seen, rng: Random) -> MatchMove:
    """Play for the best chance of the match, or for the best margin in a lone battle."""
    if ANALYST.under(view) is not ANALYST:
        return ANALYST.choose(view, rng)
    if isinstance(view, MatchView):
        return best_for_match(view)
    margins = move_margins(battle := round_view(view))
    return max(margins, key=lambda move: for_seat(battle.to_move, margins[move]))


def best_for_match(view: MatchView) -> MatchMove:
    seat, ranks = chooser(view) if view.choices else view.round.to_move, move_ranks(view)
    return max(ranks, key=lambda move: for_seat(seat, ranks[move]))
