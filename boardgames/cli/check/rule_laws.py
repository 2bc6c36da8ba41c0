"""What must hold of any game's rules, in every position of a round or a match that is played at random."""

import pickle
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from random import Random

from boardgames.cli.check.broken import Broken, require
from boardgames.core import IllegalMove, NotationError, pick
from boardgames.core.state import S

LONGEST = 10_000
_RECALLED = 8


def _is_a_value(state: S) -> None:
    require(isinstance(state, Hashable), "A position must be hashable. Make its class a frozen dataclass.")
    try:
        hash(state)
    except TypeError as error:
        raise Broken(f"A position must be hashable, so it holds tuples and no lists: {error}") from None
    copy = type(state).parse(str(state))
    require(copy == state, "`parse` must give back the very position that `str` wrote, with every field.")
    require(hash(copy) == hash(state), "Equal positions must have the same hash.")
    require(pickle.loads(pickle.dumps(state)) == state, "A position must be the same after pickling.")


def _lists_its_moves(state: S) -> None:
    moves = list(state.legal_moves())
    require(len(set(map(str, moves))) == len(moves), "`legal_moves` must list each move once, by its text.")
    seen = list(state.view(state.to_move).legal_moves())
    require(seen == moves, "The view of the seat to move must have the same `legal_moves` as the position.")
    if state.is_over:
        require(not moves, "`legal_moves` must be empty once the position `is_over`.")
        whole = [type(score) for score in state.scores] == [int] * state.players
        require(whole, "`scores` must have one int for each seat once the position `is_over`.")
    else:
        require(moves, "A position that is not over needs a legal move. Add a pass, or end the round.")


def _refuses(state: S, text: str, *errors: type[Exception]) -> None:
    try:
        state.play(text)
    except errors:
        return
    except Exception as error:
        error.add_note(f"`play` must refuse “{text}” with {' or '.join(one.__name__ for one in errors)}.")
        raise
    raise Broken(f"`play` accepts “{text}”, which `legal_moves` does not list. Raise `IllegalMove` for it.")


def _after_any_move(state: S, rng: Random) -> S:
    before, moves = str(state), state.legal_moves()
    for move in moves:
        try:
            state.play(move)
        except (IllegalMove, NotationError) as error:
            raise Broken(f"`legal_moves` lists “{move}”, but `play` refuses it: {error}") from None
    after = state.play(move := pick(moves, rng))
    require(str(state) == before, "`play` must give a new position, and leave the old one as it was.")
    require(state.play(move) == after, "A move must always lead to the same position. Keep a seed in it.")
    require(state.play(str(move)) == after, f"`play` must take the text “{move}” as it takes that move.")
    return after


def check_laws(
    start: S,
    seed: int,
    *,
    pieces: Callable[[S], Iterable[Hashable]] = lambda state: (),
    near_misses: Callable[[S, Random], Iterable[str]] = lambda state, rng: (),
    disguise: Callable[[S, int, Random], S] = lambda state, seat, rng: state,
    longest: int = LONGEST,
) -> None:
    """Play at random from a round or a match, and check every position on the way.

    `pieces(state)` are all that it holds. `near_misses(state, rng)` are moves in their listed form, legal or
    not, and some that were legal earlier are tried too. `disguise(state, seat, rng)` is the position with
    whatever the seat cannot see exchanged.
    """
    rng, state, earlier = Random(seed), start, list[str]()
    try:
        _refuses(start, "?!", IllegalMove, NotationError)
        for _move in range(longest):
            _is_a_value(state)
            _lists_its_moves(state)
            require(Counter(pieces(state)) == Counter(pieces(start)), "No piece may appear or vanish.")
            for seat in range(state.players):
                same = disguise(state, seat, rng).view(seat) == state.view(seat)
                require(same, f"`sample` must give a position of which seat {seat} has the same view.")
            listed = list(map(str, state.legal_moves()))
            for text in sorted({*near_misses(state, rng), *earlier[-_RECALLED:]}.difference(listed)):
                _refuses(state, text, IllegalMove)
            if state.is_over:
                return
            earlier.append(listed[len(earlier) % len(listed)])
            state = _after_any_move(state, rng)
        raise Broken(f"Random play is not over after {longest} moves. Add a rule that ends it.")
    except Exception as error:
        error.add_note(f"The position: {state}")
        raise
