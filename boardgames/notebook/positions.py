"""The games and positions that a notebook's calls are given."""

from types import ModuleType
from typing import TypeAlias

from boardgames import catalogue
from boardgames.core import Match, NotationError, Settings
from boardgames.core.json_text import Json
from boardgames.core.messages import N_, _, quote
from boardgames.core.state import M, S, V
from boardgames.core.turns import round_of
from boardgames.core.variants import standard_only
from boardgames.table.game import AnyGame, Game, match_type

GameLike: TypeAlias = AnyGame | ModuleType | str


def game_of(game: GameLike) -> AnyGame:
    """A game, given as itself, as its module or by its id."""
    if isinstance(game, ModuleType):
        own = vars(game).get("GAME")
        game = own if isinstance(own, Game) else game.__name__.rpartition(".")[2].replace("_", "-")
    return catalogue.game(game) if isinstance(game, str) else game


def written(game: AnyGame, position: object) -> str:
    """A position's text. A table reads that back as the game's own class, and so would drop a subclass."""
    if isinstance(state := getattr(position, "round", position), game.state):
        if type(state) is not game.state:
            standard_only(state, "boardgames.notebook")
        if isinstance(position, Match) and type(position) is not game.match:
            standard_only(position, "boardgames.notebook")
    return str(position)


def match_at(game: Game[S, V, M], position: object, seed: int, options: Settings | None) -> Match[S, V, M]:
    """The match that goes on from a round, a match or the text of either."""
    if options is not None:
        raise NotationError(_("A position has its own options, so give one or the other."))
    kind, state = match_type(game), game.parse(position) if isinstance(position, str) else position
    if not isinstance(state, (game.state, Match)) or not isinstance(round_of(state), game.state):
        told = N_("{value} is not a whole position of {game}. `sample` makes one from a view.")
        raise NotationError(_(told, value=quote(repr(position)), game=game.name))
    if state.is_over:
        raise NotationError(_("That position is over, so there is nothing to play."))
    if isinstance(state, Match):
        return state
    starter: Json = {"starter": state.to_move} if "starter" in kind.__dataclass_fields__ else {}
    return kind(state, seed=seed, **starter)
