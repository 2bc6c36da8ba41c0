"""Stepping through a match."""

from dataclasses import dataclass
from typing import Self

from boardgames.table import stage
from boardgames.table.base import Note, Table
from boardgames.table.board import Scene
from boardgames.table.play.screen import Aside
from boardgames.table.puzzles.demo import stepped, stepper
from boardgames.table.web.html import Content, button, row


@dataclass(frozen=True, kw_only=True)
class Replay(Aside):
    """`at` turns have been played. Other hands stay hidden until the match is over."""

    at: int = 0

    def respond(self, verb: str, argument: str) -> Table:
        if verb in ("next", "back"):
            return self.show(stepped(self.at, len(self.sitting.turns) + 1, verb))
        if verb == "skip":
            ends = (
                at + 1
                for at, turn in enumerate(self.sitting.turns)
                if at >= self.at and stage.ends_round(turn)
            )
            return self.show(next(ends, len(self.sitting.turns)))
        if verb == "reset":
            return self.show(0)
        if verb == "retry":
            return self.table.resume(self.sitting.up_to(self.at))
        return super().respond(verb, argument)

    def show(self, at: int) -> Self:
        if not (turn := self.sitting.up_to(at).last):
            return self.but(at=at, note=Note("This is the position before the first move."))
        game, names = self.game, self.sitting.names
        return self.but(
            at=at, note=Note(stage.narrate(game, turn, names), detail=stage.outcome(game, turn, names))
        )

    def scene(self) -> Scene:
        then, people, over = self.sitting.up_to(self.at), self.sitting.people, self.sitting.match.is_over
        state, last = stage.showing(then.match, then.last)
        seat = people[0] if len(people) == 1 else 0 if over or not self.game.hidden_hands else None
        return Scene(state, seat, then.names, open_hands=over or state.is_over, last=last)

    def parts(self) -> dict[str, Content]:
        turns = len(self.sitting.turns)
        skip = button(f"End of {self.game.round_name}", "skip", disabled=self.at == turns)
        return {
            "prompt": "The match, move by move.",
            "board": stage.draw(self.game, self.scene()),
            "bar": [
                stepper(self.at, turns + 1),
                row(
                    button("Start", "reset"),
                    skip,
                    button("Play on from here", "retry"),
                    button("Close", "close"),
                ),
            ],
            "sheet": stage.score_sheet(
                self.game, self.sitting.up_to(self.at).match.sheet, self.sitting.names
            ),
        }
