"""A challenge and its answer, side by side: the scores, and the first move at which they part."""

from dataclasses import dataclass, replace
from typing import Generic, NamedTuple, Self

from boardgames.core import Match, NotationError
from boardgames.core.characters import isolated
from boardgames.core.messages import N_, _, points, sentences
from boardgames.core.state import M, S, V
from boardgames.core.turns import RoundOrMatch, Turn
from boardgames.table.base import Note, Table
from boardgames.table.classroom.deals import DealExercise, Score
from boardgames.table.classroom.page import OWN, Page, way, way_home
from boardgames.table.drawing import narration, scenes
from boardgames.table.drawing.board import Scene
from boardgames.table.names import Name, Names
from boardgames.table.play.session import MatchSession
from boardgames.table.web.host import Upcoming
from boardgames.table.web.html import Content, row, tag


class Side(NamedTuple, Generic[S, V, M]):
    name: str
    score: Score
    sitting: MatchSession[S, V, M]

    @property
    def names(self) -> Names:
        seats = enumerate(self.sitting.names)
        return [Name(self.name) if seat in self.sitting.people else name for seat, name in seats]


def _verdict(side: Side[S, V, M], turn: Turn[Match[S, V, M], M]) -> Note:
    game, view = side.sitting.game, turn.before.view(turn.before.to_move)
    played = narration.narrate(game, turn, side.names)
    if not (analyst := game.analyst):
        return Note(played)

    def to_the_mover(*told: str | bool) -> str:
        return _(
            "The coach to {name}: “{verdict}”", name=side.names[turn.before.to_move], verdict=sentences(*told)
        )

    if mistake := analyst.mistake(view, turn.move):
        reason = analyst.blame(view, mistake, turn.move)
        told = to_the_mover(_("This is a mistake."), reason.fault)
        return Note(told, "bad", cause=played, tip=analyst.tip_in(reason))
    worth = analyst.worth(view, turn.move)
    merit = bool(worth and worth.good) and analyst.case_for(view, turn.move).merit
    return Note(to_the_mover(_("I find no fault with this move."), merit), "good", cause=played)


@dataclass(frozen=True, kw_only=True)
class Duel(Page, Generic[S, V, M]):
    """The challenger's is the first of the `sides`, and the `step` of its place says whose move is shown.

    They part at that `turn`. The coach gives one of the `verdicts` at each step of its work.
    """

    sides: tuple[Side[S, V, M], ...] = ()
    turn: int | None = None
    verdicts: tuple[Note, ...] = ()

    def arrived(self) -> Page:
        folder, pupil = self.folder, self.place.pupil
        answer = folder.own_hand_in if pupil == OWN else folder.hand_in(pupil)
        deal = folder.exercises[-1]
        moves = answer.moves.get(deal.code, ())
        if not (folder.is_challenge and isinstance(deal, DealExercise) and deal.is_done(moves)):
            raise NotationError(_("This challenge was not played to its end."))
        plays = (_("Challenger"), deal.rivals_moves), (isolated(answer.name), moves)
        sides = tuple(Side(name, deal.score(made), deal.sitting(made)) for name, made in plays)
        pairs = enumerate(zip(*(side.sitting.turns for side in sides), strict=False))
        turn = next((at for at, (one, other) in pairs if one.move != other.move), None)
        return replace(self, sides=sides, turn=turn)._told()

    @property
    def _shown(self) -> int:
        return min(self.place.step, 1)

    def _told(self) -> Self:
        if self.turn is None:
            return self.saying(_("Both made the very same moves."))
        if self.upcoming:
            return self.saying(_("The coach is going through the moves…"))
        note = self.verdicts[self._shown]  # The board shows the move, so a long verdict may have its room.
        return replace(self, note=note if len(note.text) < narration.BRIEF else note._replace(cause=""))

    def respond(self, verb: str, argument: str) -> Table:
        if verb != "think":
            return super().respond(verb, argument)
        if self.turn is None or not self.upcoming or self.sides[0].sitting.study() < 1:
            return self
        side = self.sides[len(self.verdicts)]
        return replace(self, verdicts=(*self.verdicts, _verdict(side, side.sitting.turns[self.turn])))._told()

    @property
    def upcoming(self) -> Upcoming | None:
        thinking = self.turn is not None and len(self.verdicts) < len(self.sides)
        return Upcoming("think", 0, quiet=True) if thinking else None

    @property
    def game_id(self) -> str:
        return self.folder.work.game

    @property
    def status(self) -> str:
        return "over"

    def text(self) -> str:
        first, second = self.sides
        if first.score == second.score:
            return _("It is a tie.")
        told = (
            N_("{name} has beaten the score.")
            if second.score.rank > first.score.rank
            else N_("The challenger's score stands.")
        )
        return _(told, name=second.name)

    def _board(self) -> Content:
        game, side = self.sides[0].sitting.game, self.sides[self._shown]
        turn = side.sitting.turns[-1 if self.turn is None else self.turn]
        scene: Scene[RoundOrMatch[S], M] = Scene(
            turn.before, turn.before.to_move, side.names, open_hands=False
        )
        if self.turn is None:
            return scenes.draw(
                game, scenes.showing(replace(scene, state=turn.after, last=turn, open_hands=True))
            )
        return scenes.draw(game, replace(scene, picks=scenes.picks_for(game, scene, turn.move)))

    def parts(self) -> dict[str, Content]:
        scores = (tag("span", side.name, " ", tag("b", points(side.score.own))) for side in self.sides)
        parted = self.turn is not None and _("Move {n} is the first that differs.", n=self.turn + 1)
        choices = (
            way(side.name, self.place._replace(step=at), aria_pressed=str(at == self._shown).lower())
            for at, side in enumerate(self.sides)
        )
        first, second = (side.score for side in self.sides)
        tie_break = _("With equal points, it counts who left the bots fewer.")
        is_own = self.place.pupil == OWN
        sending = is_own and way(_("Send the result"), self.to("handing-in"), main=True)
        told = (tag("li", sentences(note.cause, note.text)) for note in self.verdicts)
        return {
            "title": "",
            "tally": tag("p", scores, cls="bg-tally"),
            "prompt": sentences(self.text(), parted),
            "board": self._board(),
            "actions": bool(parted)
            and tag("div", choices, cls="bg-row", role="group", aria_label=_("Whose move")),
            "bar": row(way_home(), sending or way(_("Results"), self.to("results"))),
            "tie-break": first.own == second.own and first != second and tag("p", tie_break, cls="bg-detail"),
            "verdicts": bool(self.verdicts) and tag("ul", told),
        }
