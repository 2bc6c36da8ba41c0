"""Chance that the reader has not seeded: new in every Run, and the same each time that `input` repeats it."""

import random
from collections.abc import Callable


def take_over() -> Callable[[str], None]:
    """Gives the function to call before each cell, with a seed of that cell and that Run."""
    entropy, shared = random.Random(), vars(random)["_inst"]
    seed_with, set_state = random.Random.seed, random.setstate
    chosen = False

    def seed(generator: random.Random, a: int | str | None = None, version: int = 2) -> None:
        nonlocal chosen
        chosen = a is not None if generator is shared else chosen
        seed_with(generator, entropy.getrandbits(128) if a is None else a, version)

    def setstate(state: tuple[object, ...]) -> None:
        nonlocal chosen
        chosen = True
        set_state(state)

    def renew(fresh: str) -> None:
        entropy.seed(fresh)
        if not chosen:
            shared.seed()

    setattr(random.Random, "seed", seed)  # noqa: B010 (mypy forbids the assignment)
    vars(random).update(seed=shared.seed, setstate=setstate)
    return renew
