"""The trials of the strategy chapters at full size, on other deals than the chapters' own."""

from benchmarks.report import print_table, verdict
from boardgames import catalogue
from boardgames.notebook import trial
from boardgames.table.stage import analyst_of

DEALS = {"up-and-down": 1_500, "auf-und-ab": 1_500, "button-up": 5_000}
SEED = 2027


def main() -> None:
    rows = []
    for game in map(catalogue.game, catalogue.GAME_IDS):
        analyst = analyst_of(game)
        for tip in (*analyst.tips, analyst.myth):
            gain = trial(game, tip.id, DEALS[game.id], seed=SEED)
            claim, met = ("loses", gain.high < 0) if tip is analyst.myth else ("gains", gain.low > 0)
            rows.append([game.name, tip.title, f"{DEALS[game.id]:,}", f"{gain:+.1f}", claim, verdict(met)])
    print_table(
        "Tips", ["game", "tip", "deals", "points a round (95% interval)", "the book says", "verdict"], rows
    )


if __name__ == "__main__":
    main()
