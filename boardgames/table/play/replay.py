"""Stepping through a match."""

from dataclasses import dataclass, replace
from typing import Self

from boardgames.core.messages import _
from boardgames.core.state import M, S, V
from boardgames.core.turns import RoundOrMatch, ends_round
from boardgames.table.base import Note
from boardgames.table.drawing import narration, position_links, scenes, score_sheets
from boardgames.table.drawing.board import Scene
from boardgames.table.play.looking_back import LookingBack
from boardgames.table.play.playing import Playing
from boardgames.table.puzzles.demo import step_count, stepped
from boardgames.table.web.html import Content, button, row


@dataclass(frozen=True, kw_only=True)
class Replay(LookingBack[S, V, M]):
    """`at` turns have been played. Other hands stay hidden until the match is over."""

    at: int = 0

    def respond(self, verb: str, argument: str) -> Self | Playing[S, V, M]:
        turns = self.sitting.turns
        if verb in ("next", "back"):
            return self.show(stepped(self.at, len(turns) + 1, verb))
        if verb == "skip":
            ends = (at for at, turn in enumerate(turns, 1) if at > self.at and ends_round(turn))
            return self.show(next(ends, len(turns)))
        if verb == "reset":
            return self.show(0)
        return self.playing.resume(self.sitting.up_to(self.at)) if verb == "retry" else self.playing

    def show(self, at: int) -> Self:
        if not (turn := self.sitting.up_to(at).last):
            return replace(self, at=at, note=Note(_("This is the position before the first move.")))
        game, names = self.game, self.sitting.names
        note = Note(narration.narrate(game, turn, names), detail=narration.brief_outcome(game, turn, names))
        return replace(self, at=at, note=note)

    def scene(self) -> Scene[RoundOrMatch[S], M]:
        then, people, over = self.sitting.up_to(self.at), self.sitting.people, self.sitting.match.is_over
        seat = people[0] if len(people) == 1 else 0 if over or not self.game.hidden_hands else None
        scene: Scene[RoundOrMatch[S], M] = scenes.showing(Scene(then.match, seat, then.names, last=then.last))
        return replace(scene, open_hands=over or scene.state.is_over)

    def parts(self) -> dict[str, Content]:
        turns, then = len(self.sitting.turns), self.sitting.up_to(self.at)
        skip = button(_("End of {round}", round=_(self.game.round_name)), "skip", disabled=self.at == turns)
        return {
            "prompt": _("The match, move by move."),
            "tally": score_sheets.tally(then.match.sheet, then.names),
            "board": scenes.draw(self.game, self.scene()),
            "actions": row(
                button(_("Back"), "back", disabled=self.at == 0, data_same="back"),
                step_count(self.at, turns + 1),
                button(_("Next"), "next", main=True, disabled=self.at == turns, data_same="next"),
            ),
            "bar": row(
                button(_("Start"), "reset"),
                skip,
                button(_("Play on from here"), "retry"),
                button(_("Close"), "close"),
            ),
            "analyse": row(position_links.analysis_link(self.game, self.scene())),
            "sheet": score_sheets.score_sheet(self.game, then.match.sheet, then.names),
        }
