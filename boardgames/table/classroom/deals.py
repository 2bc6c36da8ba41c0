"""A deal against bots, as an exercise. Its moves are those of every seat, with a ! before a refused one."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Generic, NamedTuple, Self

from boardgames.core import IllegalMove, Match, NotationError, Settings
from boardgames.core.match import add_up
from boardgames.core.messages import _, ngettext, points
from boardgames.core.record import MAX_MOVES
from boardgames.core.state import M, S, V
from boardgames.core.turns import Turn, take_turn
from boardgames.table.base import Table
from boardgames.table.classroom.exercise import BEGUN, DONE, Exercise, Mark, slips_in
from boardgames.table.classroom.formats import Moves
from boardgames.table.drawing import scenes
from boardgames.table.game import Game
from boardgames.table.play.playing import Playing
from boardgames.table.play.session import MatchSession
from boardgames.table.play.work import Deal
from boardgames.table.web.actions import unknown
from boardgames.table.web.html import Content, button, row, tag

_REFUSED = "!"
_MOST_REFUSALS = 20  # Later ones are not noted.


class Score(NamedTuple):
    """The person's points and the best bot's."""

    own: int
    bot: int

    @property
    def rank(self) -> tuple[int, int]:
        return self.own, -self.bot


@dataclass(frozen=True, kw_only=True)
class PlayedOnce(Playing[S, V, M]):
    """With no hints, no undo and no review."""

    one_round: bool

    def respond(self, verb: str, argument: str) -> Self:
        if self.status == "over" or verb in ("undo", "reset", "hint"):
            raise unknown(verb)
        return super().respond(verb, argument)

    @property
    def status(self) -> str:
        ended = self.one_round and self.sitting.match.sheet != self.sitting.start.sheet
        return "over" if ended else super().status

    def parts(self, more: Content = None) -> dict[str, Content]:
        parts = super().parts() | {"bar": None}
        onward = button(_("Next {round}", round=_(self.game.round_name)), "continue", main=True)
        return parts | {"actions": row(self.status != "over" and onward)} if self.paused else parts


@dataclass(frozen=True, eq=False, kw_only=True)
class DealExercise(Exercise, Generic[S, V, M]):
    """`played` is as far as the work's record goes, which in a challenge is to the end."""

    played: MatchSession[S, V, M]
    one_round: bool

    @classmethod
    def of(cls, game: Game[S, V, M], code: str, deal: Deal) -> Self:
        played = deal.played(game.book)
        made = cls(game, code, "deal", played=played, one_round=deal.one_round)
        if len(played.people) != 1 or len(played.seats) < 2 or played.start.is_over:
            raise NotationError(_("A deal is for one person against bots."))
        if played.turns and not made.is_done(made.rivals_moves):
            raise NotationError(_("This challenge was not played to its end."))
        return made

    @property
    def rivals_moves(self) -> Moves:
        return tuple(str(turn.move) for turn in self.played.turns)

    @property
    def heading(self) -> str:
        bots = len(self.played.seats) - 1
        if self.one_round:
            return ngettext(
                "One {round} against a bot", "One {round} against bots", bots, round=_(self.game.round_name)
            )
        return ngettext("A whole match against a bot", "A whole match against bots", bots)

    @property
    def options(self) -> Settings:
        """The match's length is no rule of a single round."""
        options, length = self.played.start.options, self.game.analyst and self.game.analyst.length_option
        return (
            replace(options, **{length: getattr(self.game.options, length)})
            if self.one_round and length
            else options
        )

    def sitting(self, moves: Sequence[str]) -> MatchSession[S, V, M]:
        match, turns = self.played.start, list[Turn[Match[S, V, M], M]]()
        for move in (move for move in moves[:MAX_MOVES] if not move.startswith(_REFUSED)):
            if self.one_round and match.sheet != self.played.start.sheet:
                raise unknown(move)
            turns.append(take_turn(match, move))
            match = turns[-1].after
        return replace(self.played, turns=tuple(turns))

    def _playing(self, moves: Moves) -> PlayedOnce[S, V, M]:
        return PlayedOnce(sitting=self.sitting(moves), one_round=self.one_round)

    def table(self, moves: Moves) -> Table:
        playing = self._playing(moves)
        table = playing.resume(playing.sitting)
        if moves and moves[-1].startswith(_REFUSED):
            return replace(table, paused=False).act(f"play {moves[-1].removeprefix(_REFUSED)}")
        return table

    def noted(self, moves: Moves, before: Table, action: str, after: Table) -> Moves:
        assert isinstance(before, Playing) and isinstance(after, Playing)
        if after.sitting is not before.sitting:
            return (*moves, str(after.sitting.turns[-1].move))
        if slips_in(after, 0) and len(moves) - len(before.sitting.turns) < _MOST_REFUSALS:
            with suppress(IllegalMove):  # The picks may make no move at all.
                return (*moves, f"{_REFUSED}{scenes.click(before.game, before.scene(), action)}")
        return moves

    def score(self, moves: Moves) -> Score:
        sitting = self.sitting(moves)
        totals = list(add_up(sitting.match.sheet[len(sitting.start.sheet) :], len(sitting.seats)))
        return Score(totals.pop(sitting.people[0]), max(totals))

    def is_done(self, moves: Moves) -> bool:
        with suppress(IllegalMove, NotationError):
            return self._playing(moves).status == "over"
        return False

    def marked(self, moves: Moves) -> Mark:
        refused = [step for step, move in enumerate(moves) if move.startswith(_REFUSED)][:_MOST_REFUSALS]
        slips = (slip for step in refused for slip in slips_in(self.table(moves[: step + 1]), step))
        return Mark(DONE if self.is_done(moves) else BEGUN, tuple(self.score(moves)), tuple(slips))

    def before_slip(self, moves: Moves, step: int) -> Table:
        return self._playing(moves[:step])

    def labels(self) -> tuple[str, ...]:
        return _("points"), _("best bot's points")

    def face(self, mark: Mark) -> Content:
        own, bot = map(points, mark.figures)
        return [tag("b", own, " …" * (mark.state == BEGUN)), tag("small", bot)]
