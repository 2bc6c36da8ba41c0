"""Best play in a match, where each side wants only to reach the target first.

Chances are whole numbers of parts in `CERTAIN`, so that every machine makes the same choices. Nothing is
sampled: rounding in the twelfth decimal place is the only error.
"""

from collections import Counter, deque
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import islice, product
from typing import TypeAlias

from boardgames.button_up.bots import packed
from boardgames.button_up.bots.all_rings import MARGINS, Circuit
from boardgames.button_up.bots.stored_chances import STANDARD_RACE
from boardgames.button_up.rules import STANDARD, Move, Options, Start
from boardgames.button_up.rules.match import Match, MatchView, next_starter
from boardgames.button_up.rules.pieces import scores_for
from boardgames.core import N_, NotationError, Settings, _
from boardgames.core.messages import listing
from boardgames.core.state import Scores, check_seat
from boardgames.core.variants import overridden

CERTAIN = 10**12
_RINGS_A_STEP = 4

# The starter's chance of the match, by the points that the starter and the other player still need.
Race: TypeAlias = Mapping[tuple[int, int], int]


def win_chance(totals: Scores, starter: int = 0, options: Options = STANDARD) -> float:
    """Red's chance of the match with best play by both, before the next ring is set out.

    >>> round(win_chance((0, 0)), 3), round(win_chance((13, 14)), 3), win_chance((15, 3))
    (0.504, 0.544, 1.0)
    """
    if len(totals) != 2 or any(type(total) is not int or total < 0 for total in totals):
        raise NotationError(_("The totals are two whole numbers from 0 up, not {totals!r}.", totals=totals))
    if min(totals) >= options.target:
        raise NotationError(_("Only one player can reach {target}.", target=options.target))
    return _chance(_race(options), _needs(totals, options), check_seat(starter, 2)) / CERTAIN


def move_chances(match: Match | MatchView) -> dict[Move | Start, float]:
    """Red's chance of the match after each legal move, with best play by both from then on.

    >>> move_chances(Match.parse("sheet: 13 0 / 0 14 | WR WB"))
    {<1>: 1.0, <2>: 0.0}
    """
    view = match.view(match.to_move) if isinstance(match, Match) else match
    if changed := overridden(view) + overridden(view.round):
        told = N_(
            "The exact chances were solved without {changed}. `analyse` estimates them under any rules."
        )
        raise NotationError(_(told, changed=listing(changed)))
    return {move: rank // len(MARGINS) / CERTAIN for move, rank in move_ranks(view).items()}


def move_ranks(view: MatchView) -> dict[Move | Start, int]:
    """A number for each move that orders them by red's chance of the match, and then by red's margin."""
    battle, options = view.round, view.round.options
    race, needs = _race(options), _needs(view.totals, options)
    if min(needs) <= 0:
        return {}
    if view.choices:
        return {Start(seat): _chance(race, needs, seat) * len(MARGINS) for seat in (0, 1)}
    ranks = {
        margin: _chance_after(race, needs, view.starter, margin) * len(MARGINS) + order
        for order, margin in enumerate(MARGINS)
    }
    search = packed.searcher(packed.sower(options), lambda tower: ranks[packed.margin(tower)])
    afters = {move: battle.play(move) for move in battle.legal_moves()}
    return {move: search(packed.pack(after.towers), after.to_move == 0) for move, after in afters.items()}


def solve_race(options: Options) -> Race:
    """The race under those options, worked out afresh."""
    race: dict[tuple[int, int], int] = {}
    deque(_solving(race, options), maxlen=0)
    return race


def study(options: Settings) -> float:
    """Do a short piece of the work that best play needs first, and give the share of it that is done."""
    assert isinstance(options, Options)
    return next(_work(options)[1], 1)


def _solving(race: dict[tuple[int, int], int], options: Options) -> Iterator[float]:
    """Work back from the end of the match to its start, in order of the points that are needed in all.

    A draw can come back to the very score it left, so a chance may depend on itself. Each ring is worth as
    much as a draw, held between what it would be worth if a draw lost the match and if a draw won it.
    """
    circuit, needed = Circuit(), range(1, options.target + 1)
    yield from (done / 6 for done in islice(circuit.build(options), 0, None, _RINGS_A_STEP))
    for in_all in range(2, 2 * options.target + 1):
        # A draw gives the start to whoever is behind, so the scores where the starter is behind come first.
        scores = [(in_all - black, black) for black in needed if in_all - black in needed]
        worths = [
            {margin: _chance_after(race, needs, 0, margin) for margin in MARGINS if margin}
            for needs in scores
        ]
        solved = circuit.solve([worth | {0: draw} for worth in worths for draw in (0, CERTAIN)])
        for needs, lows, highs in zip(scores, solved[::2], solved[1::2], strict=True):
            bounds: Counter[tuple[int, int]] = Counter()
            for low, high, copies in zip(lows, highs, circuit.copies, strict=True):
                bounds[low, high] += copies
            _settle(race, needs, bounds)
        yield (1 + 5 * len(race) / (len(needed) ** 2 + 1)) / 6


def _settle(
    race: dict[tuple[int, int], int], needs: tuple[int, int], bounds: Counter[tuple[int, int]]
) -> None:
    """Add one score to the race: the chance that is the mean worth of the rings, found by halving."""
    least, most = 0, CERTAIN
    while least < most:
        race[needs] = guess = (least + most + 1) // 2
        draw = _chance_after(race, needs, 0, 0)
        total = sum(copies * min(max(draw, low), high) for (low, high), copies in bounds.items())
        least, most = (guess, most) if total >= guess * bounds.total() else (least, guess - 1)
    race[needs] = least


@lru_cache(maxsize=8)
def _work(options: Options) -> tuple[Race, Iterator[float]]:
    """The race so far, and the steps that finish it. A shorter race is the end of the stored one."""
    race: dict[tuple[int, int], int] = {}
    if options.target > STANDARD.target or replace(options, target=STANDARD.target) != STANDARD:
        return race, _solving(race, options)
    needed, chances = range(1, STANDARD.target + 1), map(int, STANDARD_RACE.split())
    return dict(zip(product(needed, needed), chances, strict=True)), iter(())


def _race(options: Options) -> Race:
    race, steps = _work(options)
    deque(steps, maxlen=0)
    if (options.target, options.target) in race:
        return race
    _work.cache_clear()  # The work was interrupted, and a generator cannot go on from that.
    return _race(options)


def _needs(totals: Scores, options: Options) -> tuple[int, int]:
    return options.target - totals[0], options.target - totals[1]


def _chance(race: Race, needs: tuple[int, int], starter: int) -> int:
    red, black = needs
    if min(needs) <= 0:
        return CERTAIN if red <= 0 else 0
    return race[red, black] if starter == 0 else CERTAIN - race[black, red]


def _chance_after(race: Race, needs: tuple[int, int], starter: int, margin: int) -> int:
    """Red's chance once the battle that `starter` began has ended with this margin."""
    scores = scores_for(margin)
    red, black = left = needs[0] - scores[0], needs[1] - scores[1]
    if (seat := next_starter((-red, -black), scores, starter)) is not None:
        return _chance(race, left, seat)
    loser_prefers = min if margin > 0 else max
    return loser_prefers(_chance(race, left, 0), _chance(race, left, 1))
