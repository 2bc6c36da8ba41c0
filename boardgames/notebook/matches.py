"""One match between bots, as a row of results with its record."""

from collections.abc import Sequence

from boardgames.core import Match, NotationError, Settings
from boardgames.core.json_text import Json
from boardgames.core.messages import N_, _
from boardgames.core.record import Record
from boardgames.core.state import M, S, V
from boardgames.core.text import look_up
from boardgames.core.tournament import turns
from boardgames.notebook.positions import GameLike, game_of, match_at
from boardgames.table.game import AnyBot, AnyGame, Game, match_type
from boardgames.table.play.session import PERSON


def play_match(
    game: GameLike,
    bots: Sequence[AnyBot | str],
    seed: int = 0,
    options: Settings | None = None,
    *,
    position: object = None,
) -> Json:
    """Let bots play a match, one for each seat, from a fresh deal or from a `position`. Gives a row.

    It has the `seed`, the `scores` and the `winners`, the numbers of `rounds` and `moves`, and the `record`,
    which `replay` opens. `pandas.DataFrame` takes a list of rows, such as `simulate` gives. In the record a
    bot of your own is a `person`. A subclass's changed rules are followed, but have no record.

    >>> row = play_match("button-up", ["steady", "random"], seed=1)
    >>> row["winners"], row["record"].splitlines()[:3]
    ((0,), ['boardgames record 1', 'game: button-up', 'seats: steady, random'])
    """
    game = game_of(game, position)
    if position is None:
        start = match_type(game).start(players=len(bots), seed=seed, options=options or game.options)
    else:
        start = match_at(game, position, seed, options)
    return played(game, [bot_of(game, bot) for bot in bots], start, seed, dealt=position is None)


def bot_of(game: AnyGame, bot: AnyBot | str) -> AnyBot:
    if not isinstance(bot, str):
        return bot
    return look_up(game.bots, bot, N_("{game} has no bot {word}. Expected {known}."), game=game.name)


def played(
    game: Game[S, V, M], bots: Sequence[AnyBot], start: Match[S, V, M], seed: int, dealt: bool = True
) -> Json:
    if len(bots) != start.players:
        told = N_("The position has {players} players, but {seated} are seated.")
        raise NotationError(_(told, players=start.players, seated=len(bots)))
    end, moves = start, []
    for move, end in turns(start, bots, seed):  # noqa: B007 (the last is wanted)
        moves.append(" ".join(str(move).split()))
    names = {id(bot): name for name, bot in game.bots.items()}
    seats = tuple(names.get(id(bot), PERSON) for bot in bots)
    record = Record(game.id, seats, tuple(moves), str(start.options), start.seed, "" if dealt else str(start))
    return {
        "seed": start.seed,
        "scores": end.totals,
        "winners": end.winners,
        "rounds": len(end.sheet),
        "moves": len(moves),
        "record": None if game.changed_in_code else str(record),
    }
