"""The progress page: trophies, each rule's standing, where to continue, and export, import and erase."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import ClassVar, NamedTuple, Self

from boardgames.core.messages import N_, _, listing, ngettext, quote, sentences
from boardgames.table.base import Note
from boardgames.table.game import AnyGame
from boardgames.table.personal import Personal
from boardgames.table.train.counting import Count
from boardgames.table.train.ladder import Ladder
from boardgames.table.train.merging import LIMIT, merge, news, read_export
from boardgames.table.train.progress import (
    all_stars,
    ladder_of,
    latest_by_game,
    lesson_id,
    setting_aside,
    stars_of,
    streak,
)
from boardgames.table.train.trophies import star_count, trophies
from boardgames.table.web import storage
from boardgames.table.web.actions import unknown
from boardgames.table.web.files import loaded_text
from boardgames.table.web.host import Effect, Upcoming, Wake
from boardgames.table.web.html import Content, Html, button, file_field, link, progress, row, tag
from boardgames.table.web.keeper import Keeper

# What Erase takes. Names, positions and shelves are no progress, and stay.
_ERASED = (
    storage.PROGRESS,
    *(f"{storage.PLACES}{name}/" for name in ("latest", "rung", "trainer")),
)
_JOURNALS = (f"{storage.JOURNALS}puzzle/", f"{storage.JOURNALS}lesson/")
_OTHER_CODE = storage.SET_ASIDE + storage.CODE.removeprefix(storage.EVERYTHING)
_PAUSE_MS = 1  # Nobody waits for the count.
_STANDINGS = {
    "not started": N_("not started"),
    "begun": N_("begun, {solved}/{puzzles}"),
    "mastered": N_("✓ mastered"),
}


class Page(NamedTuple):
    """A page of the book that has puzzles."""

    game: AnyGame
    name: str
    puzzles: tuple[str, ...]

    @property
    def address(self) -> str:
        return f"{self.game.id}/{self.name}"

    @property
    def title(self) -> str:
        titles = {rule.id: rule.title for rule in self.game.rules}
        return _(titles[self.name]) if self.name in titles else _("Final test")


@dataclass(frozen=True, kw_only=True)
class Report(Personal):
    """`is_win(game, record)` judges a stored match.

    The `count` of wins, the `ladders` and `all_stars` are worked out once for each waking.
    """

    pages: tuple[Page, ...]
    is_win: Callable[[AnyGame, str], bool]
    count: Count = Count()  # noqa: RUF009 (a NamedTuple is immutable)
    ladders: Mapping[str, Ladder] = field(default_factory=dict, hash=False)
    all_stars: int = 0
    today: str = ""
    keeper: Keeper = Keeper((storage.EVERYTHING,))  # noqa: RUF009 (it is immutable)
    erasing: bool = False

    one_screen: ClassVar[bool] = False

    def answer(self, verb: str, argument: str) -> Self:
        table = self._answer(verb, argument)
        return table if table.erasing else table.at_checkpoint()

    def _answer(self, verb: str, argument: str) -> Self:
        match verb:
            case "import":
                return self._merge(read_export(loaded_text(argument, LIMIT)))
            case "count":
                count, verdicts = self.count.step(self.is_win)
                return replace(self, count=count).keeping(*verdicts)
            case "rescue":
                text = "\n\n".join(f"{key}\n{self.keeper.entries[key]}" for key in self._unreadable())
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
                keys = (*_ERASED, *map(storage.imported, _ERASED), *_JOURNALS)
                erased = self.keeping(*(Effect("clear", key) for key in keys))._added_up()
                return replace(erased, erasing=False).saying(_("Your progress is erased."))
        raise unknown(verb)

    def woken(self, wake: Wake, before: Keeper) -> Self:
        table = replace(self, today=wake.today).keeping(*setting_aside(self.keeper.entries))
        return table.keeping(*latest_by_game(table.keeper.entries, self._games))._added_up()

    def _added_up(self) -> Self:
        keeper, games = self.keeper, dict.fromkeys(page.game for page in self.pages)
        ladders = {game.id: ladder_of(keeper, game.id) for game in games}
        return replace(
            self, count=Count.of(keeper, games), ladders=ladders, all_stars=all_stars(keeper, self._games)
        )

    @property
    def upcoming(self) -> Upcoming | None:
        return Upcoming("count", _PAUSE_MS, quiet=True) if self.count.waiting else None

    def stars(self, page: Page) -> int:
        return sum(stars_of(self.keeper, puzzle) for puzzle in page.puzzles)

    def _trophies(self) -> Html:
        days = streak(self.keeper, date.fromisoformat(self.today)) if self.today else 0
        return trophies(self.all_stars, self.count.wins, days)

    @property
    def _games(self) -> dict[str, str]:
        return {puzzle: page.game.id for page in self.pages for puzzle in page.puzzles}

    def _merge(self, entries: Mapping[str, str]) -> Self:
        writes = merge(self.keeper, entries, self._games)
        new = news(writes)
        cells = sum(key.startswith(_OTHER_CODE) for key in new)
        aside = sum(key.startswith(storage.SET_ASIDE) for key in new) - cells
        told = sentences(
            ngettext(
                "Imported and merged: {n} new entry.", "Imported and merged: {n} new entries.", len(new)
            ),
            aside > 0
            and ngettext(
                "{n} could not be read, and is set aside.", "{n} could not be read, and are set aside.", aside
            ),
            cells > 0
            and ngettext(
                "{n} cell was changed in both places, and now offers both versions.",
                "{n} cells were changed in both places, and now offer both versions.",
                cells,
            ),
        )
        unsaved = Effect(
            "if-unsaved", _("Not all of the file could be stored. Keep it, and import it again.")
        )
        return self.keeping(*writes)._added_up().saying(told, "good").doing(*[unsaved] if writes else [])

    def _unreadable(self) -> list[str]:
        return [key for key in self.keeper.under(storage.SET_ASIDE) if not key.startswith(_OTHER_CODE)]

    def unsolved(self, page: Page) -> list[str]:
        return [puzzle for puzzle in page.puzzles if storage.solved(puzzle).key not in self.keeper.entries]

    def refusals(self, page: Page) -> int:
        return len(self.keeper.under(storage.refusals(page.game.id, page.name)))

    def standing(self, page: Page) -> str:
        """A move refused in a whole game here keeps a rule from being mastered, until a puzzle clears it."""
        if len(unsolved := self.unsolved(page)) == len(page.puzzles):
            return "not started"
        refused = self.keeper.under(storage.refusals(page.game.id, page.name))
        own = [key for key in refused if storage.imported(key) not in self.keeper.entries]
        return "begun" if unsolved or own else "mastered"

    def _continue(self, pages: Sequence[Page]) -> Html:
        """The first unsolved puzzle from where the reader last was; else the lesson or the trainer."""
        game = pages[0].game
        latest = self.keeper.entries.get(storage.latest(game.id).key)
        taught = storage.solved(lesson_id(game.id)).key in self.keeper.entries
        if not taught and all(self.standing(page) == "not started" for page in pages):
            return link(_("Start {game}", game=game.name), f"{game.id}/index", cls="bg-button is-main")
        at = next((at for at, page in enumerate(pages) if latest in page.puzzles), 0)
        for page in (*pages[at:], *pages[:at]):
            if unsolved := self.unsolved(page):
                anchor = unsolved[0] if self.standing(page) == "begun" else ""
                label = _("Continue: {title}", title=page.title)
                return link(label, page.address, anchor, cls="bg-button is-main")
        return link(_("Continue in the trainer"), f"{game.id}/train", cls="bg-button is-main")

    def _game(self, pages: Sequence[Page]) -> Html:
        game, worst = pages[0].game, max(pages, key=self.refusals)
        ladder = self.ladders.get(game.id, Ladder())
        again = listing(quote(_(theme.title)) for theme in game.themes if theme.id in ladder.missed)
        trained = ngettext(
            "Trainer: level {level}, after {n} puzzle.",
            "Trainer: level {level}, after {n} puzzles.",
            ladder.tried,
            level=ladder.level,
        )
        return tag(
            "div",
            tag("h2", game.name),
            row(self._continue(pages)),
            tag("ul", map(self._line, pages), cls="bg-list"),
            tag(
                "p", sentences(trained, again and _("Coming back: {themes}.", themes=again)), cls="bg-detail"
            ),
            self.refusals(worst) > 0 and self._suggestion(worst),
            cls="bg-form",
            data_game=game.id,
        )

    def _line(self, page: Page) -> Html:
        standing, size = self.standing(page), len(page.puzzles)
        shown = _(_STANDINGS[standing], solved=size - len(self.unsolved(page)), puzzles=size)
        stars = self.stars(page) > 0 and star_count(self.stars(page), size)
        label = tag("span", tag("span", shown, cls="bg-detail"), stars, cls="bg-standing")
        return tag("li", link(page.title, page.address), label, data_rule=page.name, data_standing=standing)

    def _suggestion(self, page: Page) -> Html:
        told = ngettext(
            "In whole games, {n} move of yours broke one rule.",
            "In whole games, {n} moves of yours broke one rule.",
            self.refusals(page),
        )
        advice = tag("p", sentences(told, _("Solving a puzzle in its chapter clears that.")))
        again = link(_("Read again: {title}", title=page.title), page.address, cls="bg-rule-link")
        return tag("div", advice, again, cls="bg-advice")

    def meanwhile(self) -> dict[str, Content]:
        return super().meanwhile() | {"board": progress(_("Waking up…")), "import": _import_field()}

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
            "board": [
                self._trophies(),
                [self._game([page for page in self.pages if page.game is game]) for game in games],
            ],
            "bar": row(
                erase if self.erasing else [button(_("Export"), "export"), button(_("Erase"), "erase")]
            ),
            "import": _import_field(),
            "damaged": bool(aside) and [tag("p", damaged), row(button(_("Download it"), "rescue"))],
        }

    def text(self) -> str:
        mastered = sum(self.standing(page) == "mastered" for page in self.pages)
        return ngettext(
            "{done} of {n} page mastered.", "{done} of {n} pages mastered.", len(self.pages), done=mastered
        )


def _import_field() -> Html:
    return file_field("import", _("Import a progress file, and merge it with what is here"), LIMIT.size)
