"""Randomness that a seed reproduces under every Python version.

Only `Random.random()` carries that promise, so `shuffle`, `choice` and `sample` are never used.
"""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


def pick(items: Sequence[T], rng: Random) -> T:
    """One of the items, each as likely as the next."""
    return items[int(rng.random() * len(items))]


def shuffled(items: Iterable[T], rng: Random) -> list[T]:
    """The items in a random order."""
    pile = list(items)
    for last in range(len(pile) - 1, 0, -1):
        other = int(rng.random() * (last + 1))
        pile[last], pile[other] = pile[other], pile[last]
    return pile


def derive(seed: int, *purpose: object) -> int:
    """A new seed for one purpose, such as the third round of a match."""
    return int(Random("/".join(map(str, (seed, *purpose)))).random() * 2**32)
