"""A first game on a fixed deal, which explains each rule when it first matters."""

from dataclasses import dataclass
from typing import Self

from boardgames.core import Rule
from boardgames.table import stage
from boardgames.table.base import Table, Upcoming
from boardgames.table.play.match_table import Kept
from boardgames.table.play.sitting import Sitting
from boardgames.table.web.html import Content, button, link, row, tag


def rules_now(sitting: Sitting) -> list[Rule]:
    """The rules that the last turn showed, and those behind a person's next decision.

    If a bot is to start, they are the goal and the set-up, so that it waits for the reader.
    """
    coach, match, last = sitting.game.coach, sitting.match, sitting.last
    assert coach is not None
    if not (last or sitting.person_to_move):
        goal, *others = sitting.game.rules
        return [goal, *(rule for rule in others if rule.part == "Set-up")]
    played = last and stage.round_turn(last)
    rules = [*coach.rules_shown(played.before, played.move)] if played else []
    if last and stage.ends_round(last):
        return [*rules, match.rule]
    return [*rules, *coach.rules_at(match.round)] if sitting.person_to_move else rules


@dataclass(frozen=True, kw_only=True)
class Guided(Kept):
    """The `lessons` are shown one at a time, and the bots wait for them. `met` has every rule so far."""

    lessons: tuple[Rule, ...] = ()
    met: tuple[Rule, ...] = ()

    def respond(self, verb: str, argument: str) -> Table:
        return self.but(lessons=self.lessons[1:]) if verb == "understood" else super().respond(verb, argument)

    def arrived(self) -> Self:
        new = tuple(dict.fromkeys(rule for rule in rules_now(self.sitting) if rule not in self.met))
        return super().arrived().but(lessons=self.lessons + new, met=self.met + new)

    def resume(self, sitting: Sitting) -> Self:
        before = (rule for at in range(len(sitting.turns)) for rule in rules_now(sitting.up_to(at)))
        return Kept.resume(self.but(met=tuple(dict.fromkeys(before)), lessons=()), sitting)

    def rematch(self) -> Sitting:
        return self.sitting.up_to(0)

    def woke_to(self, stored: Sitting) -> Self:
        return self.resume(stored) if not self.sitting.turns else self

    @property
    def upcoming(self) -> Upcoming | None:
        return None if self.lessons else super().upcoming

    def _lesson(self, rule: Rule) -> Content:
        more = len(self.lessons) - 1
        return [
            tag("p", tag("b", rule.title, ". "), rule.statement),
            rule.house and tag("p", f"House rule: {rule.house}", cls="bg-detail"),
            row(
                link("Read its chapter", f"{self.game.id}/{rule.id}", cls="bg-rule-link"),
                button(f"Got it ({more} more)" if more else "Got it", "understood", main=True),
            ),
        ]

    def parts(self) -> dict[str, Content]:
        return super().parts() | {
            "lesson": bool(self.lessons) and self._lesson(self.lessons[0]),
            "restart": row(button("Start again", "reset", disabled=not self.sitting.turns)),
        }
