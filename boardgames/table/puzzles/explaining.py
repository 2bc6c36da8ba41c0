"""Naming the one misreading that predicts a mistake, and drawing what its believer expected."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random

from boardgames.core import IllegalMove, Misreading, NotationError, Settings
from boardgames.core.state import M, S, T, V
from boardgames.core.turns import RoundOrMatch, Turn, round_of, take_turn
from boardgames.table.drawing import scenes
from boardgames.table.drawing.board import Scene
from boardgames.table.drawing.playable import AnyPlayable, Playable
from boardgames.table.puzzles.believing import Believed, believed
from boardgames.table.puzzles.task import Task
from boardgames.table.web.html import Html, join
from boardgames.table.web.screen import Belief

_GUESSES = 6  # At what is hidden. A believer's board is shown only if it is the same for them all.


def sole(
    game: Playable[S, V, M],
    state: object,
    untaught: Sequence[str],
    expected: Callable[[Believed[S, V, M]], T | None],
) -> tuple[Misreading, T] | None:
    """The misreading under which something is `expected`, with that, unless there is more than one."""
    options: Settings = getattr(state, "options", game.options)
    found: list[tuple[Misreading, T]] = []
    for one in game.misreadings:
        if not found[1:] and one.rule.id not in untaught and one.holds_under(options):
            # A move that a subclass plays but does not list stops the search for it.
            with suppress(IllegalMove, NotationError, StopIteration):
                if (outcome := expected(believed(game, one))) is not None:
                    found.append((one, outcome))
    return found[0] if len(found) == 1 else None


def pictured(misreading: Misreading, task: Task) -> Belief:
    return Belief(misreading, task.draw(active=False), join(task.controls(active=False)))


def misread_answer(game: AnyPlayable, task: Task, state: object, untaught: Sequence[str]) -> Belief | None:
    def expected(other: AnyPlayable) -> Task | None:
        seen = task.under(other)
        return seen if seen.verdict and seen.verdict.won else None

    found = sole(game, state, untaught, expected)
    return found and pictured(*found)


def _tried(state: S, move: str) -> Turn[S, M]:
    state.play(move)  # Most refuse it, and that is quicker than looking for it among the legal ones.
    return take_turn(state, move)


def misread_move(game: Playable[S, V, M], scene: Scene[RoundOrMatch[S], M], action: str) -> Belief | None:
    """For a refused tap. If anything is hidden, it goes by guesses from the seat's view alone."""
    round, move = round_of(scene.state), None
    with suppress(IllegalMove):
        move = scenes.click(game, scene, action)
    sample = None if scene.open_hands else game.sample
    if not (isinstance(move, str) and game.misreadings and (sample or scene.open_hands >= game.hidden_hands)):
        return None

    # Its text has none of the moves so far, from which a guess would take long to draw its inferences.
    view = sample and round.parse(str(round)).view(round.to_move)

    def guess(seed: int) -> S:
        return sample(view, Random(seed)) if sample and view is not None else round

    def board(turn: Turn[S, M]) -> Html:
        return scenes.draw(
            game, replace(scene, state=turn.after, last=turn, active=False, picks=(), marks=())
        )

    first = guess(0)
    found: tuple[Misreading, Turn[S, M]] | None
    if not (found := sole(game, round, scene.untaught, lambda other: _tried(other.seen(first), move))):
        return None
    misreading, shown = found[0], board(found[1])
    with suppress(IllegalMove):
        others = (believed(game, misreading).seen(guess(seed)) for seed in range(1, _GUESSES) if sample)
        if all(board(_tried(other, move)) == shown for other in others):
            return Belief(misreading, shown)
    return Belief(misreading)
