"""A first game on a fixed deal, with a coach who tells one rule a turn, when it decides something."""

from dataclasses import dataclass
from typing import Self

from boardgames.core import Match, Rule
from boardgames.core.messages import N_, _
from boardgames.core.state import M, S, V
from boardgames.table.game import Coach
from boardgames.table.names import about
from boardgames.table.play.playing import Playing
from boardgames.table.play.session import PERSON, MatchSession
from boardgames.table.play.stored_match import StoredMatch
from boardgames.table.web.html import Content, button, classes, link, row, tag, unbroken


def _reminders(coach: Coach[S, V, M], match: Match[S, V, M]) -> list[tuple[Rule, str]]:
    if match.choices:
        return []
    if coach.reminders:
        return list(coach.reminders(match.round.view(match.to_move)))
    return [(rule, _(rule.title)) for rule in coach.rules_at(match.round)]


def coaching(sitting: MatchSession[S, V, M]) -> dict[int, tuple[Rule, str]]:
    """What people have been told so far, by the number of the turn: the most pressing rule that was new."""
    told: dict[int, tuple[Rule, str]] = {}
    coach = sitting.game.coach
    for at, match in enumerate([sitting.start, *(turn.after for turn in sitting.turns)]):
        if coach and not match.is_over and sitting.seats[match.to_move] == PERSON:
            met = {rule for rule, _text in told.values()}
            if new := [tip for tip in _reminders(coach, match) if tip[0] not in met]:
                told[at] = new[0]
    return told


@dataclass(frozen=True, kw_only=True)
class Guided(StoredMatch[S, V, M]):
    """The coach speaks in the prompt, and stores nothing but the match itself."""

    def respond(self, verb: str, argument: str) -> Self:
        return super().respond("reset" if verb == "again" else verb, argument)

    @property
    def tip(self) -> str:
        """What the coach has to say of the move at hand, if anything."""
        told = coaching(self.sitting).get(len(self.sitting.turns)) if self.playing.active else None
        return told[1] if told else ""

    @property
    def verdict(self) -> str:
        """The result of a single round, which a newcomer must not take for a whole match."""
        match = self.sitting.match
        if not match.is_over or len(match.sheet) > 1:
            return ""
        if match.winners[1:]:
            return _("Your first game is a tie. A whole match goes on for longer.")
        return about(
            self.sitting.names[match.winners[0]],
            N_("You win your first game! A whole match goes on for longer."),
            N_("{name} wins this short game. A whole match goes on for longer."),
        )

    def _offer(self) -> Content:
        page, match = f"{self.game_id}/play", f"{self.game_id}-play-match"
        return row(
            bool(self.game.analyst) and button(_("Review"), "review"),
            button(_("Try again"), "again"),
            link(_("Play a whole match"), page, match, cls="bg-button is-main"),
        )

    def parts(self) -> dict[str, Content]:
        parts = super().parts()
        if not isinstance(self.inner, Playing):
            return parts
        tip = self.tip
        prompt = unbroken(tip or self.verdict) or parts["prompt"]
        # The end of the game leaves no room for it on the screen, so it comes first below.
        challenging = self.status == "over" and row(self.challenge_button())
        return {
            "challenge": challenging,
            **parts,
            "prompt": tag("span", prompt, cls=classes("bg-step", new=tip)),
            "actions": self._offer() if self.status == "over" else parts["actions"],
            "restart": row(button(_("Start again"), "reset", disabled=not self.sitting.turns)),
            "shelf": self.shelf_part(),
        }

    def html(self) -> str:
        return self.announcing((self.tip or self.verdict) if isinstance(self.inner, Playing) else "")
