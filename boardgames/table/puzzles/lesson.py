"""A first lesson: a scripted round that the reader plays, with one sentence a step and help that fades."""

from dataclasses import dataclass, replace
from typing import ClassVar, Generic, Self

from boardgames.core import IllegalMove, NotationError, Rule
from boardgames.core.messages import _, sentences
from boardgames.core.state import M, S
from boardgames.table.base import Note, Table
from boardgames.table.drawing import narration, scenes
from boardgames.table.drawing.board import Picks, Scene
from boardgames.table.drawing.playable import AnyPlayable
from boardgames.table.puzzles.demo import step_count
from boardgames.table.puzzles.pointer import Tap, next_tap, pointed, previewed
from boardgames.table.puzzles.script import Beat, Script
from boardgames.table.puzzles.tapping import after_tap
from boardgames.table.puzzles.task import REPLY
from boardgames.table.storage import keys
from boardgames.table.web.actions import join_action, unknown
from boardgames.table.web.host import Upcoming
from boardgames.table.web.html import Attribute, Content, button, classes, link, row, tag, unbroken

WORD_MS = 200  # An opponent waits this long for each word of what has just been told,
LONGEST_WAIT_MS = 2600  # but no longer than this, as the words stay.


@dataclass(frozen=True, kw_only=True)
class Lesson(Table, Generic[S, M]):
    """`at` beats have been played. The first `led` steps have a pointer, and others once they are `helped`.

    `opening` is the first message, and `first_rule` has the chapter that is offered at the end.
    """

    game: AnyPlayable
    script: Script[S, M]
    opening: str
    led: int
    first_rule: Rule
    untaught: tuple[str, ...] = ()
    at: int = 0
    picks: Picks = ()
    helped: bool = False

    kind: ClassVar[str] = "lesson"
    verbs: ClassVar[frozenset[str]] = frozenset({"back", "undo", "reset", "hint", REPLY})

    def respond(self, verb: str, argument: str) -> Self:
        if verb == "reset":
            return self.turned_to(0)
        if verb in ("back", "undo"):
            return self.turned_to(max(self._done, default=0))
        if verb == REPLY:
            return self.turned_to(self.at + 1)._ticked() if self.upcoming else self
        if not self.active:
            raise unknown(verb)
        if verb == "hint":
            return self._helping().saying(self._in_words(), "hint")
        return after_tap(self.game, self.scene(), join_action(verb, argument), self._picked, self._played)

    def _picked(self, picks: Picks) -> Self:
        table = replace(self, picks=picks, note=self._news())
        return table._aside(other) if self.helped and (other := table._astray()) else table

    def _played(self, move: str) -> Self:
        if (after := self.beat.turn.before.play(move)) == self.beat.turn.after:
            return self.turned_to(self.at + 1)._ticked()
        return self._aside(after)

    def _astray(self) -> S | None:
        """Where the move that the board is previewing leads, if that is not this step's."""
        move, (before, _move, after) = previewed(self.game, self.scene()), self.beat.turn
        return other if move and (other := before.play(move)) != after else None

    def _helping(self) -> Self:
        """With the pointer, and with no preview of another move to say otherwise."""
        return replace(self, helped=True, picks=() if self._astray() else self.picks)

    def _aside(self, after: S) -> Self:
        told = self.beat.asides.get(after) or _("That is allowed, but this step needs another move.")
        return replace(self._helping(), note=Note(told, "hint", detail=self._in_words()))

    def refuse(self, error: IllegalMove | NotationError) -> Self:
        """A button that lacks its picks would ask for them, even where this step needs another button."""
        if not self.active:
            return self
        table = self._helping()
        return (
            Table.refuse(table, error)
            if isinstance(error, IllegalMove)
            else table.saying(self._in_words(), "hint")
        )

    def turned_to(self, at: int) -> Self:
        """With that many beats played, and nothing picked."""
        table = replace(self, at=at, picks=(), helped=at in self.script.steps[: self.led])
        return replace(table, note=table._news())

    def _ticked(self) -> Self:
        return self.doing(keys.solved(self.id)) if self.won else self

    def _news(self) -> Note:
        """The reader's last move, and under it the replies so far."""
        if not self._done:
            return Note(self.opening)
        own, *replies = (beat.told for beat in self.script.beats[self._done[-1] : self.at])
        return Note(own, "good", detail=sentences(*replies))

    def _in_words(self) -> str:
        return narration.suggest(self.game, self.beat.turn.before, self.beat.turn.move)[1]

    @property
    def _done(self) -> list[int]:
        return [step for step in self.script.steps if step < self.at]

    @property
    def beat(self) -> Beat[S, M]:
        """The one that is to be played next."""
        return self.script.beats[self.at]

    @property
    def active(self) -> bool:
        return self.at in self.script.steps

    @property
    def tap(self) -> Tap:
        """The next on the way to this step's move, whether or not it is pointed at."""
        return next_tap(self.game, self.scene(), self.beat.turn)

    @property
    def won(self) -> bool:
        return self.at == len(self.script.beats)

    @property
    def status(self) -> str:
        return "solved" if self.won else "open"

    @property
    def upcoming(self) -> Upcoming | None:
        if self.active or self.won:
            return None
        last = self.script.beats[self.at - 1]
        reading = min(WORD_MS * len(last.told.split()), LONGEST_WAIT_MS)
        return Upcoming(REPLY, max(scenes.pace(self.game, last.turn), reading))

    def scene(self) -> Scene[S, M]:
        script = self.script
        last = script.beats[self.at - 1].turn if self.at else None
        state = last.after if last else self.beat.turn.before
        return Scene(state, script.seat, script.names, self.active, self.won, self.picks, last, self.untaught)

    @property
    def _step(self) -> int:
        """Counted from 0. A step lasts until the replies to its move are over."""
        return len(self._done) - (not self.active)

    @property
    def prompt(self) -> str:
        if self.won:
            return _("You have won, and you know enough for a real game.")
        return self.script.beats[self.script.steps[self._step]].prompt

    def attributes(self) -> dict[str, Attribute]:
        return {"data_tick": keys.solved(self.id).key}

    def _offer(self) -> Content:
        return row(
            link(_("Learn rule by rule"), f"{self.game_id}/{self.first_rule.id}", cls="bg-button"),
            link(_("Play a real game"), f"{self.game_id}/play", cls="bg-button is-main"),
        )

    def parts(self) -> dict[str, Content]:
        scene = self.scene()
        play = {"board": scenes.draw(self.game, scene), "actions": scenes.controls(self.game, scene)}
        if self.helped:
            tap = self.tap
            play = {name: pointed(part, tap) for name, part in play.items()}
        return {
            "prompt": tag("span", unbroken(self.prompt), cls=classes("bg-step", new=not self.upcoming)),
            **play,
            **({"actions": self._offer()} if self.won else {}),
            "bar": row(
                button(_("Back"), "back", disabled=not self.at),
                button(_("Restart"), "reset", disabled=not (self.at or self.picks)),
                button(_("Hint"), "hint", disabled=not self.active),
                step_count(self._step, len(self.script.steps)),
            ),
        }

    def html(self) -> str:
        return self.announcing("" if self.upcoming else self.prompt)

    def text(self) -> str:
        return f"{self.prompt}\n{scenes.describe(self.game, self.scene())}"
