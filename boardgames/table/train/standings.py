"""How the reader stands with each rule of one game, and where to continue."""

from collections.abc import Sequence
from typing import NamedTuple

from boardgames.core.messages import N_, _, listing, ngettext, quote, sentences
from boardgames.table.game import AnyGame
from boardgames.table.storage import keys
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.storage.ladder import Ladder
from boardgames.table.storage.progress import lesson_id, stars_of
from boardgames.table.train.mastery import Mastery
from boardgames.table.train.trophies import star_count
from boardgames.table.web.html import Html, link, row, tag

_STANDINGS = {
    "not started": N_("not started"),
    "begun": N_("begun, {solved}/{puzzles}"),
    "solved": N_("✓ solved"),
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

    def is_begun(self, stored: StoredEntries) -> bool:
        return len(self.unsolved(stored)) < len(self.puzzles)

    def standing(self, stored: StoredEntries, mastery: Mastery) -> str:
        if self.name in mastery.mastered:
            return "mastered"
        if not self.is_begun(stored):
            return "not started"
        return "begun" if self.unsolved(stored) else "solved"


def _continue(stored: StoredEntries, pages: Sequence[Page]) -> Html:
    """The first unsolved puzzle from where the reader last was; else the lesson or the trainer."""
    game = pages[0].game
    latest = stored.entries.get(keys.latest(game.id).key)
    taught = keys.solved(lesson_id(game.id)).key in stored.entries
    if not taught and not any(page.is_begun(stored) for page in pages):
        return link(_("Start {game}", game=game.name), f"{game.id}/index", cls="bg-button is-main")
    at = next((at for at, page in enumerate(pages) if latest in page.puzzles), 0)
    for page in (*pages[at:], *pages[:at]):
        if unsolved := page.unsolved(stored):
            anchor = unsolved[0] if page.is_begun(stored) else ""
            label = _("Continue: {title}", title=page.title)
            return link(label, page.address, anchor, cls="bg-button is-main")
    return link(_("Continue in the trainer"), f"{game.id}/train", cls="bg-button is-main")


def standings(stored: StoredEntries, pages: Sequence[Page], ladder: Ladder, mastery: Mastery) -> Html:
    game, worst = pages[0].game, max(pages, key=lambda page: mastery.refused[page.name])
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
        tag("ul", (_line(stored, page, mastery) for page in pages), cls="bg-list"),
        tag("p", sentences(trained, again and _("Coming back: {themes}.", themes=again)), cls="bg-detail"),
        mastery.refused[worst.name] > 0 and _suggestion(worst, mastery.refused[worst.name]),
        cls="bg-form",
        data_game=game.id,
    )


def _line(stored: StoredEntries, page: Page, mastery: Mastery) -> Html:
    standing, size = page.standing(stored, mastery), len(page.puzzles)
    shown = _(_STANDINGS[standing], solved=size - len(page.unsolved(stored)), puzzles=size)
    stars = page.stars(stored) > 0 and star_count(page.stars(stored), size)
    label = tag("span", tag("span", shown, cls="bg-detail"), stars, cls="bg-standing")
    return tag("li", link(page.title, page.address), label, data_rule=page.name, data_standing=standing)


def _suggestion(page: Page, refusals: int) -> Html:
    told = ngettext(
        "In whole games, {n} move of yours broke one rule.",
        "In whole games, {n} moves of yours broke one rule.",
        refusals,
    )
    advice = tag("p", sentences(told, _("Solving a puzzle in its chapter clears that.")))
    again = link(_("Read again: {title}", title=page.title), page.address, cls="bg-rule-link")
    return tag("div", advice, again, cls="bg-advice")
