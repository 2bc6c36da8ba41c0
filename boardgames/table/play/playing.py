"""Playing a match: people's clicks, bots' turns, hints, undo and the pause after a round."""

from dataclasses import dataclass
from typing import Any, Self

from boardgames.core import IllegalMove, NotationError
from boardgames.core.chance import derive
from boardgames.core.text import listing, says
from boardgames.table import stage
from boardgames.table.base import Effect, Note, Table, Upcoming, unknown
from boardgames.table.board import Picks, Scene
from boardgames.table.play.replay import Replay
from boardgames.table.play.review import Review, decisions
from boardgames.table.play.screen import Seated
from boardgames.table.play.sitting import PERSON, Sitting
from boardgames.table.web import storage
from boardgames.table.web.html import Content, button, fold, row, tag

LOG_LINES = 60


@dataclass(frozen=True, kw_only=True)
class Playing(Seated):
    """`holder` has the device, when several people share it. `paused` keeps a finished round on the board."""

    picks: Picks = ()
    holder: int | None = None
    paused: bool = False
    log: tuple[str, ...] = ()

    def respond(self, verb: str, argument: str) -> Table:
        sitting = self.sitting
        aside: dict[str, Any] = {"id": self.id, "title": self.title, "sitting": sitting, "table": self}
        match verb:
            case "bot":
                return self.moved(sitting.play_bot()) if self.bot_to_move else self
            case "undo":
                own = [at for at, turn in enumerate(sitting.turns) if sitting.by_person(turn)]
                return self.resume(sitting.up_to(own[-1])) if own else self
            case "reset":
                return self.resume(sitting.up_to(0))
            case "continue":
                return self.but(paused=False, note=Note())
            case "again":
                return self.resume(self.rematch())
            case "reveal":
                return self.but(holder=sitting.match.to_move)
            case "replay":
                return Replay(**aside).show(0)
            case "review" if self.paused and self.game.coach:
                return Review(**aside, coach=self.game.coach, waiting=decisions(sitting)).told()
            case "hint" if self.active:
                return self.hint()
        if not self.active:
            raise unknown(verb)
        try:
            chosen = stage.click(self.game, self.scene(), f"{verb} {argument}".rstrip())
            return self.moved(sitting.play(chosen)) if isinstance(chosen, str) else self.but(picks=chosen)
        except IllegalMove as error:
            return self.refuse(error).doing(
                Effect("append", storage.refusals(self.game.id, error.rule.id), "yes")
            )

    def rematch(self) -> Sitting:
        start = self.sitting.start
        return Sitting.deal(self.game, self.sitting.seats, derive(start.seed, "again"), start.options)

    def moved(self, sitting: Sitting) -> Self:
        """The table after one more turn."""
        turn, names = sitting.turns[-1], sitting.names
        log = (*self.log, stage.narrate(self.game, turn, names))[-LOG_LINES:]
        return self.but(sitting=sitting, log=log).arrived()

    def resume(self, sitting: Sitting) -> Self:
        log = tuple(stage.narrate(self.game, turn, sitting.names) for turn in sitting.turns[-LOG_LINES:])
        return self.but(sitting=sitting, log=log, holder=None).arrived()

    def arrived(self) -> Self:
        """Bring the rest of the table into line with its sitting and its log."""
        sitting, last = self.sitting, self.sitting.last
        holder = self.holder if self.holder == sitting.match.to_move else None
        table = self.but(picks=(), holder=holder, paused=bool(last and stage.ends_round(last)))
        if last is None:
            return table.but(note=Note())
        if table.paused:
            return table.but(note=Note(self.log[-1], detail=stage.outcome(self.game, last, sitting.names)))
        # The message tells what the others have done since a person last moved, the newest first.
        recent = sitting.turns[sitting.this_round().start :][-len(sitting.seats) :]
        since = next(
            (back for back, turn in enumerate(reversed(recent)) if sitting.by_person(turn)), len(recent)
        )
        earlier = " ".join(self.log[-since:-1]) if since > 1 else ""
        return table.but(note=Note(self.log[-1], detail=earlier and f"Before that: {earlier}"))

    def hint(self) -> Self:
        match, coach = self.sitting.match, self.game.coach
        if coach is None or "strong" not in self.game.bots:
            raise NotationError(f"{self.game.name} has no coach.")
        view = match.view(match.to_move)
        move = self.game.bots["strong"](view, self.sitting.rng("hint"))
        advice = f"{stage.suggest(self.game, match, move)[1]} {coach.reason(view, move)}"
        table = self.but(picks=(), note=Note(f"Hint: {advice}", "hint"))
        for action in stage.clicks(self.game, table.scene(), move)[:-1]:
            table = table.but(picks=stage.click(self.game, table.scene(), action))
        return table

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
    def upcoming(self) -> Upcoming | None:
        return Upcoming("bot", stage.pace(self.game, self.sitting.last)) if self.bot_to_move else None

    def scene(self) -> Scene:
        sitting, people = self.sitting, self.sitting.people
        state, last = (
            stage.showing(sitting.match, sitting.last) if self.paused else (sitting.match, sitting.last)
        )
        seat: int | None = sitting.match.to_move if self.active else (people or [0])[0]
        if self.shared and not self.paused:
            seat = self.holder
        open_hands = self.paused or not people or sitting.match.is_over
        return Scene(state, seat, sitting.names, self.active, open_hands, self.picks, last)

    def _prompt(self) -> str:
        match, names = self.sitting.match, self.sitting.names
        if match.is_over:
            return stage.result(match.winners, match.totals, names)
        stage_name = f"{self.game.round_name.capitalize()} {len(match.sheet) + (not self.paused)}"
        if self.paused:
            return f"{stage_name} is over."
        return f"{stage_name}. {says(names[match.to_move], 'be')} to move."

    def _next_step(self) -> Content:
        if self.covered:
            return button(
                f"I am {self.sitting.names[self.sitting.match.to_move]}: show my hand", "reveal", main=True
            )
        review = self.paused and bool(self.game.coach and self.sitting.people) and button("Review", "review")
        if self.sitting.match.is_over:
            return [button("Play again", "again", main=True), review]
        return self.paused and [button(f"Next {self.game.round_name}", "continue", main=True), review]

    def parts(self) -> dict[str, Content]:
        sitting, step = self.sitting, self._next_step()
        seated = zip(sitting.names, sitting.seats, strict=True)
        bots = listing(f"{name} ({kind})" for name, kind in seated if kind != PERSON)
        return {
            "prompt": self._prompt(),
            "board": [stage.draw(self.game, self.scene()), step and row(step)],
            "bar": row(
                button("Undo", "undo", disabled=not any(map(sitting.by_person, sitting.turns))),
                self.game.coach is not None and button("Hint", "hint", disabled=not self.active),
                button("Step through", "replay", disabled=not sitting.turns),
            ),
            "sheet": [
                stage.score_sheet(self.game, sitting.match.sheet, sitting.names),
                bots and tag("p", f"Bots: {bots}.", cls="bg-picked"),
            ],
            "log": fold("Log, newest first", tag("ul", (tag("li", line) for line in reversed(self.log)))),
        }
