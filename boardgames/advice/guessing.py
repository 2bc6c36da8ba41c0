"""A whole round or match that agrees with a view, given a game's guess at the hidden cards."""

from collections.abc import Callable
from random import Random

from boardgames.core import Match, MatchView, NotationError
from boardgames.core.messages import _, quote
from boardgames.core.state import M, S, T, V


def agreeing(
    view: V | MatchView[V, M],
    rng: Random,
    kind: type[V],
    guess: Callable[[V, Random], S],
    match: type[Match[S, V, M]],
) -> S | Match[S, V, M]:
    """It keeps the class, and so the rules, of whatever the view was taken from."""
    if isinstance(view, MatchView) and isinstance(view.round, kind):
        known = {name: value for name, value in vars(view).items() if name in match.__dataclass_fields__}
        guessed = {"round": _round(view.round, guess(view.round, rng)), "seed": int(rng.random() * 2**32)}
        return _like(view, match, known | guessed)
    if isinstance(view, kind):
        return _round(view, guess(view, rng))
    told = _("{value} is not a view of this game. Take one with `view(seat)`.", value=quote(repr(view)))
    raise NotationError(told)


def _round(view: object, guessed: S) -> S:
    return _like(view, type(guessed), vars(guessed))


def _like(view: object, standard: type[T], fields: dict[str, object]) -> T:
    source = getattr(view, "_ruled_by", None)
    state: T = object.__new__(type(source) if source else standard)
    vars(state).update(vars(source) if source else {}, **fields)
    return state
