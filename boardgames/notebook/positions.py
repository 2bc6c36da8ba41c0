"""The games and positions that a notebook's calls are given."""

from types import ModuleType
from typing import TypeAlias

from boardgames import catalogue, pictures
from boardgames.core import Match, NotationError, Settings
from boardgames.core.json_text import Json
from boardgames.core.messages import N_, _, quote
from boardgames.core.state import M, S, V
from boardgames.core.turns import round_of
from boardgames.table.game import AnyGame, Game, match_type

GameLike: TypeAlias = AnyGame | ModuleType | str | type


def game_of(game: GameLike, position: object = None) -> AnyGame:
    """A game, given as itself, as its module, by its id, or by a subclass of its round or its match.

    It has the rules of any subclass that the position is of.
    """
    if isinstance(game, ModuleType):
        own = vars(game).get("GAME")
        game = own if isinstance(own, Game) else game.__name__.rpartition(".")[2].replace("_", "-")
    if isinstance(game, type):
        kinds = [game]
        if (found := pictures.game_with(getattr(game, "round_type", game))) is None:
            raise NotationError(_("{value} is not a position of any game.", value=quote(game.__name__)))
    else:
        kinds, found = [], catalogue.game(game) if isinstance(game, str) else game
    for kind in *kinds, type(position), type(getattr(position, "round", None)):
        if issubclass(kind, found.book.state) and not issubclass(found.state, kind):
            found = found.with_rules(state=kind)
        elif found.match and issubclass(kind, match_type(found.book)) and not issubclass(found.match, kind):
            found = found.with_rules(match=kind)
    return found


def match_at(game: Game[S, V, M], position: object, seed: int, options: Settings | None) -> Match[S, V, M]:
    """The match that goes on from a round, a match or the text of either."""
    if options is not None:
        raise NotationError(_("A position has its own options, so give one or the other."))
    kind, state = match_type(game), game.parse(position) if isinstance(position, str) else position
    if type(round_of(state)) is game.book.state and game.state is not game.book.state:
        state = game.parse(str(state))
    if not isinstance(state, (game.state, Match)) or not isinstance(round_of(state), game.state):
        told = N_("{value} is not a whole position of {game}. `sample` makes one from a view.")
        raise NotationError(_(told, value=quote(repr(position)), game=game.name))
    if state.is_over:
        raise NotationError(_("That position is over, so there is nothing to play."))
    if isinstance(state, Match):
        return state if isinstance(state, kind) else kind(**vars(state))
    starter: Json = {"starter": state.to_move} if "starter" in kind.__dataclass_fields__ else {}
    return kind(state, seed=seed, **starter)
