"""The screen on which a match is played: people's clicks, bots' turns, hints and undo."""

from dataclasses import dataclass, replace
from typing import ClassVar, Generic, NamedTuple, Self

from boardgames.core import IllegalMove
from boardgames.core.match import OneRound
from boardgames.core.messages import N_, _, listing, ngettext, sentences
from boardgames.core.state import M, S, V
from boardgames.core.turns import RoundOrMatch, ends_round
from boardgames.table.base import Note, Table
from boardgames.table.drawing import narration, position_links, scenes, score_sheets
from boardgames.table.drawing.board import Picks, Scene
from boardgames.table.drawing.playable import analyst_of
from boardgames.table.game import Game
from boardgames.table.names import about
from boardgames.table.play.session import PERSON, MatchSession
from boardgames.table.puzzles.explaining import misread_move
from boardgames.table.puzzles.tapping import after_tap
from boardgames.table.storage.facts import WRONG, Fact
from boardgames.table.web.actions import join_action, unknown
from boardgames.table.web.host import Upcoming
from boardgames.table.web.html import Content, button, fold, progress, row, tag, unbroken

LOG_LINES = 60


class Studying(NamedTuple):
    """The verb that is waiting, and the share of the work that is done."""

    verb: str
    done: float


@dataclass(frozen=True, kw_only=True)
class Playing(Table, Generic[S, V, M]):
    """`holder` has the device, when several people share it. `paused` keeps a finished round on the board.

    A hint or a bot's move may have to wait while the game is studied. The bots are `halted` by Stop.
    """

    sitting: MatchSession[S, V, M]
    picks: Picks = ()
    marks: tuple[str, ...] = ()
    holder: int | None = None
    paused: bool = False
    log: tuple[str, ...] = ()
    studying: Studying | None = None
    halted: bool = False

    verbs: ClassVar[frozenset[str]] = frozenset(
        {"bot", "undo", "reset", "continue", "reveal", "hint", "stop"}
    )

    @property
    def game(self) -> Game[S, V, M]:
        return self.sitting.game

    def respond(self, verb: str, argument: str) -> Self:
        if self.studying or self.halted:
            return replace(self, studying=None, halted=False, note=Note()).respond(verb, argument)
        if verb not in self.verbs:
            return self._click(verb, argument)
        sitting = self.sitting
        match verb:
            case "bot" if not self.bot_to_move:
                return self
            case "bot":
                strong = sitting.seats[sitting.match.to_move] == "strong"
                return (strong and self._study(verb)) or self.moved(sitting.play_bot())
            case "stop":
                return replace(self, halted=self.bot_to_move).saying(_("It has stopped."))
            case "undo":
                own = [at for at, turn in enumerate(sitting.turns) if sitting.by_person(turn)]
                return self.resume(sitting.up_to(own[-1])) if own else self
            case "reset":
                return self.resume(sitting.up_to(0))
            case "continue":
                return replace(self, paused=False, note=Note())
            case "reveal" if not self.paused:
                return replace(self, holder=sitting.match.to_move)
            case "hint" if self.active:
                return self._study(verb) or self.hint()
        raise unknown(verb)

    def _study(self, verb: str) -> Self | None:
        """The table after one step of the work that best play needs first, if any is left."""
        if (done := self.sitting.study()) == 1:
            return None
        told = _("Best play for these options has to be worked out first.")
        return replace(self, studying=Studying(verb, done)).saying(told)

    def _click(self, verb: str, argument: str) -> Self:
        if not self.active:
            raise unknown(verb)
        if self.note.supposed:
            return self.supposing(False)
        scene, action = self.scene(), join_action(verb, argument)
        try:
            return after_tap(self.game, scene, action, self._picked, self._played)
        except IllegalMove as error:
            fact = Fact(self.game.id, WRONG, error.rule.id)
            if belief := misread_move(self.game, scene, action):
                fact = fact._replace(rule=belief.misreading.rule.id, misreading=belief.misreading.id)
            return replace(self, note=self.refuse(error).note.explained_by(belief)).doing(fact.noted())

    def _picked(self, picks: Picks) -> Self:
        return replace(self, picks=picks)

    def _played(self, move: str) -> Self:
        return self.moved(self.sitting.play(move))

    def moved(self, sitting: MatchSession[S, V, M]) -> Self:
        """The table after one more turn."""
        turn, names = sitting.turns[-1], sitting.names
        log = (*self.log, narration.narrate(self.game, turn, names))[-LOG_LINES:]
        return replace(self, sitting=sitting, log=log)._refreshed()

    def resume(self, sitting: MatchSession[S, V, M]) -> Self:
        log = tuple(narration.narrate(self.game, turn, sitting.names) for turn in sitting.turns[-LOG_LINES:])
        return replace(self, sitting=sitting, log=log, holder=None)._refreshed()

    def _refreshed(self) -> Self:
        """Bring the rest of the table into line with its sitting and its log."""
        sitting, last = self.sitting, self.sitting.last
        paused = bool(last and ends_round(last))
        # Everyone looks at the end of a round, so after it the device may be in anyone's hands.
        holder = self.holder if self.holder == sitting.match.to_move and not paused else None
        table = replace(self, picks=(), marks=(), holder=holder, paused=paused, studying=None, halted=False)
        return replace(table, note=table._news())

    def _news(self) -> Note:
        """The last turn, and what the others did before it since a person last moved."""
        sitting, last = self.sitting, self.sitting.last
        if last is None:
            return Note()
        if self.paused:
            return Note(self.log[-1], detail=narration.brief_outcome(self.game, last, sitting.names))
        recent = sitting.turns[sitting.this_round().start :][-len(sitting.seats) :][::-1]
        since = next((back for back, turn in enumerate(recent) if sitting.by_person(turn)), len(recent))
        earlier = self.log[-since:-1] if since > 1 else ()
        while len(sentences(*earlier)) > narration.BRIEF:
            earlier = earlier[1:]  # The log has them all.
        return Note(self.log[-1], cause=sentences(*earlier))

    def hint(self) -> Self:
        """The best move, picked but for its last click, and the pieces that make it so."""
        match, analyst = self.sitting.match, analyst_of(self.game)
        view = match.view(match.to_move)
        best, *equals = (worth.move for worth in analyst.weigh(view) if worth.good)
        reason = analyst.case_for(view, best)
        advice = sentences(narration.suggest(self.game, match, best)[1], reason.merit)
        told = _("Hint: {advice}", advice=advice)
        others = ngettext("{n} other move is equally good.", "{n} other moves are equally good.", len(equals))
        has_equals = equals and reason.fault and not analyst.is_rough(view)
        note = Note(told, "hint", detail=others if has_equals else "")
        picks = scenes.picks_for(self.game, self.scene(), best)
        return replace(self, picks=picks, marks=reason.pieces, note=note)

    @property
    def shared(self) -> bool:
        """Whether several people must keep their hands from each other."""
        return self.game.hidden_hands and len(self.sitting.people) > 1

    @property
    def covered(self) -> bool:
        return self.shared and self.sitting.person_to_move and not self.paused and self.holder is None

    @property
    def active(self) -> bool:
        return self.sitting.person_to_move and not self.paused and not self.covered

    @property
    def bot_to_move(self) -> bool:
        return not (self.paused or self.sitting.match.is_over or self.sitting.person_to_move)

    @property
    def status(self) -> str:
        return "over" if self.sitting.match.is_over else "open"

    @property
    def won(self) -> bool:
        """Whether a person has just won the match, or has scored most in a round of it."""
        match, people = self.sitting.match, self.sitting.people
        if match.is_over:
            return any(seat in match.winners for seat in people)
        last = match.sheet[-1] if self.paused else ()
        return bool(last) and any(last[seat] == max(last) > min(last) for seat in people)

    @property
    def upcoming(self) -> Upcoming | None:
        if self.studying:
            return Upcoming(self.studying.verb, 0, quiet=True)
        if self.halted or not self.bot_to_move:
            return None
        return Upcoming("bot", scenes.pace(self.game, self.sitting.last))

    def scene(self) -> Scene[RoundOrMatch[S], M]:
        sitting, people = self.sitting, self.sitting.people
        seat: int | None = sitting.match.to_move if self.active else (people or [0])[0]
        if self.shared and not self.paused:
            seat = self.holder
        open_hands = self.paused or not people or sitting.match.is_over
        scene = Scene(sitting.match, seat, sitting.names, self.active, open_hands, self.picks, sitting.last)
        return scenes.showing(scene) if self.paused else replace(scene, marks=self.marks)

    def _prompt(self) -> str:
        match, names, round = self.sitting.match, self.sitting.names, _(self.game.round_name).capitalize()
        if match.is_over:
            return narration.result(match.winners, match.totals, names)
        if self.paused:
            return _("{round} {number} is over.", round=round, number=len(match.sheet))
        if why := narration.why_chooses(self.game, match, names):
            return why
        mover = about(names[match.to_move], N_("You are to move."), N_("{name} is to move."))
        asked = self.active and self.game.board.asks(match.round)
        numbered = _("{round} {number}.", round=round, number=len(match.sheet) + 1)
        return sentences(self._has_rounds and numbered, mover, asked)

    @property
    def _has_rounds(self) -> bool:
        return not isinstance(self.sitting.match, OneRound)

    def _actions(self, more: Content) -> Content:
        if self.studying:
            return row(progress(_("Working out best play"), self.studying.done), button(_("Stop"), "stop"))
        if self.halted:
            return row(button(_("Go on"), "bot", main=True))
        if self.covered:
            label = _("I am {name}: show my hand", name=self.sitting.names[self.sitting.match.to_move])
            return row(button(label, "reveal", main=True, data_guarded=True))
        coached = self.paused and bool(self.game.analyst and self.sitting.people)
        review = coached and button(_("Review"), "review")
        if self.sitting.match.is_over:
            return row(review, more, button(_("Play again"), "again", main=True))
        if self.paused:
            return row(
                review, more, button(_("Next {round}", round=_(self.game.round_name)), "continue", main=True)
            )
        return scenes.controls(self.game, self.scene())

    def _scoring(self) -> Content:
        """The working in full, where the message has only the scores."""
        last, names = self.sitting.last, self.sitting.names
        told = narration.outcome(self.game, last, names) if last and self.paused else ""
        return len(told) > narration.BRIEF and fold(_("How it was scored"), tag("p", unbroken(told)))

    def parts(self, more: Content = None) -> dict[str, Content]:
        """`more` joins the actions at the end of a round."""
        sitting = self.sitting
        lines = (tag("li", unbroken(line)) for line in reversed(self.log))
        seated = zip(sitting.names, sitting.seats, strict=True)
        bots = listing(f"{name} ({_(kind)})" for name, kind in seated if kind != PERSON)
        return {
            "prompt": self._prompt(),
            "board": scenes.draw(self.game, self.scene()),
            "tally": self._has_rounds and score_sheets.tally(sitting.match.sheet, sitting.names),
            "actions": self._actions(more),
            "bar": row(
                button(_("Undo"), "undo", disabled=not any(map(sitting.by_person, sitting.turns))),
                self.game.analyst is not None and button(_("Hint"), "hint", disabled=not self.active),
                button(_("Step through"), "replay", disabled=not sitting.turns),
                position_links.analysis_link(self.game, self.scene())
                or (bool(self.game.analyst) and button(_("Analyse"), "analyse", disabled=True)),
            ),
            "scoring": self._scoring(),
            "sheet": [
                score_sheets.score_sheet(self.game, sitting.match.sheet, sitting.names),
                bots and tag("p", _("Bots: {bots}.", bots=bots), cls="bg-picked"),
            ],
            "log": fold(_("Log, newest first"), tag("ul", lines)),
        }

    def text(self) -> str:
        return scenes.describe(self.game, self.scene())
