"""Today's share of practice, which is derived from what is stored."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from boardgames.table.following import as_chosen
from boardgames.table.game import AnyGame, Theme
from boardgames.table.practice.matches import OwnMatch, own_matches
from boardgames.table.practice.schedule import Reviews
from boardgames.table.storage import keys, migrations
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.storage.facts import Fact
from boardgames.table.train.mastery import history
from boardgames.table.train.rule_themes import rule_themes
from boardgames.table.web.host import Effect

SHARE = 10  # Puzzles a day.
HIGHEST_LEVEL = 3
LEARNT = 3  # A mistake that has been put right so many times running comes no more.
WATCHED = (keys.FACTS, keys.PROGRESS, keys.SHELVES, keys.VERDICTS, keys.RULES, migrations.BEFORE_SHELVES)

_PRACTICE = "practice-"


class Item(NamedTuple):
    """Its `subject` is a rule's id, or names the mistake on that `turn` of a `record`.

    The `game` has the reader's own rules.
    """

    game: AnyGame
    subject: str
    level: int = 1
    misreading: str = ""
    record: str = ""
    turn: int = 0

    def puzzle_id(self, mark: str) -> str:
        return f"{_PRACTICE}{self.subject}-{mark}"


def _subject(puzzle_id: str) -> str:
    return puzzle_id.removeprefix(_PRACTICE).rpartition("-")[0]


def themes_for(game: AnyGame, rule_id: str) -> list[Theme]:
    """The rule's own theme. If it has none under the game's options, any others that practise it."""
    own = [theme for theme in rule_themes(game) if theme.rule == game.rule(rule_id)]
    return own or [theme for theme in game.themes if theme.rule and theme.rule.id == rule_id]


def _is_begun(stored: StoredEntries, game_id: str) -> bool:
    played = f"{keys.SHELVES}{game_id}-play-", f"{migrations.OLD_REFUSALS}{game_id}/"
    tried = keys.facts(game_id), keys.results(game_id), keys.solved(f"{game_id}-").key
    return any(map(stored.under, (*played, *tried)))


def _mistakes(game: AnyGame, match: OwnMatch) -> list[Item]:
    return [Item(game, match.subject(turn), record=match.record, turn=turn) for turn in match.mistakes]


def _due(
    stored: StoredEntries, game: AnyGame, facts: Sequence[Fact], matches: Sequence[OwnMatch]
) -> Iterator[tuple[tuple[bool, float], Item]]:
    """Each with its place in the queue: first the rules that were missed, and then the most forgotten."""
    about = defaultdict[str, list[Fact]](list)
    for fact in facts:
        about[fact.rule].append(fact)
        if fact.puzzle.startswith(_PRACTICE) and (subject := _subject(fact.puzzle))[:1].isdigit():
            about[subject].append(fact)
    for rule in (rule.id for rule in game.rules if rule.id in about and themes_for(game, rule.id)):
        if (recall := (reviews := Reviews.of(stored, about[rule])).recall(stored.today)) is not None:
            lately = [one for one in about[rule] if one.time >= stored.midnight(reviews.days[-1][0])]
            seen = next((one.misreading for one in reversed(lately) if one.misreading), "")
            level = min(1 + reviews.right_in_a_row, HIGHEST_LEVEL)
            yield (not reviews.missed, recall), Item(game, rule, level, seen)
    for subject, item in {item.subject: item for one in matches for item in _mistakes(game, one)}.items():
        live = subject in about and (reviews := Reviews.of(stored, about[subject])).right_in_a_row < LEARNT
        if live and (recall := reviews.recall(stored.today)) is not None:
            yield (True, recall), item


class Agenda(NamedTuple):
    """What is `due` in the `games` that are begun, after the puzzles that are `done` today.

    Mistakes that the reader has not `met` fill what room is left. They come from the `matches`, newest first.
    A match waits until the newer ones are searched, so a find never pushes in ahead of what is on the table.
    """

    games: tuple[AnyGame, ...] = ()
    due: tuple[Item, ...] = ()
    done: int = 0
    matches: tuple[OwnMatch, ...] = ()
    tried: frozenset[str] = frozenset()  # The ids of all the puzzles that practice has posed.
    met: frozenset[str] = frozenset()

    @classmethod
    def of(cls, stored: StoredEntries, game_ids: Sequence[str], load: Callable[[str], AnyGame]) -> "Agenda":
        games = tuple(as_chosen(stored, load(one)) for one in game_ids if _is_begun(stored, one))
        queue, matches, tried, done = [], list[OwnMatch](), set[str](), 0
        for game in games:
            facts, own = history(stored, game.book), list(own_matches(stored, game.book))
            practised = [fact for fact in facts if fact.puzzle.startswith(_PRACTICE)]
            todays = {fact for fact in practised if fact.time >= stored.midnight(stored.today)}
            over = {_subject(fact.puzzle) for fact in todays}
            # Today's practice only strikes things out, so the rest of the queue stays as it was.
            due = _due(stored, game, [fact for fact in facts if fact not in todays], own)
            queue += [(place, item) for place, item in due if item.subject not in over]
            matches, done = matches + own, done + len(over)
            tried.update(fact.puzzle for fact in practised)
        items = tuple(item for _place, item in sorted(queue, key=lambda one: one[0]))
        newest = tuple(sorted(matches, key=lambda match: -match.time))
        return cls(games, items, done, newest, frozenset(tried), frozenset(map(_subject, tried)))._filled()

    def _filled(self) -> "Agenda":
        due, room, taken = list(self.due), max(SHARE - self.done, 0), 0
        games, new = {game.book: game for game in self.games}, set[str]()
        for match in self.matches:
            for item in _mistakes(games[match.game], match):
                if item.subject not in self.met and item.subject not in new:
                    due.append(item)
                    new.add(item.subject)
            if len(due) >= room or not match.is_searched:
                break
            taken += 1
        matches = self.matches[taken:] if len(due) < room else ()
        return self._replace(due=tuple(due[:room]), matches=matches, met=self.met | new)

    def searching(self) -> tuple["Agenda", list[Effect]]:
        """After a short step in the first of the `matches`, with what is then to be stored."""
        match, writes = self.matches[0].step()
        agenda = self._replace(matches=(match, *self.matches[1:]))
        return (agenda._filled() if match.searched != self.matches[0].searched else agenda), writes

    def without(self, item: Item, done: bool = True) -> "Agenda":
        return self._replace(due=tuple(one for one in self.due if one != item), done=self.done + done)
