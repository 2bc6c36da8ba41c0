"""Looking back at a round: how the outlook went, the mistakes, and the best move that was found."""

from dataclasses import dataclass, replace
from typing import Self

from boardgames.advice.analyst import Analyst, Mistake, Reason
from boardgames.core import MatchView, NotationError
from boardgames.core.messages import N_, _, ngettext, sentences
from boardgames.core.state import M, S, V
from boardgames.core.turns import RoundOrMatch
from boardgames.table.base import Note
from boardgames.table.drawing import narration, position_links, scenes
from boardgames.table.drawing.board import Scene
from boardgames.table.drawing.playable import analyst_of
from boardgames.table.names import about
from boardgames.table.play import moments
from boardgames.table.play.graph import Mark, graph, signed
from boardgames.table.play.looking_back import LookingBack
from boardgames.table.play.moments import Moment, Stint
from boardgames.table.play.playing import Playing
from boardgames.table.puzzles.good_move import GoodMove, JudgedMove
from boardgames.table.puzzles.moves import Line
from boardgames.table.puzzles.puzzle import Puzzle
from boardgames.table.puzzles.task import Task
from boardgames.table.web.actions import index_of
from boardgames.table.web.host import Upcoming
from boardgames.table.web.html import Content, button, progress, row, tag

MARKED = 4  # So many mistakes fit on a phone's graph, as buttons. Next reaches the rest.
VIEWS = ("before", "played", "better")


@dataclass(frozen=True, kw_only=True)
class Review(LookingBack[S, V, M]):
    """One decision of the `stint` is weighed at each step, so that the table answers in between.

    The moment `at` is on the board, or the `puzzle` that has been made of it.
    """

    stints: tuple[Stint, ...]
    stint: Stint
    moments: tuple[Moment[M], ...] = ()
    at: int = 0
    view: str = "played"
    puzzle: Puzzle | None = None

    @classmethod
    def of(cls, playing: Playing[S, V, M]) -> Self:
        """The review of the latest round, for its first person."""
        if not (stints := tuple(moments.stints(playing.sitting))):
            raise NotationError(_("There is no move to review yet."))
        latest = next(stint for stint in stints if stint.number == stints[-1].number)
        return cls(playing=playing, stints=stints, stint=latest).told()

    @property
    def analyst(self) -> Analyst[S, V, M]:
        return analyst_of(self.game)

    @property
    def waiting(self) -> tuple[int, ...]:
        return self.stint.turns[len(self.moments) :]

    @property
    def slips(self) -> list[int]:
        return moments.mistakes(self.moments)

    @property
    def turning_points(self) -> list[int]:
        found = {*self.slips, moments.best_find(self.moments), moments.biggest_swing(self.moments)}
        return sorted(at for at in found if at is not None)

    def respond(self, verb: str, argument: str) -> Self | Playing[S, V, M]:
        if self.puzzle and verb not in ("leave", "slip", "moment"):
            puzzle = replace(self.puzzle, note=self.note).respond(verb, argument)
            return replace(self, puzzle=puzzle, note=puzzle.note)
        if verb == "think":
            return self._think()
        if verb == "other":
            stint = self.stints[(self.stints.index(self.stint) + 1) % len(self.stints)]
            return replace(self, stint=stint, moments=(), at=0, view="played").told()
        if self.waiting:
            return self.playing
        match verb:
            case "slip":
                return self._show(self.slips[index_of(argument, len(self.slips))])
            case "moment":
                return self._show(index_of(argument, len(self.moments)))
            case "next":
                points = self.turning_points or [self.at]
                return self._show(next((at for at in points if at > self.at), points[0]))
            case "leave":
                return self._show(self.at)
            case "attempt":
                return self._set_puzzle()
            case "retry":
                return self.playing.resume(self.sitting.up_to(self.moments[self.at].turn))
        return replace(self, view=verb).told() if verb in VIEWS else self.playing

    def _think(self) -> Self:
        if not self.waiting or self.sitting.study() < 1:
            return self.told()
        review = replace(self, moments=(*self.moments, moments.weigh(self.sitting, self.waiting[0])))
        return review._show([*review.slips, moments.best_find(review.moments) or 0][0])

    def _show(self, at: int) -> Self:
        return replace(self, at=at, view="played", puzzle=None).told()

    def _set_puzzle(self) -> Self:
        before = self.sitting.turns[self.moments[self.at].turn].before
        task: Task = JudgedMove(self.game, GoodMove(), Line(before, self.sitting.names))
        puzzle = Puzzle(game=self.game, prompt=_("Find a better move."), start=task, task=task, counts=False)
        return replace(self, puzzle=puzzle, note=Note())

    @property
    def _seen(self) -> MatchView[V, M]:
        return self.sitting.turns[self.moments[self.at].turn].before.view(self.stint.seat)

    def _reason(self, mistake: Mistake[M]) -> Reason:
        return self.analyst.blame(self._seen, mistake, self.sitting.turns[self.moments[self.at].turn].move)

    def told(self) -> Self:
        if self.waiting:
            return self.saying(_("The coach is going through the moves…"))
        moment = self.moments[self.at]
        turn = self.sitting.turns[moment.turn]
        played = narration.narrate(self.game, turn, self.sitting.names)
        if mistake := moment.mistake:
            reason = self._reason(mistake)
            price = not reason.of_the_match and self._price(mistake)
            note = Note(sentences(reason.fault, price), "bad", cause=played)
            if self.view == "better":
                advice = sentences(narration.suggest(self.game, turn.before, mistake.better)[1], reason.merit)
                note = Note(_("Better: {advice}", advice=advice), "hint")
            return replace(self, note=note._replace(tip=self.analyst.tip_in(reason)))
        if self.at == moments.best_find(self.moments):
            told = about(self._name, N_("Your best move."), N_("{name}'s best move."))
            why = self.analyst.case_for(self._seen, turn.move).merit
            return replace(self, note=Note(sentences(told, why), "good", cause=played))
        told = _("The coach finds no fault with this move.")
        if self.at == moments.biggest_swing(self.moments):
            told = N_("Before this move, the others' play and any luck took the outlook from {was} to {now}.")
            told = _(told, was=signed(self.moments[self.at - 1].left), now=signed(moment.expected))
        return replace(self, note=Note(told, cause=played))

    def _price(self, mistake: Mistake[M]) -> str:
        if (cost := round(mistake.cost)) < 1:
            return _("The cost is some of your chance of the match.")
        if self.analyst.exact:
            return ngettext("The cost is {n} point.", "The cost is {n} points.", cost)
        return ngettext("The cost is about {n} point.", "The cost is about {n} points.", cost)

    @property
    def _name(self) -> str:
        return self.sitting.names[self.stint.seat]

    @property
    def won(self) -> bool:
        return bool(self.puzzle and self.puzzle.won)

    @property
    def upcoming(self) -> Upcoming | None:
        return Upcoming("think", 0, quiet=True) if self.waiting else None

    def scene(self) -> Scene[RoundOrMatch[S], M]:
        if self.puzzle and isinstance(self.puzzle.task, JudgedMove):
            return self.puzzle.task.scene()
        turn = self.sitting.turns[self.stint.turns[0 if self.waiting else self.at]]
        scene: Scene[RoundOrMatch[S], M] = Scene(
            turn.before, self.stint.seat, self.sitting.names, open_hands=False
        )
        if self.waiting or self.view == "before":
            return scene
        mistake = self.moments[self.at].mistake
        move = mistake.better if mistake and self.view == "better" else turn.move
        marks = self._reason(mistake).pieces if mistake else ()
        if self.at == moments.best_find(self.moments):
            marks = self.analyst.case_for(self._seen, move).pieces
        return replace(scene, picks=scenes.picks_for(self.game, scene, move), marks=marks)

    def _marks(self) -> dict[int, Mark]:
        marks = {}
        if (at := moments.biggest_swing(self.moments)) is not None:
            marks[at] = Mark("swing", "±", _("Move {n}: the biggest swing", n=at + 1), f"moment {at}")
        if (at := moments.best_find(self.moments)) is not None:
            marks[at] = Mark("find", "!", _("Move {n}: the best move", n=at + 1), f"moment {at}")
        for rank, at in enumerate(self.slips[:MARKED]):
            marks[at] = Mark("mistake", "?", _("Move {n}: a mistake", n=at + 1), f"slip {rank}")
        return marks

    def _prompt(self) -> Content:
        stint, found = self.stint, len(self.slips)
        own, other, round = N_("{round} {number}."), N_("{round} {number}, {name}."), _(self.game.round_name)
        whose = about(self._name, own, other, round=round.capitalize(), number=stint.number)
        if self.waiting:
            done = progress(_("Going through the moves"), len(self.moments) / len(stint.turns))
            return [whose, tag("span", done, cls="bg-graph")]
        count = ngettext("The coach finds {n} mistake.", "The coach finds {n} mistakes.", found)
        told = sentences(whose, count if found else _("The coach finds no mistakes."))
        told = self.puzzle.prompt if self.puzzle else told
        return [told, graph(self.moments, moments.result(self.sitting, stint), self._marks(), self.at)]

    def parts(self) -> dict[str, Content]:
        if self.puzzle:
            return self.puzzle.parts() | {"prompt": self._prompt(), "onward": button(_("Review"), "leave")}
        busy = bool(self.waiting)
        slipped = not busy and self.moments[self.at].mistake is not None
        views = (
            button(label, view, disabled=not slipped, aria_pressed=str(view == self.view).lower())
            for view, label in (("played", _("As played")), ("better", _("Better")))
        )
        shared = len(self.sitting.people) > 1
        other = _("Other player") if shared else _("Other {round}", round=_(self.game.round_name))
        scene = self.scene()
        return {
            "tally": bool(scene.marks) and tag("p", _("pieces in the reason"), cls="bg-tally bg-key"),
            "prompt": self._prompt(),
            "board": scenes.draw(self.game, scene),
            "actions": row(views, button(_("Try it again"), "attempt", main=True, disabled=not slipped)),
            "bar": row(
                button(other, "other", disabled=not self.stints[1:]),
                button(_("Play on from here"), "retry", disabled=busy),
                button(
                    _("Next mark"), "next", disabled=busy or not self.turning_points[1:], data_same="next"
                ),
            ),
            "onward": button(_("Stop") if busy else _("Close"), "close"),
            "analyse": not busy and row(position_links.analysis_link(self.game, scene)),
        }
