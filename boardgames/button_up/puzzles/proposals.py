"""Small rings, each with a question on which a rule and its misreadings are likely to part ways."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import islice
from random import Random
from typing import TypeAlias

from boardgames.button_up.rules import Battle, Match, Move, Options
from boardgames.button_up.rules.pieces import WHITE
from boardgames.core import Settings, pick, shuffled
from boardgames.core.misreading import Proposal, Proposer
from boardgames.core.settings import own_options

Lift: TypeAlias = tuple[Battle, int]  # A ring, and the place of a tower with white in it.

_TRIES, _COMPARED = 60, 8


def _lifts(rng: Random, level: int, options: Settings, size: int, others: int) -> Iterator[Lift]:
    """Rings in which red may lift a tower of that size, with that many others, as far as the box goes.

    Higher levels have more buttons and empty places.
    """
    box = (own := own_options(Options, options)).buttons
    size = min(size, len(box) - 1)
    for _try in range(_TRIES):
        buttons = shuffled(box, rng)
        lifted, ring = "".join(buttons[:size]), buttons[size : size + others]
        for button in buttons[size + others :][:level]:
            ring[pick(range(len(ring)), rng)] += button
        if WHITE in lifted:
            ring = shuffled([lifted, *ring, *[""] * min(level // 2, len(box) - len(ring) - 1)], rng)
            yield Battle(ring, options=own), ring.index(lifted) + 1


def _undisputed(lifts: Iterator[Lift]) -> Iterator[Lift]:
    """Those that can also be put to somebody who lifts a buried white only for want of another."""
    for battle, place in lifts:
        if battle.towers[place - 1].endswith(WHITE) or not any(one.endswith(WHITE) for one in battle.towers):
            yield battle, place


def _answers(battle: Battle, kinds: Sequence[type[Battle]], answer: Callable[[Battle], Hashable]) -> int:
    """How many different answers the book and those rules give."""
    return len({answer(battle), *(answer(kind(battle.towers, options=battle.options)) for kind in kinds)})


def final_tower(*kinds: type[Battle]) -> Proposer:
    def propose(rng: Random, level: int, options: Settings) -> Proposal:
        own = own_options(Options, options)
        towers = ("".join(shuffled(own.buttons, rng)[: 4 + level]) for _try in range(_COMPARED))
        battles = (Battle([tower], options=own) for tower in towers)
        return max(battles, key=lambda battle: _answers(battle, kinds, lambda one: one.margin)), "score"

    return propose


def liftable(*kinds: type[Battle]) -> Proposer:
    def propose(rng: Random, level: int, options: Settings) -> Proposal:
        battles = (battle for battle, _place in _lifts(rng, level, options, 2, 3 + level // 3))
        telling = max(
            islice(battles, _COMPARED),
            key=lambda battle: _answers(battle, kinds, lambda one: tuple(one.legal_moves())),
            default=None,
        )
        return (telling, "liftable") if telling else None

    return propose


def sowing(rng: Random, level: int, options: Settings) -> Proposal:
    """With no overflow, unless the box is too small to avoid one."""
    size = min(pick((2, 3) if level < 3 else (3, 4), rng), max(2, _buttons(options) // 2))
    for battle, place in _undisputed(_lifts(rng, level, options, size, 4 + level // 4)):
        if battle.moves_left == 1:
            return battle, f"last-tower lift={place}"
        return battle, f"where-lands lift={place} height={pick(range(1, size + 1), rng)}"
    return None


def overflow(*kinds: type[Battle]) -> Proposer:
    def propose(rng: Random, level: int, options: Settings) -> Proposal:
        def towers_built(lift: Lift) -> int:
            last = lift[0].sowing(lift[1]).landings[-1].place
            return _answers(lift[0], kinds, lambda one: one.after(Move(lift[1])).towers[last - 1])

        others = min(2 if level < 3 else pick((2, 3), rng), (_buttons(options) - 1) // 2)
        size = min(others + pick((1, 2) if level < 4 else (2, 3), rng), _buttons(options) - others)
        lifts = islice(_undisputed(_lifts(rng, level, options, size, others)), _COMPARED)
        telling = max(lifts, key=towers_built, default=None)
        return (telling[0], f"last-tower lift={telling[1]}") if telling else None

    return propose


def extra_turn(*goals: str) -> Proposer:
    def propose(rng: Random, level: int, options: Settings) -> Proposal:
        size = min(pick((1, 2) if level < 3 else (2, 3), rng), _buttons(options) // 2)
        others = pick((3, 4), rng) + level // 4
        for battle, place in _undisputed(_lifts(rng, level, options, size, others)):
            if battle.sowing(place).extra_turn:
                return battle, f"{pick(goals, rng)} lift={place}"
        return None

    return propose


def alike_in_an_overflow(rng: Random, level: int, options: Settings) -> Proposal:
    others = min(2 if level < 3 else 3, (_buttons(options) - 1) // 2)
    size = min(others + pick((1, 2), rng), _buttons(options) - others)
    for battle, place in _undisputed(_lifts(rng, level, options, size, others)):
        if (last := battle.sowing(place).landings[-1]).button == last.on:
            return battle, f"next-mover lift={place}"
    return None


def next_battle(rng: Random, level: int, options: Settings) -> Proposal:
    """The last move of a battle, after which the totals are level or close. Whoever was behind started it.

    Some towers are so low that a reader who counts them wrongly still sees who is behind.
    """
    for battle, place in _undisputed(
        _lifts(rng, pick((level // 3, level + 1), rng), options, 1 + level // 3, 1)
    ):
        behind = battle.play(place).margin + pick((0, 0, -2, -1, 1, 2), rng)  # Red, before this battle.
        if (room := battle.options.target - abs(behind)) > 0:
            lower = pick(range(min(room, 2 * level)), rng)
            red, black = lower + max(-behind, 0), lower + max(behind, 0)
            sheet = tuple(line for line in ((red, 0), (0, black)) if any(line))
            return Match(battle, sheet, starter=int(behind < 0)), f"next-battle lift={place}"
    return None


def _buttons(options: Settings) -> int:
    return len(own_options(Options, options).buttons)
