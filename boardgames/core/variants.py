"""Subclasses that change a rule: what they override, and what may still be taken for granted."""

import re
from collections.abc import Callable, Hashable, Sequence
from contextvars import ContextVar
from functools import cache
from typing import ClassVar, Generic, NamedTuple

from boardgames.core.messages import N_, _, sentences
from boardgames.core.pictured import Pictured
from boardgames.core.rules import IllegalMove, Rule
from boardgames.core.state import M, S, State, T

CHANGED = Rule("changed", N_("A rule that is changed in code"), "")

_BOOK = re.compile(r"boardgames\.(core|\w+\.rules)\b")  # The modules that hold the book's own rules.
_NO_RULES = ("description", "parse", "round_type", "rule", "_repr_svg_", "_abc_impl", "_is_protocol")
_RULES = {name: name for name in ("deal", "legal_moves", "after", "is_over", "scores")} | {"play": "after"}
_LISTING = ContextVar("listing", default=False)
_listed: dict[Callable[..., object], tuple[object, Sequence[Hashable]]] = {}  # The latest state of each.


class Variant(NamedTuple, Generic[M]):
    """What a view knows of a subclass. It must never hold the state, in which a bot could see every card."""

    kind: type
    added: tuple[tuple[str, object], ...]  # The subclass's own attributes, but for those that start with `_`.
    moves: tuple[M, ...]
    is_over: bool


class Changeable(Pictured):
    """A round whose `play` accepts just the moves that a subclass lists."""

    _hooks: ClassVar[
        dict[str, str]
    ] = {}  # Its smaller methods, each with the one of `_RULES` that it serves.

    def __init_subclass__(cls) -> None:
        own = getattr(cls, "legal_moves", None)
        if own and not _BOOK.match(own.__module__):
            setattr(cls, "legal_moves", lambda self: _list(own, self))  # noqa: B010


def _list(legal_moves: Callable[[S], Sequence[Hashable]], state: S) -> list[Hashable]:
    """`play` asks for the list, and whatever makes the list may try a move with `play`."""
    if (known := _listed.get(legal_moves)) is None or known[0] is not state:
        token = _LISTING.set(True)
        try:
            known = _listed[legal_moves] = state, () if state.is_over else tuple(legal_moves(state))
        finally:
            _LISTING.reset(token)
    return list(known[1])


def check_changed(state: S, move: M, by_the_book: Callable[[M], None]) -> None:
    """Refuse a move that the subclass does not list. The book's reason need not be the subclass's."""
    if _LISTING.get() or keeps(state, "legal_moves", "is_over"):
        by_the_book(move)
    elif move not in (moves := state.legal_moves()):
        told = _("The changed rules do not allow “{move}” here.", move=move)
        try:
            if moves:
                by_the_book(move)
        except IllegalMove as error:
            told = sentences(told, _("Nor do the book's."), str(error))
        raise IllegalMove(CHANGED, told)


def variant_in(view: object) -> Variant[Hashable] | None:
    return found if isinstance(found := getattr(view, "variant", None), Variant) else None


def variant_of(state: State[object, M], seat: int, book: type) -> Variant[M] | None:
    """For that seat's view of the state, if that has rules of its own."""
    kind: type = type(state)
    if not _overridden(kind, None):
        return None
    usual = vars(book)["__dataclass_fields__"]
    added = (one for one in vars(state).items() if one[0] not in usual and not one[0].startswith("_"))
    moves = state.legal_moves() if seat == state.to_move else ()
    return Variant(kind, tuple(added), tuple(moves), state.is_over)


def like(view: object, book: Callable[..., T], *values: object, **named: object) -> T:
    """A new position under the view's rules."""
    variant = variant_in(view)
    state: T = (variant.kind if variant else book)(*values, **named)
    vars(state).update(variant.added if variant else ())
    return state


def kind_of(thing: object) -> type:
    """The class whose rules a position or a view is under. A class stands for itself."""
    if isinstance(thing, type):
        return thing
    return variant.kind if (variant := variant_in(thing)) else type(thing)


def overridden(thing: object, book: type | None = None) -> tuple[str, ...]:
    """What its class replaces, as `Class.name`, of the `book` class or else of the book's classes."""
    return _overridden(kind_of(thing), book)


@cache
def _overridden(kind: type, book: type | None) -> tuple[str, ...]:
    ours = [base for base in kind.__mro__ if _BOOK.match(base.__module__)]
    standard = book.__mro__ if book else ours
    return tuple(
        f"{base.__name__}.{name}"
        for base in kind.__mro__
        for name in vars(base)
        if base not in standard and not name.startswith("__") and name not in _NO_RULES
        if any(name in vars(one) for one in standard)
    )


def keeps(thing: object, *rules: str, book: type | None = None) -> bool:
    """Whether these of the `_RULES` are the book's. A method that is not meant for it may change any."""
    return _keeps(kind_of(thing), rules, book)


@cache
def _keeps(kind: type, rules: tuple[str, ...], book: type | None) -> bool:
    known = _RULES | getattr(kind, "_hooks", {})
    return not any(known.get(one.partition(".")[2], rules[0]) in rules for one in _overridden(kind, book))
