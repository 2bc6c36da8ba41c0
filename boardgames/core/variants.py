"""Subclasses that change a rule. The fast searches repeat the standard rules, so they cannot follow one."""

from collections.abc import Sequence
from functools import cache

from boardgames.core.messages import N_, _, listing
from boardgames.core.rules import NotationError
from boardgames.core.state import M, Offering, T

_NO_RULES = ("description", "parse", "round_type", "rule", "_repr_svg_", "_abc_impl", "_is_protocol")
_AIMS = (".scores", ".totals", ".winners")


def overridden(position: object) -> tuple[str, ...]:
    """What a reader's subclass has replaced of one of this package's classes, as `Class.name`."""
    kind: type = type(position)
    return overrides(kind)


@cache
def overrides(kind: type, book: type | None = None) -> tuple[str, ...]:
    """What a subclass replaces, as `Class.name`, of the `book` class or else of this package's classes."""
    standard = (
        book.__mro__ if book else [one for one in kind.__mro__ if one.__module__.startswith("boardgames.")]
    )
    own = [base for base in kind.__mro__ if base not in standard]
    return tuple(
        f"{base.__name__}.{name}"
        for base in own
        for name in vars(base)
        if not name.startswith("__") and name not in _NO_RULES and any(name in vars(one) for one in standard)
    )


def ruled_by(view: T, state: object) -> T:
    """The view, which remembers its state if that has rules of its own. No repr shows it."""
    if overridden(state):
        vars(view)["_ruled_by"] = state
    return view


def changes(position: object) -> tuple[str, ...]:
    """The rules that are changed in a round, a match or a view of either."""
    own = overridden(getattr(position, "_ruled_by", None) or position)
    return own + changes(position.round) if hasattr(position, "round") else own


def standard_only(position: object, refusing: str) -> None:
    """Refuse changed rules, in the name of a function that knows only the standard ones."""
    if changed := changes(position):
        told = N_(
            "`{refusing}` knows only the standard rules and their options, so it would ignore {changed}. "
            "`play_out`, `sample` and the `random` bot follow any rules."
        )
        raise NotationError(_(told, refusing=refusing, changed=listing(changed)))


def if_allowed(view: Offering[M], move: M) -> M:
    """A rule of thumb's move, or the first legal one if changed rules forbid it. A changed aim is refused."""
    if not (changed := changes(view)):
        return move
    if any(name.endswith(_AIMS) for name in changed):
        standard_only(view, "steady")
    moves: Sequence[M] = view.legal_moves()
    return move if move in moves else moves[0]
