"""The progress page: trophies, each rule's standing, where to continue, and export, import and erase."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import ClassVar, Self

from boardgames.core.messages import _, ngettext
from boardgames.table.base import Note, Table
from boardgames.table.game import AnyGame, Spec
from boardgames.table.storage import keys
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.storage.importing import LIMIT, read_export, report
from boardgames.table.storage.ladder import Ladder
from boardgames.table.storage.merging import merge
from boardgames.table.storage.migrations import latest_by_game
from boardgames.table.storage.progress import all_stars, ladder_of, setting_aside, streak
from boardgames.table.train.counting import WinCount
from boardgames.table.train.mastery import Mastery
from boardgames.table.train.standings import Page, standings
from boardgames.table.train.trophies import trophies
from boardgames.table.web.actions import unknown
from boardgames.table.web.files import loaded_text
from boardgames.table.web.host import Effect, Upcoming, Wake
from boardgames.table.web.html import Content, Html, button, file_field, progress, row, tag

# What Erase takes. Names, positions and shelves are no progress, and stay.
_ERASED = (
    keys.PROGRESS,
    keys.FACTS,
    *(f"{keys.PLACES}{name}/" for name in ("latest", "rung", "trainer")),
)
_JOURNALS = (f"{keys.JOURNALS}puzzle/", f"{keys.JOURNALS}lesson/")
_PAUSE_MS = 1  # Nobody waits for the count.


@dataclass(frozen=True, kw_only=True)
class ProgressPage(Table):
    """The `count` of wins, the `ladders`, `mastery` and `all_stars` are worked out once for each waking."""

    pages: tuple[Page, ...]
    count: WinCount = WinCount()  # noqa: RUF009 (a NamedTuple is immutable)
    ladders: Mapping[str, Ladder] = field(default_factory=dict, hash=False)
    mastery: Mapping[str, Mastery] = field(default_factory=dict, hash=False)
    all_stars: int = 0
    today: str = ""
    stored: StoredEntries = StoredEntries((keys.EVERYTHING,))
    erasing: bool = False

    one_screen: ClassVar[bool] = False

    def respond(self, verb: str, argument: str) -> Self:
        table = self._respond(verb, argument)
        return table if table.erasing else table.at_checkpoint()

    def _respond(self, verb: str, argument: str) -> Self:
        match verb:
            case "import":
                return self._merge(read_export(loaded_text(argument, LIMIT)))
            case "count":
                count, verdicts = self.count.step()
                return replace(self, count=count).writing(*verdicts)
            case "rescue":
                text = "\n\n".join(f"{key}\n{self.stored.entries[key]}" for key in self._unreadable())
                return self.doing(Effect("download", "boardgames-set-aside.txt", text))
            case "erase":
                asking = _("Erase all your ticks, stars and results? This cannot be undone.")
                reach = _(
                    "It also erases them for any other copy of the book on this website. Your matches and "
                    "score sheets stay on their shelves."
                )
                return replace(self, erasing=True, note=Note(asking, "hint", detail=reach))
            case "keep":
                return replace(self, erasing=False, note=Note())
            case "erase-now" if self.erasing:
                prefixes = (*_ERASED, *map(keys.imported, _ERASED), *_JOURNALS)
                erased = self.writing(*(Effect("clear", prefix) for prefix in prefixes))._added_up()
                return replace(erased, erasing=False).saying(_("Your progress is erased."))
        raise unknown(verb)

    def woken(self, wake: Wake, before: StoredEntries) -> Self:
        table = replace(self, today=wake.today).writing(*setting_aside(self.stored.entries))
        return table.writing(*latest_by_game(table.stored.entries, self._games))._added_up()

    def _added_up(self) -> Self:
        stored, games = self.stored, dict.fromkeys(page.game for page in self.pages)
        ladders = {game.id: ladder_of(stored, game.id) for game in games}
        mastery = {game.id: Mastery.of(stored, game) for game in games}
        count, stars = WinCount.of(stored, games), all_stars(stored, self._games)
        return replace(self, count=count, ladders=ladders, mastery=mastery, all_stars=stars)

    @property
    def upcoming(self) -> Upcoming | None:
        return Upcoming("count", _PAUSE_MS, quiet=True) if self.count.waiting else None

    def _trophies(self) -> Html:
        days = streak(self.stored, date.fromisoformat(self.today)) if self.today else 0
        return trophies(self.all_stars, self.count.wins, days)

    @property
    def _games(self) -> dict[str, str]:
        return {puzzle: page.game.id for page in self.pages for puzzle in page.puzzles}

    def _merge(self, entries: Mapping[str, str]) -> Self:
        writes = merge(self.stored, entries, self._games)
        unsaved = Effect(
            "if-unsaved", _("Not all of the file could be stored. Keep it, and import it again.")
        )
        table = self.writing(*writes)._added_up().saying(report(writes), "good")
        return table.doing(unsaved) if writes else table

    def _unreadable(self) -> list[str]:
        return [key for key in self.stored.under(keys.SET_ASIDE) if not key.startswith(keys.OTHER_CODE)]

    def _standings(self, game: AnyGame) -> Html:
        pages = [page for page in self.pages if page.game is game]
        return standings(self.stored, pages, self.ladders.get(game.id, Ladder()), self._mastery(game))

    def _mastery(self, game: AnyGame) -> Mastery:
        return self.mastery.get(game.id, Mastery())

    def waking_parts(self) -> dict[str, Content]:
        return super().waking_parts() | {"board": progress(_("Waking up…")), "import": _import_field()}

    def parts(self) -> dict[str, Content]:
        games = dict.fromkeys(page.game for page in self.pages)
        aside = self._unreadable()
        erase = [button(_("Yes, erase it"), "erase-now"), button(_("Keep it"), "keep", main=True)]
        damaged = ngettext(
            "Some stored data could not be read and was set aside: {n} entry.",
            "Some stored data could not be read and was set aside: {n} entries.",
            len(aside),
        )
        return {
            "board": [self._trophies(), *map(self._standings, games)],
            "bar": row(
                erase if self.erasing else [button(_("Export"), "export"), button(_("Erase"), "erase")]
            ),
            "import": _import_field(),
            "damaged": bool(aside) and [tag("p", damaged), row(button(_("Download it"), "rescue"))],
        }

    def text(self) -> str:
        rules = [page for page in self.pages if any(rule.id == page.name for rule in page.game.rules)]
        done = sum(page.name in self._mastery(page.game).mastered for page in rules)
        return ngettext(
            "{done} of {n} rule mastered.", "{done} of {n} rules mastered.", len(rules), done=done
        )


def build(load: Callable[[str], AnyGame], spec: Spec) -> ProgressPage:
    pages = (Page(load(game_id), name, tuple(puzzles)) for game_id, name, puzzles in spec["pages"])
    return ProgressPage(pages=tuple(pages))


def _import_field() -> Html:
    return file_field("import", _("Import a progress file, and merge it with what is here"), LIMIT.size)
