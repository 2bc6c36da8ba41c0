"""A whole round or match that agrees with a view, given a game's guess at the hidden cards."""

from collections.abc import Callable
from random import Random

from boardgames.core import Match, MatchView, NotationError
from boardgames.core.messages import _, quote
from boardgames.core.state import M, S, V
from boardgames.core.variants import variant_in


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
        guessed = {"round": guess(view.round, rng), "seed": int(rng.random() * 2**32)}
        variant = variant_in(view)
        whole: Match[S, V, M] = object.__new__(variant.kind if variant else match)
        vars(whole).update(variant.added if variant else (), **known | guessed)
        return whole
    if isinstance(view, kind):
        return guess(view, rng)
    told = _("{value} is not a view of this game. Take one with `view(seat)`.", value=quote(repr(view)))
    raise NotationError(told)
