"""Many games on all cores, with a progress bar. Each game has its own seed, so the cores change nothing."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from time import perf_counter

import ipywidgets
from IPython.core.getipython import get_ipython
from IPython.display import display

from boardgames.advice.tips import following, lead
from boardgames.core import Estimate, NotationError, Settings
from boardgames.core.chance import derive
from boardgames.core.json_text import Json
from boardgames.core.messages import N_, _
from boardgames.core.state import T
from boardgames.core.text import look_up
from boardgames.notebook.bundle import bundle, close_with_parts, mode
from boardgames.notebook.matches import bot_of, played
from boardgames.notebook.positions import GameLike, game_of
from boardgames.notebook.sources import MIME
from boardgames.table.drawing.playable import analyst_of
from boardgames.table.game import AnyBot, match_type

# Starting other processes takes about this long, so a run that ends sooner is better off without them.
_SECONDS_ALONE = 1.5
_SECONDS_A_STEP = 0.2  # Of the bar. Each is a message, which costs more than a short game.


class Bar(ipywidgets.IntProgress):  # type: ignore[misc]
    def __repr__(self) -> str:
        return _("Playing {n:,} games.", n=self.max)

    def _repr_mimebundle_(self, **kwargs: Json) -> Json:
        return bundle(self, repr(self), {"kind": "still"})


def simulate(trial: Callable[[int], T], times: int, cores: int | None = None) -> list[T]:
    """The results of `trial(0)`, `trial(1)` and so on. A long run uses every core, or that many `cores`.

    If `trial` gives a dict, as `play_match` does, the results are rows for `pandas.DataFrame`.

    >>> simulate(lambda seed: seed * seed, 4)
    [0, 1, 4, 9]
    """
    if type(times) is not int or times < 1:
        raise NotationError(_("The number of games is a whole number from 1 up, not {times!r}.", times=times))
    results, start, cores = list[T](), perf_counter(), 1 if mode() == "online" else cores
    with _progress(times) as bar:
        shown = start

        def keep(result: T) -> None:
            nonlocal shown
            results.append(result)
            if perf_counter() - shown > _SECONDS_A_STEP or len(results) == times:
                bar.value, shown = len(results), perf_counter()

        alone = inf if cores == 1 else _SECONDS_ALONE if cores is None else 0
        while len(results) < times and perf_counter() - start < alone:
            keep(trial(len(results)))
        if rest := range(len(results), times):
            from joblib import Parallel, delayed

            for result in Parallel(cores or -1, return_as="generator")(map(delayed(trial), rest)):
                keep(result)
    return results


@contextmanager
def _progress(times: int) -> Iterator[Bar]:
    """The bar gives way to its words at the end, so that a saved notebook names no widget that has gone."""
    bar = Bar(max=times)
    shown = display(bar) if mode() == "online" else get_ipython() and display(bar, display_id=True)
    try:
        yield bar
    finally:
        if shown:
            shown.update({"text/plain": repr(bar), MIME: {"kind": "still"}}, raw=True)
        close_with_parts(bar)


class Standing(Estimate):
    """A tournament's `Estimate`, with a row for each match in `rows`, ready for `pandas.DataFrame`.

    A row is that of `play_match`, with the bot's `seat`, its `score`, its `lead` over its best rival, and its
    `share` of the win.
    """

    rows: list[Json]

    def __repr__(self) -> str:
        return repr(Estimate(*self))


def tournament(
    game: GameLike,
    bot: AnyBot | str,
    rival: AnyBot | str,
    matches: int = 100,
    *,
    players: int | None = None,
    seed: int = 0,
    options: Settings | None = None,
    cores: int | None = None,
) -> Standing:
    """The bot's share of the matches, with a rival in every other seat. A shared win is split.

    It plays each deal from every seat in turn, with the game's fewest `players` unless you give a number. A
    long one uses every core, or that many `cores`. The result is a `Standing`, whose `rows` are the matches.
    A bot that raises or plays illegally stops it with a `BotError`, which has the position.

    >>> from boardgames import button_up
    >>> tournament(button_up, "steady", "steady", matches=20).value
    0.5
    >>> tournament(button_up, "steady", "random", matches=2).rows[1]["seat"]
    1
    """
    game = game_of(game)
    if game.match is None:
        told = _("{game} has no `match`. Use `simulate` and `play_out` for single games.", game=game.name)
        raise NotationError(told)
    bots, seats, start = (
        (bot_of(game, bot), bot_of(game, rival)),
        players or game.players[0],
        game.match.start,
    )

    def contest(number: int) -> Json:
        deal, seat = divmod(number, seats)
        match = start(players=seats, seed=derive(seed, "match", deal), options=options or game.options)
        row = played(game, [bots[at != seat] for at in range(seats)], match, derive(seed, number))
        score, others = row["scores"][seat], row["scores"][:seat] + row["scores"][seat + 1 :]
        share = (seat in row["winners"]) / max(len(row["winners"]), 1)
        return {"seat": seat, "score": score, "lead": score - max(others, default=0), "share": share} | row

    rows = simulate(contest, matches, cores)
    standing = Standing(*Estimate.of_share(sum(row["share"] for row in rows), matches))
    standing.rows = rows
    return standing


def trial(
    game: GameLike,
    tip: str,
    deals: int = 100,
    *,
    players: int | None = None,
    seed: int = 0,
    cores: int | None = None,
) -> Estimate:
    """What a tip of the strategy chapter is worth: its player's lead in points a round, with an interval.

    One player follows all the game's tips, and its rivals all but this one. For the tip that fails, it is the
    rivals who follow the others. Each deal is played from every seat.

    >>> from boardgames import button_up
    >>> trial(button_up, "look-ahead", 50).low > 0
    True
    """
    game = game_of(game)
    analyst, start = analyst_of(game), match_type(game).start
    known = {one.id: one for one in (*analyst.tips, analyst.myth) if one}
    tested = look_up(known, tip, N_("{game} has no tip {word}. Expected {known}."), game=game.name)
    if type(deals) is not int or deals < 2:
        raise NotationError(
            _("An interval needs a whole number of deals from 2 up, not {deals!r}.", deals=deals)
        )
    bot = following([tested, *analyst.tips] if tested is analyst.myth else analyst.tips)
    rival, seats = following([one for one in analyst.tips if one is not tested]), players or game.players[0]

    def gain(number: int) -> float:
        dealt = derive(seed, "trial", number)
        return lead(start(players=seats, seed=dealt, options=game.options).round, bot, rival, dealt)

    return Estimate.of_mean(simulate(gain, deals, cores))
