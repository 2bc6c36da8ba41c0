"""A first game on a fixed deal, which explains each rule when it first matters."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from boardgames.core import Rule
from boardgames.core.rules import SET_UP
from boardgames.core.state import M, S, V
from boardgames.core.words import _, sentences
from boardgames.table import stage
from boardgames.table.base import Holder
from boardgames.table.board import Turn
from boardgames.table.play.playing import Playing
from boardgames.table.play.screens import SCREEN_VERBS, Screen, next_screen, playing_of
from boardgames.table.play.sitting import Sitting
from boardgames.table.web.host import Upcoming, Wake
from boardgames.table.web.html import Content, button, link, row, tag


def rules_now(sitting: Sitting[S, V, M]) -> list[Rule]:
    """The rules that the last turn showed, and those behind a person's next decision.

    If a bot is to start, they are the goal and the set-up, so that it waits for the reader.
    """
    coach, match, last = sitting.game.coach, sitting.match, sitting.last
    assert coach is not None
    if not (last or sitting.person_to_move):
        goal, *others = sitting.game.rules
        return [goal, *(rule for rule in others if rule.part == SET_UP)]
    played: Turn[S, M] | None = stage.round_turn(last) if last else None
    rules = [*coach.rules_shown(played.before, played.move)] if played else []
    if last and stage.ends_round(last):
        return [*rules, match.rule]
    return [*rules, *coach.rules_at(match.round)] if sitting.person_to_move else rules


@dataclass(frozen=True, kw_only=True)
class Guided(Holder[Screen[S, V, M]]):
    """The `lessons` are shown one at a time, and the bots wait for them. `met` has every rule so far."""

    lessons: tuple[Rule, ...] = ()
    met: tuple[Rule, ...] = ()

    kind: ClassVar[str] = "game"
    verbs: ClassVar[frozenset[str]] = SCREEN_VERBS | {"understood"}

    @property
    def sitting(self) -> Sitting[S, V, M]:
        return self.inner.sitting

    def respond(self, verb: str, argument: str) -> Self:
        screen = self.held
        if verb == "understood" and isinstance(screen, Playing):
            return replace(self, lessons=self.lessons[1:])
        if verb != "wake":
            return self.showing(next_screen(screen, "reset" if verb == "again" else verb, argument))
        playing, stored = playing_of(screen).restore(Wake.read(argument), "match")
        if stored and not self.sitting.turns:
            return self.holding(playing.woken().resume(stored)).resumed()
        return self.holding(playing.woken())

    def showing(self, screen: Screen[S, V, M]) -> Self:
        table = self.holding(screen)
        if screen.sitting is self.sitting:
            return table
        return table.taught() if len(screen.sitting.turns) > len(self.sitting.turns) else table.resumed()

    def taught(self) -> Self:
        """With lessons for the rules that have just come up."""
        new = tuple(dict.fromkeys(rule for rule in rules_now(self.sitting) if rule not in self.met))
        return replace(self, lessons=self.lessons + new, met=self.met + new)

    def resumed(self) -> Self:
        """With the rules of the turns so far taken as met."""
        sitting = self.sitting
        before = (rule for at in range(len(sitting.turns)) for rule in rules_now(sitting.up_to(at)))
        return replace(self, met=tuple(dict.fromkeys(before)), lessons=()).taught()

    @property
    def upcoming(self) -> Upcoming | None:
        return None if self.lessons and isinstance(self.inner, Playing) else super().upcoming

    def _lesson(self, rule: Rule) -> Content:
        more = len(self.lessons) - 1
        return [
            tag("p", tag("b", _(rule.title), ". "), _(rule.statement)),
            rule.house and tag("p", sentences(_("House rule:"), _(rule.house)), cls="bg-detail"),
            row(
                link(_("Read its chapter"), f"{self.game_id}/{rule.id}", cls="bg-rule-link"),
                button(_("Got it ({n} more)", n=more) if more else _("Got it"), "understood", main=True),
            ),
        ]

    def parts(self) -> dict[str, Content]:
        if not isinstance(self.inner, Playing):
            return super().parts()
        return super().parts() | {
            "lesson": bool(self.lessons) and self._lesson(self.lessons[0]),
            "restart": row(button(_("Start again"), "reset", disabled=not self.sitting.turns)),
        }
