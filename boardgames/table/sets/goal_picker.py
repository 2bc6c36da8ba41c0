"""Setting one puzzle in a position: choose a goal, have it proved, and put it into words."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Generic, Self

from boardgames.core import NotationError
from boardgames.core.messages import _, sentences
from boardgames.core.state import M, S, V
from boardgames.table.base import Note, Table
from boardgames.table.game import Game, Offer
from boardgames.table.sets.format import LONGEST_STORY, LONGEST_TITLE, SetPuzzle
from boardgames.table.sets.proving import prove, proving
from boardgames.table.storage.ladder import LEVELS
from boardgames.table.train.ids import Problem
from boardgames.table.web.actions import index_of, unknown
from boardgames.table.web.host import Upcoming
from boardgames.table.web.html import Content, Html, button, form, progress, row, tag, text_field, unbroken


def at_work(searched: float, stop: str) -> Html:
    return row(progress(_("Proving the puzzle…"), searched), button(_("Stop"), stop))


def wording_form(item: SetPuzzle, submit: str, more: Content = None) -> Html:
    return form(
        "keep",
        submit,
        text_field(
            "title", _("A title, of up to {most} characters", most=LONGEST_TITLE), item.title, words=True
        ),
        text_field(
            "story",
            _("A line of story, of up to {most} characters", most=LONGEST_STORY),
            item.story,
            words=True,
        ),
        more=more,
    )


@dataclass(frozen=True, kw_only=True)
class GoalPicker(Table, Generic[S, V, M]):
    """One of the `offers` is `chosen`. Either it is `proved`, or the message says why not.

    Until then `searched` is how far the proof has got.
    """

    game: Game[S, V, M]
    state: S
    offers: tuple[Offer, ...]
    dealt: bool
    chosen: Offer | None = None
    proved: bool = False
    searched: float | None = None

    @classmethod
    def of(cls, game: Game[S, V, M], state: S, dealt: bool) -> Self:
        """`dealt` says that unseen cards have been dealt at random."""
        if state.is_over:
            raise NotationError(_("That position is already over, so there is nothing to play."))
        table, fitting = cls(game=game, state=state, offers=(), dealt=dealt), []
        for offer in game.kit.offers(state):
            with suppress(NotationError):
                table.problem(offer).start(game)
                fitting.append(offer)
        return replace(table, offers=tuple(fitting)).respond("goals", "")

    def problem(self, offer: Offer) -> Problem:
        return Problem(offer.goal.written(), offer.text or str(self.state))

    def respond(self, verb: str, argument: str) -> Self:
        if verb == "goals":
            dealt = self.dealt and _(
                "The unseen cards have been dealt at random, and are now part of the puzzle."
            )
            return replace(self, chosen=None, proved=False, searched=None).saying(
                dealt or _("These goals fit the position.")
            )
        if verb == "goal":
            return self._prove(self.offers[index_of(argument, len(self.offers))])
        if verb == "prove":
            return self._prove(self.chosen) if self.chosen else self
        if verb == "dial" and self.chosen and (turned := self._turned(self.chosen).get(argument)):
            return self._prove(turned)
        raise unknown(verb)

    def _turned(self, offer: Offer) -> dict[str, Offer]:
        """The offer after each step that a dial can take."""
        steps = {}
        for dial in offer.dials:
            at = dial.values.index(getattr(offer.goal, dial.setting))
            for way, to in (("down", at - 1), ("up", at + 1)):
                if 0 <= to < len(dial.values):
                    with suppress(NotationError):
                        turned = offer._replace(goal=replace(offer.goal, **{dial.setting: dial.values[to]}))
                        self.problem(turned).start(self.game)
                        steps[f"{dial.setting} {way}"] = turned
        return steps

    def _prove(self, offer: Offer) -> Self:
        problem = self.problem(offer)
        table = replace(self, chosen=offer, proved=False, searched=proving(self.game, problem))
        if table.searched is not None:
            return table.saying(_("Proving the puzzle…"))
        try:
            solution, level = prove(self.game, problem)
        except NotationError as reason:
            return replace(table, note=Note(str(reason), "bad"))
        first = problem.start(self.game).best(solution)
        told = _("Proved. Its difficulty is level {level} of {top}.", level=level, top=LEVELS[-1])
        starts = _("The solution starts: {step}", step=first.tell) if first else ""
        return replace(table, proved=True, note=Note(told, "good", detail=starts))

    @property
    def upcoming(self) -> Upcoming | None:
        return None if self.searched is None else Upcoming("prove", 0, quiet=True)

    def parts(self) -> dict[str, Content]:
        edit = button(_("Change the position"), "new-puzzle")
        if self.chosen is None:
            prompts = (self.problem(offer).start(self.game).prompt() for offer in self.offers)
            goals = (button(unbroken(prompt), f"goal {at}") for at, prompt in enumerate(prompts))
            return {
                "prompt": _("Choose a goal."),
                "board": tag("div", goals, cls="bg-menu"),
                "bar": row(edit),
            }
        task, steps = self.problem(self.chosen).start(self.game), self._turned(self.chosen)
        dials = (
            button(_(label), f"dial {name}", disabled=name not in steps, data_same=name)
            for dial in self.chosen.dials
            for name, label in ((f"{dial.setting} down", dial.down), (f"{dial.setting} up", dial.up))
        )
        return {
            "prompt": task.prompt(),
            "board": task.draw(active=False),
            "actions": bool(self.chosen.dials) and row(dials)
            if self.searched is None
            else at_work(self.searched, "goals"),
            "bar": row(button(_("Another goal"), "goals"), edit),
            "onward": button(_("Use it"), "word", main=True, disabled=not self.proved),
        }

    def text(self) -> str:
        return sentences(self.note.text, self.note.detail)
