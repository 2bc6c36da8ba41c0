"""Matches in which one seat follows the advice, with a note of what it said and what came of it."""

from collections import Counter
from collections.abc import Callable, Hashable
from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod
from random import Random
from statistics import fmean
from typing import NamedTuple

from benchmarks import released
from boardgames import catalogue, up_and_down
from boardgames.advice.search import Search
from boardgames.advice.stakes import lead
from boardgames.core import Match
from boardgames.core.chance import derive
from boardgames.core.state import M, S, V
from boardgames.table.drawing.playable import analyst_of
from boardgames.table.game import AnyGame, match_type
from boardgames.up_and_down.bots.analysis import Packed
from boardgames.up_and_down.bots.foresight import ends_round
from boardgames.up_and_down.bots.sampling import guess

SEED = 2027
CARD_GAMES = ("up-and-down", "auf-und-ab")
game_of: Callable[[str], AnyGame] = cache(catalogue.game)


class Said(NamedTuple):
    """The best move's `value` and `chance` at one decision, and the lead that the round then `made`.

    `third` is the part of the round, from 0. The `last` turn ended it. `took_win` says whether the advice
    took a certain win, if there was one. `last_loss` is that of `lost_on_last_turn`.
    """

    value: float
    chance: float
    took_win: bool | None
    last_loss: float | None
    made: float = 0
    third: int = 0
    last: bool = False


class Contest(NamedTuple):
    share: float
    said: list[Said]


def contest(game_id: str, player: str, rival: str, number: int, seed: int = SEED) -> Contest:
    """Each deal is played from every seat in turn. A name such as `old strong` is the earlier release's."""
    game = game_of(game_id)
    deal, seat = divmod(number, players := game.players[0])
    match = match_type(game).start(players, derive(seed, "match", deal))
    rng, said, turn = Random(derive(derive(seed, number), "bots")), list[Said](), 0
    waiting: dict[int, Said] = {}
    while not match.is_over:
        name, view = player if match.to_move == seat else rival, match.view(match.to_move)
        if name.startswith("old "):
            move = released.move(game_id, name.removeprefix("old "), match.round, rng)
        else:
            move = (analyst_of(game).expert if name == "advice" else game.bots[name])(view, rng)
        if name == "advice" and match.to_move == seat and view.legal_moves()[1:]:
            best, wins = analyst_of(game).weigh(view)[0], certain_wins(match)
            took = (move in wins or best.chance == 1) if wins else None
            waiting[turn] = Said(best.value, best.chance or 0, took, lost_on_last_turn(match.round))
        match, turn = match.play(move), turn + 1
        if len(match.sheet) > len(view.sheet):
            made = lead(match.sheet[-1], seat) / (players - 1)
            said += [
                one._replace(made=made, third=3 * at // turn, last=at == turn - 1)
                for at, one in waiting.items()
            ]
            waiting, turn = {}, 0
    return Contest((seat in match.winners) / len(match.winners), said)


def certain_wins(match: Match[S, V, M]) -> list[M]:
    """The moves that end the match with a win, even if every unseen card lies as badly as it can."""
    state, seat = match.round, match.to_move
    if not match.finishes((*match.sheet, match.totals), match.options):
        return []

    def wins(move: M) -> bool:
        if not (after := state.play(move)).is_over:
            return False
        scores = list(after.scores)
        if isinstance(state, up_and_down.Round):
            unseen = sorted([*state.stock, *state.hands[1 - seat]], reverse=True)
            size = len(state.hands[1 - seat])
            scores[1 - seat] = max(sum(unseen[:size]), state.options.bonus if size > 1 else -5 * size)
            scores[seat] = min(_scores_after(state, move, unseen))
        totals = [total + score for total, score in zip(match.totals, scores, strict=True)]
        return bool(totals.pop(seat) > max(totals))

    return list(filter(wins, state.legal_moves()))


def _scores_after(state: up_and_down.Round, move: Hashable, stock: list[int]) -> Counter[int]:
    """Each score that the move can leave its player, and in how many ways, if it draws from those cards."""
    hand, after = state.hands[state.to_move], state.play(str(move))
    if (count := len(after.hands[state.to_move]) - len(hand)) <= 0:
        return Counter([after.scores[state.to_move]])
    if count > len(stock):
        hand, stock, count = (*hand, *stock), list(state.discard), count - len(stock)
    elif count > len(state.stock):
        stock = [*stock, *state.discard]
    scores: Counter[int] = Counter()
    for cards in combinations_with_replacement(sorted(set(stock)), count):
        if ways := prod(comb(stock.count(card), cards.count(card)) for card in set(cards)):
            total = sum(hand) + sum(cards)
            scores[total or up_and_down.score((*hand, *cards), state.options)] += ways
    return scores


def _ending_means(state: up_and_down.Round) -> list[tuple[up_and_down.Move, float]]:
    """Each move that ends the round, with its player's mean score over the real stock in unknown order."""
    endings = (move for move in state.legal_moves() if state.play(move).is_over)
    counted = ((move, _scores_after(state, move, list(state.stock))) for move in endings)
    return [(move, fmean(scores.keys(), list(scores.values()))) for move, scores in counted]


def lost_on_last_turn(state: object) -> float | None:
    """What the advice for a lone round of Up & Down loses by its last move.

    It is None unless the quiet turns run out now, and the advice lets them.
    """
    if not isinstance(state, up_and_down.Round) or state.quiet_left > 1:
        return None
    means = dict(_ending_means(state))
    advised = analyst_of(game_of("up-and-down")).weigh(state.view(state.to_move))[0].move
    return max(means.values()) - means[advised] if advised in means else None


class _Ending(Packed):
    def candidates(self, view: up_and_down.View) -> list[up_and_down.Move]:
        return [move for move in super().candidates(view) if ends_round(view, move)]


def last_turn(number: int, seed: int = SEED) -> Said | None:
    """The last turn of a round of Up & Down between `steady` players, if the quiet turns run out.

    The advice would mostly neutralise and play on, so here it chooses among the moves that end the round.
    """
    state, rng = up_and_down.Round.deal(2, derive(seed, "last", number)), Random(number)
    while not state.is_over and state.quiet_left > 1:
        state = state.play(up_and_down.BOTS["steady"](state.view(state.to_move), rng))
    if not (means := _ending_means(state))[1:]:
        return None
    search = Search(_Ending(up_and_down.Round, up_and_down.Match, guess), up_and_down.View)
    best, made = search.weigh(state.view(state.to_move))[0], dict(means)
    loss = max(made.values()) - made[best.move]
    return Said(best.value, 0, None, loss, lead(state.play(best.move).scores, state.to_move), 2, True)
