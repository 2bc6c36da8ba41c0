"""What a reader's answers say of their misreadings, and which question to ask next."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from boardgames.core import Misreading, Rule
from boardgames.table.checkup.probes import MOST_HELD, Probe, askable, probe, suspects
from boardgames.table.game import AnyGame
from boardgames.table.puzzles.task import Clicks

MOST_QUESTIONS = 15
_PRIOR = (0.4, 0.3, 0.3)  # Of holding none, one and two.
_LIKELY = 0.6
_SETTLED = 0.1  # It stops once it expects to be wrong about fewer misreadings than this.
_LAPS = 6  # The pool gains one try at each misreading with each question, up to so many.


class Reply(NamedTuple):
    """The `clicks` are empty for “I don't know”. Otherwise `fits` says which readings take them for right."""

    probe: Probe
    clicks: Clicks
    fits: tuple[bool, ...]

    @property
    def wrong(self) -> bool:
        return bool(self.fits) and not self.fits[0]


class Finding(NamedTuple):
    """A rule to read again, the reply that showed it, and the misreading if one is likely."""

    rule: Rule
    reply: Reply
    misreading: Misreading | None = None


@dataclass(frozen=True)
class Inquiry:
    """The `pool` may be made ahead of need, which changes no choice."""

    game: AnyGame
    seed: int
    replies: tuple[Reply, ...] = ()
    pool: tuple[Probe | None, ...] = ()

    def _needed(self, ahead: int = 0) -> int:
        return len(askable(self.game)) * min(1 + len(self.replies) + ahead, _LAPS)

    def lacks(self, ahead: int = 0) -> bool:
        """Whether the pool is too small for the next question, or for one so many further on."""
        return len(self.pool) < self._needed(ahead)

    def grown(self) -> Self:
        return replace(self, pool=(*self.pool, probe(self.game, self.seed, len(self.pool))))

    def told(self, asked: Probe, clicks: Clicks) -> Self:
        reply = Reply(asked, clicks, asked.fits(self.game, clicks) if clicks else ())
        return replace(self, replies=(*self.replies, reply))

    @cached_property
    def _weights(self) -> list[float]:
        """The posterior of each of the `suspects`."""
        sizes = Counter(map(len, suspects(self.game)))
        weights = [_PRIOR[len(held)] / sizes[len(held)] for held in suspects(self.game)]
        for reply in self.replies:
            for reading, fits in zip(reply.probe.readings, reply.fits, strict=False):
                chance = reading.chance(fits)
                for holder in reading.holders:
                    weights[holder] *= chance
        total = sum(weights)
        return [weight / total for weight in weights]

    @cached_property
    def _chances(self) -> dict[Misreading, float]:
        chances = dict[Misreading, float]()
        for held, weight in zip(suspects(self.game), self._weights, strict=True):
            for one in held:
                chances[one] = chances.get(one, 0) + weight
        return chances

    @cached_property
    def _likely(self) -> set[Misreading]:
        return {one for one, chance in self._chances.items() if chance > _LIKELY}

    @cached_property
    def _unknown(self) -> dict[Rule, Reply]:
        return {reply.probe.rule: reply for reply in self.replies if not reply.clicks}

    @cached_property
    def _unexplained(self) -> list[Reply]:
        """The right answers, and the wrong ones that no likely misreading has a part in."""
        answers = (reply for reply in self.replies if reply.clicks)
        return [reply for reply in answers if not (reply.wrong and reply.probe.touched & self._likely)]

    @property
    def settled(self) -> bool:
        """A reader who did not know a rule is sent to its chapter anyway, so that leaves no doubt."""
        left = {one: self._chances[one] for one in askable(self.game) if one.rule not in self._unknown}
        doubt = sum(min(chance, 1 - chance) for chance in left.values())
        # One that has had no question is unlikely, but would be missed in everyone who holds it.
        unasked = set(left).difference(*(reply.probe.touched for reply in self.replies))
        covered = not unasked or len(self._likely) >= MOST_HELD
        return len(self.replies) >= MOST_QUESTIONS or (doubt < _SETTLED and covered)

    def question(self) -> Probe | None:
        """The most telling one that is left. The pool must not lack any."""
        asked = {(reply.probe.position, reply.probe.goal) for reply in self.replies}
        made = filter(None, self.pool[: self._needed()])
        left = (
            one for one in made if (one.position, one.goal) not in asked and one.rule not in self._unknown
        )
        return max(left, key=lambda one: round(one.information(self._weights), 9), default=None)

    @cached_property
    def findings(self) -> list[Finding]:
        """In the order of the chapters. With no misreading, a rule was not known or was mostly got wrong."""
        found = []
        for rule in self.game.rules:
            own = [one for one in self._chances if one.rule == rule]
            named = [
                Finding(
                    rule, max(showing, key=lambda reply: (reply.probe.rule == rule, any(reply.fits))), one
                )
                for one in own
                if one in self._likely
                and (
                    showing := [reply for reply in self.replies if reply.wrong and one in reply.probe.touched]
                )
            ]
            about = [reply for reply in self._unexplained if reply.probe.touched.intersection(own)]
            missed = [reply for reply in about if reply.wrong and reply.probe.rule == rule]
            failing = missed and 2 * sum(reply.wrong for reply in about) > len(about)
            reply = missed[0] if failing else self._unknown.get(rule)
            found += named or ([Finding(rule, reply)] if reply else [])
        return found
