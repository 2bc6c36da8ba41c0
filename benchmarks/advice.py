"""Whether the review can be trusted. No seed here was used to tune it."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from benchmarks.contests import CARD_GAMES, SEED, game_of
from benchmarks.report import print_table, verdict
from boardgames import catalogue
from boardgames.advice.search import Search
from boardgames.core import Estimate, pick
from boardgames.core.chance import derive
from boardgames.notebook import simulate
from boardgames.table.drawing import scenes
from boardgames.table.drawing.playable import analyst_of
from boardgames.table.game import match_type
from boardgames.table.play import moments
from boardgames.table.play.playing import Playing
from boardgames.table.play.session import PERSON, MatchSession

HINTED_ROUNDS = 6
DECISIONS = {"up-and-down": 120, "auf-und-ab": 240}  # Few moves of Auf & Ab lose as much as a blunder.
MORE, DEALS = 8, 1_500  # The independent run has so many times the effort, and measures on so many deals.
BLUNDER = 5  # Points.


def mistakes_by_hint(game_id: str, number: int) -> int:
    """Play a round at the table by Hint alone, and review it."""
    game = catalogue.game(game_id)
    seats = (PERSON, *["steady"] * (game.players[0] - 1))
    table = Playing(sitting=MatchSession.deal(game, seats, derive(SEED, "hints", number), game.options))
    while not table.paused:
        if table.active:
            match, table = table.sitting.match, table.hint()
            best = analyst_of(game).weigh(match.view(0))[0].move
            verb, _space, argument = scenes.clicks(game, table.scene(), best)[-1].partition(" ")
            table = table.respond(verb, argument)
        else:
            table = table.respond("bot", "")
    turns = (turn for stint in moments.stints(table.sitting) for turn in stint.turns)
    return sum(moments.weigh(table.sitting, turn).mistake is not None for turn in turns)


class Judged(NamedTuple):
    """A move's cost as the review claims it, if it does; that loss measured again; its whole loss; and the
    kind of reason that is given.
    """

    claimed: float | None
    confirmed: float
    loss: float
    reason: str


def judge(game_id: str, number: int) -> Judged:
    """One decision from a round of its own. Half the learner's moves are random, and half `steady`'s."""
    game, rng = game_of(game_id), Random(derive(SEED, "learner", number))
    state, choices = match_type(game).start(game.players[0], derive(SEED, "round", number)).round, []
    while not state.is_over:
        view = state.view(state.to_move)
        move = game.bots["random" if state.to_move == 0 and rng.random() < 0.5 else "steady"](view, rng)
        choices += [(view, move)] * (state.to_move == 0 and len(view.legal_moves()) > 1)
        state = state.play(move)
    view, move = pick(choices, rng)
    analyst = game.analyst
    assert isinstance(analyst, Search)
    mistake, thorough = analyst.mistake(view, move), Search(analyst.playouts, type(view), MORE)
    better, best = mistake.better if mistake else move, thorough.weigh(view)[0].move
    trial = thorough.trial(view, "measure")
    for one in (move, better, best):
        trial.run(one, DEALS)
    confirmed, loss = (trial.gaps(one, move).points.loss for one in (better, best))
    kind = analyst.blame(view, mistake, move).kind if mistake else ""
    return Judged(mistake and mistake.cost, confirmed, max(confirmed, loss), kind)


def _share_row(what: str, held: Sequence[bool], target: float) -> list[str]:
    share = Estimate.of_share(sum(held), len(held))
    return [what, f"{sum(held)} of {len(held)}: {share:.0%}", f"{target:.0%}", verdict(share.value >= target)]


def main() -> None:
    rows = []
    for game_id in catalogue.GAME_IDS:
        blamed = sum(map(bool, simulate(partial(mistakes_by_hint, game_id), HINTED_ROUNDS)))
        what = f"{game_of(game_id).name}: rounds by Hint alone with a mistake"
        rows.append([what, f"{blamed} of {HINTED_ROUNDS}", "0", verdict(not blamed)])
    for game_id in CARD_GAMES:
        judged, name = simulate(partial(judge, game_id), DECISIONS[game_id]), game_of(game_id).name
        confirmed = [one.confirmed >= one.claimed / 2 for one in judged if one.claimed]
        flagged = [one.claimed is not None for one in judged if one.loss >= BLUNDER]
        rows.append(_share_row(f"{name}: mistakes confirmed at half their cost or more", confirmed, 0.95))
        rows.append(_share_row(f"{name}: losses of {BLUNDER} points or more that are flagged", flagged, 0.8))
        plain = [one.reason not in ("figures", "points", "no-choice") for one in judged if one.claimed]
        rows.append(
            _share_row(f"{name}: mistakes with a reason in the cards, beside the figures", plain, 0.95)
        )
    print_table("The review", ["measure", "result", "target", "verdict"], rows)


if __name__ == "__main__":
    main()
