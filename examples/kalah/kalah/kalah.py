"""Kalah, with six pits a side and four seeds in each."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Self

from boardgames import IllegalMove, NotationError, Rule
from boardgames.core import Description, Heaps, Misreading, Position, ToMove, pick
from boardgames.table import Answer, Board, Game, Grid, Line, MoveGoal, Place, Question, Theme, Verdict, about

SOW = Rule(
    "sow",
    "Sow a pit, seed by seed",
    "Take all the seeds from one of your pits, and drop one in each place that follows, anticlockwise. "
    "Sow into your own store, but skip your rival's.",
)
AGAIN = Rule("again", "End in your store, and move again", "If the last seed falls in your store, sow again.")
CAPTURE = Rule(
    "capture",
    "End in an empty pit, and capture",
    "If the last seed falls in an empty pit on your side, it goes to your store with all the seeds opposite.",
    house="If the pit opposite is empty, nothing is captured, and the seed stays where it fell.",
)
END = Rule(
    "end",
    "The fuller store wins",
    "The game ends as soon as one side is empty. Each player stores the seeds that are left on their side.",
    part="Scoring",
)

PLACES = [*"ABCDEF", "{0}", *"GHIJKL", "{1}"]  # In the order of sowing. A store has its owner's name.
SIDES, STORES = (range(6), range(7, 13)), (6, 13)
PITS = {PLACES[at]: at for side in SIDES for at in side}
SEEDS = 48


@dataclass(frozen=True)
class Kalah(Position):
    pits: tuple[int, ...]
    to_move: int = 0

    description = Description(pits=Heaps(PLACES, most=SEEDS), to_move=ToMove())

    def __post_init__(self) -> None:
        if sum(self.pits) > SEEDS:
            raise NotationError(f"That makes {sum(self.pits)} seeds, and the game has only {SEEDS}.")

    @classmethod
    def deal(cls, players: int = 2, seed: int = 0) -> Self:
        return cls((4, 4, 4, 4, 4, 4, 0) * 2)

    @property
    def is_over(self) -> bool:
        return not (any(self.pits[:6]) and any(self.pits[7:13]))

    @property
    def scores(self) -> tuple[int, int]:
        return sum(self.pits[:7]), sum(self.pits[7:])

    def legal_moves(self) -> list[str]:
        return [] if self.is_over else [PLACES[at] for at in SIDES[self.to_move] if self.pits[at]]

    def play(self, move: str) -> Self:
        seat, (pits, last) = self.to_move, self.sown(self.checked(move))
        if captured := self.captured(pits, last):
            pits[STORES[seat]] += captured
            pits[last] = pits[12 - last] = 0
        after = replace(self, pits=tuple(pits), to_move=seat if last == STORES[seat] else 1 - seat)
        return after.swept() if after.is_over else after

    def checked(self, move: str) -> int:
        """The pit that a move names, if it may be sown."""
        if (pit := move.upper()) not in PITS:
            raise NotationError(f"There is no pit “{move}”. The pits are A to L.")
        if self.is_over:
            raise IllegalMove(END, "One side is empty, so the game is over.")
        if PITS[pit] not in (side := SIDES[self.to_move]):
            own = f"{PLACES[side[0]]} to {PLACES[side[-1]]}"
            raise IllegalMove(SOW, f"Pit {pit} is on your rival's side. Yours are {own}.")
        if not self.pits[PITS[pit]]:
            raise IllegalMove(SOW, f"Pit {pit} is empty, so there is nothing to sow.")
        return PITS[pit]

    def sown(self, at: int) -> tuple[list[int], int]:
        """The board once that pit is sown, and the place where its last seed fell."""
        pits = list(self.pits)
        in_hand, pits[at] = pits[at], 0
        while in_hand:
            at = (at + 1) % len(pits)
            if at != STORES[1 - self.to_move]:
                pits[at] += 1
                in_hand -= 1
        return pits, at

    def captured(self, pits: Sequence[int], last: int) -> int:
        """How many seeds a sowing captures, with its own last one."""
        captures = last in SIDES[self.to_move] and pits[last] == 1 and pits[12 - last]
        return 1 + pits[12 - last] if captures else 0

    def swept(self) -> Self:
        first, second = self.scores
        return replace(self, pits=(0,) * 6 + (first,) + (0,) * 6 + (second,))


def seeds(n: int) -> str:
    return "1 seed" if n == 1 else f"{n} seeds"


def stored(before: Kalah, after: Kalah) -> int:
    """What the player who was to move has gained since."""
    return after.pits[STORES[before.to_move]] - before.pits[STORES[before.to_move]]


def narrate(before: Kalah, move: str, names: Sequence[str]) -> str:
    pits, last = before.sown(PITS[move])
    if n := before.captured(pits, last):
        told = "You sow {pit} and capture {n} seeds.", "{name} sows {pit} and captures {n} seeds."
    elif last in STORES and not before.play(move).is_over:
        told = "You sow {pit}, and move again.", "{name} sows {pit}, and moves again."
    else:
        told = "You sow {pit}.", "{name} sows {pit}."
    return about(names[before.to_move], *told, pit=f"pit {move}", n=n)


def suggest(state: Kalah, move: str) -> tuple[str, str]:
    pits, last = state.sown(PITS[move])
    if state.captured(pits, last):
        return "One of your pits ends in an empty one.", f"Sow pit {move}, which captures."
    if last in STORES:
        return "One of your pits ends in your store.", f"Sow pit {move}, which ends in the store."
    return "Count where each pit's last seed would fall.", f"Sow pit {move}."


@dataclass(frozen=True)
class Gather(MoveGoal[Kalah, str]):
    name = "gather"
    at_least: int = 1

    def prompt(self, state: Kalah) -> str:
        return f"Add {seeds(self.at_least)} to your store in this turn."

    def judge(self, line: Line[Kalah, str]) -> Verdict | None:
        gained = stored(line.start, line.state)
        if gained >= self.at_least:
            return Verdict(True, f"You have gained {seeds(gained)}.")
        if line.state.is_over or line.state.to_move != line.seat:
            return Verdict(False, f"Your turn is over, with {seeds(gained)} gained.")
        return None


@dataclass(frozen=True)
class LastSeed(Question[Kalah, str, int]):
    name = "last-seed"
    pit: str = "A"

    def prompt(self, state: Kalah) -> str:
        return f"If you sow pit {self.pit.upper()}, where does the last seed fall?"

    def choices(self, state: Kalah, names: Sequence[str]) -> Mapping[int, str]:
        _pits, last = state.sown(start := state.checked(self.pit))
        first = last - 1 - state.pits[start] % 3  # So the right answer is not always in the middle.
        places = (at % len(PLACES) for at in range(first, first + 5))
        return {at: "Store" if at in STORES else PLACES[at] for at in places}

    def judge(self, state: Kalah, answer: Answer[int], names: Sequence[str]) -> Verdict:
        _pits, last = state.sown(start := state.checked(self.pit))
        place = "your store" if last in STORES else f"pit {PLACES[last]}"
        return Verdict(answer.value == last, f"With {seeds(state.pits[start])}, the last falls in {place}.")


def whole_turns(state: Kalah) -> Iterator[tuple[Kalah, int]]:
    """Each way in which the turn can end, with the number of sowings that it takes."""
    for after in map(state.play, state.legal_moves()):
        if after.is_over or after.to_move != state.to_move:
            yield after, 1
        else:
            yield from ((end, sowings + 1) for end, sowings in whole_turns(after))


def rich_turn(game: object, rng: Random, level: int) -> tuple[str, Gather] | None:
    """A position from a random game, whose one best turn takes as many sowings as the level."""
    state = Kalah.deal()
    while not state.is_over:
        *others, (most, sowings) = sorted((stored(state, end), n) for end, n in whole_turns(state))
        if sowings == level and others and most > max(2, others[-1][0]):
            return str(state), Gather(most)
        state = state.play(pick(state.legal_moves(), rng))
    return None


class NeverAgain(Kalah):
    def play(self, move: str) -> Self:
        return replace(super().play(move), to_move=1 - self.to_move)


class BothStores(Kalah):
    def sown(self, at: int) -> tuple[list[int], int]:
        pits = list(self.pits)
        in_hand, pits[at] = pits[at], 0
        for step in range(1, in_hand + 1):
            pits[(at + step) % len(pits)] += 1
        return pits, (at + in_hand) % len(pits)


MISREADINGS = [
    Misreading("both-stores", SOW, "Your rival's store gets a seed too.", BothStores),
    Misreading("never-again", AGAIN, "The turn passes after every sowing.", NeverAgain),
]

NEAR, FAR = ([Place(f"pits{at}", PLACES[at]) for at in side] for side in SIDES)
GRID = Grid(FAR[::-1], ["pits13"] * 3 + ["pits6"] * 3, NEAR, facing=True)

GAME: Game[Kalah, Kalah, str] = Game(
    "kalah",
    "Kalah",
    Kalah,
    [SOW, AGAIN, CAPTURE, END],
    Board(layout=[GRID], narrate=narrate, suggest=suggest),
    goals=[Gather, LastSeed],
    themes=[Theme("gather", "Fill your store", None, rich_turn)],
    pitch="Sow seeds round the board, and gather more than your rival.",
    minutes=10,
    misreadings=MISREADINGS,
    stylesheet=Path(__file__).with_name("style.css"),
    cover=Path(__file__).with_name("cover.svg"),
)
