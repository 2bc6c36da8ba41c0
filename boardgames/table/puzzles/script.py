"""The script of a lesson: a round in which every move is fixed, played through the engine and checked."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from boardgames.core import NotationError
from boardgames.core.messages import N_, _, quote
from boardgames.core.state import M, S
from boardgames.core.turns import Turn, take_turn
from boardgames.table.drawing import narration
from boardgames.table.drawing.playable import AnyPlayable
from boardgames.table.names import Names


class Beat(NamedTuple, Generic[S, M]):
    """One turn. Only the reader's have a `prompt`, and `asides` on the positions that other moves lead to."""

    turn: Turn[S, M]
    prompt: str
    told: str
    asides: Mapping[S, str]


@dataclass(frozen=True, eq=False)
class Script(Generic[S, M]):
    names: Names
    beats: Sequence[Beat[S, M]]

    @property
    def seat(self) -> int:
        """The reader's."""
        return self.beats[0].turn.before.to_move

    @property
    def steps(self) -> list[int]:
        """The places of the reader's own beats."""
        return [at for at, beat in enumerate(self.beats) if beat.prompt]


def rehearse(game: AnyPlayable, state: S, lines: Iterable[Sequence[str]]) -> Script[S, M]:
    """Play an author's lines, each a prompt, a move and what is told of it. The reader must start and win."""
    seat, names = state.to_move, game.names(state.players, state.to_move)
    beats: list[Beat[S, M]] = []
    asides: dict[S, str] = {}
    for prompt, move, told in lines:
        if move.startswith("!"):
            asides[state.play(move[1:])] = told
            continue
        turn: Turn[S, M] = take_turn(state, move)
        if bool(prompt) != (state.to_move == seat):
            fault = N_("The move {move} is the reader's, so it needs a prompt.")
            fault = N_("The move {move} is an opponent's, so it takes no prompt.") if prompt else fault
            raise NotationError(_(fault, move=quote(move)))
        if asides and (not prompt or turn.after in asides):
            fault = N_("A move marked with ! must be one that the reader could make in place of {move}.")
            raise NotationError(_(fault, move=quote(move)))
        beats.append(Beat(turn, prompt, told or narration.narrate(game, turn, names), asides))
        state, asides = turn.after, {}
    rivals = (score for other, score in enumerate(state.scores) if other != seat)
    if not (beats and state.is_over and state.scores[seat] > max(rivals)):
        raise NotationError(_("A lesson must go on until the round is over and the reader has won it."))
    return Script(names, beats)
