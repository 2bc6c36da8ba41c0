"""After a round: the moves that cost most, and the better ones."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from boardgames.core.state import Move
from boardgames.core.text import count
from boardgames.table import stage
from boardgames.table.base import Note, Table, Upcoming, index_of
from boardgames.table.board import Scene
from boardgames.table.game import Coach
from boardgames.table.play.screen import Aside
from boardgames.table.play.sitting import Sitting
from boardgames.table.web.html import Content, button, row, tag

SHOWN = 3
VIEWS = {"before": "Before", "played": "As played", "better": "Better"}


class Slip(NamedTuple):
    turn: int
    cost: int
    better: Move


def decisions(sitting: Sitting) -> tuple[int, ...]:
    """The turns of the last round on which a person had a choice."""
    turns = ((at, sitting.turns[at]) for at in sitting.this_round())
    own = ((at, turn.before) for at, turn in turns if sitting.by_person(turn) and not turn.before.choices)
    return tuple(at for at, match in own if len(match.legal_moves()) > 1)


@dataclass(frozen=True, kw_only=True)
class Review(Aside):
    """One of the `waiting` turns is weighed at each step, so that the table answers in between."""

    coach: Coach
    waiting: tuple[int, ...]
    slips: tuple[Slip, ...] = ()
    at: int = 0
    view: str = "better"

    def respond(self, verb: str, argument: str) -> Table:
        if verb == "think":
            return self.think()
        if verb == "slip" and not self.waiting:
            return self.but(at=index_of(argument, len(self.slips)), view="better").told()
        if verb in VIEWS:
            return self.but(view=verb)
        if verb == "retry" and self.slips:
            return self.table.resume(self.sitting.up_to(self.slips[self.at].turn))
        return super().respond(verb, argument)

    def think(self) -> Self:
        if not self.waiting:
            return self.told()
        at = self.waiting[0]
        match, move, _ = self.sitting.turns[at]
        worth = self.coach.appraise(
            match.round.view(match.to_move), self.sitting.up_to(at).rng("coach"), move
        )
        better = max(worth, key=worth.__getitem__)
        slips = [*self.slips, Slip(at, round(worth[better] - worth[move]), better)]
        costly = sorted((slip for slip in slips if slip.cost > 0), key=lambda slip: -slip.cost)
        return self.but(waiting=self.waiting[1:], slips=tuple(costly[:SHOWN])).told()

    def told(self) -> Self:
        if self.waiting:
            return self.but(note=Note("The coach is going through the moves…"))
        if not self.slips:
            return self.but(note=Note("The coach found no move that cost a point.", "good"))
        at, cost, better = self.slips[self.at]
        turn = self.sitting.turns[at]
        match = turn.before
        price = ("" if self.coach.exact else "about ") + count(cost, "point")
        played = stage.narrate(self.game, turn, self.sitting.names)
        advice = stage.suggest(self.game, match, better)[1]
        why = self.coach.reason(match.round.view(match.to_move), better)
        return self.but(
            note=Note(f"Better: {advice} {why}", "hint", detail=f"As played, at a cost of {price}: {played}")
        )

    @property
    def upcoming(self) -> Upcoming | None:
        return Upcoming("think", 0) if self.waiting else None

    def scene(self) -> Scene:
        if self.waiting or not self.slips:
            return self.table.but(picks=()).scene()
        at, _, better = self.slips[self.at]
        match, played, _ = self.sitting.turns[at]
        turn = stage.take_turn(match.round, better if self.view == "better" else played)
        state, last = (match.round, None) if self.view == "before" else (turn.after, turn)
        return Scene(state, match.to_move, self.sitting.names, open_hands=False, last=last)

    def parts(self) -> dict[str, Content]:
        first = self.sitting.this_round().start
        slips = [
            _toggle(f"Move {slip.turn - first + 1}: cost {slip.cost}", f"slip {at}", at == self.at)
            for at, slip in enumerate(self.slips)
        ]
        views = [_toggle(label, view, view == self.view) for view, label in VIEWS.items()]
        ready = bool(self.slips) and not self.waiting
        return {
            "prompt": f"The coach looks for the moves that cost most in this {self.game.round_name}. "
            + (
                "The costs are exact."
                if self.coach.exact
                else "The costs are an estimate, from what the player could know at the time."
            ),
            "board": [stage.draw(self.game, self.scene()), ready and row(views)],
            "bar": [
                ready and tag("div", slips, cls="bg-row"),
                row(ready and button("Try again from here", "retry", main=True), button("Close", "close")),
            ],
        }


def _toggle(label: str, action: str, on: bool) -> Content:
    return button(label, action, main=on, aria_pressed=str(on).lower())
