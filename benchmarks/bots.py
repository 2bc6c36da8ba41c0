"""Each bot against the level below, in seeded matches with the seats rotated."""

from itertools import pairwise

from benchmarks.report import print_table, verdict
from boardgames import catalogue
from boardgames.notebook import tournament

MATCHES = 240
TARGET = 0.7


def main() -> None:
    rows = []
    for game in map(catalogue.game, catalogue.GAME_IDS):
        for weaker, stronger in pairwise(("random", "steady", "strong")):
            share, rivals = tournament(game, stronger, weaker, MATCHES), game.players[0] - 1
            met = verdict(share.value >= TARGET)
            rows.append([game.name, f"`{stronger}`", f"{rivals} × `{weaker}`", f"{share:.1%}", met])
    heads = ["game", "bot", "against", "matches won (95% interval)", f"at least {TARGET:.0%}"]
    print_table(f"Bots, over {MATCHES} matches", heads, rows)


if __name__ == "__main__":
    main()
