"""Best play in a lone battle, where each side wants the biggest margin."""

from collections.abc import Iterator
from functools import cache

from boardgames.button_up.bots import packed
from boardgames.button_up.rules import STANDARD, Battle, Move, Options
from boardgames.core.variants import overridden

# One search serves every call, so that each finds what the last has solved.
solver = cache(packed.searcher)


def best_margin(battle: Battle) -> int:
    """Red's points less black's at the end of the battle, with best play by both.

    A subclass that changes a rule is solved through its own `legal_moves`, `play` and `scores`, more slowly.

    >>> best_margin(Battle(["WR", "WB"])), best_margin(Battle(["WR", "WB"], to_move=1))
    (2, -2)
    """
    if overridden(battle):
        return _by_plain_rules(battle, {})
    return solver(packed.sower(battle.options))(packed.pack(battle.towers), battle.to_move == 0)


def _by_plain_rules(battle: Battle, known: dict[Battle, int]) -> int:
    if battle.is_over:
        return battle.scores[0] - battle.scores[1]
    if battle not in known:
        margins = [_by_plain_rules(battle.play(move), known) for move in battle.legal_moves()]
        known[battle] = min(margins) if battle.to_move else max(margins)
    return known[battle]


def move_margins(battle: Battle) -> dict[Move, int]:
    """The `best_margin` after each legal move. It is red's margin, whoever is to move.

    >>> move_margins(Battle(["WR", "WB"]))
    {<1>: 2, <2>: -2}
    """
    return {move: best_margin(battle.play(move)) for move in battle.legal_moves()}


def ring_margins(options: Options = STANDARD) -> dict[str, int]:
    """The starter's margin with best play from every starting ring, written as if red starts.

    >>> margins = ring_margins()
    >>> len(margins), sum(margins.values())
    (1680, 1434)
    """
    search = packed.searcher(packed.sower(options))
    margins: dict[str, int] = {}
    for ring, turns in rings(options).items():
        margins |= dict.fromkeys(turns, search(packed.pack(ring), True))
    return margins


def rings(options: Options = STANDARD) -> dict[str, tuple[str, ...]]:
    """One starting ring of each kind, with the distinct rings that are rotations of it, itself included."""
    kinds: dict[str, tuple[str, ...]] = {}
    seen: set[str] = set()
    for ring in _orders(options.buttons):
        if ring not in seen:
            kinds[ring] = tuple(dict.fromkeys(ring[turn:] + ring[:turn] for turn in range(len(ring))))
            seen.update(kinds[ring])
    return kinds


def _orders(buttons: str) -> Iterator[str]:
    if len(buttons) == 1:
        yield buttons
        return
    for first in dict.fromkeys(buttons):
        for rest in _orders(buttons.replace(first, "", 1)):
            yield first + rest
