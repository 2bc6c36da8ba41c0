"""How the reader stands with each rule of one game, and where to continue."""

from collections.abc import Sequence
from typing import NamedTuple

from boardgames.core.messages import N_, _, listing, ngettext, quote, sentences
from boardgames.table.game import AnyGame
from boardgames.table.storage import keys
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.storage.ladder import Ladder
from boardgames.table.storage.progress import lesson_id, stars_of
from boardgames.table.train.trophies import star_count
from boardgames.table.web.html import Html, link, row, tag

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

    def stars(self, stored: StoredEntries) -> int:
        return sum(stars_of(stored, puzzle) for puzzle in self.puzzles)

    def unsolved(self, stored: StoredEntries) -> list[str]:
        return [puzzle for puzzle in self.puzzles if keys.solved(puzzle).key not in stored.entries]

    def refusals(self, stored: StoredEntries) -> int:
        return len(stored.under(keys.refusals(self.game.id, self.name)))

    def standing(self, stored: StoredEntries) -> str:
        """A move refused in a whole game here keeps a rule from being mastered, until a puzzle clears it."""
        if len(unsolved := self.unsolved(stored)) == len(self.puzzles):
            return "not started"
        refused = stored.under(keys.refusals(self.game.id, self.name))
        own = [key for key in refused if keys.imported(key) not in stored.entries]
        return "begun" if unsolved or own else "mastered"


def _continue(stored: StoredEntries, pages: Sequence[Page]) -> Html:
    """The first unsolved puzzle from where the reader last was; else the lesson or the trainer."""
    game = pages[0].game
    latest = stored.entries.get(keys.latest(game.id).key)
    taught = keys.solved(lesson_id(game.id)).key in stored.entries
    if not taught and all(page.standing(stored) == "not started" for page in pages):
        return link(_("Start {game}", game=game.name), f"{game.id}/index", cls="bg-button is-main")
    at = next((at for at, page in enumerate(pages) if latest in page.puzzles), 0)
    for page in (*pages[at:], *pages[:at]):
        if unsolved := page.unsolved(stored):
            anchor = unsolved[0] if page.standing(stored) == "begun" else ""
            label = _("Continue: {title}", title=page.title)
            return link(label, page.address, anchor, cls="bg-button is-main")
    return link(_("Continue in the trainer"), f"{game.id}/train", cls="bg-button is-main")


def standings(stored: StoredEntries, pages: Sequence[Page], ladder: Ladder) -> Html:
    game, worst = pages[0].game, max(pages, key=lambda page: page.refusals(stored))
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
        row(_continue(stored, pages)),
        tag("ul", (_line(stored, page) for page in pages), cls="bg-list"),
        tag("p", sentences(trained, again and _("Coming back: {themes}.", themes=again)), cls="bg-detail"),
        worst.refusals(stored) > 0 and _suggestion(stored, worst),
        cls="bg-form",
        data_game=game.id,
    )


def _line(stored: StoredEntries, page: Page) -> Html:
    standing, size = page.standing(stored), len(page.puzzles)
    shown = _(_STANDINGS[standing], solved=size - len(page.unsolved(stored)), puzzles=size)
    stars = page.stars(stored) > 0 and star_count(page.stars(stored), size)
    label = tag("span", tag("span", shown, cls="bg-detail"), stars, cls="bg-standing")
    return tag("li", link(page.title, page.address), label, data_rule=page.name, data_standing=standing)


def _suggestion(stored: StoredEntries, page: Page) -> Html:
    told = ngettext(
        "In whole games, {n} move of yours broke one rule.",
        "In whole games, {n} moves of yours broke one rule.",
        page.refusals(stored),
    )
    advice = tag("p", sentences(told, _("Solving a puzzle in its chapter clears that.")))
    again = link(_("Read again: {title}", title=page.title), page.address, cls="bg-rule-link")
    return tag("div", advice, again, cls="bg-advice")
