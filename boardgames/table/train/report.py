"""The progress page: each rule's standing, where to continue, and export, import and erase."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from boardgames.core.words import N_, _, listing, ngettext, sentences
from boardgames.table.base import Note, Table, unknown
from boardgames.table.game import AnyGame
from boardgames.table.train.ladder import level_after, missed
from boardgames.table.train.progress import LIMIT, Progress
from boardgames.table.web import storage
from boardgames.table.web.forms import loaded_text
from boardgames.table.web.host import Effect, Wake
from boardgames.table.web.html import Attribute, Content, Html, button, file_field, link, row, tag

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
class Report(Table):
    pages: tuple[Page, ...]
    progress: Progress = Progress()  # noqa: RUF009 (a NamedTuple is immutable)
    set_aside: tuple[tuple[str, str], ...] = ()
    erasing: bool = False

    def respond(self, verb: str, argument: str) -> Self:
        match verb:
            case "wake":
                return self._wake(Wake.read(argument))
            case "export":
                saved = Effect("download", "boardgames-progress.json", self.progress.export())
                return self.saying(_("Your progress is saved as {file}.", file=saved.key), "good").doing(
                    saved
                )
            case "import":
                return self._merge(Progress.parse(loaded_text(argument, LIMIT)))
            case "rescue":
                text = "\n\n".join(f"{key}\n{value}" for key, value in self.set_aside)
                return self.doing(Effect("download", "boardgames-set-aside.txt", text))
            case "erase" | "keep":
                asking = Note(_("Erase all your ticks and results? This cannot be undone."), "hint")
                return replace(self, erasing=verb == "erase", note=asking if verb == "erase" else Note())
            case "erase-now" if self.erasing:
                erased = replace(
                    self, progress=Progress(), erasing=False, note=Note(_("Your progress is erased."))
                )
                return erased.doing(Effect("clear", storage.PROGRESS))
        raise unknown(verb)

    def _wake(self, wake: Wake) -> Self:
        progress = Progress.read(wake.stored)
        aside = tuple(
            sorted(entry for entry in wake.stored.items() if entry[0].startswith(storage.SET_ASIDE))
        )
        # An entry that full storage could not move is not tried again, since each try wakes the table.
        new = [key for key in progress.damaged if key not in self.progress.damaged]
        return replace(self, progress=progress, set_aside=aside).doing(*map(storage.set_aside, new))

    def _merge(self, imported: Progress) -> Self:
        own = dict(self.progress.entries)
        new = {key: value for key, value in imported.entries if key not in own}
        merged = self.progress._replace(entries=tuple(sorted((own | new).items())))
        told = ngettext(
            "Imported and merged: {n} new entry.", "Imported and merged: {n} new entries.", len(new)
        )
        stores = (Effect("store", storage.PROGRESS + key, value) for key, value in new.items())
        return replace(self, progress=merged).saying(told, "good").doing(*stores)

    def unsolved(self, page: Page) -> list[str]:
        solved = self.progress.under(storage.solved("").key)
        return [puzzle for puzzle in page.puzzles if puzzle not in solved]

    def refusals(self, page: Page) -> int:
        return len(self.progress.under(storage.refusals(page.game.id, page.name)))

    def standing(self, page: Page) -> str:
        """A refused move in a whole game keeps a rule from being mastered, until a puzzle clears it."""
        if len(self.unsolved(page)) == len(page.puzzles):
            return "not started"
        return "begun" if self.unsolved(page) or self.refusals(page) else "mastered"

    def _continue(self, pages: Sequence[Page]) -> Html:
        """The first unsolved puzzle from where the reader last was; else the overview or the trainer."""
        game, latest = pages[0].game, dict(self.progress.entries).get("latest")
        if all(self.standing(page) == "not started" for page in pages):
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
        results = self.progress.results(storage.results(game.id))
        again = listing(_(theme.title).lower() for theme in game.themes if theme.id in missed(results))
        trained = ngettext(
            "Trainer: level {level}, after {n} puzzle.",
            "Trainer: level {level}, after {n} puzzles.",
            len(results),
            level=level_after(results),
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
        label = tag("span", shown, cls="bg-detail")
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

    def attributes(self) -> dict[str, Attribute]:
        return {"data_wake": storage.EVERYTHING, "data_watch": True}

    def parts(self) -> dict[str, Content]:
        games = dict.fromkeys(page.game for page in self.pages)
        erase = [button(_("Yes, erase it"), "erase-now"), button(_("Keep it"), "keep", main=True)]
        damaged = ngettext(
            "Some stored data could not be read and was set aside: {n} entry.",
            "Some stored data could not be read and was set aside: {n} entries.",
            len(self.set_aside),
        )
        return {
            "board": [self._game([page for page in self.pages if page.game is game]) for game in games],
            "bar": row(
                erase if self.erasing else [button(_("Export"), "export"), button(_("Erase"), "erase")]
            ),
            "import": file_field(
                "import", _("Import a progress file, and merge it with what is here"), LIMIT.size
            ),
            "damaged": bool(self.set_aside) and [tag("p", damaged), row(button(_("Download it"), "rescue"))],
        }

    def text(self) -> str:
        mastered = sum(self.standing(page) == "mastered" for page in self.pages)
        return ngettext(
            "{done} of {n} page mastered.", "{done} of {n} pages mastered.", len(self.pages), done=mastered
        )
