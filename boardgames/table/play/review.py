"""After a round: the moves that cost most, and the better ones."""

from dataclasses import dataclass, replace
from typing import Generic, NamedTuple, Self

from boardgames.core.state import M, S, V
from boardgames.core.words import N_, _, ngettext, sentences
from boardgames.table import stage
from boardgames.table.base import index_of
from boardgames.table.board import Scene
from boardgames.table.game import Coach
from boardgames.table.play.looking_back import LookingBack
from boardgames.table.play.playing import Playing
from boardgames.table.play.sitting import Sitting
from boardgames.table.stage import Position
from boardgames.table.web.host import Upcoming
from boardgames.table.web.html import Content, button, progress, row

SHOWN = 3
VIEWS = {"before": N_("Before"), "played": N_("As played"), "better": N_("Better")}


class Slip(NamedTuple, Generic[M]):
    turn: int
    cost: int
    better: M


def decisions(sitting: Sitting[S, V, M]) -> tuple[int, ...]:
    """The turns of the last round on which a person had a choice."""
    turns = ((at, sitting.turns[at]) for at in sitting.this_round())
    own = ((at, turn.before) for at, turn in turns if sitting.by_person(turn) and not turn.before.choices)
    return tuple(at for at, match in own if len(match.legal_moves()) > 1)


@dataclass(frozen=True, kw_only=True)
class Review(LookingBack[S, V, M]):
    """One of the `waiting` turns is weighed at each step, so that the table answers in between."""

    coach: Coach[S, V, M]
    waiting: tuple[int, ...]
    slips: tuple[Slip[M], ...] = ()
    at: int = 0
    view: str = "better"

    def respond(self, verb: str, argument: str) -> Self | Playing[S, V, M]:
        if verb == "think":
            return self.think()
        if verb == "slip" and not self.waiting:
            return replace(self, at=index_of(argument, len(self.slips)), view="better").told()
        if verb in VIEWS:
            return replace(self, view=verb).told()
        if verb == "retry" and self.slips:
            return self.playing.resume(self.sitting.up_to(self.slips[self.at].turn))
        return self.playing

    def think(self) -> Self:
        if not self.waiting:
            return self.told()
        at = self.waiting[0]
        match, move, _after = self.sitting.turns[at]
        worth = self.coach.appraise(
            match.round.view(match.to_move), self.sitting.up_to(at).rng("coach"), move
        )
        better = max(worth, key=worth.__getitem__)
        slips = [*self.slips, Slip(at, round(worth[better] - worth[move]), better)]
        costly = sorted((slip for slip in slips if slip.cost > 0), key=lambda slip: -slip.cost)
        return replace(self, waiting=self.waiting[1:], slips=tuple(costly[:SHOWN])).told()

    def told(self) -> Self:
        if self.waiting:
            return self.saying(_("The coach is going through the moves…"))
        if not self.slips:
            return self.saying(_("The coach found no move that cost a point."), "good")
        at, cost, better = self.slips[self.at]
        turn = self.sitting.turns[at]
        match = turn.before
        if self.view == "better":
            why = self.coach.reason(match.round.view(match.to_move), better)
            advice = sentences(stage.suggest(self.game, match, better)[1], why)
            return self.saying(_("Better: {advice}", advice=advice), "hint")
        if self.coach.exact:
            price = ngettext(
                "As played, at a cost of {n} point:", "As played, at a cost of {n} points:", cost
            )
        else:
            price = ngettext(
                "As played, at a cost of about {n} point:", "As played, at a cost of about {n} points:", cost
            )
        return self.saying(sentences(price, stage.narrate(self.game, turn, self.sitting.names)))

    @property
    def _weighed(self) -> float:
        round = self.sitting.this_round()
        return (self.waiting[0] - round.start) / len(round)

    @property
    def upcoming(self) -> Upcoming | None:
        return Upcoming("think", 0, quiet=True) if self.waiting else None

    def scene(self) -> Scene[Position[S], M]:
        if self.waiting or not self.slips:
            return replace(self.playing, picks=()).scene()
        at, _cost, better = self.slips[self.at]
        match, played, _after = self.sitting.turns[at]
        turn = stage.take_turn(match.round, better if self.view == "better" else played)
        state, last = (match.round, None) if self.view == "before" else (turn.after, turn)
        return Scene(state, match.to_move, self.sitting.names, open_hands=False, last=last)

    def parts(self) -> dict[str, Content]:
        first, ready = self.sitting.this_round().start, bool(self.slips) and not self.waiting
        labels = (_("Move {n}: cost {cost}", n=slip.turn - first + 1, cost=slip.cost) for slip in self.slips)
        slips = [_toggle(label, f"slip {at}", at == self.at) for at, label in enumerate(labels)]
        views = [_toggle(_(label), view, view == self.view) for view, label in VIEWS.items() if ready]
        estimated = _("These moves cost most, on an estimate from what the player could know at the time.")
        return {
            "prompt": _("These moves cost most. The costs are exact.") if self.coach.exact else estimated,
            "board": stage.draw(self.game, self.scene()),
            "actions": progress(_("Going through the moves"), self._weighed) if self.waiting else row(views),
            "bar": row(
                slips,
                ready and button(_("Try again"), "retry", main=True),
            ),
            "onward": button(_("Stop") if self.waiting else _("Close"), "close"),
        }


def _toggle(label: str, action: str, on: bool) -> Content:
    return button(label, action, main=on, aria_pressed=str(on).lower())
