"""Whether the advice wins matches, and whether its values and chances come true. It takes some hours."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from statistics import fmean

from benchmarks.contests import CARD_GAMES, Contest, Said, contest, game_of, last_turn
from benchmarks.rebuild import RELEASE
from benchmarks.report import print_table, verdict
from boardgames.core import Estimate
from boardgames.notebook import simulate

OLD = "old strong"
MATCHES = {  # Those against `steady` have a thousand turns in each third of a round.
    "up-and-down": {OLD: 600, "strong": 30, "steady": 36, "random": 12},
    "auf-und-ab": {OLD: 600, "strong": 30, "steady": 96, "random": 12},
}
LAST_TURNS = 2_400  # Rounds between `steady` players, of which about half run out of quiet turns.
TO_WIN = {"up-and-down": 0.75, "auf-und-ab": 0.45}
POINTS, CHANCE, COSTLY = 5, 0.1, 3  # How far a value and a chance may be out, and what a last turn may lose.
FEWEST = 20  # A tenth of the chances is judged only if it came up in so many matches.

Played = Mapping[tuple[str, str, str], Sequence[Contest]]  # By game, player and rival.


def _won(contests: Sequence[Contest]) -> Estimate:
    return Estimate.of_share(sum(one.share for one in contests), len(contests))


def _said(contests: Sequence[Contest]) -> list[Said]:
    return [said for one in contests for said in one.said]


def _strength(played: Played, game_id: str) -> list[object]:
    old, new = (played[game_id, player, OLD] for player in ("old advice", "advice"))
    met = verdict(_won(new).value >= TO_WIN[game_id])
    return [len(new), f"{_won(old):.1%}", f"{_won(new):.1%}", f"{TO_WIN[game_id]:.0%}", met]


def _values(said: Sequence[Said], judged: bool) -> list[object]:
    parts = [[one for one in said if one.third == third] for third in range(3)]
    parts.append([one for one in said if one.last])
    errors = [fmean([one.value - one.made for one in part] or [0]) for part in parts]
    cells = [f"{error:+.1f} ({len(part):,})" for error, part in zip(errors, parts, strict=True)]
    return [*cells, verdict(max(map(abs, errors)) <= POINTS) if judged else ""]


def _chances(contests: Sequence[Contest]) -> Iterator[str]:
    errors = []
    for tenth in range(10):
        found = [
            (said.chance, one.share, at)
            for at, one in enumerate(contests)
            for said in one.said
            if min(int(said.chance * 10), 9) == tenth
        ]
        if len({at for _chance, _share, at in found}) < FEWEST:
            yield ""
        else:
            errors.append(fmean(chance - share for chance, share, _at in found))
            yield f"{100 * errors[-1]:+.0f}"
    yield verdict(max(map(abs, errors)) <= CHANCE) if errors else ""


def report(played: Played, last_turns: Sequence[Said]) -> None:
    def table(
        title: str, heads: Sequence[str], row: Callable[[Sequence[Contest], str], Sequence[object]]
    ) -> None:
        rows = (
            [game_of(game).name, f"`{rival}`", len(contests), *row(contests, rival)]
            for (game, player, rival), contests in played.items()
            if player == "advice"
        )
        print_table(title, ["game", "against", "matches", *heads], rows)

    heads = ["game", "matches", f"the advice of {RELEASE}", "today's advice", "target", "verdict"]
    rows = [[game_of(game).name, *_strength(played, game)] for game in CARD_GAMES]
    print_table(f"Matches won against `strong` of {RELEASE}", heads, rows)
    table(
        "The best move's value less what it then made (turns)",
        ["won", "first third", "second third", "last third", "last turn", f"within {POINTS}"],
        lambda contests, rival: [f"{_won(contests).value:.0%}", *_values(_said(contests), rival != "random")],
    )
    tenths = [f"{tenth}0s" for tenth in range(10)]
    table(
        "The chance less the share then won, by tenth",
        [*tenths, "within 10"],
        lambda one, _: [*_chances(one)],
    )
    said = [
        one for (_game, player, _rival), run in played.items() if player == "advice" for one in _said(run)
    ]
    wins = [one.took_win for one in said if one.took_win is not None]
    rows = [["certain wins passed up", f"{wins.count(False)} of {len(wins)}", 0, verdict(all(wins))]]
    for what, turns in {"in those matches": said, "after play by `steady`": last_turns}.items():
        costly = [one.last_loss >= COSTLY for one in turns if one.last_loss is not None]
        result = f"{sum(costly)} of {len(costly)}: {fmean(costly):.1%}"
        rows.append(
            [
                f"last turns that lose {COSTLY} points or more, {what}",
                result,
                "3%",
                verdict(fmean(costly) <= 0.03),
            ]
        )
    error = fmean(one.value - one.made for one in last_turns)
    rows.append(
        ["value less result on those last turns", f"{error:+.1f}", POINTS, verdict(abs(error) <= POINTS)]
    )
    print_table("Last moves", ["measure", "result", "at most", "verdict"], rows)


def main() -> None:
    played = {
        (game, player, rival): simulate(partial(contest, game, player, rival), MATCHES[game][rival])
        for game in CARD_GAMES
        for player, rival in [("old advice", OLD), *(("advice", rival) for rival in MATCHES[game])]
    }
    report(played, [said for said in simulate(last_turn, LAST_TURNS) if said])


if __name__ == "__main__":
    main()
