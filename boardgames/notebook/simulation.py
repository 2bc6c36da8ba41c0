"""Many games on all cores, with a progress bar. Each game has its own seed, so the cores change nothing."""

from collections.abc import Callable
from functools import partial
from time import perf_counter

import ipywidgets
from IPython.core.getipython import get_ipython
from IPython.display import display

from boardgames.advice.tips import following, lead
from boardgames.core import Estimate, NotationError, Settings
from boardgames.core.chance import derive
from boardgames.core.state import T
from boardgames.core.text import look_up
from boardgames.core.tournament import contest
from boardgames.core.words import N_, _
from boardgames.notebook.bundle import bundle
from boardgames.notebook.chapter import GameLike, game_of
from boardgames.table.game import AnyBot, AnyGame, match_type
from boardgames.table.stage import analyst_of
from boardgames.table.web.forms import Json

# Starting other processes takes about this long, so a run that ends sooner is better off without them.
_SECONDS_ALONE = 1.5


class _Bar(ipywidgets.IntProgress):  # type: ignore[misc]
    def _repr_mimebundle_(self, **kwargs: Json) -> Json:
        return bundle(self, _("Playing {n:,} games.", n=self.max), {"kind": "still"})


def simulate(trial: Callable[[int], T], times: int, cores: int | None = None) -> list[T]:
    """The results of `trial(0)`, `trial(1)` and so on. A long run uses every core, or that many `cores`.

    >>> simulate(lambda seed: seed * seed, 4)
    [0, 1, 4, 9]
    """
    if type(times) is not int or times < 1:
        raise NotationError(_("The number of games is a whole number from 1 up, not {times!r}.", times=times))
    bar, results, start = _Bar(max=times), list[T](), perf_counter()
    if get_ipython() is not None:
        display(bar)  # type: ignore[no-untyped-call]

    def keep(result: T) -> None:
        results.append(result)
        if len(results) % (times // 100 + 1) == 0 or len(results) == times:
            bar.value = len(results)

    while cores is None and len(results) < times and perf_counter() - start < _SECONDS_ALONE:
        keep(trial(len(results)))
    if rest := range(len(results), times):
        from joblib import Parallel, delayed

        for result in Parallel(cores or -1, return_as="generator")(map(delayed(trial), rest)):
            keep(result)
    return results


def _bot(game: AnyGame, bot: AnyBot | str) -> AnyBot:
    refusal = N_("{game} has no bot {word}. Expected {known}.")
    return look_up(game.bots, bot, refusal, game=game.name) if isinstance(bot, str) else bot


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
) -> Estimate:
    """The bot's share of the matches, with a rival in every other seat. A shared win is split.

    A bot that raises or plays illegally stops it with a `BotError`, which has the position.

    >>> from boardgames import button_up
    >>> tournament(button_up, "steady", "steady", matches=20).value
    0.5
    """
    game = game_of(game)
    if game.match is None:
        told = _("{game} has no `match`. Use `simulate` and `play_out` for single games.", game=game.name)
        raise NotationError(told)
    start = partial(game.match.start, options=options)
    match = partial(contest, start, (_bot(game, bot), _bot(game, rival)), players or game.players[0], seed)
    return Estimate.of_share(sum(simulate(match, matches, cores)), matches)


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
    known = {one.id: one for one in (*analyst.tips, analyst.myth)}
    tested = look_up(known, tip, N_("{game} has no tip {word}. Expected {known}."), game=game.name)
    if type(deals) is not int or deals < 2:
        raise NotationError(
            _("An interval needs a whole number of deals from 2 up, not {deals!r}.", deals=deals)
        )
    bot = following([tested, *analyst.tips] if tested is analyst.myth else analyst.tips)
    rival, seats = following([one for one in analyst.tips if one is not tested]), players or game.players[0]

    def gain(number: int) -> float:
        dealt = derive(seed, "trial", number)
        return lead(start(players=seats, seed=dealt).round, bot, rival, dealt)

    return Estimate.of_mean(simulate(gain, deals, cores))
