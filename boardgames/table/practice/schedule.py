"""When a rule or a mistake is due, and how much it is needed. FSRS works that out from the facts."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from itertools import takewhile
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler

from boardgames.table.storage.entries import StoredEntries
from boardgames.table.storage.facts import HINTED, RIGHT, WRONG, Fact

REMEMBERED = 30  # The latest days that count. Earlier ones would hardly move the date, and take time.

_DAY, _START = timedelta(days=1), datetime.fromtimestamp(0, UTC)
# What is new comes back the next day. Fuzzing would draw on the global random numbers.
_FSRS = Scheduler(learning_steps=(_DAY, _DAY), relearning_steps=(), enable_fuzzing=False)
_RATINGS = {WRONG: Rating.Again, HINTED: Rating.Hard, RIGHT: Rating.Good}


class Reviews(NamedTuple):
    """The `days` on which something came up, in order, each with its worst rating."""

    days: list[tuple[int, Rating]]

    @classmethod
    def of(cls, stored: StoredEntries, facts: Iterable[Fact]) -> "Reviews":
        days: dict[int, Rating] = {}
        for fact in facts:
            day = stored.day(fact.time)
            days[day] = min(days.get(day, Rating.Good), _RATINGS[fact.outcome])
        return cls(list(days.items())[-REMEMBERED:])

    @property
    def missed(self) -> bool:
        return self.days[-1][1] == Rating.Again

    @property
    def right_in_a_row(self) -> int:
        return len(list(takewhile(lambda day: day[1] == Rating.Good, reversed(self.days))))

    def recall(self, today: int) -> float | None:
        """The chance that it is still known, or None if it is not due. What was missed is due at once."""
        card, now = Card(card_id=0, due=_START), _START + today * _DAY
        for day, rating in self.days:
            if day:  # An undated tick says nothing of how long a memory has lasted.
                card, _log = _FSRS.review_card(card, rating, _START + day * _DAY)
        return _FSRS.get_card_retrievability(card, now) if self.missed or card.due <= now else None
