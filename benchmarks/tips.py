"""The trials of the strategy chapters at full size, on other deals than the chapters' own."""

from random import Random

from benchmarks.report import print_table, verdict
from boardgames import catalogue
from boardgames.advice.search import Search
from boardgames.advice.tips import Tip, left_by
from boardgames.core import Estimate, pick, shuffled
from boardgames.core.state import M, S, V
from boardgames.notebook import trial
from boardgames.table.drawing.playable import analyst_of
from boardgames.table.game import Game
from boardgames.table.train.drills import played_round

DEALS = {"up-and-down": 1_500, "auf-und-ab": 1_500, "button-up": 5_000}
POSITIONS = 600
SEED = 2027


def by_analysis(game: Game[S, V, M], tip: Tip[V, M]) -> Estimate:
    """What a move that follows the tip gains on one that it rules out, of those that earlier tips allow."""
    analyst, rng, gains = analyst_of(game), Random(SEED), list[float]()
    assert isinstance(analyst, Search)
    while len(gains) < POSITIONS:
        views = [state.view(state.to_move) for state in played_round(game, rng)]
        for view in shuffled(views, rng):
            allowed = left_by(analyst.tips[: analyst.tips.index(tip)], view)
            followed = tip.best(view, allowed)
            if broken := [move for move in allowed if move not in followed]:
                one, other = pick(followed, rng), pick(broken, rng)
                if analyst.exact:
                    values = {worth.move: worth.value for worth in analyst.weigh(view)}
                    gains.append(values[one] - values[other])
                else:
                    played = analyst.trial(view, len(gains))
                    played.run(one, 32)
                    played.run(other, 32)
                    gains.append(played.gaps(one, other).points.loss)
                break
    return Estimate.of_mean(gains)


def main() -> None:
    rows = []
    for game in map(catalogue.game, catalogue.GAME_IDS):
        analyst = analyst_of(game)
        for tip in filter(None, (*analyst.tips, analyst.myth)):
            gain = trial(game, tip.id, DEALS[game.id], seed=SEED)
            claim, met = ("loses", gain.high < 0) if tip is analyst.myth else ("gains", gain.low > 0)
            weighed = "" if tip is analyst.myth else f"{by_analysis(game, tip):+.1f}"
            rows.append(
                [game.name, tip.title, f"{DEALS[game.id]:,}", f"{gain:+.1f}", claim, verdict(met), weighed]
            )
    heads = ["game", "tip", "deals", "points a round (95% interval)", "the book says", "verdict"]
    print_table("Tips", [*heads, "points a move, by the analysis"], rows)


if __name__ == "__main__":
    main()
