"""Guessing hidden cards from what their holders did with them.

A guess puts a card in every hidden place. It is as likely as it makes the rivals' moves, by Bayes' rule. Each
rival has one of a few styles of play, which is guessed too. Guesses are drawn by swapping two cards at a
time, and keeping a swap by the Metropolis rule.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from random import Random
from typing import NamedTuple

from boardgames.core import pick

_REPAIRS = 100  # Swaps for each place, before the moves count as impossible.
_UPHILL = 0.02  # How often a repair takes a step back, to get out of a dead end.


class Guess(NamedTuple):
    """The card in each place, and the style of each rival by its seat."""

    cards: Sequence[int]
    styles: Mapping[int, int]


class Evidence(ABC):
    """What one view says about the hidden places. A card is any whole number that the game likes."""

    places: Mapping[int, range]  # Those of each rival, by its seat.
    shuffled_with: Sequence[Sequence[int]]  # For each place, those whose cards might have come to it instead.
    telling: bool  # Whether any rival has been seen to move.

    @abstractmethod
    def start(self, rng: Random) -> list[int]:
        """A card for each place. With no moves to go by, it is a fair shuffle."""

    @abstractmethod
    def faults(self, cards: Sequence[int]) -> int:
        """How far the cards are from making every move legal, which is 0 when they do."""

    @abstractmethod
    def fit(self, seat: int, cards: Sequence[int]) -> Sequence[float]:
        """For each style: how common it is, times the chance that it makes this rival's moves."""


def numbered(counts: Mapping[int, int]) -> dict[int, range]:
    """So many places for each seat, one seat after another from 0."""
    ends = accumulate(counts.values())
    return {seat: range(end - count, end) for (seat, count), end in zip(counts.items(), ends, strict=True)}


def guesses(evidence: Evidence, rng: Random, settle: int, between: int) -> Iterator[Guess]:
    """Guesses without end, or none if no cards explain the moves, as can happen in a typed position.

    The first comes after `settle` swaps, and there are so many `between` two.
    """
    holders = {place: seat for seat, places in evidence.places.items() for place in places}
    held = list(holders)
    while _repaired(evidence, cards := evidence.start(rng), held, rng):
        fits = {seat: list(accumulate(evidence.fit(seat, cards))) for seat in evidence.places}
        swaps = settle
        while held and evidence.telling:
            for _swap in range(swaps):
                one = pick(held, rng)
                other = pick(evidence.shuffled_with[one], rng)
                if cards[one] == cards[other]:
                    continue
                cards[one], cards[other] = cards[other], cards[one]
                if not evidence.faults(cards):
                    odds, new = 1.0, {}
                    for seat in holders[one], holders.get(other):
                        if seat is not None and seat not in new:
                            new[seat] = list(accumulate(evidence.fit(seat, cards)))
                            odds *= new[seat][-1] / fits[seat][-1]
                    if rng.random() < odds:
                        fits.update(new)
                        continue
                cards[one], cards[other] = cards[other], cards[one]
            yield _guess(cards, fits, rng)
            swaps = between
        yield _guess(cards, fits, rng)


def _guess(cards: list[int], fits: Mapping[int, Sequence[float]], rng: Random) -> Guess:
    marks = {seat: rng.random() * fit[-1] for seat, fit in fits.items()}
    return Guess(tuple(cards), {seat: sum(one < mark for one in fits[seat]) for seat, mark in marks.items()})


def _repaired(evidence: Evidence, cards: list[int], held: Sequence[int], rng: Random) -> bool:
    faults = evidence.faults(cards)
    for _swap in range(_REPAIRS * len(held)):
        if not faults:
            break
        one = pick(held, rng)
        other = pick(evidence.shuffled_with[one], rng)
        cards[one], cards[other] = cards[other], cards[one]
        if (now := evidence.faults(cards)) <= faults or rng.random() < _UPHILL / (now - faults) ** 2:
            faults = now
        else:
            cards[one], cards[other] = cards[other], cards[one]
    return not faults
